//! The form of a condition, which may be several that are joined by "and" and "or".

use egui::Ui;
use moonkeep_ui::controls::{self, button};
use moonkeep_ui::picker::{self, Choice};

use super::menu::{choice, menu};
use super::values::{StepForm, lua_box, operand, row};
use crate::field::Kind;
use crate::lua::statements::{Expression, Term, precedence};
use crate::lua::{line_end_of, line_start, scripts};
use crate::trigger::phrases::Verb;
use crate::trigger::reading::is_always;
use crate::trigger::{OPERATORS, indent_at};
use crate::ui::widgets::sign;
use crate::value::text;

const COMPARISON: u8 = 3;
const NOT: u8 = 7;

impl<'a> StepForm<'a, '_> {
    /// A whole condition, with the buttons that add to it.
    pub fn condition(&mut self, ui: &mut Ui, name: &str, whole: &'a Expression) {
        self.part(ui, name, whole, 0, None);
        row(ui, "", "", |ui| {
            for (label, operator) in [("And…", "and"), ("Or…", "or")] {
                let all = || self.reading.conditions(self.path);
                if let Some(added) =
                    menu(ui, label, &format!("Add {operator} to {name}"), all).map(|it| it.lua)
                {
                    let kept = operand(self.reading.lua(whole), precedence(operator));
                    self.replace(whole, &format!("{kept}{}{operator} {added}", self.gap(whole)), 0);
                }
            }
        });
    }

    /// What comes before another part. A `return` that starts a line gives each part a line, as they soon grow long.
    fn gap(&self, whole: &Expression) -> String {
        let (source, at) = (self.reading.source(), whole.span.start);
        match source[line_start(source, at)..at].trim() {
            "return" => [line_end_of(source), indent_at(source, at), "  "].concat(),
            _ => " ".into(),
        }
    }

    fn condition_called(&self, key: &str) -> Option<String> {
        self.reading.conditions(self.path).into_iter().find(|each| each.key == key).map(|each| each.lua)
    }

    /// `without` is what to replace, and with what, to take this part away.
    fn part(
        &mut self,
        ui: &mut Ui,
        name: &str,
        part: &'a Expression,
        around: u8,
        without: Option<(&'a Expression, &'a Expression, u8)>,
    ) {
        let reading = self.reading;
        if let Term::Operation(operator, sides) = &part.term
            && let own @ ..COMPARISON = precedence(operator)
        {
            let mut both = |ui: &mut Ui| {
                self.part(ui, &format!("{name}.1"), &sides[0], own, Some((part, &sides[1], around)));
                let other = if operator == "and" { "or" } else { "and" };
                let (label, hint) = (format!("Operator of {name}"), format!("Make it “{other}”"));
                if button(operator).name(&label).hint(&hint).selected(true).slim().show(ui) {
                    let [left, right] =
                        [0, 1].map(|side| operand(reading.lua(&sides[side]), precedence(other)));
                    self.replace(part, &format!("{left} {other} {right}"), around);
                }
                self.part(ui, &format!("{name}.2"), &sides[1], own, Some((part, &sides[0], around)));
            };
            return if around == 0 || around == own { both(ui) } else { ui.indent(name, both).inner };
        }
        let (test, mut is_denied) =
            if let Term::Not(inner) = &part.term { (&**inner, true) } else { (part, false) };
        let (declared, tightness) = (reading.use_of(test, Verb::Holds), if is_denied { NOT } else { around });
        let operation =
            if let Term::Operation(operator, sides) = &test.term { Some((operator, sides)) } else { None };
        let current = match (declared, operation.map(|(operator, _)| precedence(operator))) {
            (Some(found), _) => Choice::new(&*found.phrase.name, found.phrase.title()),
            (_, Some(COMPARISON)) => Choice::new("compare", "A comparison"),
            (_, Some(..COMPARISON)) => Choice::new("", "These together"),
            _ => Choice::new("", if is_always(test) { "Always" } else { "Some Lua" }),
        };
        row(ui, "Condition", declared.map_or("", |found| &found.phrase.doc), |ui| {
            let chosen = picker::picker(ui, &(), name, &current, || {
                reading.conditions(self.path).iter().map(choice).collect()
            });
            if let Some(lua) =
                chosen.filter(|key| *key != current.value).and_then(|key| self.condition_called(text(&key)))
            {
                self.replace(test, &lua, tightness);
            }
            if controls::toggle_named(
                ui,
                "Not",
                &format!("Deny {name}"),
                "The opposite must hold",
                &mut is_denied,
            ) {
                let denied = || format!("not {}", operand(reading.lua(test), NOT));
                self.replace(part, &if is_denied { denied() } else { reading.lua(test).into() }, around);
            }
            if let Some((whole, rest, around)) = without.filter(|_| sign(ui, "🗙", "Remove", name)) {
                self.replace(whole, reading.lua(rest), around);
            }
        });
        match (declared, operation) {
            (Some(found), _) => self.fields(ui, &format!("{name}."), found),
            (_, Some((operator, sides))) if precedence(operator) == COMPARISON => {
                self.comparison(ui, name, operator, sides)
            }
            (_, Some((operator, _))) if precedence(operator) < COMPARISON => {
                self.part(ui, &format!("{name}.1"), test, NOT, None)
            }
            _ if is_always(test) => {}
            _ => row(ui, "Lua", "", |ui| {
                let current = reading.lua(test).replace('\r', "");
                if let Some(lua) =
                    lua_box(ui, &format!("{name}.lua"), &current, |it| scripts::expression(it).map(drop))
                {
                    self.replace(test, &lua, tightness);
                }
            }),
        }
    }

    fn comparison(&mut self, ui: &mut Ui, name: &str, operator: &str, [left, right]: &'a [Expression; 2]) {
        self.value(ui, (&format!("{name}.left"), "this"), Kind::Any, left, COMPARISON + 1);
        let all = OPERATORS.iter().filter(|(lua, _)| precedence(lua) == COMPARISON);
        let all = Vec::from_iter(all.map(|(lua, words)| Choice::new(*lua, *words)));
        let current = all.iter().find(|each| each.value == operator).cloned().unwrap_or_default();
        row(ui, "", "", |ui| {
            if let Some(new) = picker::picker(ui, &(), &format!("{name}.is"), &current, || all) {
                self.change([(left.span.end..right.span.start, format!(" {} ", text(&new)))]);
            }
        });
        self.value(ui, (&format!("{name}.right"), "that"), Kind::Any, right, COMPARISON + 1);
    }
}
