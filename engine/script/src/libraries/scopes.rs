//! What a file's names refer to: its locals, where each is used, and which of them each function captures.

use std::collections::BTreeSet;
use std::ops::Range;

use full_moon::ast::{self, Expression, Index, Prefix, Stmt, Suffix, Var};
use full_moon::tokenizer::{Token, TokenReference, TokenType};
use full_moon::visitors::Visitor;

use super::function_ids;
use crate::rewrite::{end, line, name, start};

pub(super) struct Local {
    pub name: String,
    pub function: usize,
    /// Whether it is the file's own and in no loop, so that there is only one of it.
    pub is_file_level: bool,
    pub is_constant: bool,
    pub is_assigned: bool,
    pub is_captured: bool,
    /// Where it has its first value.
    pub ready: usize,
    /// For a `local function`, where the second word starts and where the name ends.
    pub as_function: Option<Range<usize>>,
}

/// A name in an expression, or on the left of an assignment.
pub(super) struct Use {
    pub name: String,
    pub range: Range<usize>,
    /// None for a global.
    pub local: Option<usize>,
    pub function: usize,
    /// Whether an index or a call follows it.
    pub is_prefix: bool,
    /// The statement that assigns to it.
    pub assigned_by: Option<Range<usize>>,
}

/// The file itself is the first.
#[derive(Default)]
pub(super) struct Function {
    pub parent: usize,
    /// What it is written in, such as `system-waves/run/Timer:after`.
    pub name: String,
    /// A hash of its tokens.
    pub text: u32,
    pub line: usize,
    /// From its first parameter to its end.
    pub range: Range<usize>,
    /// Where its statements start.
    pub body: usize,
    pub is_method: bool,
    pub has_parameters: bool,
    pub has_inner: bool,
    pub captures: BTreeSet<usize>,
}

#[derive(Default)]
pub(super) struct Scopes {
    pub locals: Vec<Local>,
    pub uses: Vec<Use>,
    pub functions: Vec<Function>,
    /// What stands between the brackets of each key that is written and could be a table, a function or `__mode`.
    pub keys: Vec<Range<usize>>,
    /// Where each assignment's `.__mode` ends.
    pub modes: Vec<usize>,
    /// Where each assignment to a field of `string`, `table` or `math` starts.
    pub standard_writes: Vec<usize>,
    /// The first line that uses one of the engine's names.
    pub reserved: Option<usize>,
}

impl Scopes {
    pub fn of(tree: &ast::Ast) -> Self {
        let mut finder = Finder { open: vec![(0, 0)], ..Finder::default() };
        finder.found.functions.push(Function::default());
        finder.visit_ast(tree);
        finder.found
    }
}

#[derive(Default)]
struct Finder {
    found: Scopes,
    /// The locals that are in scope, and how many there were as each open block began.
    visible: Vec<usize>,
    blocks: Vec<usize>,
    /// The open functions, each with the number of tokens before it.
    open: Vec<(usize, usize)>,
    loops: usize,
    /// Parameters and loop variables, with the block that they belong to and where it starts.
    entering: Vec<(*const ast::Block, usize, Vec<String>)>,
    /// The blocks of open `repeat`s, whose locals last until the condition has ended.
    repeats: Vec<*const ast::Block>,
    /// The names on the left of assignments that have not been reached yet, by where they start.
    targets: Vec<(usize, Range<usize>)>,
    next_is_method: bool,
    labels: Vec<String>,
    tokens: Vec<u8>,
}

fn is_loop(statement: &Stmt) -> bool {
    matches!(statement, Stmt::NumericFor(_) | Stmt::GenericFor(_) | Stmt::While(_) | Stmt::Repeat(_))
}

impl Finder {
    fn function(&self) -> usize {
        self.open.last().map_or(0, |(function, _)| *function)
    }

