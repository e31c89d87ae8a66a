//! The form under the selected step: the rows that each kind of step has.

use egui::Ui;
use moonkeep_ui::controls::{self, button};
use moonkeep_ui::picker;
use moonkeep_ui::text;
use moonkeep_ui::text_box::{Invalid, entry};
use serde_json::Value;

use super::menu::menu;
use super::request::Request;
use super::values::{StepForm, lua_box, row};
use crate::field;
use crate::lua::statements::{Expression, Kind, Name, Statement, Table, Term};
use crate::lua::{self, line_end_of, scripts};
use crate::trigger::index::Use;
use crate::trigger::labels::Labels;
use crate::trigger::phrases::Verb;
use crate::trigger::reading::{Awaited, Deed, added_to, is_always};
use crate::trigger::templates::{free_name, is_variable};
use crate::trigger::{Edit, copy, indent_at, laid_from, set_key};
use crate::ui::widgets::{self, sign};
use crate::value::{identifier, short, text};

const SUM: u8 = 6;

fn number(whole: bool, min: Option<f64>) -> field::Kind {
    field::Kind::Number { whole, min, max: None }
}

impl<'a> StepForm<'a, '_> {
    pub fn show(&mut self, ui: &mut Ui, step: &'a Statement, branch: usize) {
        match &step.kind {
            Kind::Note(note) => self.note(ui, step, note),
            Kind::Call(call) => self.call(ui, step, call, None),
            Kind::Set { names, value, is_local } if self.reading.deed(value).is_some() => {
                self.call(ui, step, value, Some((names, *is_local)));
            }
            Kind::Set { names, value, is_local } => self.assignment(ui, step, &names[0], *is_local, value),
            Kind::If(_) => self.branch(ui, step, branch),
            Kind::While(condition) | Kind::Repeat(condition) => self.condition(ui, "condition", condition),
            Kind::Count { name, from, to } => {
                self.variable(ui, step, name, "Counts the turns.");
                self.value(ui, ("from", "from"), number(true, None), from, 0);
                self.value(ui, ("to", "to"), number(true, None), to, 0);
            }
            Kind::Each { name, list } => {
                self.variable(ui, step, name, "Holds each in turn.");
                self.value(ui, ("list", "list"), field::Kind::Any, list, 0);
            }
            Kind::Return | Kind::Break => {}
            Kind::Code(_) => self.code(ui, step),
        }
    }

    fn rewrite(&mut self, step: &Statement, lua: &str) {
        self.change([(step.span.start..step.end, laid_from(self.reading.source(), lua, step.span.start))]);
    }

    fn note(&mut self, ui: &mut Ui, step: &Statement, note: &str) {
        if let Some(new) = entry("note", ui.available_width() - 16.0).show_text(ui, note) {
            let line = |line: &str| format!("-- {line}").trim_end().to_owned();
            self.rewrite(step, &Vec::from_iter(text(&new).split(['\n', '\r']).map(line)).join("\n"));
        }
    }

    fn code(&mut self, ui: &mut Ui, step: &Statement) {
        if let Some(lua) =
            lua_box(ui, "code", &copy(self.reading.source(), step), |it| scripts::statements(it).map(drop))
        {
            // A comment at its end must not swallow what follows on the line.
            let rest = self.reading.source()[step.end..].lines().next().unwrap_or_default();
            self.rewrite(step, &if rest.trim().is_empty() { lua } else { lua + "\n" });
        }
        text::aside(ui, "Shift+Enter starts a line.");
    }

    fn call(
        &mut self,
        ui: &mut Ui,
        step: &'a Statement,
        call: &'a Expression,
        result: Option<(&'a [Name], bool)>,
    ) {
        let (declared, is_awaited) = match self.reading.deed(call) {
            Some(Deed::Act(action)) => (action, false),
            Some(Deed::Wait(Awaited::Use(found))) => (found, true),
            Some(Deed::Wait(awaited)) => {
                self.awaited(ui, "", awaited);
                return self.result(ui, step, call, result);
            }
            _ => return self.code(ui, step),
        };
        let Use { phrase, .. } = declared;
        if !phrase.doc.is_empty() {
            text::note(ui, phrase.doc.replace('`', ""));
        }
        self.fields(ui, "", declared);
        if phrase.waits {
            self.patience(ui, call, is_awaited);
        }
        if phrase.gives.is_some() && (is_awaited || !phrase.waits) || result.is_some() {
            self.result(ui, step, call, result);
        }
        if phrase.verb == Verb::When {
            self.every_time(ui);
        }
    }

    /// Whether the next step waits for an action that takes time.
    fn patience(&mut self, ui: &mut Ui, call: &'a Expression, mut is_awaited: bool) {
        row(ui, "", "", |ui| {
            if controls::toggle(
                ui,
                "Wait until it is over",
                "Otherwise the next steps go on meanwhile",
                &mut is_awaited,
            ) {
                let lua = match call.call().filter(|_| !is_awaited) {
                    Some(wait) => self.reading.lua(&wait.arguments[0]).into(),
                    None => {
                        Labels::of(self.reading.body).fit(&format!("wait_for({})", self.reading.lua(call)))
                    }
                };
                self.replace(call, &lua, 0);
            }
        });
    }

    /// Whether an event sets off the steps after it once, or each time that it comes.
    fn every_time(&mut self, ui: &mut Ui) {
        let (body, path) = (self.reading.body, self.path);
        let holder =
            path.len().checked_sub(2).map(|length| &path[..length]).filter(|_| path.last() == Some(&0));
        let is_endless =
            |step: &Statement| matches!(&step.kind, Kind::While(condition) if is_always(condition));
        let holder = holder.filter(|holder| body.statement(holder).is_some_and(is_endless));
        row(ui, "", "", |ui| {
            if controls::toggle(
                ui,
                "Every time",
                "After its last step, it waits for this again",
                &mut holder.is_some(),
            ) {
                let edit = holder.map_or(Edit::Repeat(path.into()), |holder| Edit::Unwrap(holder.into()));
                self.requests.push(Request::Edit("Change how often a trigger runs", edit));
            }
        });
    }

    fn awaited(&mut self, ui: &mut Ui, prefix: &str, awaited: Awaited<'a>) {
        let name = |key: &str| format!("{prefix}{key}");
        match awaited {
            Awaited::Seconds(time) => {
                self.value(ui, (&name("seconds"), "seconds"), number(false, Some(0.0)), time, 0)
            }
            Awaited::Ticks(time) => {
                self.value(ui, (&name("ticks"), "ticks"), number(true, Some(0.0)), time, 0)
            }
            Awaited::Until(test) => self.condition(ui, &name("condition"), test),
            Awaited::Use(event) => self.fields(ui, prefix, event),
            Awaited::Event(_, Some(to)) => self.value(ui, (&name("of"), "of"), field::Kind::Any, to, 0),
            Awaited::Event(_, None) => {}
            Awaited::Script(script) => {
                self.value(ui, (&name("script"), "script"), field::Kind::Any, script, 0)
            }
            Awaited::Any(choices) => self.choices(ui, choices),
        }
    }

    fn choices(&mut self, ui: &mut Ui, table: &'a Table) {
        let reading = self.reading;
        for (key, choice) in table.items.iter().filter_map(|item| Some((item.key.as_deref()?, &item.value))) {
            widgets::card(ui).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal(|ui| {
                    text::note(ui, format!("“{key}”"));
                    if table.items.len() > 1 && sign(ui, "🗙", "Remove", key) {
                        self.change([set_key(reading.source(), table, key, None)]);
                    }
                });
                match reading.choice(choice) {
                    Some(awaited) => self.awaited(ui, &format!("{key}."), awaited),
                    None => self.value(ui, (key, "choice"), field::Kind::Any, choice, 0),
                }
            });
        }
        if let Some(new) = menu(ui, "Or…", "Add a choice", || reading.choices(self.path)) {
            let key = free_name(short(&new.key), |key| table.get(key).is_some());
            self.change([set_key(reading.source(), table, &key, Some(new.lua))]);
        }
    }

    /// A box for the name of a variable, which no other in the trigger may have.
    fn name_box(&self, ui: &mut Ui, current: &str, may_be_empty: bool) -> Option<String> {
        let read = |typed: &str| match if is_variable(typed.trim()) {
            typed.trim().into()
        } else {
            identifier(typed)
        } {
            name if name == current || name.is_empty() && may_be_empty => Ok(Value::from(name)),
            name if !is_variable(&name) => Err(Invalid("Use plain letters, and no word of Lua's.".into())),
            name if self.reading.has_word(&name) => {
                Err(Invalid("This trigger uses that name already.".into()))
            }
            name => Ok(name.into()),
        };
        let typed = entry("variable", 150.0).one_line(40).placeholder("Not kept").show(ui, current, read)?;
        Some(text(&typed).to_owned()).filter(|new| new != current)
    }

    /// Renames a variable wherever this declaration of it is seen.
    fn rename(&mut self, step: &Statement, name: &Name, new: &str) {
        let block = self.reading.body.block(&self.path[..self.path.len() - 1]);
        let seen = match step.blocks.first() {
            Some(body) => body.inside.clone(),
            None => step.end..block.map_or(step.end, |block| block.inside.end),
        };
        let words = self.reading.trigger.file.parsed.variables.iter();
        let words = words
            .filter(|word| word.text == name.text && name.text != "_" && seen.contains(&word.span.start));
        self.change(words.chain([name]).map(|word| (word.span.clone(), new.to_owned())));
    }

    fn variable(&mut self, ui: &mut Ui, step: &Statement, name: &Name, doc: &str) {
        row(ui, "Variable", doc, |ui| {
            if let Some(new) = self.name_box(ui, &name.text, false) {
                self.rename(step, name, &new);
            }
        });
    }

    /// The variable that takes what a step gives.
    fn result(&mut self, ui: &mut Ui, step: &Statement, call: &Expression, result: Option<(&[Name], bool)>) {
        let gives_nothing = matches!(
            self.reading.deed(call),
            Some(Deed::Wait(Awaited::Seconds(_) | Awaited::Ticks(_) | Awaited::Until(_)))
        );
        let name = match result {
            Some((names, false)) => return self.target(ui, &names[0]),
            None if gives_nothing => return,
            _ => result.map(|(names, _)| &names[0]),
        };
        row(ui, "Result", "Name a variable, to keep what this step gives.", |ui| {
            match (self.name_box(ui, name.map_or("", |name| &name.text), true), name) {
                (Some(new), _) if new.is_empty() => self.change([(step.span.start..call.span.start, new)]),
                (Some(new), Some(name)) => self.rename(step, name, &new),
                (Some(new), None) => {
                    self.change([(step.span.start..step.span.start, format!("local {new} = "))])
                }
                (None, _) => {}
            }
        });
    }

    /// A picker of the variable that is set.
    fn target(&mut self, ui: &mut Ui, name: &Name) {
        let step = self.reading.body.statement(self.path);
        let choice = |name: &str| picker::Choice::new(name, name);
        let all = || self.reading.variables(self.path).into_iter().rev().map(choice).collect();
        let mut chosen = None;
        row(ui, "Variable", "", |ui| chosen = picker::picker(ui, &(), "variable", &choice(&name.text), all));
        let Some(new) = chosen else { return };
        let mut spans = vec![name.span.clone()];
        if let Some(Kind::Set { value, .. }) = step.map(|step| &step.kind)
            && let (Term::Operation(_, sides), Some(_)) = (&value.term, added_to(&name.text, value))
        {
            spans.push(sides[0].span.clone());
        }
        self.change(spans.into_iter().map(|span| (span, text(&new).to_owned())));
    }

    fn assignment(
        &mut self,
        ui: &mut Ui,
        step: &Statement,
        name: &Name,
        is_local: bool,
        value: &'a Expression,
    ) {
        if is_local {
            self.variable(ui, step, name, "")
        } else {
            self.target(ui, name)
        }
        match added_to(&name.text, value) {
            Some(amount) => self.value(ui, ("amount", "amount"), number(false, None), amount, SUM),
            None if self.reading.use_of(value, Verb::Holds).is_some() => {
                self.condition(ui, "condition", value)
            }
            None => self.value(ui, ("value", "value"), field::Kind::Any, value, 0),
        }
    }

    fn branch(&mut self, ui: &mut Ui, step: &'a Statement, number: usize) {
        let Kind::If(branches) = &step.kind else { return };
        let (source, blocks) = (self.reading.source(), &step.blocks);
        if let Some(branch) = branches.get(number) {
            let name = if number == 0 { "condition".into() } else { format!("condition {}", number + 1) };
            self.condition(ui, &name, branch);
        }
        // The word that closes a block is where the next branch starts.
        let before_close = |block: usize, head: String| {
            let at = blocks[block].inside.end;
            let is_tall = source[lua::line_start(source, at)..at].trim().is_empty();
            (
                at..at,
                if is_tall {
                    [&head, line_end_of(source), indent_at(source, at)].concat()
                } else {
                    head + " "
                },
            )
        };
        let controls = |ui: &mut Ui| {
            if number < branches.len() {
                let name = format!("Add a branch after {}", number + 1);
                if let Some(new) = menu(ui, "Otherwise, if…", &name, || self.reading.conditions(self.path))
                {
                    self.change([before_close(number, format!("elseif {} then", new.lua))]);
                }
            }
            if number + 1 == blocks.len()
                && blocks.len() == branches.len()
                && button("Otherwise").name("Add otherwise").show(ui)
            {
                self.change([before_close(number, "else".into())]);
            }
            let name = format!("Remove branch {}", number + 1);
            if number > 0 && button("Remove this branch").name(&name).hint("With its steps").show(ui) {
                self.change([(blocks[number - 1].inside.end..blocks[number].inside.end, String::new())]);
            }
        };
        row(ui, "Branches", "", controls);
    }
}
