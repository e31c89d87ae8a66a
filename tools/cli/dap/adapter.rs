//! What the adapter knows, and what it tells the client unasked.

use std::collections::BTreeMap;
use std::sync::Arc;

use moonkeep_debugger::{Debugger, Event, Reason};
use moonkeep_sim::{Library, Problem, Session, Sources};
use serde_json::{Value as Json, json};

use super::documents::{Document, Documents};
use super::wire::Output;

/// A match has one thread.
pub const THREAD: u32 = 1;

/// The breakpoints of a file, as the client was last told of them.
pub struct Listed {
    pub document: Document,
    pub source: Json,
    pub told: BTreeMap<u32, Json>,
}

pub struct Adapter {
    pub library: Library,
    pub debugger: Debugger,
    pub output: Output,
    pub documents: Documents,
    /// By `mod/path`.
    pub listed: BTreeMap<String, Listed>,
    /// The rules, once there has been a launch.
    pub sources: Option<Arc<Sources>>,
    /// What the client counts lines and columns from.
    pub first_line: u32,
    pub first_column: u32,
    pub ignores_breakpoints: bool,
    pub is_configured: bool,
    pub has_ended: bool,
    pub is_disconnected: bool,
}

impl Adapter {
    pub fn new(library: Library) -> Self {
        let mut debugger = Debugger::default();
        debugger.stops_on_faults = true;
        Self {
            library,
            debugger,
            output: Output::default(),
            documents: Documents::default(),
            listed: BTreeMap::new(),
            sources: None,
            first_line: 1,
            first_column: 1,
            ignores_breakpoints: false,
            is_configured: false,
            has_ended: false,
            is_disconnected: false,
        }
    }

    pub fn for_client(&self, line: u32) -> u32 {
        (line + self.first_line).saturating_sub(1)
    }

    pub fn complain(&mut self, problem: &Problem) {
        self.output.say(if problem.is_error() { "stderr" } else { "console" }, problem);
    }

    pub fn pass_on_events(&mut self, session: Option<&Session>) {
        for event in self.debugger.take_events() {
            match event {
                Event::Output(line) => self.output.say("stdout", line),
                Event::Problem(problem) => self.complain(&problem),
                Event::Stopped => self.tell_stop(),
                Event::Resumed => {
                    self.output.event("continued", json!({ "threadId": THREAD, "allThreadsContinued": true }))
                }
                Event::Ended { has_failed } => self.end(session, has_failed),
                _ => {}
            }
        }
    }

    fn tell_stop(&mut self) {
        let Some(stop) = self.debugger.stop() else { return };
        let (reason, description) = match &stop.reason {
            Reason::Entry => ("entry", "At the beginning"),
            Reason::Pause => ("pause", "Paused"),
            Reason::Breakpoint => ("breakpoint", "Paused on a breakpoint"),
            Reason::Write => ("data breakpoint", "Paused on a write"),
            Reason::Fault(_) => ("exception", "Paused on a fault"),
            Reason::Reload if !stop.breakpoints.is_empty() => ("breakpoint", "Paused under the new rules"),
            Reason::Reload => ("step", "Paused under the new rules"),
            _ => ("step", "Paused on a step"),
        };
        let description = format!("{description}, in tick {}", stop.tick);
        let mut body = json!({
            "reason": reason, "description": description, "threadId": THREAD, "allThreadsStopped": true,
            "hitBreakpointIds": stop.breakpoints, "preserveFocusHint": stop.reason == Reason::Reload,
        });
        if let Reason::Fault(fault) = &stop.reason {
            body["text"] = fault.message.as_str().into();
        } else if let Some(detail) = &stop.detail {
            body["text"] = detail.as_str().into();
            self.output.say("console", detail);
        }
        self.output.event("stopped", body);
    }

    /// Tells the client that it is over, and where the match ended.
    pub fn end(&mut self, session: Option<&Session>, has_failed: bool) {
        if std::mem::replace(&mut self.has_ended, true) {
            return;
        }
        match session.map(|session| crate::run::summary(session.simulation())) {
            Some(Ok(summary)) => self.output.say("console", summary),
            Some(Err(problem)) => self.complain(&problem),
            None if !has_failed => self.output.say("console", "passed"),
            None => {}
        }
        self.debugger.detach();
        self.output.event("exited", json!({ "exitCode": u8::from(has_failed) }));
        self.output.event("terminated", json!({}));
    }
}