    fn declare(&mut self, name: String, ready: usize) -> &mut Local {
        let (function, place) = (self.function(), self.found.locals.len());
        self.visible.push(place);
        self.found.locals.push(Local {
            name,
            function,
            is_file_level: function == 0 && self.loops == 0,
            is_constant: false,
            is_assigned: false,
            is_captured: false,
            ready,
            as_function: None,
        });
        &mut self.found.locals[place]
    }

    fn look_up(&self, name: &str) -> Option<usize> {
        self.visible.iter().rev().copied().find(|local| self.found.locals[*local].name == name)
    }

    fn note_use(&mut self, token: &TokenReference, is_prefix: bool) {
        let (name, range, function) = (name(token), start(token)..end(token), self.function());
        let target = self.targets.iter().position(|(at, _)| *at == range.start);
        let assigned_by = target.map(|target| self.targets.swap_remove(target).1);
        let local = self.look_up(&name);
        if let Some(place) = local {
            let local = &mut self.found.locals[place];
            local.is_assigned |= assigned_by.is_some();
            local.is_captured |= local.function != function;
            for (inner, _) in self.open.iter().rev().take_while(|(inner, _)| *inner != local.function) {
                self.found.functions[*inner].captures.insert(place);
            }
        }
        self.found.uses.push(Use { name, range, local, function, is_prefix, assigned_by });
    }

    fn note_key(&mut self, brackets: &ast::span::ContainedSpan, key: &Expression) {
        let is_plain = match key {
            Expression::Number(_) => true,
            Expression::String(text) => !name(text).contains("__mode"),
            _ => false,
        };
        if !is_plain {
            self.found.keys.push(end(brackets.tokens().0)..start(brackets.tokens().1));
        }
    }

    fn note_target(&mut self, statement: &Stmt, target: &Var) {
        match target {
            Var::Name(token) => self.targets.push((start(token), start(statement)..end(statement))),
            Var::Expression(target) => {
                match target.suffixes().last() {
                    Some(Suffix::Index(Index::Brackets { brackets, expression })) => {
                        self.note_key(brackets, expression);
                    }
                    Some(Suffix::Index(Index::Dot { name: key, .. })) if name(key) == "__mode" => {
                        self.found.modes.push(end(key));
                    }
                    _ => {}
                }
                if let (Prefix::Name(token), 1) = (target.prefix(), target.suffixes().count()) {
                    self.note_standard_write(token);
                }
            }
            _ => {}
        }
    }

    fn note_standard_write(&mut self, table: &TokenReference) {
        if ["math", "string", "table"].contains(&&name(table)[..]) && self.look_up(&name(table)).is_none() {
            self.found.standard_writes.push(start(table));
        }
    }

    fn close_block(&mut self) {
        self.visible.truncate(self.blocks.pop().unwrap_or(0));
    }
}

impl Visitor for Finder {
    fn visit_token(&mut self, token: &Token) {
        if !token.token_type().is_trivia() {
            // Without its carriage returns, long text is the same however the file was saved.
            self.tokens.extend(token.to_string().bytes().filter(|byte| *byte != b'\r').chain([b' ']));
        }
        if matches!(token.token_type(), TokenType::Identifier { identifier } if identifier.starts_with("__mk"))
        {
            self.found.reserved.get_or_insert(token.start_position().line());
        }
    }

    fn visit_block(&mut self, block: &ast::Block) {
        self.blocks.push(self.visible.len());
        if let Some((_, ready, names)) = self.entering.pop_if(|(owner, ..)| std::ptr::eq(*owner, block)) {
            for name in names {
                self.declare(name, ready);
            }
        }
    }

    fn visit_block_end(&mut self, block: &ast::Block) {
        if self.repeats.pop_if(|body| std::ptr::eq(*body, block)).is_none() {
            self.close_block();
        }
    }

    fn visit_repeat(&mut self, repeat: &ast::Repeat) {
        self.repeats.push(repeat.block());
    }

    fn visit_repeat_end(&mut self, _: &ast::Repeat) {
        self.close_block();
    }

