//! Looking at a stop. Frames are counted from 0, the innermost. Nothing here can change the match.

use moonkeep_base::Problem;
use moonkeep_rules::{Simulation, Vm};

use super::{Debugger, Event};
use crate::bridge::{tracer, variables};
use crate::stop::{Scope, Variable};

impl Debugger {
    fn stopped_vm(&self) -> Result<&Vm, Problem> {
        self.stop()
            .and(self.replica.vm())
            .ok_or_else(|| Problem::new("the match is not stopped").hint("pause it first"))
    }

    /// The copy in which statements are counted, while it is between two ticks. It should equal the match.
    pub fn replica(&self) -> Option<&Simulation> {
        self.replica.at_rest()
    }

    pub fn scopes(&self, frame: usize) -> Result<Vec<Scope>, Problem> {
        Ok(variables::scopes(self.stopped_vm()?, frame.saturating_add(1))?.0)
    }

    /// What a scope or a variable holds.
    pub fn variables(&self, reference: u32) -> Result<Vec<Variable>, Problem> {
        Ok(variables::children(self.stopped_vm()?, reference)?.0)
    }

    /// An expression, as if it stood in that frame. What it prints becomes events.
    pub fn evaluate(&mut self, frame: usize, expression: &str) -> Result<Variable, Problem> {
        let vm = self.stopped_vm()?;
        let answer = variables::evaluate(vm, frame.saturating_add(1), expression);
        let printed = tracer::take_output(vm)?;
        self.events.extend(printed.into_iter().map(Event::Output));
        answer.map(|answer| answer.0).map_err(|problem| Problem { place: None, stack: Vec::new(), ..problem })
    }

    /// The path by which a [write](crate::Breakpoint::on_write) to a part of a variable can be watched. Only what is
    /// in a mod's `state` or an entity has one.
    pub fn path_of(&self, reference: u32, name: &str) -> Result<Option<String>, Problem> {
        variables::path_of(self.stopped_vm()?, reference, name)
    }

    /// The same for an expression such as `victim.health.left`.
    pub fn path_of_expression(&self, frame: usize, expression: &str) -> Result<Option<String>, Problem> {
        variables::path_of_expression(self.stopped_vm()?, frame.saturating_add(1), expression)
    }
}
