//! The kinds of statement that skipping tells apart.

use std::collections::BTreeSet;

use full_moon::ast::{Expression, Stmt};
use full_moon::tokenizer::TokenReference;

use crate::waits::text::{Span, name, start};

/// What follows a statement in its block.
pub(super) struct Rest<'a> {
    pub span: Span,
    /// Where the block's own statements give a function to a name.
    pub definitions: &'a BTreeSet<usize>,
}

/// `local names = values`, or the same with `const`.
pub(super) struct Locals<'a> {
    pub names: Vec<&'a TokenReference>,
    pub equal: Option<&'a TokenReference>,
    pub values: Vec<&'a Expression>,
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

    pub fn are_nil(&self) -> bool {
        self.values.iter().all(|value| matches!(value, Expression::Symbol(token) if name(token) == "nil"))
    }
}

pub(super) fn is_function(value: &Expression) -> bool {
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
