//! The statements at which a function can be left: its waits, and a wrapper's calls of what it wraps.

use full_moon::ast::{self, Expression, FunctionArgs, LastStmt, Prefix, Stmt, Suffix};
use full_moon::tokenizer::{TokenReference, TokenType};

use super::survey::{ITERATORS, Survey, WAITS};
use super::text::{Span, finish, line, name, start};

/// A call of a plain name, with nothing after it.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub callee: &'a TokenReference,
    pub arguments: &'a FunctionArgs,
}

impl<'a> Site<'a> {
    fn of_call(call: &'a ast::FunctionCall) -> Option<Self> {
        match (call.prefix(), &call.suffixes().collect::<Vec<_>>()[..]) {
            (Prefix::Name(callee), [Suffix::Call(ast::Call::AnonymousCall(arguments))]) => {
                Some(Self { callee, arguments })
            }
            _ => None,
        }
    }

    fn of_value(value: &'a Expression) -> Option<Self> {
        match value {
            Expression::FunctionCall(call) => Self::of_call(call),
            Expression::TypeAssertion { expression, .. } => Self::of_value(expression),
            _ => None,
        }
    }

    fn of_only(values: &'a ast::punctuated::Punctuated<Expression>) -> Option<Self> {
        values.iter().next().filter(|_| values.len() == 1).and_then(Self::of_value)
    }

    pub fn span(&self) -> Span {
        let last = match self.arguments {
            FunctionArgs::Parentheses { parentheses, .. } => parentheses.tokens().1,
            FunctionArgs::TableConstructor(table) => table.braces().tokens().1,
            FunctionArgs::String(text) => text,
            _ => self.callee,
        };
        start(self.callee)..finish(last)
    }

    pub fn is_wait(&self) -> bool {
        WAITS.contains(&name(self.callee).as_str())
    }

    /// The label, and where it starts. One that is not a plain string is known by how it is written.
    pub fn label(&self) -> Option<(String, usize)> {
        let FunctionArgs::Parentheses { arguments, .. } = self.arguments else { return None };
        let last = arguments.iter().skip(1).last().filter(|_| self.is_wait())?;
        if let Expression::String(token) = last
            && let TokenType::StringLiteral { literal, .. } = token.token_type()
        {
            return Some((literal.to_string(), start(last)));
        }
        let is_entity = name(self.callee) == "wait_for" && arguments.len() == 2;
        (!is_entity).then(|| (last.to_string().split_whitespace().collect(), start(last)))
    }

    /// The table that is written out as the first argument.
    pub fn table(&self) -> Option<&'a ast::TableConstructor> {
        match self.arguments {
            FunctionArgs::TableConstructor(table) => Some(table),
            FunctionArgs::Parentheses { arguments, .. } => match arguments.iter().next()? {
                Expression::TableConstructor(table) => Some(table),
                _ => None,
            },
            _ => None,
        }
    }
}

/// Those of one function.
pub(super) struct Sites<'a> {
    survey: &'a Survey,
    /// The first parameter, which in a wrapper is what it wraps.
    inner: Option<String>,
    /// Where each starts, in order.
    places: Vec<usize>,
    /// The loops that cannot go on after a wait, each with its line.
    pub other_iterators: Vec<(Span, usize)>,
}

impl<'a> Sites<'a> {
    pub fn of(block: &ast::Block, inner: Option<String>, survey: &'a Survey) -> Self {
        let mut sites = Self { survey, inner, places: Vec::new(), other_iterators: Vec::new() };
        sites.search(block);
        sites
    }

    pub fn contains(&self, place: usize) -> bool {
        self.places.binary_search(&place).is_ok()
    }

    /// They are numbered from 1, so this is also the number of the last one before the place.
    pub fn count_before(&self, place: usize) -> usize {
        self.places.partition_point(|site| *site < place)
    }

    pub fn any_in(&self, span: Span) -> bool {
        self.count_before(span.start) < self.count_before(span.end)
    }

    fn is_inner(&self, site: &Site) -> bool {
        self.inner == Some(name(site.callee))
    }

    pub fn in_statement<'s>(&self, statement: &'s Stmt) -> Option<Site<'s>> {
        let site = match statement {
            Stmt::FunctionCall(call) => Site::of_call(call),
            Stmt::LocalAssignment(local) => Site::of_only(local.expressions()),
            Stmt::ConstAssignment(local) => Site::of_only(local.expressions()),
            Stmt::Assignment(assignment) => Site::of_only(assignment.expressions()),
            Stmt::CompoundAssignment(assignment) => Site::of_value(assignment.rhs()),
            _ => None,
        };
        site.filter(
            |site| if site.is_wait() { self.survey.is_global(site.callee) } else { self.is_inner(site) },
        )
    }

    /// `return inner(…)`
    pub fn in_return<'s>(&self, block: &'s ast::Block) -> Option<Site<'s>> {
        let Some(LastStmt::Return(last)) = block.last_stmt() else { return None };
        Site::of_only(last.returns()).filter(|site| self.is_inner(site) && !site.is_wait())
    }

    /// The call of `ipairs` or `pairs` that a loop goes over.
    pub fn iterator<'s>(&self, header: &'s ast::GenericFor) -> Option<Site<'s>> {
        let is_known = |site: &Site| ITERATORS.contains(&name(site.callee).as_str());
        Site::of_only(header.expressions())
            .filter(|site| is_known(site) && self.survey.is_global(site.callee))
    }

    fn search(&mut self, block: &ast::Block) {
        for statement in block.stmts() {
            self.places.extend(self.in_statement(statement).map(|site| start(site.callee)));
            match statement {
                Stmt::Do(inner) => self.search(inner.block()),
                Stmt::While(inner) => self.search(inner.block()),
                Stmt::Repeat(inner) => self.search(inner.block()),
                Stmt::NumericFor(inner) => self.search(inner.block()),
                Stmt::GenericFor(inner) if self.iterator(inner).is_some() => self.search(inner.block()),
                Stmt::GenericFor(inner) => {
                    let body = start(inner.do_token())..start(inner.end_token());
                    self.other_iterators.push((body, line(inner.for_token())));
                }
                Stmt::If(choice) => {
                    let others = choice.else_if().into_iter().flatten().map(ast::ElseIf::block);
                    for branch in [choice.block()].into_iter().chain(others).chain(choice.else_block()) {
                        self.search(branch);
                    }
                }
                _ => {}
            }
        }
        self.places.extend(self.in_return(block).map(|site| start(site.callee)));
    }
}
