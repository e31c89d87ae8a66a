//! Makes a file report each statement to a debugger.
//!
//! The other passes add statements of their own, and hash those that they are given. So the reports go in first, as
//! comments, and become code when the last pass is done. `debugger/tracer.lua` hears them.
//!
//! | Report | Stands |
//! |---|---|
//! | `__mk_line(7)` | Before the first statement that a function has on line 7 |
//! | `__mk_line(-7)` | After an assignment or a call on that line, which may have changed a watched value |
//! | `local __mk_again_x` | After a block's second `x`, since Luau's list of locals does not show which is in force |
//! | `__mk.keep_locals()` | At the end of the file |

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use full_moon::ast::{self, Parameter, Stmt};
use full_moon::node::Node;
use full_moon::visitors::Visitor;

use crate::error::SyntaxError;
use crate::parser_stack::with_parser_stack;
use crate::rewrite::{HEAD, end, line, name, parse, start};

const OPEN: &str = "--[[__mk<";
const CLOSE: &str = ">__mk]]";

/// The source with its reports as comments. `waits` says whether the function whose parameters start there may wait.
pub(crate) fn mark(source: &str, tree: &ast::Ast, waits: &dyn Fn(usize) -> bool) -> String {
    let mut marks = Marker::of(tree, waits).marks;
    let block = tree.nodes();
    let last = block.last_stmt().map(start).or_else(|| block.stmts().last().map(end));
    marks.extend(last.map(|at| Mark { at, code: "do __mk.keep_locals() end".into(), statement: None }));
    marks.sort_by_key(|mark| mark.at);
    let (mut out, mut copied) = (String::new(), 0);
    for Mark { at, code, .. } in &marks {
        out.extend([&source[copied..*at], OPEN, code, CLOSE]);
        copied = *at;
    }
    out + &source[copied..]
}

/// Whether the reports could be told from the file's own text.
pub(crate) fn can_mark(source: &str) -> bool {
    !source.contains(OPEN) && !source.contains(CLOSE)
}

/// Turns the comments into code, in what the rewriter has made.
pub(crate) fn activate(mut rewritten: String) -> String {
    rewritten.insert_str(HEAD.len(), "local __mk_line = __mk.open_marks() ");
    rewritten.replace(OPEN, " ").replace(CLOSE, " ")
}

/// A piece of marked source as it was written.
pub(crate) fn unmarked(text: &str) -> String {
    let mut parts = text.split(OPEN);
    let first = parts.next();
    first.into_iter().chain(parts.map(|part| part.split_once(CLOSE).map_or(part, |(_, rest)| rest))).collect()
}

/// The lines of each statement that a debugger can stop at, in order. One that holds others has just its first line.
/// Text that does not compile has none.
pub fn statement_lines(source: &str) -> Vec<RangeInclusive<u32>> {
    // Luau bounds the nesting.
    if source.starts_with('\0') || mlua::chunk::Compiler::new().compile(source).is_err() {
        return Vec::new();
    }
    let marks = with_parser_stack(|| Ok::<_, SyntaxError>(Marker::of(&parse(source)?, &|_| false).marks));
    let statements = marks.into_iter().flatten().filter_map(|mark| mark.statement);
    let mut lines: Vec<_> = statements.map(|each| (each.first as u32, each.last as u32)).collect();
    lines.sort_unstable();
    lines.dedup_by_key(|(first, _)| *first);
    let nexts = lines.iter().skip(1).map(|(first, _)| *first).chain([u32::MAX]);
    lines
        .iter()
        .zip(nexts)
        .map(|(&(first, last), next)| first..=if next <= last { first } else { last })
        .collect()
}

struct Statement {
    first: usize,
    last: usize,
    is_top_level: bool,
}

struct Mark {
    at: usize,
    code: String,
    statement: Option<Statement>,
}

#[derive(Default)]
struct Function {
    waits: bool,
    /// The line that it last reported.
    line: usize,
}

