//! A save, a rewind and an edit in the middle of each mission of `marches` keep its story whole.
//!
//! `MISSION_TICKS` is how far each is played; 36000 plays them to their ends.

use std::sync::Arc;

use moonkeep_sim::{Library, Session, Snapshot, Sources, Start, Tick};

use crate::*;

/// All that has been said and asked for, with its ticks, on one line.
const STORY: &str = r#"(function()
  local told = { world.tick(), (world.outcome() or {}).result or "playing" }
  for _, line in ipairs(require("core.rules.dialogue").history()) do
    table.insert(told, line.began .. " " .. line.text:sub(1, 12))
  end
  for _, objective in ipairs(require("core.rules.objectives").all()) do
    table.insert(told, objective.tick .. " " .. objective.status .. " " .. objective.text:sub(1, 12))
  end
  return table.concat(told, "; ")
end)()"#;

/// Every text is in capitals, and every trigger has a new first step, which those that are running must not take.
fn edited(sources: &Sources) -> Arc<Sources> {
    let files = sources.all_files().into_iter().map(|(file, bytes)| {
        if !file.starts_with("marches/triggers/") {
            return (file, bytes.to_vec());
        }
        let text =
            String::from_utf8_lossy(bytes).replace("run = function()", "run = function() act 'core:lose' {}");
        let mut parts = text.split("text = \"");
        let head = parts.next().unwrap().to_owned();
        let shouted = parts.fold(head, |done, part| {
            let (said, rest) = part.split_once('"').unwrap();
            format!("{done}text = \"{}\"{rest}", said.to_uppercase().replace("\\N", "\\n"))
        });
        (file, shouted.into_bytes())
    });
    Sources::from_files("marches", files).unwrap().into()
}

fn play_to(session: &mut Session, tick: u32) {
    while session.now().0 < tick && !session.simulation().ended() {
        session.tick().unwrap();
    }
}

#[test]
fn each_mission_keeps_its_story_through_a_save_a_rewind_and_an_edit() {
    let library = Library::of_folders(vec![Path::new(ROOT).join("base_game")], "".into());
    let sources = library.sources("marches", &[]).unwrap();
    let most = std::env::var("MISSION_TICKS").map_or(1400, |ticks| ticks.parse().unwrap());
    for mission in 1..=6 {
        let setup = serde_json::Map::from_iter([("mission".to_owned(), mission.into())]);
        let start = Start { seed: 1, bots: true, setup };
        let mut session = Session::start(library.clone(), sources.clone(), start).unwrap();
        play_to(&mut session, most);
        let (end, straight) = (session.now().0, session.console(STORY).unwrap());

        session.seek(Tick(end / 4)).unwrap();
        let saved = Snapshot::from_bytes(&session.snapshot().unwrap().to_bytes()).unwrap();
        let mut session = Session::resume(library.clone(), sources.clone(), &saved).unwrap();
        play_to(&mut session, end / 3);
        session.reload(edited(&sources)).unwrap();
        play_to(&mut session, end);
        let troubled = session.console(STORY).unwrap();
        assert_eq!(troubled.to_lowercase(), straight.to_lowercase(), "mission {mission}");
        assert_ne!(troubled, straight, "the edit of mission {mission} took no effect");
    }
}
