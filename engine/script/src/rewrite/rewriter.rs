//! What a pass knows of the scopes that it is in, and the edits that it makes for writes and locals.

use full_moon::ast::{self, Expression, Index, Stmt, Suffix, Var};
use full_moon::node::Node;
use full_moon::tokenizer::{Token, TokenReference};

use super::syntax::{end, line, name, start};
use crate::error::SyntaxError;

#[derive(Clone, Copy, Default)]
pub(crate) struct Options {
    /// Whether each statement reports that it has run, and each block that it begins.
    pub traced: bool,
    /// Whether Luau is kept from inlining the file's functions.
    pub keeps_frames: bool,
    /// Whether an earlier pass has refused the engine's names, and put in some of its own.
    pub prepared: bool,
}

pub(super) struct Edit {
    pub at: usize,
    /// At one place, what closes comes first, inner before outer; then what opens, outer before inner.
    pub order: isize,
    pub text: String,
    /// Bytes of the source that the text stands in for.
    pub skip: usize,
}

pub(super) struct Function {
    pub start: usize,
    /// Whether it notes, as it starts, whether loading or a memo is running it.
    pub marked: bool,
}

pub(super) struct Local {
    pub name: String,
    pub function: usize,
    /// Whether it is always the global of its name, as after `local pairs = pairs`.
    pub is_alias: bool,
}

#[derive(Default)]
pub(super) struct Block {
    /// How many locals there were as it began.
    pub locals: usize,
    /// Its tokens, and those of the blocks in it that are not charged by themselves.
    pub tokens: usize,
}

#[derive(Default)]
pub(super) struct Rewriter {
    pub options: Options,
    pub edits: Vec<Edit>,
    pub count: isize,
    pub functions: Vec<Function>,
    pub locals: Vec<Local>,
    /// The globals that the file assigns.
    pub globals: std::collections::BTreeSet<String>,
    /// Every name that it assigns, local or not.
    pub assigned: std::collections::BTreeSet<String>,
    pub blocks: Vec<Block>,
    /// The line of each open statement; none for a function.
    pub lines: Vec<Option<usize>>,
    /// How many loops are open.
    pub loops: usize,
    /// Parameters and loop variables, by the block that they belong to.
    pub entering: Vec<(*const ast::Block, Vec<String>)>,
    pub next_is_method: bool,
    pub token_ends: Vec<usize>,
    pub bare_arguments: Vec<(usize, isize)>,
    pub refusal: Option<SyntaxError>,
}

impl Rewriter {
    pub(super) fn open(&mut self, at: usize, text: impl Into<String>, skip: usize) {
        self.count += 1;
        self.edits.push(Edit { at, order: self.count, text: text.into(), skip });
    }

    pub(super) fn close(&mut self, at: usize, text: impl Into<String>) {
        self.count += 1;
        self.edits.push(Edit { at, order: -self.count, text: text.into(), skip: 0 });
    }

    pub(super) fn refuse(&mut self, token: &Token, message: &str) {
        self.refusal
            .get_or_insert(SyntaxError { line: token.start_position().line(), message: message.to_owned() });
    }

    pub(super) fn declare(&mut self, names: impl IntoIterator<Item = String>) {
        let function = self.functions.len() - 1;
        self.locals.extend(names.into_iter().map(|name| Local { name, function, is_alias: false }));
    }

    pub(super) fn local(&self, name: &str) -> Option<&Local> {
        self.locals.iter().rev().find(|local| local.name == name)
    }

    pub(super) fn guard_local(&mut self, statement: usize, token: &TokenReference) {
        let name = name(token);
        let Some(owner) = self.local(&name).map(|local| local.function) else {
            self.globals.insert(name);
            return;
        };
        if owner + 1 == self.functions.len() {
            return;
        }
        if !std::mem::replace(&mut self.functions[owner].marked, true) {
            let text = format!("local __mk_born{owner} = __mk.maker; ");
            self.edits.push(Edit { at: self.functions[owner].start, order: 0, text, skip: 0 });
        }
        let born = format!("__mk_born{owner}");
        let test = format!("if {born} and {born} ~= __mk.maker then __mk_captured(\"{name}\", {born}) end ");
        self.open(statement, test, 0);
    }

