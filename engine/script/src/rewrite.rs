//! Rewrites a mod's Lua so that it cannot desync. Text is only ever inserted within lines, so line numbers hold.
//!
//! | Written | Becomes | Because |
//! |---|---|---|
//! | `for k in t` | `for k in __mk_each(t)` | Bare iteration and `next` follow hash order |
//! | `for k, v in pairs(t)` | A loop over `__mk_keys(t)` that looks `v` up | It is several times as fast as an iterator |
//! | `next(t) == nil` | `__mk_any(t) == nil` | The least key need not be found |
//! | `#t` | `__mk_len(t)` | Luau's length of a table with holes depends on its history |
//! | `a ^ b` | `__mk_pow(a, b)` | The C library's `pow` differs between machines |
//! | `{…}` | `__mk_new({…})` | Loading's tables are frozen, and the view may write only to its own |
//! | `t.k = v` | `__mk_write(t, LINE).k = v` | The same |
//! | `n = v`, in an inner function | a test first | A local that outlives loading or a memo is not saved |
//! | `local t = v`, at the top of a file | `__mk_name("t", t)` after it | A save knows a table of the source by its name |
//! | `n = v`, for a global | `__mk.claim("n")` as the file starts | A newer name of the API gives way to a mod's own |
//! | A long block | `__mk_charge(STEPS)` first | Luau counts only calls and turns of loops |
//! | `a % b`, in some builds | `__mk_mod(a, b)` | Some C++ compilers round it otherwise |

use full_moon::ast::{self, BinOp, Expression, FunctionArgs, Index, Prefix, Stmt, Suffix, UnOp, Var};
use full_moon::node::Node;
use full_moon::tokenizer::{Token, TokenReference, TokenType};
use full_moon::visitors::Visitor;

use crate::error::SyntaxError;

/// The chunk takes what `rewriting.lua` returns, and gives the file's own function. Luau inlines the local functions.
pub(crate) const HEAD: &str = "local __mk, __mk_len, __mk_any_pow, __mk_each, __mk_deny, __mk_captured, __mk_name, __mk_charge, \
      __mk_passed, __mk_any_mod, __mk_script, __mk_keys, __mk_any = ... \
    local function __mk_get(t, k) return (rawget(t, k)) end \
    local function __mk_pow(a, b) if b == 2 and type(a) == 'number' then return a * a end return (__mk_any_pow(a, b)) end \
    local function __mk_mod(a, b) \
      if type(a) == 'number' and type(b) == 'number' then return a - a // b * b end return (__mk_any_mod(a, b)) end \
    local function __mk_new(t) local own = __mk.own \
      if own then local n = __mk.count + 1 __mk.count = n own[t] = n end return t end \
    local function __mk_write(t, line) if __mk.look and not __mk.own[t] then __mk_deny(t, line) end return t end \
    return function(...) ";

/// A block of at least this many tokens is charged a step for each half as many.
const LONG_BLOCK: usize = 192;

#[derive(Clone, Copy, Default)]
pub(crate) struct Options {
    /// Whether each statement reports that it has run, and each block that it begins.
    pub traced: bool,
    /// Whether Luau is kept from inlining the file's functions.
    pub keeps_frames: bool,
    /// Whether `%` is done in three instructions, which no compiler can fuse.
    pub split_modulo: bool,
    /// Whether an earlier pass has refused the engine's names, and put in some of its own.
    pub prepared: bool,
}

pub(crate) const RESERVED: &str = "names that start with __mk belong to the engine\nchoose another name";

pub(crate) fn parse(source: &str) -> Result<ast::Ast, SyntaxError> {
    full_moon::parse_fallible(source, full_moon::LuaVersion::luau()).into_result().map_err(|errors| {
        let line = errors.first().map_or(1, |error| error.range().0.line());
        let message = errors.first().map(|error| error.error_message().into()).unwrap_or_default();
        SyntaxError { line, message }
    })
}

