//! Where a file's declarations and their values lie in its text, from full_moon's lossless tree.

use std::ops::Range;

use full_moon::ast::{self, Call, Expression, FunctionArgs, Prefix, Stmt, Suffix, UnOp, Var};
use full_moon::node::Node as Syntax;
use full_moon::tokenizer::Token;
use full_moon::visitors::Visitor;
use moonkeep_sim::{Problem, Task};
use serde_json::Value;

use super::literal::{read_number, unquote};
use crate::value;

const DECLARATIONS: [&str; 3] = ["prototype", "patch", "map"];
/// Deeper brackets than this are not parsed, since the parser recurses.
pub(super) const DEEPEST: usize = 100;

#[derive(Clone, Debug)]
pub struct Node {
    pub span: Range<usize>,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub enum Shape {
    /// A number, text, a boolean or nil.
    Literal(Value),
    Table(Vec<Entry>),
    Append(Box<Node>),
    Replace(Box<Node>),
    Remove,
    Computed,
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// `None` for an item of a list.
    pub key: Option<String>,
    pub start: usize,
    pub node: Node,
    /// Where the comma after it ends.
    pub comma: Option<usize>,
}

/// `kind "name" { … }`, with the name and the table written out.
#[derive(Clone, Debug)]
pub struct Declaration {
    pub kind: &'static str,
    pub name: String,
    pub name_span: Range<usize>,
    pub span: Range<usize>,
    pub lines: Range<usize>,
    pub table: Node,
    /// Whether it is a whole statement of the file, outside any function, loop or condition.
    pub stands_alone: bool,
}

/// A string in the source.
#[derive(Clone, Debug)]
pub struct Mention {
    pub text: String,
    pub span: Range<usize>,
    pub line: usize,
    /// What it is the first argument of, such as `world.spawn` or `:is`.
    pub call: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub declarations: Vec<Declaration>,
    pub mentions: Vec<Mention>,
    /// Where the file's closing `return` starts.
    pub returns_at: Option<usize>,
}

impl Node {
    /// The table itself, inside any `append` or `replace`.
    pub fn unmarked(&self) -> &Node {
        if let Shape::Append(inner) | Shape::Replace(inner) = &self.shape { inner } else { self }
    }

    pub fn entries(&self) -> &[Entry] {
        if let Shape::Table(entries) = &self.unmarked().shape { entries } else { &[] }
    }

    /// Where a key is written twice, the last one counts, as in Lua.
    pub fn position(&self, key: &str) -> Option<usize> {
        self.entries().iter().rposition(|entry| entry.key.as_deref() == Some(key))
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.position(key).map(|index| &self.entries()[index].node)
    }

    pub fn is_table(&self) -> bool {
        matches!(self.unmarked().shape, Shape::Table(_))
    }

    /// The first part of it that code works out.
    pub fn computed(&self) -> Option<&Node> {
        match self.unmarked().shape {
            Shape::Computed => Some(self),
            _ => self.entries().iter().find_map(|entry| entry.node.computed()),
        }
    }

    fn value(&self) -> Option<Value> {
        match &self.shape {
            Shape::Literal(value) => Some(value.clone()),
            Shape::Table(entries) if entries.iter().all(|entry| entry.key.is_none()) => {
                entries.iter().map(|entry| entry.node.value()).collect()
            }
            Shape::Table(entries) => {
                entries.iter().map(|entry| entry.key.clone().zip(entry.node.value())).collect()
            }
            _ => None,
        }
    }
}

impl Outline {
    pub fn parse(source: &str) -> Result<Outline, Problem> {
        read(source, |tree, _| {
            let mut outline =
                Outline { returns_at: tree.nodes().last_stmt().map(start), ..Outline::default() };
            outline.visit_ast(tree);
            for statement in tree.nodes().stmts() {
                let Stmt::FunctionCall(call) = statement else { continue };
                let at = start(call);
                let alone = outline.declarations.iter_mut().filter(|each| each.span.start == at);
                alone.for_each(|each| each.stands_alone = true);
            }
            outline
        })
    }
}

/// Parses a file, and gives its tree and its text to `take` where there is stack enough to walk it.
pub(super) fn read<T: Send + 'static>(source: &str, take: fn(&ast::Ast, &str) -> T) -> Result<T, Problem> {
    // Spaces stand in for a byte-order mark, so that every place stays where it is.
    let source =
        source.strip_prefix('\u{feff}').map_or_else(|| source.to_owned(), |rest| format!("   {rest}"));
    let parse = move || {
        let parsed = full_moon::parse_fallible(&source, full_moon::LuaVersion::luau()).into_result();
        let tree = parsed.map_err(|errors| match errors.first() {
            Some(error) => {
                Problem::new(error.error_message()).at_line(error.range().0.line() as u32, &source)
            }
            None => Problem::new("this is not Lua"),
        })?;
        Ok(take(&tree, &source))
    };
    Task::start(parse).wait().unwrap_or_else(|| Err(Problem::new("this Lua cannot be read")))
}

/// The value of Lua text that computes nothing.
pub fn read_value(source: &str) -> Option<Value> {
    if source.matches(['{', '(', '[']).count() > DEEPEST {
        return None;
    }
    let outline = Outline::parse(&format!("patch '' {{ {source}\n}}")).ok()?;
    match (outline.declarations.as_slice(), outline.declarations.first()?.table.entries()) {
        ([_], [Entry { key: None, node, .. }]) => node.value(),
        _ => None,
    }
}

