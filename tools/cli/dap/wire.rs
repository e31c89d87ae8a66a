//! The protocol's messages on standard input and output: a `Content-Length` header, an empty line, and JSON.

use std::io::{BufRead, Read, Write};
use std::sync::mpsc::{Receiver, channel};

use moonkeep_sim::Problem;
use serde_json::{Value as Json, json};

const LONGEST_HEADER: u64 = 64 << 10;
const LONGEST_MESSAGE: u64 = 16 << 20;
const LENGTH: &str = "content-length:";

pub struct Request {
    pub seq: i64,
    pub command: String,
    pub arguments: Json,
}

/// Reads the client on a thread, so that it can pause a match. The channel closes when the input does.
pub fn listen() -> Result<Receiver<Result<Request, Problem>>, Problem> {
    let (sender, receiver) = channel();
    let read = move || {
        let mut input = std::io::stdin().lock();
        while let Some(body) = read_body(&mut input) {
            let request = body.and_then(|body| decode(&body)).transpose();
            if request.is_some_and(|request| sender.send(request).is_err()) {
                return;
            }
        }
    };
    let spawned = std::thread::Builder::new().spawn(read);
    spawned.map(|_| receiver).map_err(|error| Problem::new(format!("cannot read standard input: {error}")))
}

/// Gives nothing at the end of the input. What is left of a damaged message is passed over, as far as the next length.
fn read_body(input: &mut impl BufRead) -> Option<Result<Vec<u8>, Problem>> {
    let (mut length, mut has_header) = (None, false);
    loop {
        let mut line = Vec::new();
        input.by_ref().take(LONGEST_HEADER).read_until(b'\n', &mut line).ok().filter(|count| *count > 0)?;
        let line = String::from_utf8_lossy(&line).trim().to_ascii_lowercase();
        if line.is_empty() && has_header {
            break;
        }
        has_header |= !line.is_empty();
        length =
            line.rsplit_once(LENGTH).map(|(_, digits)| digits.trim().parse::<u64>().ok()).unwrap_or(length);
    }
    let Some(length) = length.filter(|length| *length <= LONGEST_MESSAGE) else {
        let message = format!("a message needs a Content-Length of at most {LONGEST_MESSAGE} bytes");
        return Some(Err(Problem::new(message)));
    };
    let mut body = vec![0; length as usize];
    input.read_exact(&mut body).ok().map(|()| Ok(body))
}

/// Gives nothing for a client's own responses and events, which need no answer.
fn decode(body: &[u8]) -> Result<Option<Request>, Problem> {
    let mut message: Json = serde_json::from_slice(body)
        .map_err(|error| Problem::new(format!("a message is not JSON: {error}")))?;
    match (message["type"].as_str(), message["seq"].as_i64()) {
        (Some("response" | "event"), _) => Ok(None),
        (Some("request"), Some(seq)) => {
            let command = message["command"].as_str().unwrap_or_default().to_owned();
            Ok(Some(Request { seq, command, arguments: message["arguments"].take() }))
        }
        _ => Err(Problem::new("a message is not a request with a \"seq\"")),
    }
}

/// The way to the client.
#[derive(Default)]
pub struct Output {
    seq: u64,
    /// Events that must follow the response that is being made.
    waiting: Vec<Json>,
}

impl Output {
    fn send(&mut self, mut message: Json) {
        self.seq += 1;
        message["seq"] = self.seq.into();
        let (body, mut out) = (message.to_string(), std::io::stdout().lock());
        // A client that has gone away closes the input too, which ends the adapter.
        let _ = write!(out, "Content-Length: {}\r\n\r\n{body}", body.len()).and_then(|()| out.flush());
    }

    pub fn respond(&mut self, request: &Request, answer: Result<Json, Problem>) {
        let mut response = json!({
            "type": "response", "request_seq": request.seq, "command": request.command, "success": answer.is_ok(),
        });
        match answer {
            Ok(Json::Null) => {}
            Ok(body) => response["body"] = body,
            Err(problem) => {
                let text = in_brief(&problem);
                let error = json!({ "id": 1, "format": text, "showUser": request.command == "launch" });
                (response["message"], response["body"]) = (text.into(), json!({ "error": error }));
            }
        }
        self.send(response);
        self.flush();
    }

    pub fn event(&mut self, name: &str, body: Json) {
        self.waiting.push(json!({ "type": "event", "event": name, "body": body }));
    }

    pub fn say(&mut self, category: &str, line: impl std::fmt::Display) {
        self.event("output", json!({ "category": category, "output": format!("{line}\n") }));
    }

    pub fn flush(&mut self) {
        std::mem::take(&mut self.waiting).into_iter().for_each(|event| self.send(event));
    }
}

/// A problem on one line.
pub fn in_brief(problem: &Problem) -> String {
    let place = problem.place.as_ref().filter(|place| !place.file.is_empty()).map(|place| match place.line {
        Some(line) => format!("{}:{line}: ", place.file),
        None => format!("{}: ", place.file),
    });
    let hint = problem.hint.as_ref().map(|hint| format!("; {hint}"));
    format!("{}{}{}", place.unwrap_or_default(), problem.message, hint.unwrap_or_default())
}
