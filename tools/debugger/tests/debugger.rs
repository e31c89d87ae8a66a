//! The debugger on its own. `tests/dap` has most of what a person would do with it.

use moonkeep_debugger::{Breakpoint, Debugger, Event, Motion, Reason, follow_line};
use moonkeep_mods::{Library, Sources};
use moonkeep_rules::{Input, Session, Start, Tick};

const FILE: &str = "pond/init.lua";
const POND: &str = "local saved = state { fed = 0, sum = 0 }
local square = memo(function(n)
  return n * n
end)
command 'feed' { args = { amount = 1 }, apply = function(_, args)
  saved.fed = saved.fed + args.amount
end }
system 'sum' { run = function()
  for n = 1, 2 do
    local more = square(n)
    saved.sum = saved.sum + more + saved.fed
  end
end }
game {}";

fn pond() -> Session {
    let files = [("pond/mod.json", r#"{ "name": "pond", "version": "1.0.0" }"#), (FILE, POND)];
    let sources = Sources::from_files("pond", files.map(|(path, text)| (path.into(), text.into()))).unwrap();
    Session::start(Library::default(), sources, Start::default()).unwrap()
}

fn feed(session: &mut Session, amount: u32) {
    let commands = session.simulation().command(1, "feed", &serde_json::json!({ "amount": amount })).unwrap();
    session.input(Input::Commands(commands)).unwrap();
}

/// The next stop's tick and line, and the state there.
fn go(debugger: &mut Debugger, session: &mut Session, motion: Motion) -> (u32, u32, String) {
    debugger.resume(motion);
    for _ in 0..1000 {
        debugger.poll(Some(session));
        if let Some(stop) = debugger.stop() {
            return (stop.tick.0, stop.frames[0].line, debugger.evaluate(0, "saved").unwrap().value);
        }
        debugger.tick(Some(session));
    }
    panic!("it never stopped");
}

#[test]
fn the_replica_of_each_game_keeps_the_hash_of_the_match() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../base_game");
    let library = Library::of_folders(vec![folder.into()], "unused".into());
    for game in ["tower", "dungeon", "rts"] {
        let sources = library.sources(game, &[]).unwrap();
        let mut session =
            Session::start(library.clone(), sources, Start { bots: true, ..Start::default() }).unwrap();
        let mut debugger = Debugger::default();
        debugger.breakpoints.set_writes(vec![Breakpoint::on_write("#999999.x")]);
        assert!((0..60).all(|_| debugger.tick(Some(&mut session))), "{game}");
        assert_eq!(debugger.take_events(), [], "{game}");
        let replica = debugger.replica().unwrap().snapshot().unwrap();
        assert_eq!(replica.checksum(), session.snapshot().unwrap().checksum(), "{game}");
    }
}

#[test]
fn steps_back_retrace_steps_forwards_through_ticks_commands_and_memos() {
    let (mut session, mut debugger) = (pond(), Debugger::default());
    for tick in 0..6 {
        (0..tick % 3).for_each(|amount| feed(&mut session, amount + 1));
        session.tick().unwrap();
    }
    let hash = session.snapshot().unwrap().checksum();
    session.seek(Tick(0)).unwrap();
    debugger.pause();
    let mut stops = vec![go(&mut debugger, &mut session, Motion::Continue)];
    stops.extend((0..30).map(|_| go(&mut debugger, &mut session, Motion::In)));
    assert_eq!(
        Vec::from_iter(stops.iter().take(12).map(|stop| stop.1)),
        [9, 10, 11, 10, 11, 6, 9, 10, 11, 10, 11, 6]
    );
    for stop in stops.iter().rev().skip(1) {
        assert_eq!(&go(&mut debugger, &mut session, Motion::Back), stop);
    }
    debugger.resume(Motion::Continue);
    while session.now() < Tick(6) {
        debugger.tick(Some(&mut session));
    }
    assert_eq!(session.snapshot().unwrap().checksum(), hash);
}

#[test]
fn a_command_that_the_window_has_applied_is_stopped_in_and_not_lost() {
    let (mut session, mut debugger) = (pond(), Debugger::default());
    debugger.breakpoints.set(FILE, POND, vec![Breakpoint::at(6)]);
    debugger.tick(Some(&mut session));
    feed(&mut session, 2);
    feed(&mut session, 5);
    for fed in [0, 2] {
        assert_eq!(
            go(&mut debugger, &mut session, Motion::Continue),
            (1, 6, format!("{{ fed = {fed}, sum = 5 }}"))
        );
    }
    debugger.resume(Motion::Continue);
    assert!(debugger.tick(Some(&mut session)));
    assert_eq!(session.console("saved.fed, saved.sum").unwrap(), "7, 24");
}

#[test]
fn a_jump_along_the_timeline_ends_a_stop() {
    let (mut session, mut debugger) = (pond(), Debugger::default());
    debugger.breakpoints.set(FILE, POND, vec![Breakpoint::at(9).when("world.tick() % 20 == 0")]);
    assert_eq!(go(&mut debugger, &mut session, Motion::Continue).0, 20);
    assert_eq!(go(&mut debugger, &mut session, Motion::Continue).0, 40);
    let hash = session.snapshot().unwrap().checksum();
    session.keep_checkpoint_behind(4).unwrap();
    assert_eq!((session.now(), session.snapshot().unwrap().checksum()), (Tick(39), hash));
    debugger.take_events();
    session.seek(Tick(3)).unwrap();
    debugger.poll(Some(&mut session));
    assert_eq!(debugger.take_events(), [Event::Resumed]);
    assert_eq!(go(&mut debugger, &mut session, Motion::Continue).0, 20);
    assert_eq!(debugger.stop().unwrap().reason, Reason::Breakpoint);
}

#[test]
fn a_line_is_followed_through_edits() {
    let old = "local a = 1\nlocal b = 2\nprint(a + b)\nreturn a";
    for (new, lines) in [
        ("-- new\r\n\r\nlocal a = 1\r\n  local b = 2\r\nprint(a + b)\r\nreturn a\r\n", [3, 4, 5, 6]),
        ("local a = 1\nprint(a + b)\nreturn a", [1, 2, 2, 3]),
        ("local a = 1\nlocal b = 2\nlocal c = 3\nprint(a + c)\nreturn a", [1, 2, 4, 5]),
    ] {
        assert_eq!([1, 2, 3, 4].map(|line| follow_line(old, new, line)), lines, "{new}");
    }
}
