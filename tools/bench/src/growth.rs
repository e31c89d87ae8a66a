//! How time and memory grow with ten times as much of one thing. Each case has a process of its own.

use std::process::Command;
use std::sync::Arc;

use moonkeep_sim::{Library, Session, Snapshot, Sources, Start, Tick};

use crate::outcome::Outcome;
use crate::ticks::{peak_memory, timed};

const USUAL: [(&str, u32); 5] =
    [("entities", 2000), ("cells", 36_864), ("prototypes", 500), ("mods", 20), ("ticks", 300)];

const GAME: &str = r#"
layer "rock" {}
navigation "walk" { blocked_by = "rock", directions = 8 }
vision "eye" { blocked_by = "rock" }
local FOES = query { with = "rover", team = "other" }
trait "rover" { config = { range = 4 }, state = { met = 0 }, tick = function(self)
  if self:nearest(FOES, self.rover.range) then self.rover.met = self.rover.met + 1 end
  if (world.tick() + self.id) % 50 == 0 then
    local x, y = self:cell()
    self:move_to(x + math.random(-6, 6), y + math.random(-6, 6), { partial = true })
  end
end }
prototype "kind0" { rover = {}, mover = { navigation = "walk" }, sight = { vision = "eye" } }
for kind = 1, PROTOTYPES do
  prototype("kind" .. kind) { extends = "kind" .. math.floor(kind / 10), rover = { range = 2 + kind % 3 } }
end
game { start = function()
  grid.resize(SIDE, SIDE)
  for _ = 1, SIDE * SIDE / 20 do grid.set("rock", math.random(SIDE) - 1, math.random(SIDE) - 1, 1) end
  for id = 1, ENTITIES do
    local x, y = math.random(SIDE) - 1, math.random(SIDE) - 1
    world.spawn("kind" .. id % PROTOTYPES, { x = x, y = y, team = id % 2 + 1 })
  end
end }
"#;

const ADD_ON: &str = r#"
local saved = state { count = 0 }
trait "NAME_mark" { config = { weight = 1 } }
prototype "own" { extends = "field:kind1", NAME_mark = {} }
patch "field:kind2" { rover = { range = 3 } }
system "count" { run = function() saved.count = saved.count + 1 end }
"#;

#[derive(clap::Args)]
pub struct Options {
    /// Runs only the case with ten times as many of this
    #[arg(long)]
    more: Option<String>,
}

pub fn run(options: &Options) -> Outcome {
    if let Some(more) = &options.more {
        return case(more);
    }
    println!("the usual is {USUAL:?}");
    for more in ["nothing"].into_iter().chain(USUAL.map(|(name, _)| name)) {
        if !Command::new(std::env::current_exe()?).args(["growth", "--more", more]).status()?.success() {
            return Err(format!("the case with more {more} failed").into());
        }
    }
    Ok(())
}

fn case(more: &str) -> Outcome {
    let [entities, cells, prototypes, mods, ticks] =
        USUAL.map(|(name, count)| if name == more { 10 * count } else { count });
    let game =
        format!("local ENTITIES, SIDE, PROTOTYPES = {entities}, {}, {prototypes}{GAME}", cells.isqrt());
    let add_ons =
        (0..mods).map(|number| format!("m{number}")).map(|name| (ADD_ON.replace("NAME", &name), name));
    let files = add_ons.chain([(game, "field".into())]).flat_map(|(lua, name)| {
        let depends = if name == "field" { "" } else { "\"field\"" };
        let manifest = format!(r#"{{"name": "{name}", "version": "1.0.0", "depends": [{depends}]}}"#);
        [(format!("{name}/mod.json"), manifest.into()), (format!("{name}/init.lua"), lua.into())]
    });
    let sources = Sources::from_files("field", files)?;

    let (session, starting) = timed(|| Session::start(Library::default(), sources.clone(), Start::default()));
    let mut session = session?;
    let (ticked, ticking) = timed(|| (0..ticks).try_for_each(|_| session.tick()));
    let (reloaded, reloading) = timed(|| session.reload(Arc::new(sources)));
    let (saved, saving) = timed(|| Snapshot::from_bytes(&session.snapshot()?.to_bytes()));
    let (sought, seeking) = timed(|| session.seek(Tick(ticks / 2)));
    ticked.and(saved).and(sought)?;
    reloaded?;
    println!(
        "10 × {more:10}: start {starting:5.0} ms, a tick {:6.2} ms, reload {reloading:4.0} ms, to JSON and back {saving:4.0} ms, \
         a jump {seeking:4.0} ms, peak memory {}",
        ticking / f64::from(ticks),
        peak_memory()
    );
    Ok(())
}
