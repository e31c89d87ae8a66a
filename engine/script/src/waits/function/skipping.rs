//! The statements on the way to a wait: most are skipped, and a declaration takes its saved values back.

use std::collections::BTreeSet;

use full_moon::ast::{Expression, Index, Prefix, Stmt, Suffix, Var};
use full_moon::tokenizer::TokenReference;

use super::Function;
use crate::waits::outline::Role;
use crate::waits::scope::{Declaration, Declared, Keeping};
use crate::waits::text::{Span, finish, name, start};

/// What follows a statement in its block.
pub(super) struct Rest<'a> {
    pub span: Span,
    /// Where the block's own statements give a function to a name.
    pub definitions: &'a BTreeSet<usize>,
}

/// `local names = values`, or the same with `const`.
pub(super) struct Locals<'a> {
    pub names: Vec<&'a TokenReference>,
    equal: Option<&'a TokenReference>,
    values: Vec<&'a Expression>,
}

impl<'a> Locals<'a> {
    pub fn of(statement: &'a Stmt) -> Option<Self> {
        let (names, equal, values) = match statement {
            Stmt::LocalAssignment(local) => (local.names(), local.equal_token(), local.expressions()),
            Stmt::ConstAssignment(local) => (local.names(), local.equal_token(), local.expressions()),
            _ => return None,
        };
        Some(Self { names: names.iter().collect(), equal, values: values.iter().collect() })
    }

    fn are_nil(&self) -> bool {
        self.values.iter().all(|value| matches!(value, Expression::Symbol(token) if name(token) == "nil"))
    }
}

fn is_function(value: &Expression) -> bool {
    matches!(value, Expression::Function(_))
}

/// The name that a statement gives a function to, if it does nothing else: `function f() end` or `f = function() end`.
pub(super) fn defined(statement: &Stmt) -> Option<usize> {
    match statement {
        Stmt::FunctionDeclaration(function) => Some(start(function.name())),
        Stmt::Assignment(assignment) if assignment.variables().len() == 1 => {
            assignment.expressions().iter().all(is_function).then(|| start(assignment))
        }
        _ => None,
    }
}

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
