//! A stretch of play as a Lua test that a person can read and go on with.

use std::path::{Path, PathBuf};

use super::timeline::Cursor;
use super::{Input, Session};
use crate::bridge::transcript;
use crate::{Problem, Problems, Tick, files};

impl Session {
    /// Writes the play from `from` until now as `tests/NAME.lua` in a mod's folder, and returns that path.
    /// It starts from a save beside it, and expects the values that changed to come out as they did.
    pub fn save_as_test(&mut self, folder: &Path, title: &str, from: Tick) -> Result<PathBuf, Problems> {
        let (timeline, end) = (&self.timeline, self.cursor.moment());
        // A test runs under one set of rules, so it starts after the last reload.
        let is_reload = |(_, input): &(Tick, Input)| matches!(input, Input::Rules(_));
        let mut first = timeline.moment(from).min(end);
        if let Some(place) = timeline.inputs[..end.applied].iter().rposition(is_reload) {
            first = first.max(super::Moment { tick: timeline.inputs[place].0, applied: place + 1 });
        }
        let mut cursor = Cursor::at(timeline, first)?;
        let start = cursor.simulation.snapshot()?;
        transcript::begin(&cursor.simulation.vm)?;
        let ticks = |cursor: &mut Cursor, tick: Tick| -> Result<(), Problem> {
            transcript::ticks(&cursor.simulation.vm, tick.0 - cursor.simulation.now().0)?;
            (cursor.simulation.now().0..tick.0).try_for_each(|_| cursor.simulation.tick())
        };
        for (tick, input) in &timeline.inputs[first.applied..end.applied] {
            ticks(&mut cursor, *tick)?;
            let vm = &cursor.simulation.vm;
            match input {
                Input::Commands(commands) => transcript::commands(vm, commands.graph_handle())?,
                Input::Console(source) => transcript::console(vm, source)?,
                Input::Bots => transcript::line(vm, "t:bots()")?,
                Input::Seat(crate::Seating { seat, name, bot }) => {
                    let name = name.as_ref().map(|name| format!("name = {name:?}, ")).unwrap_or_default();
                    transcript::line(vm, &format!("t:seat({seat}, {{ {name}bot = {bot} }})"))?
                }
                Input::Rules(_) => {}
            }
            if !matches!(input, Input::Commands(_)) {
                cursor.apply(input)?;
            }
        }
        ticks(&mut cursor, end.tick)?;

        let words = title.split(|each: char| !each.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let stem = words.take(8).collect::<Vec<_>>().join("_").to_lowercase();
        let stem = if stem.is_empty() { "played".to_owned() } else { stem };
        let mut names = std::iter::once(stem.clone()).chain((2..).map(|count| format!("{stem}_{count}")));
        let path = |name: &str, extension| folder.join("tests").join(format!("{name}.{extension}"));
        let name = names
            .find(|name| !path(name, "lua").exists() && !path(name, "json").exists())
            .unwrap_or_default();
        let text = transcript::finish(&cursor.simulation.vm, title, &format!("tests/{name}.json"))?;
        start.write(&path(&name, "json"))?;
        files::write_whole(&path(&name, "lua"), text.as_bytes())?;
        Ok(path(&name, "lua"))
    }
}
