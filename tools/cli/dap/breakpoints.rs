//! The requests that set breakpoints.

use moonkeep_debugger::{Breakpoint, nearest_statement};
use moonkeep_sim::Problem;
use serde_json::{Value as Json, json};

use super::adapter::{Adapter, Listed};
use super::documents;
use super::wire::in_brief;

fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn with_options(mut breakpoint: Breakpoint, asked: &Json) -> Result<Breakpoint, Problem> {
    let text = |name| asked[name].as_str().filter(|text: &&str| !text.trim().is_empty());
    breakpoint.condition = text("condition").map(str::to_owned);
    breakpoint.log = text("logMessage").map(str::to_owned);
    breakpoint.hit_count = text("hitCondition").map(str::parse).transpose()?;
    Ok(breakpoint)
}

fn refused(problem: &Problem) -> Json {
    json!({ "verified": false, "reason": "failed", "message": in_brief(problem) })
}

/// An answer for each that was asked for, in its order. `ids` are those of the good ones.
fn answers(asked: &[Result<Breakpoint, Problem>], ids: Vec<u32>, good: impl Fn(u32) -> Json) -> Json {
    let mut ids = ids.into_iter();
    let answer =
        |each: &Result<_, _>| each.as_ref().map_or_else(refused, |_| ids.next().map_or(Json::Null, &good));
    json!({ "breakpoints": Vec::from_iter(asked.iter().map(answer)) })
}

impl Adapter {
    pub fn set_breakpoints(&mut self, arguments: &Json) -> Result<Json, Problem> {
        let old_style = || items(&arguments["lines"]).iter().map(|line| json!({ "line": line })).collect();
        let wanted: Vec<_> = arguments["breakpoints"].as_array().cloned().unwrap_or_else(old_style);
        let document = match self.documents.open(&arguments["source"], self.sources.as_deref()) {
            Ok(document) if !self.ignores_breakpoints => document,
            opened => {
                let problem = opened.err().unwrap_or_else(|| Problem::new("this run is without debugging"));
                return Ok(json!({ "breakpoints": vec![refused(&problem); wanted.len()] }));
            }
        };
        let read = |asked: &Json| {
            let line = asked["line"]
                .as_u64()
                .and_then(|line| u32::try_from(line).ok()?.checked_add(1 - self.first_line));
            with_options(
                Breakpoint::at(line.ok_or_else(|| Problem::new("a breakpoint needs a line"))?),
                asked,
            )
        };
        let asked: Vec<_> = wanted.iter().map(read).collect();
        let (file, good) = (document.file.clone(), asked.iter().flatten().cloned().collect());
        let ids = self.debugger.breakpoints.set(&file, &document.text, good);
        let mut listed = Listed { document, source: arguments["source"].clone(), told: Default::default() };
        listed.told = self.describe(&listed).collect();
        let answer = answers(&asked, ids, |id| listed.told.get(&id).cloned().unwrap_or_default());
        self.listed.insert(file, listed);
        Ok(answer)
    }

    /// Where each of a file's breakpoints will stop, or why it will not.
    fn describe<'a>(&'a self, listed: &'a Listed) -> impl Iterator<Item = (u32, Json)> + 'a {
        let (file, nearest) = (&listed.document.file, nearest_statement(&listed.document.text));
        let is_loaded = self.sources.as_ref().is_none_or(|sources| sources.text(file).is_some());
        self.debugger.breakpoints.in_file(file).iter().map(move |(id, breakpoint)| {
            let mut answer = match breakpoint.line().and_then(&nearest) {
                _ if !is_loaded => refused(&Problem::new(format!("{file} is not among the files that run"))),
                Some(line) => {
                    json!({ "verified": true, "line": self.for_client(line), "source": listed.source })
                }
                None => refused(&Problem::new(
                    "no statement starts here or further down, or the file has a syntax error",
                )),
            };
            answer["id"] = (*id).into();
            (*id, answer)
        })
    }

    /// Tells the client of breakpoints that have moved with their lines, or whose files have come or gone.
    pub fn refresh_breakpoints(&mut self) {
        for (file, mut listed) in std::mem::take(&mut self.listed) {
            let is_on_disk = listed.source["sourceReference"].as_u64().is_none_or(|reference| reference == 0);
            let path = self.documents.path_of(&file).filter(|_| is_on_disk);
            if let Some(text) = path.and_then(|path| documents::read(&path).ok()) {
                self.debugger.breakpoints.follow(&file, &text);
                listed.document.text = text;
            }
            for (id, now) in Vec::from_iter(self.describe(&listed)) {
                if listed.told.insert(id, now.clone()).as_ref() != Some(&now) {
                    self.output.event("breakpoint", json!({ "reason": "changed", "breakpoint": now }));
                }
            }
            self.listed.insert(file, listed);
        }
    }

    pub fn data_breakpoint_info(&self, arguments: &Json) -> Result<Json, Problem> {
        let name = arguments["name"].as_str().unwrap_or_default();
        let path = match arguments["variablesReference"].as_u64().and_then(|it| u32::try_from(it).ok()) {
            Some(reference @ 1..) => self.debugger.path_of(reference, name)?,
            _ => self.debugger.path_of_expression(self.frame_of(arguments), name)?,
        };
        Ok(match path {
            Some(path) => {
                json!({ "dataId": path, "description": path, "accessTypes": ["write"], "canPersist": true })
            }
            None => {
                json!({ "dataId": null, "description": "only a field of an entity or of a mod's state can be watched" })
            }
        })
    }

    pub fn set_data_breakpoints(&mut self, arguments: &Json) -> Result<Json, Problem> {
        let read = |asked: &Json| match (asked["dataId"].as_str(), asked["accessType"].as_str()) {
            _ if self.ignores_breakpoints => Err(Problem::new("this run is without debugging")),
            (None, _) => Err(Problem::new("a data breakpoint needs a \"dataId\"")),
            (_, Some("read")) => Err(Problem::new("only writes can be watched")),
            (Some(path), _) => with_options(Breakpoint::on_write(path), asked),
        };
        let asked: Vec<_> = items(&arguments["breakpoints"]).iter().map(read).collect();
        let ids = self.debugger.breakpoints.set_writes(asked.iter().flatten().cloned().collect());
        Ok(answers(&asked, ids, |id| json!({ "id": id, "verified": true })))
    }

    /// There is one filter, so any that is named means it.
    pub fn set_exception_breakpoints(&mut self, arguments: &Json) -> Json {
        let count = items(&arguments["filters"]).len() + items(&arguments["filterOptions"]).len();
        self.debugger.stops_on_faults = count > 0 && !self.ignores_breakpoints;
        json!({ "breakpoints": vec![json!({ "verified": true }); count] })
    }
}
