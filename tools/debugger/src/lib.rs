//! Breakpoints and steps, forwards and backwards, for a match or a test. It may use `rules` and what lies beneath it.
//!
//! The match itself is never instrumented, and never stopped half way. Each tick first runs in a *replica*, which
//! counts statements. At a stop the replica's run is abandoned and looked at, while the match rests just before that
//! tick. Any other place is reached by running the tick again to another count. So nothing blocks, and no thread is
//! needed. The half that runs inside the VM is the prelude's `debugger/`.
//!
//! ```
//! use moonkeep_debugger::{Breakpoint, Debugger, Motion};
//! use moonkeep_mods::{Library, Sources};
//! use moonkeep_rules::Session;
//!
//! let lua = "game {}\nsystem 'count' { run = function()\n  local twice = 2 * world.tick()\n  assert(twice > 0)\nend }";
//! let files = [("pond/mod.json", r#"{ "name": "pond", "version": "1.0.0" }"#), ("pond/init.lua", lua)];
//! let sources = Sources::from_files("pond", files.map(|(path, text)| (path.into(), text.into())))?;
//! let mut session = Session::start(Library::default(), sources, Default::default())?;
//!
//! let mut debugger = Debugger::default();
//! debugger.breakpoints.set("pond/init.lua", lua, vec![Breakpoint::at(4).when("twice == 6")]);
//! while debugger.tick(Some(&mut session)) {}
//! assert_eq!(debugger.evaluate(0, "world.tick()")?.value, "3");
//!
//! debugger.resume(Motion::Back);
//! debugger.poll(Some(&mut session));
//! assert_eq!(debugger.stop().unwrap().frames[0].line, 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod breakpoints;
mod bridge;
mod debugger;
mod lines;
mod place;
mod plan;
mod replica;
mod state;
mod stop;

pub use breakpoints::{Breakpoint, Breakpoints, HitCount, Trigger};
pub use debugger::{Debugger, Event, Motion};
pub use lines::{follow_line, nearest_statement};
pub use moonkeep_rules::{divert_printing, take_diverted};
pub use stop::{Frame, Reason, Scope, Stop, Variable};