struct Marker<'a> {
    waits: &'a dyn Fn(usize) -> bool,
    marks: Vec<Mark>,
    functions: Vec<Function>,
    /// The locals of each open block.
    blocks: Vec<BTreeSet<String>>,
    /// Those of the function whose block comes next.
    parameters: BTreeSet<String>,
}

impl<'a> Marker<'a> {
    fn of(tree: &ast::Ast, waits: &'a dyn Fn(usize) -> bool) -> Self {
        let (marks, blocks, parameters) = Default::default();
        let mut marker = Self { waits, marks, functions: vec![Function::default()], blocks, parameters };
        marker.visit_ast(tree);
        // A breakpoint on `on("hit", function() hurt() end)` is meant for the handler, and not for loading.
        let statements = marker.marks.iter().filter_map(|mark| mark.statement.as_ref());
        let inner: BTreeSet<_> =
            statements.filter(|each| !each.is_top_level).map(|each| each.first).collect();
        let is_outdone = |each: &Statement| each.is_top_level && inner.contains(&each.first);
        marker.marks.retain(|mark| !mark.statement.as_ref().is_some_and(is_outdone));
        marker
    }

    /// A function that waits says nothing while it skips to its wait, and names its script otherwise.
    fn report(&self, line: isize) -> String {
        match self.functions.last().is_some_and(|function| function.waits) {
            true => format!("if not __mk_at then __mk_line({line}, __mk_frame) end"),
            false => format!("do __mk_line({line}) end"),
        }
    }

    fn before(&mut self, statement: &impl Node) {
        let (first, is_top_level) = (line(statement), self.functions.len() == 1);
        if self
            .functions
            .last_mut()
            .is_some_and(|function| std::mem::replace(&mut function.line, first) != first)
        {
            let last = statement.end_position().map_or(first, |position| position.line());
            let (at, code) = (start(statement), self.report(first as isize));
            self.marks.push(Mark { at, code, statement: Some(Statement { first, last, is_top_level }) });
        }
    }

    fn after(&mut self, statement: &Stmt, code: String) {
        self.marks.push(Mark { at: end(statement), code, statement: None });
    }

    fn declare(&mut self, statement: &Stmt, names: impl IntoIterator<Item = String>) {
        for name in names {
            if name != "_" && self.blocks.last_mut().is_some_and(|block| !block.insert(name.clone())) {
                self.after(statement, format!("local __mk_again_{name} = false do end"));
            }
        }
    }
}

impl Visitor for Marker<'_> {
    fn visit_block(&mut self, _: &ast::Block) {
        self.blocks.push(std::mem::take(&mut self.parameters));
    }

    fn visit_block_end(&mut self, _: &ast::Block) {
        self.blocks.pop();
    }

    fn visit_function_body(&mut self, body: &ast::FunctionBody) {
        self.functions.push(Function { waits: (self.waits)(start(body.parameters_parentheses())), line: 0 });
        let named =
            |each: &Parameter| if let Parameter::Name(token) = each { Some(name(token)) } else { None };
        self.parameters = body.parameters().iter().filter_map(named).collect();
    }

    fn visit_function_body_end(&mut self, _: &ast::FunctionBody) {
        self.functions.pop();
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Do(_) | Stmt::TypeDeclaration(_) | Stmt::ExportedTypeDeclaration(_) => return,
            _ => self.before(statement),
        }
        match statement {
            Stmt::LocalAssignment(locals) => self.declare(statement, locals.names().iter().map(name)),
            Stmt::LocalFunction(function) => self.declare(statement, [name(function.name())]),
            Stmt::Assignment(_) | Stmt::CompoundAssignment(_) | Stmt::FunctionCall(_)
                if self.functions.len() > 1 =>
            {
                self.after(statement, self.report(-(line(statement) as isize)));
            }
            _ => {}
        }
    }

    fn visit_last_stmt(&mut self, statement: &ast::LastStmt) {
        self.before(statement);
    }
}
