//! The requests that look at a stop. A frame's id is its place in the stack, from 1.

use moonkeep_debugger::{Frame, Reason, Stop, Variable};
use moonkeep_sim::Problem;
use serde_json::{Value as Json, json};

use super::adapter::{Adapter, THREAD};

/// The part of a list that the client has asked for. A count of 0 means all.
fn page(all: Vec<Json>, start: &Json, count: &Json) -> Vec<Json> {
    let number = |given: &Json| given.as_u64().and_then(|number| usize::try_from(number).ok());
    let count = number(count).filter(|count| *count > 0).unwrap_or(usize::MAX);
    all.into_iter().skip(number(start).unwrap_or(0)).take(count).collect()
}

impl Adapter {
    pub fn stop(&self) -> Result<&Stop, Problem> {
        self.debugger.stop().ok_or_else(|| Problem::new("the match is not stopped").hint("pause it first"))
    }

    pub fn frame_of(&self, arguments: &Json) -> usize {
        arguments["frameId"].as_u64().map_or(0, |id| id.saturating_sub(1).min(u32::MAX.into()) as usize)
    }

    pub fn threads(&self) -> Json {
        let game = self.sources.as_ref().map_or("Moonkeep", |sources| sources.game());
        json!({ "threads": [{ "id": THREAD, "name": game }] })
    }

    pub fn stack_trace(&mut self, arguments: &Json) -> Result<Json, Problem> {
        let stop = self.stop()?.clone();
        let describe = |(frame, id): (&Frame, u32)| {
            let (line, source) =
                (self.for_client(frame.line), self.documents.source(&frame.file, &stop.sources));
            json!({ "id": id, "name": frame.title(), "source": source, "line": line, "column": self.first_column })
        };
        let mut frames: Vec<_> = stop.frames.iter().zip(1..).map(describe).collect();
        if frames.is_empty() {
            // The state can be looked at only through a frame.
            frames.push(
                json!({ "id": 1, "name": format!("the end of tick {}", stop.tick), "line": 0, "column": 0 }),
            );
        }
        let total = frames.len();
        Ok(
            json!({ "stackFrames": page(frames, &arguments["startFrame"], &arguments["levels"]), "totalFrames": total }),
        )
    }

    pub fn scopes(&self, arguments: &Json) -> Result<Json, Problem> {
        let frame = self.frame_of(arguments);
        if frame >= self.stop()?.frames.len().max(1) {
            return Err(Problem::new("there is no such frame"));
        }
        let scopes = self.debugger.scopes(frame)?.into_iter().map(|scope| {
            let mut described =
                json!({ "name": scope.name, "variablesReference": scope.reference, "expensive": scope.name == "Entities" });
            if scope.name == "Locals" {
                described["presentationHint"] = "locals".into();
            }
            described
        });
        Ok(json!({ "scopes": Vec::from_iter(scopes) }))
    }

    pub fn variables(&self, arguments: &Json) -> Result<Json, Problem> {
        let reference = arguments["variablesReference"].as_u64().and_then(|it| u32::try_from(it).ok());
        let describe = |Variable { name, value, kind, reference, .. }| json!({ "name": name, "value": value, "type": kind, "variablesReference": reference });
        let all = self.debugger.variables(reference.unwrap_or(0))?.into_iter().map(describe).collect();
        Ok(json!({ "variables": page(all, &arguments["start"], &arguments["count"]) }))
    }

    pub fn evaluate(&mut self, arguments: &Json) -> Result<Json, Problem> {
        let expression =
            arguments["expression"].as_str().ok_or_else(|| Problem::new("there is no expression"))?;
        let Variable { value, kind, reference, .. } =
            self.debugger.evaluate(self.frame_of(arguments), expression)?;
        Ok(json!({ "result": value, "type": kind, "variablesReference": reference }))
    }

    pub fn exception_info(&self) -> Result<Json, Problem> {
        let Reason::Fault(fault) = &self.stop()?.reason else {
            return Err(Problem::new("this stop is not at a fault"));
        };
        let description = Vec::from_iter([&fault.message].into_iter().chain(&fault.hint).cloned()).join("\n");
        Ok(json!({ "exceptionId": "fault", "description": description, "breakMode": "unhandled" }))
    }

    pub fn source(&self, arguments: &Json) -> Result<Json, Problem> {
        let reference =
            arguments["source"]["sourceReference"].as_u64().or(arguments["sourceReference"].as_u64());
        Ok(
            json!({ "content": self.documents.by_reference(reference.unwrap_or(0))?.text, "mimeType": "text/x-lua" }),
        )
    }
}