pub(crate) fn rewrite(source: &str, options: Options) -> Result<String, SyntaxError> {
    let tree = parse(source)?;
    let mut rewriter = Rewriter { options, ..Rewriter::default() };
    rewriter.functions.push(Function { start: start(tree.nodes()), marked: false });
    rewriter.visit_ast(&tree);
    if let Some(refusal) = rewriter.refusal {
        return Err(refusal);
    }

    rewriter.token_ends.sort_unstable();
    for (table, order) in std::mem::take(&mut rewriter.bare_arguments) {
        // Right after the function's name, since a bracket on the next line would start a new statement.
        let before = rewriter.token_ends.partition_point(|end| *end <= table).saturating_sub(1);
        rewriter.edits.push(Edit { at: rewriter.token_ends[before], order, text: "(".into(), skip: 0 });
    }
    rewriter.edits.sort_by_key(|edit| (edit.at, edit.order));
    let (mut out, mut copied) = (String::from(HEAD), 0);
    out.extend(rewriter.globals.iter().map(|name| format!("__mk.claim(\"{name}\"); ")));
    for edit in &rewriter.edits {
        out.extend([&source[copied.min(edit.at)..edit.at], " ", &edit.text]);
        copied = copied.max(edit.at + edit.skip);
    }
    out.extend([&source[copied..], "\nend"]);
    Ok(out)
}

struct Edit {
    at: usize,
    /// At one place, what closes comes first, inner before outer; then what opens, outer before inner.
    order: isize,
    text: String,
    /// Bytes of the source that the text stands in for.
    skip: usize,
}

struct Function {
    start: usize,
    /// Whether it notes, as it starts, whether loading or a memo is running it.
    marked: bool,
}

struct Local {
    name: String,
    function: usize,
}

struct Block {
    /// How many locals there were as it began.
    locals: usize,
    /// Its tokens, and those of the blocks in it that are not charged by themselves.
    tokens: usize,
}

#[derive(Default)]
struct Rewriter {
    options: Options,
    edits: Vec<Edit>,
    count: isize,
    functions: Vec<Function>,
    locals: Vec<Local>,
    /// The globals that the file assigns.
    globals: std::collections::BTreeSet<String>,
    blocks: Vec<Block>,
    /// The line of each open statement; none for a function.
    lines: Vec<Option<usize>>,
    /// How many loops are open.
    loops: usize,
    /// Parameters and loop variables, by the block that they belong to.
    entering: Vec<(*const ast::Block, Vec<String>)>,
    next_is_method: bool,
    token_ends: Vec<usize>,
    bare_arguments: Vec<(usize, isize)>,
    refusal: Option<SyntaxError>,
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
fn passes_on_results(call: &ast::FunctionCall) -> bool {
    let Some(Suffix::Call(ast::Call::AnonymousCall(FunctionArgs::Parentheses { arguments, .. }))) =
        call.suffixes().last()
    else {
        return false;
    };
    matches!(arguments.iter().last(), Some(Expression::FunctionCall(_)))
}

fn is_loop(statement: &Stmt) -> bool {
    matches!(statement, Stmt::NumericFor(_) | Stmt::GenericFor(_) | Stmt::While(_) | Stmt::Repeat(_))
}

impl Rewriter {
    fn open(&mut self, at: usize, text: impl Into<String>, skip: usize) {
        self.count += 1;
        self.edits.push(Edit { at, order: self.count, text: text.into(), skip });
    }

    fn close(&mut self, at: usize, text: impl Into<String>) {
        self.count += 1;
        self.edits.push(Edit { at, order: -self.count, text: text.into(), skip: 0 });
    }

    fn refuse(&mut self, token: &Token, message: &str) {
        self.refusal
            .get_or_insert(SyntaxError { line: token.start_position().line(), message: message.to_owned() });
    }

    fn declare(&mut self, names: impl IntoIterator<Item = String>) {
        let function = self.functions.len() - 1;
        self.locals.extend(names.into_iter().map(|name| Local { name, function }));
    }

