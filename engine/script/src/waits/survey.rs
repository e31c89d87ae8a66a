//! One pass over a file, for what a function's own statements do not show: which names are locals, where each
//! wait is called, and where each name is assigned.

use std::collections::{BTreeMap, BTreeSet};

use full_moon::ast::{self, Expression, Parameter, Prefix, Stmt, Suffix, Var};
use full_moon::tokenizer::TokenReference;
use full_moon::visitors::Visitor;

use super::text::{Span, finish, line, name, start};

pub(super) const WAITS: [&str; 4] = ["wait", "wait_until", "wait_for", "wait_any"];
pub(super) const ITERATORS: [&str; 2] = ["ipairs", "pairs"];

/// A call of one of [`WAITS`].
pub(super) struct Call {
    pub name: String,
    pub place: usize,
    pub line: usize,
}

#[derive(Default)]
struct Function {
    outer: Option<usize>,
    calls: Vec<Call>,
    /// Whether it looks like a wrapper that `patch.script` is given.
    wraps: bool,
}

/// A function is known by where its parameters start, and the file itself by `None`.
#[derive(Default)]
pub(super) struct Survey {
    functions: BTreeMap<Option<usize>, Function>,
    /// Where each of [`WAITS`] and [`ITERATORS`] is called as the global, in order.
    globals: Vec<usize>,
    assignments: BTreeMap<String, Vec<usize>>,
}

impl Survey {
    pub fn of(tree: &ast::Ast) -> Self {
        let mut walk = Walk::default();
        walk.visit_ast(tree);
        let Walk { mut survey, patches_scripts, with_inner, .. } = walk;
        for place in with_inner.into_iter().filter(|_| patches_scripts) {
            survey.functions.entry(Some(place)).or_default().wraps = true;
        }
        survey.globals.sort_unstable();
        survey.assignments.values_mut().for_each(|places| places.sort_unstable());
        survey
    }

    pub fn calls_in(&self, function: Option<usize>) -> impl Iterator<Item = &Call> {
        self.functions.get(&function).into_iter().flat_map(|function| &function.calls)
    }

    pub fn may_wait(&self, function: usize) -> bool {
        self.functions
            .get(&Some(function))
            .is_some_and(|function| function.wraps || !function.calls.is_empty())
    }

    pub fn is_inside_waiting(&self, function: usize) -> bool {
        let outer = |inner: &usize| self.functions.get(&Some(*inner))?.outer;
        std::iter::successors(outer(&function), outer).any(|function| self.may_wait(function))
    }

    pub fn is_global(&self, callee: &TokenReference) -> bool {
        self.globals.binary_search(&start(callee)).is_ok()
    }

    /// The names that are assigned within a span, if any function is written there.
    pub fn assigned_beside_functions(&self, within: Span) -> BTreeSet<String> {
        let has_function = self.functions.range(Some(within.start)..Some(within.end)).next().is_some();
        let is_assigned = |name: &&String| has_function && !self.assignments(name, within.clone()).is_empty();
        self.assignments.keys().filter(is_assigned).cloned().collect()
    }

    /// Where a name is assigned within a span, whichever local it means there.
    pub fn assignments(&self, name: &str, within: Span) -> &[usize] {
        let places = self.assignments.get(name).map_or(&[][..], Vec::as_slice);
        let count_before = |limit| places.partition_point(|place| *place < limit);
        &places[count_before(within.start)..count_before(within.end)]
    }
}

pub(super) fn parameters(body: &ast::FunctionBody) -> impl Iterator<Item = &TokenReference> {
    body.parameters().iter().filter_map(|parameter| match parameter {
        Parameter::Name(token) => Some(token),
        _ => None,
    })
}

#[derive(Default)]
struct Walk {
    survey: Survey,
    function: Option<usize>,
    /// The locals in scope that hide one of the globals above, and the place from which each does.
    hiding: Vec<(String, usize)>,
    /// How many of those there were as each open scope began.
    scopes: Vec<usize>,
    /// The blocks of open `repeat` loops, whose locals last until the condition has ended.
    repeats: Vec<*const ast::Block>,
    /// How many calls of `patch.script` are open.
    patches: usize,
    patches_scripts: bool,
    /// The functions whose first parameter is called `inner`.
    with_inner: Vec<usize>,
}

fn is_script_patch(call: &ast::FunctionCall) -> bool {
    let Some(Suffix::Index(ast::Index::Dot { name: kind, .. })) = call.suffixes().next() else {
        return false;
    };
    matches!(call.prefix(), Prefix::Name(token) if name(token) == "patch") && name(kind) == "script"
}

