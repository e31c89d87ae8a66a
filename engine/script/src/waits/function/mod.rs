//! Makes one function resumable. While it skips to a wait, `__mk_at` is that wait's number; otherwise it is nil.
//!
//! | Written | Becomes, in short |
//! |---|---|
//! | A statement before a wait | `if not at then … end` |
//! | `local x = v` before a wait | `local x = if at then saved.x else v` |
//! | A statement that holds waits up to the Nth | `if not at or at <= N then … end` |
//! | `if c`, `while c` | The condition is not asked while skipping |
//! | `for` | A `while` over a table that holds the loop's place |
//! | `wait(t)` | `if it must wait then save the locals and return end at = nil` |

mod skipping;
mod statements;

use std::collections::BTreeSet;

use full_moon::ast::{self, Expression, Field, Parameter, Stmt};
use full_moon::tokenizer::TokenReference;
use moonkeep_base::limits;
use statements::{Locals, Rest, defined};

use super::misplaced::{MOST_NOTES, Misplaced};
use super::outline::{MOST_STEPS, Outline, Role, Wait};
use super::scope::{Declaration, Declared, Scope};
use super::sites::{Site, Sites};
use super::steps::{Branch, branches, statements, steps};
use super::survey::{self, Survey};
use super::text::{Edits, Span, Tokens, finish, line, name, start};

/// Characters of a wait that a message shows.
const SHOWN: usize = 60;

/// `added` is how much text the file has gained so far.
pub(super) fn transform(
    body: &ast::FunctionBody,
    is_method: bool,
    tokens: &Tokens,
    survey: &Survey,
    has_cells: bool,
    added: usize,
) -> Result<(Edits, Outline), Vec<Misplaced>> {
    let receiver = is_method.then(|| "self".to_owned());
    let parameters: Vec<_> = receiver.into_iter().chain(survey::parameters(body).map(name)).collect();
    let sites = Sites::of(body.block(), parameters.first().cloned(), survey);
    let calls = || survey.calls_in(Some(start(body.parameters_parentheses())));
    let misplaced: Vec<_> = calls()
        .filter(|call| !sites.contains(call.place))
        .take(MOST_NOTES)
        .map(|call| misplaced(call, &sites))
        .collect();
    if !misplaced.is_empty() {
        return Err(misplaced);
    }

    let (steps, wait_steps) = steps(body, tokens, &sites);
    let whole = start(body.block())..start(body.end_token());
    let cells = if has_cells { survey.assigned_beside_functions(whole) } else { BTreeSet::new() };
    let mut function = Function {
        tokens,
        survey,
        sites,
        has_rest: body.parameters().iter().any(|each| matches!(each, Parameter::Ellipsis(_))),
        room: (limits::LUA_FILE as usize).saturating_sub(added),
        edits: Edits::default(),
        wait_steps,
        waits: Vec::new(),
        scope: Scope::new(cells),
        definitions: BTreeSet::new(),
        temporaries: 1,
    };
    let declared: Vec<_> = parameters.iter().map(|name| Declared::saved(name.clone())).collect();
    let Declaration { names, saved, after, .. } = function.scope.declare(&declared, Role::Value, 0);
    function.block(body.block(), start(body.end_token()));
    if steps.len() > MOST_STEPS || function.edits.bytes() > function.room {
        let message = format!(
            "this is too long to wait in: the limits are {MOST_STEPS} statements in a script, and about \
             200,000 for a file's waits times their locals\nsplit it into scripts, in several files"
        );
        return Err(calls().take(1).map(|call| Misplaced::at(call, &message)).collect());
    }

    let temporaries = function.temporaries(function.temporaries);
    let mut head = format!("local __mk_frame, __mk_at, __mk_saved = __mk_script.enter() local {temporaries}");
    if let Some(first) = parameters.first() {
        // A wrapper is given what it wraps again.
        head += &format!(" if __mk_at then {names} = {first} or {saved} end {after}");
    }
    let mut edits = Edits::default();
    // Ahead of any comment, which may be a debugger's mark.
    edits.insert(tokens.end_before(start(body.block())), head + " do end");
    edits.append(function.edits);
    Ok((edits, Outline { parameters, steps, waits: function.waits, locals: function.scope.all }))
}

fn misplaced(call: &survey::Call, sites: &Sites) -> Misplaced {
    match sites.other_iterators.iter().find(|(body, _)| body.contains(&call.place)) {
        Some(&(_, line)) => {
            let message = "this loop has a `WAIT` in it, and its iterator cannot be saved\n\
                loop over `ipairs(list)`, `pairs(table)` or numbers; gather anything else into a list first";
            Misplaced { line, ..Misplaced::at(call, message) }
        }
        None => {
            let message = "`WAIT` must be a statement, or the whole right side of an assignment\n\
                write `local result = WAIT(…)` on a line of its own, and use the result after it";
            Misplaced::at(call, message)
        }
    }
}

