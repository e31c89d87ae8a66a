//! The statements on the way to a wait: most are skipped, and a declaration takes its saved values back.

use full_moon::ast::{Expression, Index, Prefix, Stmt, Suffix, Var};

use super::Function;
use super::statements::{Locals, Rest, defined, is_function};
use crate::waits::outline::Role;
use crate::waits::scope::{Declaration, Declared, Keeping};
use crate::waits::text::{Span, finish, name};

impl Function<'_> {
    /// A statement that holds no wait, with one still to come in its block.
    pub(super) fn skipped(&mut self, statement: &Stmt, span: Span, text: u32, rest: &Rest) {
        let functions = match (statement, Locals::of(statement)) {
            (Stmt::LocalFunction(function), _) => vec![function.name()],
            (Stmt::ConstFunction(function), _) => vec![function.name()],
            (_, Some(Locals { names, values, .. }))
                if names.len() == values.len() && values.iter().copied().all(is_function) =>
            {
                names
            }
            (_, Some(locals)) => return self.skipped_locals(&locals, span, text, rest),
            _ if defined(statement).is_some_and(|place| self.definitions.contains(&place)) => return,
            _ => {
                self.edits.insert(span.start, "if not __mk_at then");
                return self.edits.insert(span.end, "end");
            }
        };
        // The statement runs again, so these need no saving unless they are given another value.
        let is_assigned = |token| !self.survey.assignments(&name(token), rest.span.clone()).is_empty();
        let is_saved = functions.iter().copied().any(is_assigned);
        let keeping = if is_saved { Keeping::Saved } else { Keeping::Remade };
        let declared: Vec<_> =
            functions.iter().map(|token| Declared { name: name(token), keeping: keeping.clone() }).collect();
        let Declaration { readers, names, saved } = self.scope.declare(&declared, Role::Value, text);
        self.edits.insert(span.start, readers);
        if is_saved {
            self.edits.insert(span.end, format!("if __mk_at then {names} = {saved} end"));
        }
    }

    fn skipped_locals(&mut self, locals: &Locals, span: Span, text: u32, rest: &Rest) {
        let mut declared = Vec::new();
        for (at, name) in locals.names.iter().copied().map(name).enumerate() {
            let value = locals.values.get(at).copied();
            let keeping = match self.survey.assignments(&name, rest.span.clone()) {
                [] => {
                    value.and_then(|value| self.constant_path(value)).map_or(Keeping::Saved, Keeping::Alias)
                }
                [only] if rest.definitions.contains(only) && locals.are_nil() => {
                    self.definitions.insert(*only);
                    Keeping::Remade
                }
                _ => Keeping::Saved,
            };
            declared.push(Declared { name, keeping });
        }
        let Declaration { readers, names, saved } = self.scope.declare(&declared, Role::Value, text);
        let values = self.temporaries(declared.len());
        let head = format!("if __mk_at then {values} = {saved} else {values} =");
        match locals.equal {
            Some(equal) => self.edits.replace(span.start..finish(equal), head),
            None => self.edits.replace(span.clone(), head + " nil"),
        }
        self.edits.insert(span.end, format!("end {readers}local {names} = {values} do end"));
    }

    /// `name` or `name.field`, from outside the function. Saved state holds no function, so one there never changes.
    fn constant_path(&self, value: &Expression) -> Option<String> {
        let (root, field) = match value {
            Expression::Var(Var::Name(root)) => (root, String::new()),
            Expression::Var(Var::Expression(path)) => {
                match (path.prefix(), &Vec::from_iter(path.suffixes())[..]) {
                    (Prefix::Name(root), [Suffix::Index(Index::Dot { name: field, .. })]) => {
                        (root, format!(".{}", name(field)))
                    }
                    _ => return None,
                }
            }
            _ => return None,
        };
        self.scope.is_constant(&name(root)).then(|| name(root) + &field)
    }
}
