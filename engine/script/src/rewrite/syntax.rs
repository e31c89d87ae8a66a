//! Parsing, and finding where the parts of a tree lie in its text.

use full_moon::ast::{self, Expression, FunctionArgs, Stmt, Suffix};
use full_moon::node::Node;
use full_moon::tokenizer::TokenReference;

use crate::error::SyntaxError;

pub(crate) const RESERVED: &str = "names that start with __mk belong to the engine\nchoose another name";

pub(crate) fn parse(source: &str) -> Result<ast::Ast, SyntaxError> {
    full_moon::parse_fallible(source, full_moon::LuaVersion::luau()).into_result().map_err(|errors| {
        let line = errors.first().map_or(1, |error| error.range().0.line());
        let message = errors.first().map(|error| error.error_message().into()).unwrap_or_default();
        SyntaxError { line, message }
    })
}

pub(crate) fn start(node: &impl Node) -> usize {
    node.start_position().map_or(0, |position| position.bytes())
}

/// `Node::end_position` leaves out the closing bracket of `a[b]`.
pub(crate) fn end(node: &impl Node) -> usize {
    node.tokens().map(|token| token.token().end_position().bytes()).max().unwrap_or(0)
}

pub(crate) fn line(node: &impl Node) -> usize {
    node.start_position().map_or(1, |position| position.line())
}

pub(crate) fn name(token: &TokenReference) -> String {
    token.token().to_string()
}

/// Whether the last argument of a call is another call, which may give several.
pub(super) fn passes_on_results(call: &ast::FunctionCall) -> bool {
    let Some(Suffix::Call(ast::Call::AnonymousCall(FunctionArgs::Parentheses { arguments, .. }))) =
        call.suffixes().last()
    else {
        return false;
    };
    matches!(arguments.iter().last(), Some(Expression::FunctionCall(_)))
}

pub(super) fn is_loop(statement: &Stmt) -> bool {
    matches!(statement, Stmt::NumericFor(_) | Stmt::GenericFor(_) | Stmt::While(_) | Stmt::Repeat(_))
}
