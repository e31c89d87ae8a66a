//! Running a mod's Lua tests, which read messages as a player would.

use std::sync::Arc;

use mlua::LuaString;
use moonkeep_mods::Sources;
use moonkeep_rules::{Simulation, Verdict};

use crate::bridge::driver;
use crate::messages::{Messages, Wording};
use crate::scene::vm;

/// Runs the tests of `sources.game()` whose file or name holds `filter`, each file in a VM of its own.
pub fn run_tests(sources: &Arc<Sources>, filter: &str, report: impl FnMut(Verdict)) {
    let english = Arc::new(Messages::of(sources, "en"));
    let prepare = |simulation: &Simulation| {
        let (sources, english) = (sources.clone(), english.clone());
        let read =
            vm(simulation).lua().create_function(move |_, (text, code): (LuaString, Option<String>)| {
                let other = code.map(|code| Messages::of(&sources, &code));
                let (messages, text) = (other.as_ref().unwrap_or(&english), text.to_string_lossy());
                let unknown = messages.parts(&text).into_iter().find_map(|part| match part {
                    Wording::Unknown(id) => Some(id.to_owned()),
                    _ => None,
                });
                Ok((messages.expand(&text), unknown))
            })?;
        driver::read_messages_with(vm(simulation), read)
    };
    moonkeep_rules::run_prepared_tests(sources, filter, prepare, report);
}
