//! What each request does.

use moonkeep_debugger::Motion;
use moonkeep_sim::{Problem, Reload, Session};
use serde_json::{Value as Json, json};

use super::adapter::Adapter;
use super::launch::{Launched, launch};
use super::wire::Request;

fn capabilities() -> Json {
    json!({
        "supportsConfigurationDoneRequest": true,
        "supportsConditionalBreakpoints": true,
        "supportsHitConditionalBreakpoints": true,
        "supportsLogPoints": true,
        "supportsDataBreakpoints": true,
        "supportsStepBack": true,
        "supportsEvaluateForHovers": true,
        "supportsExceptionInfoRequest": true,
        "supportsTerminateRequest": true,
        "exceptionBreakpointFilters": [
            { "filter": "faults", "label": "Faults", "description": "Errors that no pcall catches", "default": true },
        ],
    })
}

impl Adapter {
    /// Gives what was launched, if this was the request for that.
    pub fn answer(&mut self, request: &Request, mut session: Option<&mut Session>) -> Option<Launched> {
        let (arguments, mut launched) = (&request.arguments, None);
        let mut resume = |adapter: &mut Self, motion| adapter.resume(motion, session.as_deref_mut());
        let answer = match request.command.as_str() {
            "initialize" => self.initialize(arguments),
            "launch" => self.launch(arguments).map(|begun| launched = Some(begun)).map(|()| Json::Null),
            "attach" => {
                Err(Problem::new("there is nothing to attach to").hint("write \"request\": \"launch\""))
            }
            "configurationDone" => {
                self.is_configured = true;
                Ok(Json::Null)
            }
            "setBreakpoints" => self.set_breakpoints(arguments),
            "setDataBreakpoints" => self.set_data_breakpoints(arguments),
            "setExceptionBreakpoints" => {
                // A client that sends no `configurationDone` ends with this, and knows none of our filters.
                self.is_configured |= arguments["filters"] == json!(["all"]);
                Ok(self.set_exception_breakpoints(arguments))
            }
            "dataBreakpointInfo" => self.data_breakpoint_info(arguments),
            "continue" if self.debugger.stop().is_none() => Ok(json!({ "allThreadsContinued": true })),
            "continue" => resume(self, Motion::Continue).map(|_| json!({ "allThreadsContinued": true })),
            "next" => resume(self, Motion::Over),
            "stepIn" => resume(self, Motion::In),
            "stepOut" => resume(self, Motion::Out),
            "stepBack" => resume(self, Motion::Back),
            "reverseContinue" => resume(self, Motion::Reverse),
            "pause" => {
                self.debugger.pause();
                Ok(Json::Null)
            }
            "threads" => Ok(self.threads()),
            "stackTrace" => self.stack_trace(arguments),
            "scopes" => self.scopes(arguments),
            "variables" => self.variables(arguments),
            "evaluate" => self.evaluate(arguments),
            "exceptionInfo" => self.exception_info(),
            "source" => self.source(arguments),
            "terminate" | "disconnect" => {
                self.is_disconnected |= request.command == "disconnect";
                if self.sources.is_some() {
                    self.end(session.as_deref(), false);
                }
                Ok(Json::Null)
            }
            other => Err(Problem::new(format!("this adapter has no request \"{other}\""))),
        };
        self.pass_on_events(session.as_deref());
        self.output.respond(request, answer);
        launched
    }

    fn initialize(&mut self, arguments: &Json) -> Result<Json, Problem> {
        if arguments["pathFormat"].as_str().is_some_and(|format| format != "path") {
            return Err(
                Problem::new("this adapter takes paths, not URIs").hint("set \"pathFormat\" to \"path\"")
            );
        }
        let first = |name| u32::from(arguments[name] != false);
        (self.first_line, self.first_column) = (first("linesStartAt1"), first("columnsStartAt1"));
        self.output.event("initialized", json!({}));
        Ok(capabilities())
    }

    fn launch(&mut self, arguments: &Json) -> Result<Launched, Problem> {
        if self.sources.is_some() {
            return Err(Problem::new("something has been launched already").hint("start another adapter"));
        }
        let launched = launch(&self.library, arguments, &mut self.debugger).map_err(|problems| {
            self.output.say("stderr", &problems);
            problems.0.into_iter().find(Problem::is_error).unwrap_or_default()
        })?;
        launched.warnings.iter().for_each(|warning| self.complain(warning));
        if launched.ignores_breakpoints {
            (self.ignores_breakpoints, self.debugger.stops_on_faults) = (true, false);
            self.debugger.breakpoints = Default::default();
        }
        self.documents.note_folders(self.sources.insert(launched.sources.clone()), &self.library);
        self.refresh_breakpoints();
        Ok(launched)
    }

    fn resume(&mut self, motion: Motion, session: Option<&mut Session>) -> Result<Json, Problem> {
        self.stop()?;
        // An edit that was saved a moment ago is meant for what runs now.
        if let Some(session) = session.filter(|_| motion == Motion::Continue) {
            let reload = session.reload_from_disk();
            if matches!(reload, Some(Reload::Done(_))) {
                // The client has left this stop already, so it is not told where that is now.
                self.debugger.poll(Some(session));
                self.debugger.take_events();
            }
            self.tell_reload(reload);
            self.follow_rules(session);
        }
        self.debugger.resume(motion);
        Ok(Json::Null)
    }

    pub fn tell_reload(&mut self, reload: Option<Reload>) {
        match reload {
            Some(Reload::Done(files)) if files.is_empty() => {
                self.output.say("console", "the files are again those that are running")
            }
            Some(Reload::Done(files)) => {
                self.output.say("console", format_args!("reloaded {}", files.join(", ")))
            }
            Some(Reload::Refused(problems)) => {
                self.output.say("stderr", format_args!("{problems}\n\nthe old rules go on"))
            }
            None => {}
        }
    }

    pub fn follow_rules(&mut self, session: &Session) {
        let now = session.simulation().sources();
        if self.sources.replace(now.clone()).is_none_or(|before| !std::sync::Arc::ptr_eq(&before, now)) {
            self.documents.note_folders(now, &self.library);
            self.refresh_breakpoints();
        }
    }
}