impl Visitor for Outline {
    fn visit_function_call(&mut self, call: &ast::FunctionCall) {
        self.declarations.extend(declaration(call));
        let mut callee =
            if let Prefix::Name(name) = call.prefix() { name.token().to_string() } else { String::new() };
        for suffix in call.suffixes() {
            let given = match suffix {
                Suffix::Index(ast::Index::Dot { name, .. }) => {
                    callee = format!("{callee}.{}", name.token());
                    continue;
                }
                Suffix::Call(Call::AnonymousCall(given)) => given,
                Suffix::Call(Call::MethodCall(method)) => {
                    callee = format!(":{}", method.name().token());
                    method.args()
                }
                _ => continue,
            };
            let (first, call) = (arguments(given).into_iter().next(), Some(std::mem::take(&mut callee)));
            // `field.prototype { "name" }` has its name first in a table.
            let inner =
                first.as_ref().and_then(|first| first.entries().first()).filter(|entry| entry.key.is_none());
            if let Some(Node { span, shape: Shape::Literal(Value::String(text)) }) =
                inner.map(|entry| entry.node.clone()).or(first)
            {
                self.mentions.push(Mention { text, span, line: 0, call });
            }
        }
    }

    fn visit_string_literal(&mut self, token: &Token) {
        let (span, line) =
            (token.start_position().bytes()..token.end_position().bytes(), token.start_position().line());
        match self.mentions.iter_mut().rev().find(|mention| mention.span == span) {
            Some(argument) => argument.line = line,
            None => self.mentions.extend(unquote(&token.to_string()).map(|text| Mention {
                text,
                span,
                line,
                call: None,
            })),
        }
    }
}

pub(super) fn start(syntax: &impl Syntax) -> usize {
    syntax.start_position().map_or(0, |position| position.bytes())
}

/// full_moon's own `end_position` leaves out the closing bracket of `a[b]`.
pub(super) fn span(syntax: &impl Syntax) -> Range<usize> {
    start(syntax)..syntax.tokens().map(|token| token.token().end_position().bytes()).max().unwrap_or(0)
}

/// The name of a plain function that is called, and all the arguments of `f(a)(b)`.
fn called(call: &ast::FunctionCall, among: &[&'static str]) -> Option<(&'static str, Vec<Node>)> {
    let Prefix::Name(name) = call.prefix() else { return None };
    let name = among.iter().find(|known| **known == name.token().to_string())?;
    let mut all = Vec::new();
    for suffix in call.suffixes() {
        let Suffix::Call(Call::AnonymousCall(given)) = suffix else { return None };
        all.extend(arguments(given));
    }
    Some((name, all))
}

fn declaration(call: &ast::FunctionCall) -> Option<Declaration> {
    let (kind, given) = called(call, &DECLARATIONS)?;
    let given = <[Node; 2]>::try_from(given).ok()?;
    let [Node { span: name_span, shape: Shape::Literal(Value::String(name)) }, table] = given else {
        return None;
    };
    let lines = call.start_position()?.line()..call.end_position()?.line() + 1;
    Some(Declaration { kind, name, name_span, span: span(call), lines, table, stands_alone: false })
}

fn arguments(given: &FunctionArgs) -> Vec<Node> {
    match given {
        FunctionArgs::Parentheses { arguments, .. } => arguments.iter().map(node).collect(),
        FunctionArgs::String(token) => vec![node(&Expression::String(token.clone()))],
        FunctionArgs::TableConstructor(constructor) => vec![table(constructor)],
        _ => Vec::new(),
    }
}

fn node(expression: &Expression) -> Node {
    let shape = match expression {
        Expression::TableConstructor(constructor) => return table(constructor),
        Expression::Var(Var::Name(name)) if name.token().to_string() == "remove" => Shape::Remove,
        Expression::FunctionCall(call) => match called(call, &["append", "replace"]) {
            Some(("append", mut given)) if given.len() == 1 => Shape::Append(Box::new(given.remove(0))),
            Some((_, mut given)) if given.len() == 1 => Shape::Replace(Box::new(given.remove(0))),
            _ => Shape::Computed,
        },
        _ => literal(expression).map_or(Shape::Computed, Shape::Literal),
    };
    Node { span: span(expression), shape }
}

pub(super) fn literal(expression: &Expression) -> Option<Value> {
    match expression {
        Expression::Number(token) => read_number(&token.token().to_string()).map(value::number),
        Expression::String(token) => unquote(&token.token().to_string()).map(Value::String),
        Expression::Symbol(token) => match token.token().to_string().as_str() {
            "nil" => Some(Value::Null),
            word => word.parse().ok().map(Value::Bool),
        },
        Expression::UnaryOperator { unop: UnOp::Minus(_), expression } => {
            Some(value::number(-literal(expression)?.as_f64()?))
        }
        _ => None,
    }
}

fn table(constructor: &ast::TableConstructor) -> Node {
    let entry = |pair: &ast::punctuated::Pair<ast::Field>| {
        let (key, value) = match pair.value() {
            ast::Field::NameKey { key, value, .. } => (Some(key.token().to_string()), value),
            ast::Field::ExpressionKey { key, value, .. } => (Some(literal(key)?.as_str()?.to_owned()), value),
            ast::Field::NoKey(value) => (None, value),
            _ => return None,
        };
        let comma = pair.punctuation().map(|comma| comma.token().end_position().bytes());
        Some(Entry { key, start: start(pair.value()), node: node(value), comma })
    };
    let (open, close) = constructor.braces().tokens();
    let entries = constructor.fields().pairs().map(entry).collect::<Option<_>>();
    let span = open.token().start_position().bytes()..close.token().end_position().bytes();
    Node { span, shape: entries.map_or(Shape::Computed, Shape::Table) }
}