    /// For `t.k = v` and the like where `t` is a local, a test before the statement takes fewer instructions.
    pub(super) fn guard_statement(&mut self, statement: usize, targets: &[&Var]) {
        if let [Var::Expression(target)] = targets
            && let (ast::Prefix::Name(table), [key]) =
                (target.prefix(), &Vec::from_iter(target.suffixes())[..])
            && self.local(&name(table)).is_some()
        {
            let test = format!("if __mk.read_only then __mk_write({}, {}) end ", name(table), line(key));
            return self.open(statement, test, 0);
        }
        self.guard_assignment(statement, targets);
    }

    fn guard_assignment(&mut self, statement: usize, targets: &[&Var]) {
        for target in targets {
            if let Var::Name(token) = target {
                self.guard_local(statement, token);
            }
        }
        for target in targets {
            let Var::Expression(target) = target else { continue };
            let key = match target.suffixes().last() {
                Some(Suffix::Index(Index::Brackets { brackets, .. })) => brackets.tokens().0,
                Some(Suffix::Index(Index::Dot { dot, .. })) => dot,
                _ => continue,
            };
            self.open(start(target.prefix()), "__mk_write(", 0);
            self.close(start(key), format!(", {})", line(key)));
        }
    }

    /// Turns `target ^= value` into a plain assignment, which evaluates each part once.
    pub(super) fn expand_power(&mut self, assignment: &ast::CompoundAssignment, operator: &TokenReference) {
        let (at, finish) = (start(assignment), end(assignment));
        let Var::Expression(target) = assignment.lhs() else {
            let name: String = assignment.lhs().tokens().map(name).collect();
            self.guard_assignment(at, &[assignment.lhs()]);
            self.open(start(operator), format!("= __mk_pow({name},"), 2);
            return self.close(finish, ")");
        };
        self.open(at, "do local __mk_table, __mk_key =", 0);
        self.guard_assignment(at, &[assignment.lhs()]);
        match target.suffixes().last() {
            Some(Suffix::Index(Index::Brackets { brackets, .. })) => {
                self.open(start(brackets.tokens().0), ",", 1);
                self.open(start(brackets.tokens().1), "", 1);
            }
            Some(Suffix::Index(Index::Dot { dot, name: key })) => {
                self.open(start(dot), ",", 1);
                self.open(start(key), format!("\"{}\"", name(key)), name(key).len());
            }
            _ => {}
        }
        self.open(start(operator), "__mk_table[__mk_key] = __mk_pow(__mk_table[__mk_key],", 2);
        self.close(finish, ") end");
    }

    /// Tells the engine what the file's own locals hold after a statement.
    pub(super) fn name_locals<'a>(
        &mut self,
        statement: &Stmt,
        tokens: impl Iterator<Item = &'a TokenReference>,
    ) {
        if self.functions.len() == 1 && self.loops == 0 {
            let calls: String =
                tokens.map(name).map(|name| format!("__mk_name(\"{name}\", {name}) ")).collect();
            self.close(end(statement), format!("do {calls}end "));
        }
    }

    /// Luau never inlines a function whose local is assigned, nor unrolls a loop whose counter is.
    pub(super) fn keep_frames(&mut self, statement: &Stmt) {
        let is_function = |value: &Expression| matches!(value, Expression::Function(_));
        let names: Vec<_> = match statement {
            Stmt::LocalFunction(function) => vec![name(function.name())],
            Stmt::LocalAssignment(locals) if locals.expressions().iter().any(is_function) => {
                locals.names().iter().map(name).collect()
            }
            Stmt::NumericFor(header) => {
                let counter = name(header.index_variable());
                return self.close(end(header.do_token()), format!("if false then {counter} = nil end "));
            }
            _ => return,
        };
        self.close(end(statement), format!("if false then {} = nil end ", names.join(", ")));
    }
}
