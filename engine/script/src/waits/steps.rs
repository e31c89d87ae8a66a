//! A function as a flat list of steps. It does not depend on where the waits are, so an edit changes only its own part.

use full_moon::ast::{self, Stmt};
use full_moon::tokenizer::TokenReference;

use super::sites::{Site, Sites};
use super::text::{Span, Tokens, finish, start};

/// Each statement of a block but its `return`, `break` or `continue`. `limit` is where the word that closes it starts.
pub(super) fn statements<'a>(
    block: &'a ast::Block,
    limit: usize,
    tokens: &'a Tokens,
) -> impl Iterator<Item = (&'a Stmt, Span)> {
    let nexts = block.stmts().skip(1).map(start).chain([block.last_stmt().map_or(limit, start)]);
    block.stmts().zip(nexts).map(|(statement, next)| (statement, start(statement)..tokens.end_before(next)))
}

/// A part of an `if`.
pub(super) struct Branch<'a> {
    /// `if`, `elseif` or `else`.
    pub opening: &'a TokenReference,
    pub then: Option<&'a TokenReference>,
    pub block: &'a ast::Block,
    pub limit: usize,
}

pub(super) fn branches(choice: &ast::If) -> impl Iterator<Item = Branch<'_>> {
    let others = || choice.else_if().into_iter().flatten();
    let first = (choice.if_token(), Some(choice.then_token()), choice.block());
    let middle = others().map(|each| (each.else_if_token(), Some(each.then_token()), each.block()));
    let last = choice.else_token().zip(choice.else_block()).map(|(word, block)| (word, None, block));
    let ends =
        others().map(ast::ElseIf::else_if_token).chain(choice.else_token()).chain([choice.end_token()]);
    let parts = [first].into_iter().chain(middle).chain(last).zip(ends.map(start));
    parts.map(|((opening, then, block), limit)| Branch { opening, then, block, limit })
}

/// A hash of each simple statement and of the head of each block, and for each wait its place among those.
pub(super) fn steps(body: &ast::FunctionBody, tokens: &Tokens, sites: &Sites) -> (Vec<u32>, Vec<usize>) {
    let mut steps = Steps { tokens, sites, hashes: Vec::new(), waits: Vec::new() };
    steps.block(body.block(), start(body.end_token()));
    (steps.hashes, steps.waits)
}

struct Steps<'a> {
    tokens: &'a Tokens<'a>,
    sites: &'a Sites<'a>,
    hashes: Vec<u32>,
    waits: Vec<usize>,
}

impl Steps<'_> {
    fn add(&mut self, span: Span) {
        self.hashes.push(self.tokens.hash(span));
    }

    /// A wait is known by its call alone, without its label.
    fn add_simple(&mut self, site: Option<Site>, span: Span) {
        let Some(site) = site.filter(|site| self.sites.contains(site.span().start)) else {
            return self.add(span);
        };
        self.waits.push(self.hashes.len());
        self.add(site.span().start..site.label().map_or(site.span().end, |(_, place)| place));
    }

    fn block(&mut self, block: &ast::Block, limit: usize) {
        for (statement, span) in statements(block, limit, self.tokens) {
            let head = |word: &TokenReference| span.start..start(word);
            match statement {
                Stmt::Do(inner) => self.block(inner.block(), start(inner.end_token())),
                Stmt::If(choice) => {
                    for Branch { opening, then, block, limit } in branches(choice) {
                        self.add(start(opening)..finish(then.unwrap_or(opening)));
                        self.block(block, limit);
                    }
                }
                Stmt::While(inner) => self.add_loop(head(inner.do_token()), inner.block(), inner.end_token()),
                Stmt::NumericFor(inner) => {
                    self.add_loop(head(inner.do_token()), inner.block(), inner.end_token())
                }
                Stmt::GenericFor(inner) => {
                    self.add_loop(head(inner.do_token()), inner.block(), inner.end_token())
                }
                Stmt::Repeat(inner) => {
                    self.block(inner.block(), start(inner.until_token()));
                    self.add(start(inner.until_token())..span.end);
                }
                _ => self.add_simple(self.sites.in_statement(statement), span),
            }
        }
        if let Some(last) = block.last_stmt() {
            self.add_simple(self.sites.in_return(block), start(last)..limit);
        }
    }

    /// A loop's end is a step too, since a wait beyond it is no stand-in for one within.
    fn add_loop(&mut self, head: Span, body: &ast::Block, end: &TokenReference) {
        let text = self.tokens.hash(head);
        self.hashes.push(text);
        self.block(body, start(end));
        self.hashes.push(!text);
    }
}
