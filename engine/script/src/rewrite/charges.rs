//! Charges for the instructions whose time grows with their operands, which Luau does not count.

use full_moon::ast::{BinOp, Expression, Prefix, Stmt};
use full_moon::node::Node;

use super::rewriter::Rewriter;
use super::syntax::{end, name, start};

/// No more text than this is compared for nothing. `HEAD` has the same figure.
const SHORT_TEXT: usize = 1024;

/// What a block that uses `...` this many times starts with.
pub(super) fn charge_for_spreads(count: usize) -> String {
    format!("do __mk_spread({count} * __mk_select('#', ...)) end ")
}

impl Rewriter {
    pub(super) fn charge_comparison(&mut self, left: &Expression, right: &Expression) {
        if !self.is_short(left) && !self.is_short(right) {
            self.open(start(left), "__mk_weigh((", 0);
            self.close(end(left), "))");
        }
    }

    /// Whether the text shows it to be a number, or a few letters.
    fn is_short(&self, expression: &Expression) -> bool {
        match expression {
            Expression::Number(_) | Expression::UnaryOperator { .. } => true,
            Expression::String(text) => name(text).len() <= SHORT_TEXT,
            Expression::Parentheses { expression, .. } => self.is_short(expression),
            Expression::BinaryOperator { binop, .. } => {
                !matches!(binop, BinOp::And(_) | BinOp::Or(_) | BinOp::TwoDots(_))
            }
            Expression::FunctionCall(call) => {
                matches!(call.prefix(), Prefix::Name(first) if name(first) == "math")
                    && self.local("math").is_none()
            }
            _ => false,
        }
    }

    /// A loop's condition runs as often as its block, and not as the block around it.
    pub(super) fn charge_condition(&mut self, statement: &Stmt) {
        let (condition, opening) = match statement {
            Stmt::While(header) => (header.condition(), header.do_token()),
            Stmt::Repeat(header) => (header.until(), header.repeat_token()),
            _ => return,
        };
        let spreads = condition.tokens().filter(|token| name(token) == "...").count();
        if spreads > 0 && self.functions.last().is_some_and(|function| function.variadic) {
            self.close(end(opening), charge_for_spreads(spreads));
        }
    }
}