    fn local(&self, name: &str) -> Option<&Local> {
        self.locals.iter().rev().find(|local| local.name == name)
    }

    fn guard_local(&mut self, statement: usize, token: &TokenReference) {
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

    /// Turns `target OP= value` into an assignment of `function(target, value)`, which evaluates each part once.
    fn expand_compound(
        &mut self,
        assignment: &ast::CompoundAssignment,
        operator: &TokenReference,
        function: &str,
    ) {
        let (at, finish) = (start(assignment), end(assignment));
        let Var::Expression(target) = assignment.lhs() else {
            let name: String = assignment.lhs().tokens().map(name).collect();
            self.guard_assignment(at, &[assignment.lhs()]);
            self.open(start(operator), format!("= {function}({name},"), 2);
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
        self.open(start(operator), format!("__mk_table[__mk_key] = {function}(__mk_table[__mk_key],"), 2);
        self.close(finish, ") end");
    }

    /// Tells the engine what the file's own locals hold after a statement.
    fn name_locals<'a>(&mut self, statement: &Stmt, tokens: impl Iterator<Item = &'a TokenReference>) {
        if self.functions.len() == 1 && self.loops == 0 {
            let calls: String =
                tokens.map(name).map(|name| format!("__mk_name(\"{name}\", {name}) ")).collect();
            self.close(end(statement), format!("do {calls}end "));
        }
    }

    /// Luau never inlines a function whose local is assigned, nor unrolls a loop whose counter is.
    fn keep_frames(&mut self, statement: &Stmt) {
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

    /// The real `ipairs` is in order already, and Luau has a fast loop for it.
    fn is_ipairs(&self, header: &ast::GenericFor) -> bool {
        let Some(Expression::FunctionCall(call)) = header.expressions().iter().next() else { return false };
        let named = matches!(call.prefix(), Prefix::Name(token) if name(token) == "ipairs");
        named && call.suffixes().count() == 1 && self.local("ipairs").is_none()
    }

    /// The function's name, if this calls the API's own with one argument.
    fn call_of<'a>(&self, function: &str, expression: &'a Expression) -> Option<&'a TokenReference> {
        let Expression::FunctionCall(call) = expression else { return None };
        let (Prefix::Name(token), [Suffix::Call(ast::Call::AnonymousCall(arguments))]) =
            (call.prefix(), &Vec::from_iter(call.suffixes())[..])
        else {
            return None;
        };
        let has_one = matches!(arguments, FunctionArgs::Parentheses { arguments, .. }
            if arguments.len() == 1 && !matches!(arguments.iter().next(), Some(Expression::Symbol(_))));
        (has_one && name(token) == function && self.local(function).is_none()).then_some(token)
    }

    /// Turns a loop over `pairs` into one over its keys, and says whether it could.
    fn loop_over_keys(&mut self, statement: &Stmt, header: &ast::GenericFor) -> bool {
        let only = header.expressions().iter().next().filter(|_| header.expressions().len() == 1);
        let Some(pairs) = only.and_then(|call| self.call_of("pairs", call)) else { return false };
        let names: Vec<_> = header.names().iter().map(name).collect();
        // Text that is replaced must hold no line's end.
        if names.len() > 2 || line(header.for_token()) != line(pairs) {
            return false;
        }
        let (key, value) = (&names[0], names.get(1).map_or("__mk_value", String::as_str));
        self.open(start(statement), "do local __mk_over =", end(pairs) - start(statement));
        let turn = format!(
            "for __mk_place, {key} in __mk_keys(__mk_over) do \
             local {value} = __mk_get(__mk_over, {key}) if {value} ~= nil then "
        );
        self.open(start(header.do_token()), turn, 2);
        self.close(end(statement), "end end ");
        true
    }

