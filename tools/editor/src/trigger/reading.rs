//! What a trigger's statements mean, as far as the editor understands them.

use super::index::{Trigger, Triggers, Use};
use super::phrases::Verb;
use crate::lua::statements::{Block, Expression, Kind, Table, Term};

/// One trigger, with all that its words may refer to.
#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    pub triggers: &'a Triggers,
    pub trigger: &'a Trigger,
    pub body: &'a Block,
}

/// What a wait waits for.
#[derive(Clone, Copy)]
pub(crate) enum Awaited<'a> {
    Seconds(&'a Expression),
    Ticks(&'a Expression),
    Until(&'a Expression),
    /// A declared event, or an action that takes time.
    Use(Use<'a>),
    /// An ordinary event, and whom it must be addressed to.
    Event(&'a str, Option<&'a Expression>),
    Script(&'a Expression),
    Any(&'a Table),
}

/// What a call does.
#[derive(Clone, Copy)]
pub(crate) enum Deed<'a> {
    Wait(Awaited<'a>),
    Act(Use<'a>),
    /// With the local that holds the script, and its arguments.
    Start(&'a str, &'a [Expression]),
    Stop(&'a str),
}

impl Triggers {
    /// `None` unless its `run` is written in place.
    pub fn reading<'a>(&'a self, trigger: &'a Trigger) -> Option<Reading<'a>> {
        Some(Reading { triggers: self, trigger, body: trigger.script().body.as_ref()? })
    }
}

impl<'a> Reading<'a> {
    pub fn source(&self) -> &'a str {
        &self.trigger.file.source
    }

    pub fn mod_name(&self) -> &'a str {
        &self.trigger.file.mod_name
    }

    pub fn map(&self) -> Option<&'a str> {
        self.trigger.map.as_deref()
    }

    pub fn lua(&self, expression: &Expression) -> &'a str {
        &self.source()[expression.span.clone()]
    }

    pub fn use_of(&self, expression: &'a Expression, verb: Verb) -> Option<Use<'a>> {
        self.triggers.use_of(expression.call()?, self.mod_name()).filter(|found| found.phrase.verb == verb)
    }

    pub fn deed(&self, expression: &'a Expression) -> Option<Deed<'a>> {
        let call = expression.call()?;
        Some(match (&*call.callee, call.callee.split_once(':'), call.arguments.first()) {
            ("wait", _, Some(time)) => Deed::Wait(time_of(time)),
            ("wait_until", _, Some(Expression { term: Term::Test(test), .. })) => {
                Deed::Wait(Awaited::Until(test))
            }
            ("wait_any", _, Some(choices)) => Deed::Wait(Awaited::Any(choices.table()?)),
            ("wait_for", _, Some(subject)) => {
                let to = call.arguments.get(1).filter(|each| !matches!(each.term, Term::Literal(_)));
                Deed::Wait(self.subject(subject, to)?)
            }
            (_, Some((script, "start")), _) => Deed::Start(script, &call.arguments),
            (_, Some((script, "stop")), None) => Deed::Stop(script),
            _ => Deed::Act(self.use_of(expression, Verb::Act)?),
        })
    }

    fn subject(&self, subject: &'a Expression, to: Option<&'a Expression>) -> Option<Awaited<'a>> {
        let declared = self.use_of(subject, Verb::When).or_else(|| self.use_of(subject, Verb::Act));
        let is_script =
            matches!(subject.term, Term::Name(_)) || matches!(self.deed(subject), Some(Deed::Start(..)));
        (declared.map(Awaited::Use))
            .or_else(|| Some(Awaited::Event(subject.text()?, to)))
            .or_else(|| is_script.then_some(Awaited::Script(subject)))
    }

    /// One of the choices of a `wait_any`.
    pub fn choice(&self, choice: &'a Expression) -> Option<Awaited<'a>> {
        match &choice.term {
            Term::Test(test) => Some(Awaited::Until(test)),
            Term::Literal(value) if value.is_number() => Some(Awaited::Ticks(choice)),
            Term::Call(call) if call.callee == "world.ticks" => Some(time_of(choice)),
            Term::Table(Table { items, .. }) => {
                self.subject(&items.first()?.value, items.get(1).map(|it| &it.value))
            }
            _ => self.subject(choice, None),
        }
    }

    /// The variables that the step at this path can see, the nearest last.
    pub fn variables(&self, path: &[usize]) -> Vec<&'a str> {
        let mut all = Vec::from_iter(self.trigger.script().parameters.iter().map(String::as_str));
        let mut block = Some(self.body);
        for step in path.chunks(2) {
            let statements = block.map_or(&[][..], |block| &block.statements);
            for statement in statements.iter().take(step[0]) {
                match &statement.kind {
                    Kind::Set { names, is_local: true, .. } => {
                        all.extend(names.iter().map(|name| &*name.text))
                    }
                    Kind::Code(names) => all.extend(names.iter().map(String::as_str)),
                    _ => {}
                }
            }
            let Some((holder, inner)) = statements.get(step[0]).zip(step.get(1)) else { break };
            if let Kind::Count { name, .. } | Kind::Each { name, .. } = &holder.kind {
                all.push(&name.text);
            }
            block = holder.blocks.get(*inner);
        }
        let is_hidden = |place: usize| all[place] == "_" || all[place + 1..].contains(&all[place]);
        (0..all.len()).filter(|place| !is_hidden(*place)).map(|place| all[place]).collect()
    }

    /// Whether the trigger has a variable of this name, anywhere.
    pub fn has_word(&self, name: &str) -> bool {
        let span = &self.trigger.script().span;
        self.trigger
            .file
            .parsed
            .variables
            .iter()
            .any(|word| word.text == name && span.contains(&word.span.start))
    }

    /// The trigger's own variables that a step uses where they are not set, as after it was moved.
    pub fn strays(&self, path: &[usize]) -> Vec<&'a str> {
        let mut used = Vec::new();
        for expression in self.body.statement(path).iter().flat_map(|step| step.expressions()) {
            expression.walk(&mut |each| {
                used.extend(if let Term::Name(name) = &each.term { Some(&**name) } else { None })
            });
        }
        // The test of a `repeat` sees the locals of its block.
        let repeats = self.body.statement(path).is_some_and(|step| matches!(step.kind, Kind::Repeat(_)));
        if used.is_empty() || repeats {
            return Vec::new();
        }
        let (seen, file) = (self.variables(path), &self.trigger.file.parsed);
        let is_outside = |name: &str| {
            let is_in_a_script = |at| file.scripts.iter().any(|script| script.span.contains(at));
            file.variables.iter().any(|word| word.text == name && !is_in_a_script(&word.span.start))
        };
        used.retain(|name| !seen.contains(name) && file.locals.contains(*name) && !is_outside(name));
        used
    }
}

fn time_of(time: &Expression) -> Awaited<'_> {
    match time.call().filter(|call| call.callee == "world.ticks").map(|call| &call.arguments[..]) {
        Some([seconds]) => Awaited::Seconds(seconds),
        _ => Awaited::Ticks(time),
    }
}

/// The amount, if this sets a variable to itself and that.
pub(crate) fn added_to<'a>(variable: &str, value: &'a Expression) -> Option<&'a Expression> {
    let Term::Operation(operator, sides) = &value.term else { return None };
    (operator == "+" && matches!(&sides[0].term, Term::Name(name) if name == variable)).then_some(&sides[1])
}

pub(crate) fn is_always(condition: &Expression) -> bool {
    matches!(&condition.term, Term::Literal(value) if *value == true)
}
