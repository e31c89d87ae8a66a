//! The statements on the way to a wait: most are skipped, and a declaration takes its saved values back.

use full_moon::ast::Stmt;

use super::Function;
use super::statements::{Locals, Rest, defined, is_function};
use crate::waits::outline::Role;
use crate::waits::scope::{Declaration, Declared};
use crate::waits::text::{Span, finish, name};

impl Function<'_> {
    /// A statement that holds no wait, with one still to come in its block.
    pub(super) fn skipped(&mut self, statement: &Stmt, span: Span, rest: &Rest) {
        let functions = match (statement, Locals::of(statement)) {
            (Stmt::LocalFunction(function), _) => vec![function.name()],
            (Stmt::ConstFunction(function), _) => vec![function.name()],
            (_, Some(Locals { names, values, .. }))
                if names.len() == values.len() && values.iter().copied().all(is_function) =>
            {
                names
            }
            (_, Some(locals)) => return self.skipped_locals(&locals, span, rest),
            _ if defined(statement).is_some_and(|place| self.definitions.contains(&place)) => return,
            _ => {
                self.edits.insert(span.start, "if not __mk_at then");
                return self.edits.insert(span.end, "end");
            }
        };
        // The statement runs again, so these need no saving unless they are given another value.
        let is_assigned = |token| !self.survey.assignments(&name(token), rest.span.clone()).is_empty();
        let is_saved = functions.iter().copied().any(is_assigned);
        let declared: Vec<_> =
            functions.iter().map(|token| Declared { name: name(token), is_saved }).collect();
        let Declaration { before, names, saved, after } =
            self.scope.declare(&declared, Role::Value, self.tokens.hash(span.clone()));
        self.edits.insert(span.start, before);
        if is_saved {
            self.edits.insert(span.end, format!("if __mk_at then {names} = {saved} end {after}"));
        }
    }

    fn skipped_locals(&mut self, locals: &Locals, span: Span, rest: &Rest) {
        let mut declared = Vec::new();
        for name in locals.names.iter().copied().map(name) {
            let is_saved = match self.survey.assignments(&name, rest.span.clone()) {
                [only] if rest.definitions.contains(only) && locals.are_nil() => {
                    self.definitions.insert(*only);
                    false
                }
                _ => true,
            };
            declared.push(Declared { name, is_saved });
        }
        let declaration = self.scope.declare(&declared, Role::Value, self.tokens.hash(span.clone()));
        let values = self.temporaries(declared.len());
        let head = format!("if __mk_at then {values} = {} else {values} =", declaration.saved);
        match locals.equal {
            Some(equal) => self.edits.replace(span.start..finish(equal), head),
            None => self.edits.replace(span.clone(), head + " nil"),
        }
        self.edits.insert(span.end, format!("end {}", declaration.with(&values)));
    }
}