    /// For `next(t) == nil` and its like.
    fn test_for_keys(&mut self, call: &Expression, other: &Expression) {
        let is_nil = matches!(other, Expression::Symbol(token) if name(token) == "nil");
        let gives_one =
            |call: &Expression| !matches!(call, Expression::FunctionCall(call) if passes_on_results(call));
        if let Some(next) = self.call_of("next", call).filter(|_| is_nil && gives_one(call)) {
            self.open(start(next), "__mk_any", "next".len());
        }
    }
}

impl Visitor for Rewriter {
    fn visit_token(&mut self, token: &Token) {
        if !token.token_type().is_trivia() {
            self.token_ends.push(token.end_position().bytes());
            if let Some(block) = self.blocks.last_mut() {
                block.tokens += 1;
            }
        }
        if matches!(token.token_type(), TokenType::Identifier { identifier } if identifier.starts_with("__mk"))
            && !self.options.prepared
        {
            self.refuse(token, RESERVED);
        }
    }

    fn visit_block(&mut self, block: &ast::Block) {
        if let Some(header) = self.lines.last().filter(|_| self.options.traced)
            && let Some(first) = block.start_position()
        {
            let text = format!(
                "do __mk_passed({}, true) end ",
                header.map_or("nil".into(), |line| line.to_string())
            );
            self.edits.push(Edit { at: first.bytes(), order: 0, text, skip: 0 });
        }
        self.blocks.push(Block { locals: self.locals.len(), tokens: 0 });
        if let Some((_, names)) = self.entering.pop_if(|(owner, _)| std::ptr::eq(*owner, block)) {
            self.declare(names);
        }
    }

    fn visit_block_end(&mut self, block: &ast::Block) {
        let Some(Block { locals, tokens }) = self.blocks.pop() else { return };
        self.locals.truncate(locals);
        if tokens >= LONG_BLOCK {
            let text = format!("do __mk_charge({}) end ", 2 * tokens / LONG_BLOCK);
            self.edits.push(Edit { at: start(block), order: 0, text, skip: 0 });
        } else if let Some(outer) = self.blocks.last_mut() {
            outer.tokens += tokens;
        }
    }

    fn visit_function_body(&mut self, body: &ast::FunctionBody) {
        self.functions.push(Function { start: start(body.block()), marked: false });
        self.lines.push(None);
        // Its tokens count where it is called, and not where it is made.
        self.blocks.push(Block { locals: self.locals.len(), tokens: 0 });
        let names = body.parameters().iter().filter_map(|parameter| match parameter {
            ast::Parameter::Name(token) => Some(name(token)),
            _ => None,
        });
        let receiver = std::mem::take(&mut self.next_is_method).then(|| "self".to_owned());
        self.entering.push((body.block(), names.chain(receiver).collect()));
    }

    fn visit_function_body_end(&mut self, _: &ast::FunctionBody) {
        self.functions.pop();
        self.lines.pop();
        self.blocks.pop();
    }

