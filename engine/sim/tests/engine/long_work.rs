//! A start and a new level may take far more steps than a tick, and a program with a window runs them on the side.

use std::sync::Mutex;

use moonkeep_sim::{Input, Loading, LongWork, Task, Tick, is_deferred};
use serde_json::json;

use crate::*;

/// `toil(n)` takes about n million steps, and little time, since `<` is charged by the length of its left side.
const RULES: &str = "local saved = state { level = 0 } local long, short = ('a'):rep(2 ^ 23), ('a'):rep(1)
    local function toil(millions) for _ = 1, math.ceil(millions * 1e6 / 8192) do assert(not (long < short)) end end
    local function level(millions)
        world.reset() toil(millions) --!
        world.loading(0.5, 'Rivers') saved.level += math.random(1000)
    end
    command 'descend' { apply = function() level(40) end }
    system 'stairs' { run = function() if world.tick() == 3 then level(40) end end }
    game { setup = { toil = 0 }, start = function(setup) toil(setup.toil) world.loading(1, 'Done') end }";

fn checksum(session: &mut Session) -> String {
    session.snapshot().unwrap().checksum().to_string()
}

fn run(work: &LongWork) -> (Result<Snapshot, moonkeep_sim::Problems>, Loading) {
    let (work, loading) = (work.clone(), Arc::new(Mutex::new(Loading::default())));
    let watcher = Arc::downgrade(&loading);
    let done = Task::start(move || work.run(watcher)).wait().unwrap();
    (done, loading.lock().unwrap().clone())
}

fn finish_step(session: &mut Session) {
    let work = session.deferred_step().unwrap().expect("it should have been deferred");
    let (done, loading) = run(&work);
    assert_eq!((loading.done, loading.text.as_str()), (Some(0.5), "Rivers"));
    session.finish(&work, done).unwrap();
}

fn toiling(millions: u32) -> Start {
    Start { seed: 3, setup: [("toil".into(), millions.into())].into_iter().collect(), bots: false }
}

#[test]
fn a_start_and_a_new_level_have_more_steps_than_a_tick() {
    let mut simulation = Simulation::load_quietly(pond(RULES)).unwrap();
    simulation.start(&toiling(1000)).unwrap();
    (0..3).for_each(|_| simulation.tick().unwrap());
    assert!((40_000_000..50_000_000).contains(&simulation.steps()), "{}", simulation.steps());
    let runaway = simulation.start(&toiling(2000)).unwrap_err().to_string();
    assert_says(&runaway, &["init.lua:2\n", "limit of 1500 million steps"]);
}

#[test]
fn only_the_first_reset_of_a_tick_gives_steps_and_only_to_that_tick() {
    let looping = RULES.replace("== 3 then level(40)", "== 1 then while true do level(100) end");
    assert_says(&failure_of(pond(&looping)), &["limit of 1500 million steps"]);
    let mut simulation = started(&RULES.replace("== 3 then level(40)", "== 1 then level(1) else toil(40)"));
    simulation.tick().unwrap();
    assert_says(&simulation.tick().unwrap_err().message, &["limit of 30 million steps"]);
}

#[test]
fn a_deferred_start_gives_the_same_match() {
    let mut plain = Session::start(Library::default(), Sources::clone(&pond(RULES)), toiling(40)).unwrap();
    let mut hasty = session(RULES);
    hasty.simulation().defer_long_work(true);
    assert!(is_deferred(&hasty.restart(toiling(40)).unwrap_err().0[0]));
    let work = hasty.deferred_restart(toiling(40));
    hasty.finish(&work, run(&work).0).unwrap();
    assert_eq!((checksum(&mut hasty), hasty.how_it_began()), (checksum(&mut plain), toiling(40)));
}

#[test]
fn a_deferred_tick_or_command_gives_the_same_match_and_the_same_past() {
    let (mut plain, mut hasty) = (session(RULES), session(RULES));
    hasty.simulation().defer_long_work(true);
    (0..3).for_each(|_| plain.tick().unwrap());
    assert!(is_deferred(&(0..3).find_map(|_| hasty.tick().err()).unwrap()));
    assert_eq!(hasty.now(), Tick(2));
    finish_step(&mut hasty);
    assert_eq!(checksum(&mut hasty), checksum(&mut plain));

    let descend = Input::Commands(plain.simulation().command(1, "descend", &json!({})).unwrap());
    plain.input(descend.clone()).unwrap();
    assert!(is_deferred(&hasty.input(descend).unwrap_err()));
    finish_step(&mut hasty);
    plain.tick().and(hasty.tick()).unwrap();
    assert_eq!(checksum(&mut hasty), checksum(&mut plain));
    hasty.replay().unwrap().check().unwrap();
    hasty.seek(Tick(1)).and(hasty.seek(Tick(4))).unwrap();
    assert_eq!(checksum(&mut hasty), checksum(&mut plain));
}

#[test]
fn a_deferred_level_that_fails_is_a_fault_at_its_line_and_one_that_is_left_ends() {
    let mut session = session(&RULES.replace("toil(millions) --!", "toil(millions) error 'no stairs'"));
    session.simulation().defer_long_work(true);
    (0..3).find_map(|_| session.tick().err()).unwrap();
    let work = session.deferred_step().unwrap().unwrap();
    session.finish(&work, run(&work).0).unwrap();
    assert_says(&session.fault().unwrap().to_string(), &["init.lua:4\n", "no stairs", "millions = 40"]);
    assert!(session.now() == Tick(2) && session.deferred_step().unwrap().is_none());

    let left = LongWork::start(Library::default(), pond(RULES), toiling(0), None);
    assert!(run(&left).0.is_ok() && left.run(Default::default()).is_err());
}
