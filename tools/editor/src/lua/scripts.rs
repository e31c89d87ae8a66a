//! Reads a file's `script` declarations into statements, and finds every action, condition and event that it uses.

use std::collections::BTreeSet;
use std::ops::Range;

use full_moon::ast::{self, FunctionArgs, LastStmt, Prefix, Stmt, Suffix, UnOp, Var};
use full_moon::tokenizer::{Token, TokenReference};
use full_moon::visitors::Visitor;
use moonkeep_sim::Problem;

use super::outline::{self, DEEPEST, literal, span, start};
use super::statements::{Block, Call, Expression, Item, Kind, Name, Statement, Table, Term};

/// The globals that take a name and then a table.
pub(crate) const VERBS: [&str; 3] = ["act", "holds", "when"];
/// What is nested deeper than this stays code, since all that walks statements recurses.
const MOST_DEPTH: usize = 40;

#[derive(Clone, Debug)]
pub(crate) struct Script {
    pub name: String,
    pub name_span: Range<usize>,
    pub span: Range<usize>,
    /// Whether it is a whole statement of the file.
    pub stands_alone: bool,
    pub options: Table,
    pub parameters: Vec<String>,
    /// `None` unless `run` is written in place.
    pub body: Option<Block>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Scripts {
    pub scripts: Vec<Script>,
    /// Each `act "name" { … }` and its like, in the order of the text.
    pub uses: Vec<Call>,
    /// Each word that names a variable.
    pub variables: Vec<Name>,
    /// The names that it gives a meaning of its own, as locals and as globals.
    pub locals: BTreeSet<String>,
    pub globals: BTreeSet<String>,
}

impl Scripts {
    pub fn parse(source: &str) -> Result<Scripts, Problem> {
        outline::read(source, |tree, source| {
            let mut reader = Reader { source, found: Scripts::default(), keys: BTreeSet::new() };
            reader.visit_ast(tree);
            for statement in tree.nodes().stmts().filter(|each| matches!(each, Stmt::FunctionCall(_))) {
                let alone =
                    reader.found.scripts.iter_mut().filter(|each| each.span.start == start(statement));
                alone.for_each(|each| each.stands_alone = true);
            }
            reader.found
        })
    }
}

fn check_depth(lua: &str) -> Result<(), Problem> {
    let mut depth = 0usize;
    for each in lua.bytes() {
        depth = if b"({[".contains(&each) {
            depth + 1
        } else {
            depth.saturating_sub(b")}]".contains(&each).into())
        };
        if depth > DEEPEST {
            return Err(Problem::new(format!("brackets may nest {DEEPEST} deep")));
        }
    }
    Ok(())
}

/// Some statements by themselves, with their places in `lua`.
pub(crate) fn statements(lua: &str) -> Result<Block, Problem> {
    check_depth(lua)?;
    outline::read(lua, |tree, source| Nesting { source, depth: 0 }.block(tree.nodes(), 0..source.len()))
}

/// One expression by itself, with nothing after it.
pub(crate) fn expression(lua: &str) -> Result<Expression, Problem> {
    let source = format!("_ = {lua}");
    match statements(&source)?.statements.pop() {
        Some(Statement { span, kind: Kind::Set { value, .. }, .. }) if span == (0..source.len()) => Ok(value),
        _ => Err(Problem::new("this must be one value, with no comment")),
    }
}

struct Reader<'a> {
    source: &'a str,
    found: Scripts,
    /// Where the keys of tables start, which are no variables.
    keys: BTreeSet<usize>,
}

impl Reader<'_> {
    fn script(&self, written: &ast::FunctionCall, call: Call) -> Option<Script> {
        let [name, options] = <[Expression; 2]>::try_from(call.arguments).ok()?;
        let (text, Term::Table(options)) = (name.text()?.to_owned(), options.term) else { return None };
        let run =
            written.suffixes().filter_map(last_table).last()?.fields().iter().filter_map(
                |field| match field {
                    ast::Field::NameKey { key, value: ast::Expression::Function(run), .. }
                        if word(key) == "run" =>
                    {
                        Some(run.body())
                    }
                    _ => None,
                },
            );
        let (run, nesting) = (run.last(), Nesting { source: self.source, depth: 0 });
        let parameter = |each: &ast::Parameter| match each {
            ast::Parameter::Name(name) => Some(word(name)),
            _ => None,
        };
        let body = |run: &ast::FunctionBody| {
            let opened =
                run.return_type().map_or(end(run.parameters_parentheses().tokens().1), |it| span(it).end);
            nesting.block(run.block(), opened..start(run.end_token()))
        };
        Some(Script {
            name: text,
            name_span: name.span,
            span: span(written),
            stands_alone: false,
            options,
            parameters: run.iter().flat_map(|run| run.parameters().iter().filter_map(parameter)).collect(),
            body: run.map(body),
        })
    }
}