impl Walk {
    fn declare<'a>(&mut self, tokens: impl IntoIterator<Item = &'a TokenReference>, from: usize) {
        let matters = |name: &String| WAITS.contains(&name.as_str()) || ITERATORS.contains(&name.as_str());
        self.hiding.extend(tokens.into_iter().map(name).filter(matters).map(|name| (name, from)));
    }

    /// `local pairs = pairs` hides nothing.
    fn declare_unless_same<'a>(
        &mut self,
        tokens: impl Iterator<Item = &'a TokenReference>,
        mut values: impl Iterator<Item = &'a Expression>,
    ) {
        let is_same = |token, value| matches!(value, Some(&Expression::Var(Var::Name(ref of))) if name(of) == name(token));
        self.declare(tokens.filter(|token| !is_same(*token, values.next())), 0);
    }

    fn open_scope(&mut self) {
        self.scopes.push(self.hiding.len());
    }

    fn close_scope(&mut self) {
        self.hiding.truncate(self.scopes.pop().unwrap_or(0));
    }

    fn note_call(&mut self, prefix: &Prefix, first: Option<&Suffix>) {
        let (Prefix::Name(token), Some(Suffix::Call(ast::Call::AnonymousCall(_)))) = (prefix, first) else {
            return;
        };
        let (name, place) = (name(token), start(token));
        let is_wait = WAITS.contains(&name.as_str());
        let is_hidden = || self.hiding.iter().any(|(local, from)| *local == name && *from <= place);
        if !(is_wait || ITERATORS.contains(&name.as_str())) || is_hidden() {
            return;
        }
        self.survey.globals.push(place);
        if is_wait {
            let call = Call { name, place, line: line(token) };
            self.survey.functions.entry(self.function).or_default().calls.push(call);
        }
    }

    fn note_assignment(&mut self, token: &TokenReference) {
        self.survey.assignments.entry(name(token)).or_default().push(start(token));
    }

    fn is_repeated(&self, block: &ast::Block) -> bool {
        self.repeats.last().is_some_and(|body| std::ptr::eq(*body, block))
    }
}

impl Visitor for Walk {
    fn visit_block(&mut self, block: &ast::Block) {
        if !self.is_repeated(block) {
            self.open_scope();
        }
    }

    fn visit_block_end(&mut self, block: &ast::Block) {
        if !self.is_repeated(block) {
            self.close_scope();
        }
    }

    fn visit_function_body(&mut self, body: &ast::FunctionBody) {
        let place = start(body.parameters_parentheses());
        let function =
            Function { outer: self.function.replace(place), calls: Vec::new(), wraps: self.patches > 0 };
        self.survey.functions.insert(Some(place), function);
        if parameters(body).next().is_some_and(|first| name(first) == "inner") {
            self.with_inner.push(place);
        }
        self.open_scope();
        self.declare(parameters(body), 0);
    }

    fn visit_function_body_end(&mut self, _: &ast::FunctionBody) {
        self.function = self.survey.functions.get(&self.function).and_then(|function| function.outer);
        self.close_scope();
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::LocalFunction(function) => self.declare([function.name()], 0),
            Stmt::ConstFunction(function) => self.declare([function.name()], 0),
            Stmt::NumericFor(header) => {
                self.open_scope();
                self.declare([header.index_variable()], finish(header.do_token()));
            }
            Stmt::GenericFor(header) => {
                self.open_scope();
                self.declare(header.names(), finish(header.do_token()));
            }
            Stmt::Repeat(repeat) => {
                self.open_scope();
                self.repeats.push(repeat.block());
            }
            Stmt::Assignment(assignment) => {
                for target in assignment.variables() {
                    if let Var::Name(token) = target {
                        self.note_assignment(token);
                    }
                }
            }
            Stmt::CompoundAssignment(assignment) => {
                if let Var::Name(token) = assignment.lhs() {
                    self.note_assignment(token);
                }
            }
            Stmt::FunctionDeclaration(function) => {
                let path = function.name();
                if let [only] = path.names().iter().chain(path.method_name()).collect::<Vec<_>>()[..] {
                    self.note_assignment(only);
                }
            }
            _ => {}
        }
    }

    fn visit_stmt_end(&mut self, statement: &Stmt) {
        match statement {
            Stmt::LocalAssignment(local) => {
                self.declare_unless_same(local.names().iter(), local.expressions().iter())
            }
            Stmt::ConstAssignment(local) => {
                self.declare_unless_same(local.names().iter(), local.expressions().iter())
            }
            Stmt::NumericFor(_) | Stmt::GenericFor(_) => self.close_scope(),
            Stmt::Repeat(_) => {
                self.close_scope();
                self.repeats.pop();
            }
            _ => {}
        }
    }

    fn visit_function_call(&mut self, call: &ast::FunctionCall) {
        self.note_call(call.prefix(), call.suffixes().next());
        self.patches += usize::from(is_script_patch(call));
        self.patches_scripts |= self.patches > 0;
    }

    fn visit_function_call_end(&mut self, call: &ast::FunctionCall) {
        self.patches -= usize::from(is_script_patch(call));
    }

    fn visit_var_expression(&mut self, value: &ast::VarExpression) {
        self.note_call(value.prefix(), value.suffixes().next());
    }
}
