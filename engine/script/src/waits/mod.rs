//! Turns a function that waits into one that can be left at a wait and entered there again.
//!
//! A coroutine's stack could be neither saved nor edited. So a wait hands its locals to the engine and returns, and
//! the next call skips to it, with each declaration on the way taking its value back. This runs before `rewrite.rs`,
//! and like it keeps every line where it was. What the inserted text calls is in the prelude's `scripts/frames.lua`.
//!
//! Only loading shows whether a mod has a `wait` of its own. So a function means the same as before when it has, and a
//! wait in the wrong place becomes a note, which is an error only if it has not.

mod function;
mod matching;
mod misplaced;
mod outline;
mod scope;
mod sites;
mod steps;
mod survey;
mod text;

use std::borrow::Cow;

use full_moon::ast::{self, Expression, Stmt};
use full_moon::visitors::Visitor;

pub use matching::Lost;
use misplaced::{MOST_NOTES, Misplaced};
pub use outline::Outline;
use survey::{Survey, WAITS};
use text::{Edits, Tokens, finish, name, quoted, start};

/// The source with its waiting functions made resumable. It is borrowed if there are none.
/// `has_cells` says whether the pass for libraries comes next, and makes cells of its locals.
pub(crate) fn make_resumable(source: &str, has_cells: bool) -> Cow<'_, str> {
    let mut words = source.split(|each: char| !each.is_alphanumeric() && each != '_');
    if !words.any(|word| WAITS.contains(&word)) && !source.contains("patch.script") {
        return source.into();
    }
    // The rewriter reports a file that does not parse, or that uses the engine's names.
    let Ok(tree) = full_moon::parse_fallible(source, full_moon::LuaVersion::luau()).into_result() else {
        return source.into();
    };
    let tokens = Tokens::of(source, &tree);
    if tokens.has_engine_names() {
        return source.into();
    }
    let survey = Survey::of(&tree);
    let mut file =
        File { tokens: &tokens, survey: &survey, has_cells, edits: Edits::default(), misplaced: Vec::new() };
    for call in survey.calls_in(None) {
        let message = "`WAIT` is outside any script\nmove it into the `run` of a script \"name\" { … }";
        file.misplaced.push(Misplaced::at(call, message));
    }
    file.visit_ast(&tree);

    let mut edits = Edits::default();
    let notes_of = |wait| file.misplaced.iter().filter(move |each| each.name == wait).take(MOST_NOTES);
    for Misplaced { name, line, message } in WAITS.into_iter().flat_map(notes_of) {
        let note =
            format!("do __mk_script.refuse(function() return {name} end, {line}, {}) end", quoted(message));
        edits.insert(start(tree.nodes()), note);
    }
    edits.append(file.edits);
    edits.apply(source)
}

/// Says whether the function whose parameters start at a place may wait.
pub(crate) fn waiting_functions(tree: &ast::Ast) -> impl Fn(usize) -> bool + use<> {
    let survey = Survey::of(tree);
    move |place| survey.may_wait(place) && !survey.is_inside_waiting(place)
}

struct File<'a> {
    tokens: &'a Tokens<'a>,
    survey: &'a Survey,
    has_cells: bool,
    edits: Edits,
    misplaced: Vec<Misplaced>,
}

impl File<'_> {
    /// Gives the function's edits and what `declare` takes after it, if it waits and may.
    fn transform(&mut self, body: &ast::FunctionBody, is_method: bool) -> Option<(Edits, String)> {
        let place = start(body.parameters_parentheses());
        if !self.survey.may_wait(place) {
            return None;
        }
        if self.survey.is_inside_waiting(place) {
            let message = "`WAIT` is in a function inside a script's `run`, and only `run` itself can wait\n\
                move it out, or make the function a script and write wait_for(other:start())";
            self.misplaced.extend(self.survey.calls_in(Some(place)).map(|call| Misplaced::at(call, message)));
            return None;
        }
        match function::transform(
            body,
            is_method,
            self.tokens,
            self.survey,
            self.has_cells,
            self.edits.bytes(),
        ) {
            Ok((_, outline)) if outline.waits.is_empty() => None,
            Ok((edits, outline)) => {
                let first = self.survey.calls_in(Some(place)).next();
                let first = first.map(|call| format!(", function() return {} end, {}", call.name, call.line));
                Some((edits, quoted(&outline.to_text()) + &first.unwrap_or_default()))
            }
            Err(misplaced) => {
                self.misplaced.extend(misplaced);
                None
            }
        }
    }

    fn named_function(&mut self, path: &str, body: &ast::FunctionBody, is_method: bool) {
        if let Some((edits, outline)) = self.transform(body, is_method) {
            self.edits.append(edits);
            self.edits
                .insert(finish(body.end_token()), format!("do __mk_script.declare({path}, {outline}) end"));
        }
    }
}

impl Visitor for File<'_> {
    fn visit_expression(&mut self, expression: &Expression) {
        let Expression::Function(function) = expression else { return };
        if let Some((edits, outline)) = self.transform(function.body(), false) {
            self.edits.insert(start(expression), "__mk_script.declare(");
            self.edits.append(edits);
            self.edits.insert(finish(function.body().end_token()), format!(", {outline})"));
        }
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::LocalFunction(local) => self.named_function(&name(local.name()), local.body(), false),
            Stmt::ConstFunction(local) => self.named_function(&name(local.name()), local.body(), false),
            Stmt::FunctionDeclaration(function) => {
                let method = function.name().method_name();
                let path: Vec<_> = function.name().names().iter().chain(method).map(name).collect();
                self.named_function(&path.join("."), function.body(), method.is_some());
            }
            _ => {}
        }
    }
}