fn last_table(suffix: &Suffix) -> Option<&ast::TableConstructor> {
    match suffix {
        Suffix::Call(ast::Call::AnonymousCall(FunctionArgs::TableConstructor(table))) => Some(table),
        Suffix::Call(ast::Call::AnonymousCall(FunctionArgs::Parentheses { arguments, .. })) => {
            if let ast::Expression::TableConstructor(table) = arguments.iter().last()? {
                Some(table)
            } else {
                None
            }
        }
        _ => None,
    }
}

impl Visitor for Reader<'_> {
    fn visit_function_call(&mut self, written: &ast::FunctionCall) {
        let Prefix::Name(name) = written.prefix() else { return };
        if !is_curried(&word(name)) {
            return;
        }
        let Some(call) = (Nesting { source: self.source, depth: 0 }).call(written) else { return };
        if call.callee == "script" {
            let script = self.script(written, call);
            self.found.scripts.extend(script);
        } else if VERBS.contains(&&*call.callee) {
            self.found.uses.push(call);
        }
    }

    fn visit_field(&mut self, field: &ast::Field) {
        if let ast::Field::NameKey { key, .. } = field {
            self.keys.insert(start(key));
        }
    }

    fn visit_identifier(&mut self, token: &Token) {
        let span = token.start_position().bytes()..token.end_position().bytes();
        let before = self.source[..span.start].trim_end_matches([' ', '\t']);
        let is_member = before.ends_with([':', '.']) && !before.ends_with("..");
        if !is_member && !self.keys.contains(&span.start) {
            self.found.variables.push(Name { text: token.to_string(), span });
        }
    }

    fn visit_local_assignment(&mut self, local: &ast::LocalAssignment) {
        self.found.locals.extend(local.names().iter().map(word));
    }

    fn visit_local_function(&mut self, local: &ast::LocalFunction) {
        self.found.locals.insert(word(local.name()));
    }

    fn visit_function_declaration(&mut self, function: &ast::FunctionDeclaration) {
        self.found.globals.insert(function.name().to_string().trim().into());
    }

    fn visit_assignment(&mut self, assignment: &ast::Assignment) {
        self.found.globals.extend(assignment.variables().iter().filter_map(dotted));
    }
}

fn is_curried(callee: &str) -> bool {
    callee == "script" || VERBS.contains(&callee)
}

fn word(token: &TokenReference) -> String {
    token.token().to_string()
}

fn end(token: &TokenReference) -> usize {
    token.token().end_position().bytes()
}

fn name(token: &TokenReference) -> Name {
    Name { text: word(token), span: start(token)..end(token) }
}

fn dotted(variable: &Var) -> Option<String> {
    let path = match variable {
        Var::Name(name) => return Some(word(name)),
        Var::Expression(path) => path,
        _ => return None,
    };
    let Prefix::Name(first) = path.prefix() else { return None };
    path.suffixes().try_fold(word(first), |text, suffix| match suffix {
        Suffix::Index(ast::Index::Dot { name, .. }) => Some(format!("{text}.{}", word(name))),
        _ => None,
    })
}

/// The length of the comment that starts this text, and whether it is one in long brackets.
fn comment(text: &str) -> (usize, bool) {
    let level = text[2..].strip_prefix('[').and_then(|rest| rest.find(|each| each != '='));
    match level.filter(|level| text[3 + level..].starts_with('[')) {
        Some(level) => {
            let close = format!("]{}]", "=".repeat(level));
            (text.find(&close).map_or(text.len(), |at| at + close.len()), true)
        }
        None => (text.find(['\r', '\n']).unwrap_or(text.len()), false),
    }
}

#[derive(Clone, Copy)]
struct Nesting<'a> {
    source: &'a str,
    depth: usize,
}

