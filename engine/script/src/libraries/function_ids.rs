//! A function's name in a save: the words that it is written under, which an edit elsewhere leaves as they are.

use full_moon::ast::{self, Call, Expression, FunctionArgs, Index, Prefix, Stmt, Suffix, Var};

use crate::rewrite::name;

const LONGEST_LABEL: usize = 48;
const MOST_LABELS: usize = 8;

/// The innermost labels, in letters that need no escaping in Lua or in a path.
pub(super) fn join(labels: &[String]) -> String {
    let mut kept: Vec<String> = Vec::new();
    for label in labels.iter().rev().filter(|label| !label.is_empty()).take(MOST_LABELS) {
        let is_plain = |letter: &char| letter.is_ascii_alphanumeric() || "_:-".contains(*letter);
        kept.insert(0, label.chars().filter(is_plain).take(LONGEST_LABEL).collect());
    }
    kept.join("/")
}

pub(super) fn of_statement(statement: &Stmt) -> String {
    match statement {
        Stmt::LocalFunction(function) => name(function.name()),
        Stmt::FunctionDeclaration(function) => {
            let parts = function.name().names().iter().chain(function.name().method_name());
            parts.map(name).collect::<Vec<_>>().join(":")
        }
        Stmt::LocalAssignment(assignment) => assignment.names().iter().next().map(name).unwrap_or_default(),
        Stmt::Assignment(assignment) => match assignment.variables().iter().next() {
            Some(Var::Name(token)) => name(token),
            Some(Var::Expression(target)) => of_chain(target.prefix(), target.suffixes()),
            _ => String::new(),
        },
        _ => String::new(),
    }
}

pub(super) fn of_field(field: &ast::Field) -> String {
    match field {
        ast::Field::NameKey { key, .. } | ast::Field::ExpressionKey { key: Expression::String(key), .. } => {
            name(key)
        }
        _ => String::new(),
    }
}

pub(super) fn of_call(call: &ast::FunctionCall) -> String {
    of_chain(call.prefix(), call.suffixes())
}

/// The names of `a.b:c "d"`, and any text that is a first argument.
fn of_chain<'a>(prefix: &Prefix, suffixes: impl Iterator<Item = &'a Suffix>) -> String {
    let mut label = if let Prefix::Name(token) = prefix { name(token) } else { String::new() };
    for suffix in suffixes.take(MOST_LABELS) {
        let (key, arguments) = match suffix {
            Suffix::Index(Index::Dot { name, .. }) => (Some(name), None),
            Suffix::Call(Call::MethodCall(call)) => (Some(call.name()), Some(call.args())),
            Suffix::Call(Call::AnonymousCall(arguments)) => (None, Some(arguments)),
            _ => (None, None),
        };
        let text = match arguments {
            Some(FunctionArgs::String(text)) => Some(text),
            Some(FunctionArgs::Parentheses { arguments, .. }) => match arguments.iter().next() {
                Some(Expression::String(text)) => Some(text),
                _ => None,
            },
            _ => None,
        };
        label.extend(key.map(|key| format!(":{}", name(key))));
        label.extend(text.map(|text| format!("-{}", name(text))));
    }
    label
}
