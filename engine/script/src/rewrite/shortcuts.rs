//! Quicker forms of `ipairs`, `pairs` and `next`, where the text shows that they are the API's own.

use full_moon::ast::{self, Expression, FunctionArgs, Prefix, Stmt, Suffix};
use full_moon::tokenizer::TokenReference;

use super::rewriter::Rewriter;
use super::syntax::{end, line, name, passes_on_results, start};

impl Rewriter {
    /// The real `ipairs` is in order already, and Luau has a fast loop for it.
    pub(super) fn is_ipairs(&self, header: &ast::GenericFor) -> bool {
        let Some(Expression::FunctionCall(call)) = header.expressions().iter().next() else { return false };
        let named = matches!(call.prefix(), Prefix::Name(token) if name(token) == "ipairs");
        named && call.suffixes().count() == 1 && self.local("ipairs").is_none()
    }

    /// The function's name, if this calls the API's own with one argument.
    pub(super) fn call_of<'a>(
        &self,
        function: &str,
        expression: &'a Expression,
    ) -> Option<&'a TokenReference> {
        let Expression::FunctionCall(call) = expression else { return None };
        let (Prefix::Name(token), [Suffix::Call(ast::Call::AnonymousCall(arguments))]) =
            (call.prefix(), &Vec::from_iter(call.suffixes())[..])
        else {
            return None;
        };
        let has_one = matches!(arguments, FunctionArgs::Parentheses { arguments, .. }
            if arguments.len() == 1 && !matches!(arguments.iter().next(), Some(Expression::Symbol(_))));
        (has_one && name(token) == function && self.local(function).is_none()).then_some(token)
    }

    /// Turns a loop over `pairs` into one over its keys, and says whether it could.
    pub(super) fn loop_over_keys(&mut self, statement: &Stmt, header: &ast::GenericFor) -> bool {
        let only = header.expressions().iter().next().filter(|_| header.expressions().len() == 1);
        let Some(pairs) = only.and_then(|call| self.call_of("pairs", call)) else { return false };
        let names: Vec<_> = header.names().iter().map(name).collect();
        // Text that is replaced must hold no line's end.
        if names.len() > 2 || line(header.for_token()) != line(pairs) {
            return false;
        }
        let (key, value) = (&names[0], names.get(1).map_or("__mk_value", String::as_str));
        self.open(start(statement), "do local __mk_over =", end(pairs) - start(statement));
        let turn = format!(
            "for __mk_place, {key} in __mk_keys(__mk_over) do \
             local {value} = __mk_get(__mk_over, {key}) if {value} ~= nil then "
        );
        self.open(start(header.do_token()), turn, 2);
        self.close(end(statement), "end end ");
        true
    }

    /// For `next(t) == nil` and its like.
    pub(super) fn test_for_keys(&mut self, call: &Expression, other: &Expression) {
        let is_nil = matches!(other, Expression::Symbol(token) if name(token) == "nil");
        let gives_one =
            |call: &Expression| !matches!(call, Expression::FunctionCall(call) if passes_on_results(call));
        if let Some(next) = self.call_of("next", call).filter(|_| is_nil && gives_one(call)) {
            self.open(start(next), "__mk_any", "next".len());
        }
    }
}