impl Nesting<'_> {
    fn deeper(self) -> Self {
        Nesting { depth: self.depth + 1, ..self }
    }

    /// Where the semicolon and the comments that follow `at` on its line end.
    fn trailer(self, mut at: usize, limit: usize) -> usize {
        loop {
            let rest = self.source[at..limit].trim_start_matches([' ', '\t']);
            match rest {
                _ if rest.starts_with(';') => at = limit - rest.len() + 1,
                _ if rest.starts_with("--") => at = limit - rest.len() + comment(rest).0,
                _ => return at,
            }
        }
    }

    /// Adds the comments between two statements. Lines that follow each other are one note.
    fn notes(self, gap: Range<usize>, all: &mut Vec<Statement>) {
        let mut at = gap.start;
        while let Some(start) = self.source[at..gap.end].find("--").map(|found| at + found) {
            let (length, is_long) = comment(&self.source[start..gap.end]);
            let follows = self.source[at..start].matches('\n').count() == 1;
            at = start + length;
            let line = &self.source[start + 2..at];
            let line = line.strip_prefix(' ').unwrap_or(line);
            match all.last_mut() {
                Some(Statement { span, end, kind: Kind::Note(text), .. }) if follows && !is_long => {
                    text.extend(["\n", line]);
                    (span.end, *end) = (at, at);
                }
                _ => {
                    let kind = if is_long { Kind::Code(Vec::new()) } else { Kind::Note(line.into()) };
                    all.push(Statement { span: start..at, end: at, kind, blocks: Vec::new() });
                }
            }
        }
    }

    fn block(self, block: &ast::Block, inside: Range<usize>) -> Block {
        let mut found = Vec::from_iter(block.stmts().map(|each| (span(each), self.deeper().statement(each))));
        found.extend(block.last_stmt().map(|last| match last {
            LastStmt::Break(_) => (span(last), Some((Kind::Break, Vec::new()))),
            LastStmt::Return(it) if it.returns().is_empty() => (span(last), Some((Kind::Return, Vec::new()))),
            _ => (span(last), None),
        }));
        let first = found.first().map_or(inside.end, |(span, _)| span.start);
        let opened = if inside.start == 0 { 0 } else { self.trailer(inside.start, first) };
        let (mut at, mut statements) = (opened, Vec::new());
        for (span, read) in found {
            self.notes(at..span.start, &mut statements);
            at = self.trailer(span.end, inside.end);
            let (kind, blocks) = read.unwrap_or((Kind::Code(Vec::new()), Vec::new()));
            statements.push(Statement { span, end: at, kind, blocks });
        }
        self.notes(at..inside.end, &mut statements);
        Block { inside: opened..inside.end, statements }
    }

    fn statement(self, statement: &Stmt) -> Option<(Kind, Vec<Block>)> {
        let body = |block, open, close: &TokenReference| self.block(block, end(open)..start(close));
        let only = |values: &ast::punctuated::Punctuated<ast::Expression>| {
            values.iter().next().filter(|_| values.len() == 1).map(|value| self.expression(value))
        };
        Some(match statement {
            _ if self.depth > MOST_DEPTH => return None,
            Stmt::FunctionCall(call) => {
                let term = self.call(call).map_or(Term::Code, Term::Call);
                (Kind::Call(Expression { span: span(call), term }), Vec::new())
            }
            Stmt::LocalAssignment(local) => match only(local.expressions()) {
                Some(value) => (
                    Kind::Set { names: local.names().iter().map(name).collect(), is_local: true, value },
                    Vec::new(),
                ),
                None => (Kind::Code(local.names().iter().map(word).collect()), Vec::new()),
            },
            Stmt::LocalFunction(local) => (Kind::Code(vec![word(local.name())]), Vec::new()),
            Stmt::Assignment(assignment) => {
                let target = |each| Some(Name { text: dotted(each)?, span: span(each) });
                let names = assignment.variables().iter().map(target).collect::<Option<_>>()?;
                (Kind::Set { names, is_local: false, value: only(assignment.expressions())? }, Vec::new())
            }
            Stmt::If(choice) => self.choice(choice),
            Stmt::While(it) => (
                Kind::While(self.expression(it.condition())),
                vec![body(it.block(), it.do_token(), it.end_token())],
            ),
            Stmt::Repeat(it) => (
                Kind::Repeat(self.expression(it.until())),
                vec![body(it.block(), it.repeat_token(), it.until_token())],
            ),
            Stmt::NumericFor(it) if it.step().is_none() => {
                let (from, to) = (self.expression(it.start()), self.expression(it.end()));
                (
                    Kind::Count { name: name(it.index_variable()), from, to },
                    vec![body(it.block(), it.do_token(), it.end_token())],
                )
            }
            Stmt::GenericFor(it) => {
                let Term::Call(mut over) = only(it.expressions())?.term else { return None };
                let [index, item] = Vec::from_iter(it.names().iter())[..] else { return None };
                let is_plain = over.callee == "ipairs" && over.arguments.len() == 1 && word(index) == "_";
                let list = over.arguments.pop().filter(|_| is_plain)?;
                (Kind::Each { name: name(item), list }, vec![body(it.block(), it.do_token(), it.end_token())])
            }
            _ => return None,
        })
    }

    fn choice(self, choice: &ast::If) -> (Kind, Vec<Block>) {
        let mut arms = vec![(choice.if_token(), choice.condition(), choice.then_token(), choice.block())];
        let others = choice.else_if().into_iter().flatten();
        arms.extend(others.map(|arm| (arm.else_if_token(), arm.condition(), arm.then_token(), arm.block())));
        let closers =
            arms.iter().skip(1).map(|arm| arm.0).chain(choice.else_token()).chain([choice.end_token()]);
        let blocks = arms.iter().zip(closers).map(|(arm, close)| self.block(arm.3, end(arm.2)..start(close)));
        let otherwise = choice.else_token().zip(choice.else_block());
        let otherwise =
            otherwise.map(|(open, block)| self.block(block, end(open)..start(choice.end_token())));
        let branches = arms.iter().map(|arm| self.expression(arm.1));
        (Kind::If(branches.collect()), blocks.chain(otherwise).collect())
    }

    fn expression(self, expression: &ast::Expression) -> Expression {
        Expression { span: span(expression), term: self.deeper().term(expression).unwrap_or(Term::Code) }
    }

    fn term(self, expression: &ast::Expression) -> Option<Term> {
        let boxed = |inner| Box::new(self.expression(inner));
        Some(match expression {
            _ if self.depth > MOST_DEPTH => return None,
            ast::Expression::Parentheses { expression, .. } => self.expression(expression).term,
            ast::Expression::Var(variable) => Term::Name(dotted(variable)?),
            ast::Expression::FunctionCall(call) => Term::Call(self.call(call)?),
            ast::Expression::TableConstructor(table) => Term::Table(self.table(table)?),
            ast::Expression::UnaryOperator { unop: UnOp::Not(_), expression } => Term::Not(boxed(expression)),
            ast::Expression::UnaryOperator { unop: UnOp::Hash(_), expression } => {
                Term::Length(boxed(expression))
            }
            ast::Expression::BinaryOperator { lhs, binop, rhs } => {
                Term::Operation(word(binop.token()), Box::new([self.expression(lhs), self.expression(rhs)]))
            }
            ast::Expression::Function(function) => {
                let (block, takes) = (function.body().block(), function.body().parameters());
                let LastStmt::Return(last) = block.last_stmt()? else { return None };
                let is_bare = block.stmts().next().is_none() && takes.is_empty() && last.returns().len() == 1;
                Term::Test(boxed(last.returns().iter().next().filter(|_| is_bare)?))
            }
            _ => Term::Literal(literal(expression)?),
        })
    }

    fn call(self, written: &ast::FunctionCall) -> Option<Call> {
        let Prefix::Name(first) = written.prefix() else { return None };
        let (mut call, mut is_called) =
            (Call { callee: word(first), arguments: Vec::new(), brackets: None }, false);
        for suffix in written.suffixes() {
            let given = match suffix {
                _ if is_called && !is_curried(&call.callee) => return None,
                Suffix::Call(ast::Call::AnonymousCall(given)) => given,
                _ if is_called => return None,
                Suffix::Call(ast::Call::MethodCall(method)) => {
                    call.callee = format!("{}:{}", call.callee, word(method.name()));
                    method.args()
                }
                Suffix::Index(ast::Index::Dot { name, .. }) => {
                    call.callee = format!("{}.{}", call.callee, word(name));
                    continue;
                }
                _ => return None,
            };
            is_called = true;
            match given {
                FunctionArgs::Parentheses { parentheses, arguments } => {
                    call.brackets = Some(end(parentheses.tokens().0)..start(parentheses.tokens().1));
                    call.arguments.extend(arguments.iter().map(|each| self.expression(each)));
                }
                FunctionArgs::String(text) => {
                    call.arguments.push(self.expression(&ast::Expression::String(text.clone())))
                }
                FunctionArgs::TableConstructor(table) => {
                    let term = self.deeper().table(table).map_or(Term::Code, Term::Table);
                    call.arguments.push(Expression { span: span(table), term });
                }
                _ => return None,
            }
        }
        Some(call)
    }

    fn table(self, table: &ast::TableConstructor) -> Option<Table> {
        let item = |pair: &ast::punctuated::Pair<ast::Field>| {
            let (key, value) = match pair.value() {
                ast::Field::NameKey { key, value, .. } => (Some(word(key)), value),
                ast::Field::ExpressionKey { key, value, .. } => {
                    (Some(literal(key)?.as_str()?.to_owned()), value)
                }
                ast::Field::NoKey(value) => (None, value),
                _ => return None,
            };
            Some(Item {
                key,
                start: start(pair.value()),
                value: self.expression(value),
                comma: pair.punctuation().map(end),
            })
        };
        let (open, close) = table.braces().tokens();
        Some(Table {
            span: start(open)..end(close),
            items: table.fields().pairs().map(item).collect::<Option<_>>()?,
        })
    }
}