struct Function<'a> {
    tokens: &'a Tokens<'a>,
    survey: &'a Survey,
    sites: Sites<'a>,
    /// Whether it takes `...`.
    has_rest: bool,
    /// How much text it may gain.
    room: usize,
    edits: Edits,
    /// Each wait's place among the steps.
    wait_steps: Vec<usize>,
    waits: Vec<Wait>,
    scope: Scope,
    /// Where a function is given to a local that was declared ahead of it. That runs while skipping too.
    definitions: BTreeSet<usize>,
    /// How many of `__mk_1`, `__mk_2`, … it needs.
    temporaries: usize,
}

impl Function<'_> {
    fn temporaries(&mut self, count: usize) -> String {
        self.temporaries = self.temporaries.max(count);
        Vec::from_iter((1..=count).map(|number| format!("__mk_{number}"))).join(", ")
    }

    /// `limit` is where the word that closes it starts.
    fn block(&mut self, block: &ast::Block, limit: usize) {
        let depth = self.scope.depth();
        let definitions = block.stmts().filter_map(defined).collect();
        for (statement, span) in statements(block, limit, self.tokens) {
            let rest = Rest { span: span.end..limit, definitions: &definitions };
            if self.sites.any_in(span.clone()) {
                self.waiting(statement, span);
            } else if self.sites.any_in(rest.span.clone()) {
                self.skipped(statement, span, &rest);
            }
        }
        if let Some((site, last)) = self.sites.in_return(block).zip(block.last_stmt()) {
            self.wait(site, start(last)..self.tokens.end_before(limit), "if", "return __mk_script.results()");
        }
        self.scope.close(depth);
    }

    /// A statement that is a wait, or holds one.
    fn waiting(&mut self, statement: &Stmt, span: Span) {
        let last = self.sites.count_before(span.end);
        self.edits.insert(span.start, format!("if not __mk_at or __mk_at <= {last} then"));
        if let Some(site) = self.sites.in_statement(statement) {
            return self.wait_statement(statement, site, span);
        }
        match statement {
            Stmt::Do(inner) => self.block(inner.block(), start(inner.end_token())),
            Stmt::If(choice) => self.choice(choice),
            Stmt::While(inner) => {
                self.condition(inner.while_token(), inner.do_token(), "__mk_at or (");
                self.block(inner.block(), start(inner.end_token()));
            }
            Stmt::Repeat(inner) => self.block(inner.block(), start(inner.until_token())),
            Stmt::NumericFor(inner) => self.numeric_for(inner),
            Stmt::GenericFor(inner) => self.generic_for(inner),
            _ => {}
        }
        // A loop that an edit has put around the wait may have no turns.
        self.edits.insert(span.end, "__mk_at = nil end");
    }

    fn condition(&mut self, opening: &TokenReference, closing: &TokenReference, head: impl Into<String>) {
        self.edits.insert(finish(opening), head);
        self.edits.insert(start(closing), ")");
    }

    fn choice(&mut self, choice: &ast::If) {
        for Branch { opening, then, block, limit } in branches(choice) {
            if let Some(then) = then {
                let last = self.sites.count_before(limit);
                self.condition(opening, then, format!("__mk_at and __mk_at <= {last} or not __mk_at and ("));
            }
            self.block(block, limit);
        }
    }

    fn numeric_for(&mut self, header: &ast::NumericFor) {
        let (word, depth) = (header.do_token(), self.scope.depth());
        let text = self.tokens.hash(start(header.for_token())..start(word));
        let (place, saved) = self.scope.add_loop(Role::Count, text);
        let head = format!("local {place} = __mk_at and {saved} or __mk_script.count(");
        self.edits.replace(start(header.for_token())..finish(header.equal_token()), head);
        self.edits.insert(start(word), if header.step().is_some() { ")" } else { ", 1)" });
        if let Expression::Number(last) = header.end() {
            // It has no other way to change than an edit.
            self.edits.insert(start(word), format!("if __mk_at then {place}.last = {} end", name(last)));
        }
        self.turns(word, (&place, &saved), vec![header.index_variable()], text);
        self.block(header.block(), start(header.end_token()));
        self.scope.close(depth);
    }

    fn generic_for(&mut self, header: &ast::GenericFor) {
        let Some(iterator) = self.sites.iterator(header) else { return };
        let (word, depth) = (header.do_token(), self.scope.depth());
        let text = self.tokens.hash(start(header.for_token())..start(word));
        let (place, saved) = self.scope.add_loop(Role::Walk, text);
        let head = format!("local {place} = __mk_at and {saved} or __mk_script.{}", name(iterator.callee));
        self.edits.replace(start(header.for_token())..finish(iterator.callee), head);
        self.turns(word, (&place, &saved), header.names().iter().collect(), text);
        self.block(header.block(), start(header.end_token()));
        self.scope.close(depth);
    }

    /// Replaces the `do` of a `for`.
    fn turns(
        &mut self,
        word: &TokenReference,
        (place, began): (&str, &str),
        variables: Vec<&TokenReference>,
        text: u32,
    ) {
        let declared: Vec<_> = variables.into_iter().map(|token| Declared::saved(name(token))).collect();
        let declaration = self.scope.declare(&declared, Role::Variable, text);
        let (values, saved) = (self.temporaries(declared.len()), &declaration.saved);
        let head = format!(
            "while true do if __mk_at and {began} then {values} = {saved} \
             else {values} = __mk_script.turn({place}) if __mk_1 == nil then break end end {}",
            declaration.with(&values)
        );
        self.edits.replace(start(word)..finish(word), head);
    }

    fn wait_statement(&mut self, statement: &Stmt, site: Site, span: Span) {
        let (count, operator) = match (statement, Locals::of(statement)) {
            (Stmt::Assignment(assignment), _) => {
                (assignment.variables().len(), self.tokens.end_before(site.span().start))
            }
            (Stmt::CompoundAssignment(_), _) => (1, self.tokens.end_before(site.span().start)),
            (_, Some(locals)) => {
                self.wait(site, span.clone(), "if", "__mk_at = nil");
                let declared: Vec<_> =
                    locals.names.iter().map(|token| Declared::saved(name(token))).collect();
                let text = self.tokens.hash(span.clone());
                let declaration = self.scope.declare(&declared, Role::Value, text);
                let (values, saved) = (self.temporaries(declared.len()), &declaration.saved);
                let tail = format!("{values} = __mk_script.results() else {values} = {saved} end ");
                return self.edits.insert(span.end, tail + &declaration.with(&values));
            }
            _ => return self.wait(site, span, "if", "__mk_at = nil end"),
        };
        // The targets stand before the wait, and must run after it. So the first pass waits, and the second assigns.
        let values = self.temporaries(count);
        let head =
            format!("for __mk_pass = 1, 2 do if __mk_pass == 2 then {values} = __mk_script.results();");
        self.edits.insert(span.start, head);
        self.wait(site, operator..span.end, &format!("{values} elseif"), "end __mk_at = nil end");
    }

    /// Replaces what `span` holds around the call, making it the condition of `opening` … `end`, with `after` behind.
    fn wait(&mut self, site: Site, span: Span, opening: &str, after: &str) {
        let call = site.span();
        let written = crate::marks::unmarked(&self.tokens.source[call.clone()]);
        let text = written.split_whitespace().flat_map(|word| word.chars().chain([' ']));
        let text: String = text.take(SHOWN + 2).collect();
        let text = match text.char_indices().nth(SHOWN + 1) {
            Some((cut, _)) => format!("{}…", &text[..cut]),
            None => text.trim_end().to_owned(),
        };
        self.waits.push(Wait {
            kind: if site.is_wait() { name(site.callee) } else { "inner".into() },
            text,
            label: site.label().map(|(label, _)| label),
            line: line(site.callee),
            step: self.wait_steps[self.waits.len()],
            scope: self.scope.innermost(),
        });
        if self.edits.bytes() > self.room {
            return;
        }

        let head =
            "not (__mk_at and __mk_script.is_over(__mk_frame)) and __mk_script.wait(__mk_frame, __mk_at,";
        self.edits.replace(span.start..call.start, format!("{opening} {head}"));
        self.edits.insert(finish(site.callee), ")");
        if let Some(table) = site.table().filter(|_| name(site.callee) == "wait_any") {
            self.keep_choices(table);
        }
        let (number, locals) = (self.waits.len(), self.scope.to_table());
        let rest = if self.has_rest { ", ..." } else { "" };
        let leave =
            format!("then __mk_script.suspend(__mk_frame, {number}, {locals}{rest}) return end {after}");
        self.edits.replace(call.end..span.end, leave);
    }

    /// The functions of a `wait_any` are made again for each try. Its other choices must be worked out only once.
    fn keep_choices(&mut self, table: &ast::TableConstructor) {
        let mut position = 0;
        for pair in table.fields().pairs() {
            let (key, value) = match pair.value() {
                Field::NameKey { key, value, .. } => (format!("'{}'", name(key)), value),
                Field::NoKey(value) => {
                    position += 1;
                    (position.to_string(), value)
                }
                _ => continue,
            };
            let next = pair.punctuation().unwrap_or(table.braces().tokens().1);
            self.edits
                .insert(start(value), format!("__mk_at and __mk_script.is_kept(__mk_frame, {key}) or ("));
            self.edits.insert(self.tokens.end_before(start(next)), ")");
        }
    }
}
