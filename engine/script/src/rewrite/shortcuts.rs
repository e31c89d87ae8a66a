//! Quicker forms of `ipairs`, `pairs` and `next`, where the text shows that they are the API's own.

use std::collections::BTreeSet;

use full_moon::ast::{self, Expression, FunctionArgs, Prefix, Suffix, Var};
use full_moon::tokenizer::TokenReference;
use full_moon::visitors::Visitor;

use super::rewriter::Rewriter;
use super::syntax::{name, passes_on_results, start};

pub(super) fn assigned_names(tree: &ast::Ast) -> BTreeSet<String> {
    struct Names(BTreeSet<String>);
    impl Visitor for Names {
        fn visit_assignment(&mut self, assignment: &ast::Assignment) {
            self.0.extend(assignment.variables().iter().filter_map(plain_name));
        }

        fn visit_compound_assignment(&mut self, assignment: &ast::CompoundAssignment) {
            self.0.extend(plain_name(assignment.lhs()));
        }

        fn visit_function_name(&mut self, path: &ast::FunctionName) {
            self.0.extend(path.names().iter().next().map(name));
        }
    }
    let mut names = Names(BTreeSet::new());
    names.visit_ast(tree);
    names.0
}

fn plain_name(variable: &Var) -> Option<String> {
    if let Var::Name(token) = variable { Some(name(token)) } else { None }
}

impl Rewriter {
    fn means_global(&self, name: &str) -> bool {
        self.local(name).is_none_or(|local| local.is_alias)
    }

    /// Declares locals, and notes those that only rename a global.
    pub(super) fn declare_with_aliases(&mut self, assignment: &ast::LocalAssignment) {
        let mut values = assignment.expressions().iter();
        let mut is_alias = |name: &String| {
            matches!(values.next(), Some(Expression::Var(value)) if plain_name(value).as_ref() == Some(name))
                && self.means_global(name)
                && !self.assigned.contains(name)
        };
        let names: Vec<_> = assignment.names().iter().map(name).collect();
        let aliases: Vec<_> = names.iter().map(&mut is_alias).collect();
        self.declare(names);
        for (local, is_alias) in self.locals.iter_mut().rev().zip(aliases.into_iter().rev()) {
            local.is_alias = is_alias;
        }
    }

    /// The real `ipairs` is in order already, and Luau has a fast loop for it.
    pub(super) fn is_ipairs(&self, header: &ast::GenericFor) -> bool {
        let Some(Expression::FunctionCall(call)) = header.expressions().iter().next() else { return false };
        let named = matches!(call.prefix(), Prefix::Name(token) if name(token) == "ipairs");
        named && call.suffixes().count() == 1 && self.means_global("ipairs")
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
        (has_one && name(token) == function && self.means_global(function)).then_some(token)
    }

    /// Turns a loop over `pairs` into the VM's ordered loop, and says whether it could.
    pub(super) fn loop_in_order(&mut self, header: &ast::GenericFor) -> bool {
        let only = header.expressions().iter().next().filter(|_| header.expressions().len() == 1);
        let Some(pairs) = only.and_then(|call| self.call_of("pairs", call)) else { return false };
        self.open(start(pairs), "__mk_sorted,", "pairs".len());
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