    fn visit_local_assignment_end(&mut self, assignment: &ast::LocalAssignment) {
        self.declare(assignment.names().iter().map(name));
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        if self.options.traced
            && !matches!(statement, Stmt::TypeDeclaration(_) | Stmt::ExportedTypeDeclaration(_))
        {
            self.close(end(statement), format!("do __mk_passed({}) end ", line(statement)));
        }
        self.lines.push(Some(line(statement)));
        if self.options.keeps_frames {
            self.keep_frames(statement);
        }
        self.loops += usize::from(is_loop(statement));
        match statement {
            Stmt::LocalAssignment(assignment) if !assignment.expressions().is_empty() => {
                self.name_locals(statement, assignment.names().iter());
            }
            Stmt::Assignment(assignment) => {
                let targets: Vec<_> = assignment.variables().iter().collect();
                let names = targets
                    .iter()
                    .filter_map(|each| if let Var::Name(token) = each { Some(token) } else { None });
                self.name_locals(statement, names);
                self.guard_assignment(start(assignment), &targets);
            }
            Stmt::CompoundAssignment(assignment) => match assignment.compound_operator() {
                ast::CompoundOp::CaretEqual(token) => self.expand_compound(assignment, token, "__mk_pow"),
                ast::CompoundOp::PercentEqual(token) if self.options.split_modulo => {
                    self.expand_compound(assignment, token, "__mk_mod");
                }
                _ => self.guard_assignment(start(assignment), &[assignment.lhs()]),
            },
            Stmt::LocalFunction(function) => {
                self.declare([name(function.name())]);
                self.name_locals(statement, [function.name()].into_iter());
            }
            Stmt::FunctionDeclaration(function) => {
                let path = function.name();
                self.next_is_method = path.method_name().is_some();
                let parts: Vec<_> = path.names().iter().chain(path.method_name()).collect();
                if let [only] = parts[..] {
                    self.guard_local(start(function), only);
                } else if let [table @ .., _] = &parts[..] {
                    let table = table.iter().map(|part| name(part)).collect::<Vec<_>>().join(".");
                    self.open(start(function), format!("__mk_write({table}, {}) ", line(function)), 0);
                }
            }
            Stmt::NumericFor(header) => {
                self.entering.push((header.block(), vec![name(header.index_variable())]))
            }
            Stmt::GenericFor(header) => {
                self.entering.push((header.block(), header.names().iter().map(name).collect()));
                if !self.is_ipairs(header) && !self.loop_over_keys(statement, header) {
                    self.open(start(header.expressions()), "__mk_each(", 0);
                    self.close(start(header.do_token()), ")");
                }
            }
            _ => {}
        }
    }

    fn visit_stmt_end(&mut self, statement: &Stmt) {
        self.lines.pop();
        self.loops -= usize::from(is_loop(statement));
    }

    fn visit_expression(&mut self, expression: &Expression) {
        match expression {
            Expression::UnaryOperator { unop: UnOp::Hash(token), expression } => {
                self.open(start(token), "__mk_len(", 1);
                self.close(end(expression), ")");
            }
            Expression::BinaryOperator { lhs, binop, rhs } => {
                let (token, function) = match binop {
                    BinOp::TwoEqual(_) | BinOp::TildeEqual(_) => {
                        self.test_for_keys(lhs, rhs);
                        return self.test_for_keys(rhs, lhs);
                    }
                    BinOp::Caret(token) => (token, "__mk_pow("),
                    BinOp::Percent(token) if self.options.split_modulo => (token, "__mk_mod("),
                    _ => return,
                };
                self.open(start(lhs), function, 0);
                self.open(start(token), ",", 1);
                self.close(end(rhs), ")");
            }
            _ => {}
        }
    }

    fn visit_function_args(&mut self, arguments: &FunctionArgs) {
        if let FunctionArgs::TableConstructor(table) = arguments {
            self.close(end(table.braces()), ")");
            self.bare_arguments.push((start(table.braces()), self.count));
        }
    }

    fn visit_table_constructor(&mut self, table: &ast::TableConstructor) {
        self.open(start(table.braces()), "__mk_new(", 0);
        self.close(end(table.braces()), ")");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Only a build that fuses `%` takes this way by itself.
    #[test]
    fn a_split_modulo_means_the_same_and_holds_no_instruction_for_it() {
        let source =
            "local t, n = { 7.5 }, -9 t[1] %= 2 n %= 4 return t[1], n, 2 * 7 % -4 * 3, 0.37 % 0.1, '7' % 4";
        let rewritten = rewrite(source, Options { split_modulo: true, ..Options::default() }).unwrap();
        assert!(!rewritten.contains('%'), "{rewritten}");
        let lua = mlua::Lua::new();
        let helpers =
            "return {}, nil, nil, nil, nil, nil, function() end, nil, nil, function(a, b) return a % b end";
        let file: mlua::Function =
            lua.load(rewritten).call(lua.load(helpers).eval::<mlua::MultiValue>().unwrap()).unwrap();
        let got: (f64, f64, f64, f64, f64) = file.call(()).unwrap();
        assert_eq!(got, (1.5, 3.0, -6.0, 0.37 - 3.0 * 0.1, 3.0));
    }
}