    fn visit_function_body(&mut self, body: &ast::FunctionBody) {
        let (parent, is_method) = (self.function(), std::mem::take(&mut self.next_is_method));
        let (opening, closing) = body.parameters_parentheses().tokens();
        let first = body.return_type().map_or_else(|| end(closing), end);
        self.found.functions[parent].has_inner = true;
        self.open.push((self.found.functions.len(), self.tokens.len()));
        self.found.functions.push(Function {
            parent,
            name: function_ids::join(&self.labels),
            line: line(opening),
            range: end(opening)..end(body.end_token()),
            body: first,
            is_method,
            has_parameters: !body.parameters().is_empty(),
            ..Function::default()
        });
        let names = body.parameters().iter().filter_map(|parameter| match parameter {
            ast::Parameter::Name(token) => Some(name(token)),
            _ => None,
        });
        let receiver = is_method.then(|| "self".to_owned());
        self.entering.push((body.block(), first, receiver.into_iter().chain(names).collect()));
    }

    fn visit_function_body_end(&mut self, _: &ast::FunctionBody) {
        if let Some((function, before)) = self.open.pop() {
            self.found.functions[function].text = xxhash_rust::xxh3::xxh3_64(&self.tokens[before..]) as u32;
        }
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        self.labels.push(function_ids::of_statement(statement));
        self.loops += usize::from(is_loop(statement));
        match statement {
            Stmt::Assignment(assignment) => {
                assignment.variables().iter().for_each(|target| self.note_target(statement, target));
            }
            Stmt::CompoundAssignment(assignment) => self.note_target(statement, assignment.lhs()),
            Stmt::LocalFunction(function) => {
                self.declare(name(function.name()), end(statement)).as_function =
                    Some(start(function.function_token())..end(function.name()));
            }
            Stmt::ConstFunction(function) => {
                self.declare(name(function.name()), end(statement)).is_constant = true;
            }
            Stmt::FunctionDeclaration(function) => {
                let path = function.name();
                self.next_is_method = path.method_name().is_some();
                let is_alone = path.names().len() == 1 && !self.next_is_method;
                if let Some(first) = path.names().iter().next() {
                    self.targets.extend(is_alone.then(|| (start(first), start(statement)..end(statement))));
                    self.note_use(first, !is_alone);
                    if !is_alone {
                        self.note_standard_write(first);
                    }
                }
            }
            Stmt::NumericFor(header) => {
                let names = vec![name(header.index_variable())];
                self.entering.push((header.block(), end(header.do_token()), names));
            }
            Stmt::GenericFor(header) => {
                let names = header.names().iter().map(name).collect();
                self.entering.push((header.block(), end(header.do_token()), names));
            }
            _ => {}
        }
    }

    fn visit_stmt_end(&mut self, statement: &Stmt) {
        self.labels.pop();
        self.loops -= usize::from(is_loop(statement));
        let (names, is_constant) = match statement {
            Stmt::LocalAssignment(assignment) => (assignment.names(), false),
            Stmt::ConstAssignment(assignment) => (assignment.names(), true),
            _ => return,
        };
        let ready = end(statement);
        names.iter().for_each(|token| self.declare(name(token), ready).is_constant = is_constant);
    }

    fn visit_var(&mut self, var: &Var) {
        if let Var::Name(token) = var {
            self.note_use(token, false);
        }
    }

    fn visit_prefix(&mut self, prefix: &Prefix) {
        if let Prefix::Name(token) = prefix {
            self.note_use(token, true);
        }
    }

    fn visit_field(&mut self, field: &ast::Field) {
        self.labels.push(function_ids::of_field(field));
        if let ast::Field::ExpressionKey { brackets, key, .. } = field
            && !matches!(key, Expression::String(_))
        {
            self.note_key(brackets, key);
        }
    }

    fn visit_field_end(&mut self, _: &ast::Field) {
        self.labels.pop();
    }

    fn visit_function_call(&mut self, call: &ast::FunctionCall) {
        self.labels.push(function_ids::of_call(call));
    }

    fn visit_function_call_end(&mut self, _: &ast::FunctionCall) {
        self.labels.pop();
    }
}
