//! Trying a plan's start, so that the lobby shows the seats and teams that the game really makes.

use std::sync::Arc;

use moonkeep_sim::{Form, Problem, Problems, Seat, Seating, Simulation, Start};

use super::config::Opening;
use super::hub::Hub;
use super::saved_room::Record;
use crate::lobby::{PLAYERS, Plan, seat_of};

pub(super) fn load(hub: &Hub, plan: &Plan) -> Result<Simulation, Problems> {
    let sources = hub.read_mods(plan)?;
    hub.watch(&sources);
    let simulation = Simulation::load_quietly(Arc::new(sources))?;
    if !simulation.is_playable() {
        return Err(Problem::new(format!(
            "mod \"{}\" declares no game, so there is nothing to play",
            plan.game
        ))
        .into());
    }
    Ok(simulation)
}

/// How a plan's match starts, and whether the game makes its own seats.
pub(super) fn start_of(simulation: &Simulation, plan: &Plan, seed: u64) -> Result<(Start, bool), Problem> {
    let mut setup = plan.setup.clone();
    let counted = simulation.form()?.settings.into_iter().find(|setting| setting.name == PLAYERS);
    if let Some(setting) = &counted {
        let most = setting.options.last().and_then(|most| most.parse::<u32>().ok());
        if let Some(most) = most.filter(|most| plan.players > *most) {
            return Err(too_many_seats(most, plan.players));
        }
        let least = setting.options.first().and_then(|least| least.parse().ok()).unwrap_or(1);
        setup.entry(PLAYERS.into()).or_insert_with(|| plan.players.max(least).to_string());
    }
    let setup = setup.into_iter().map(|(name, value)| (name, value.into())).collect();
    Ok((Start { seed, setup, bots: false }, counted.is_some()))
}

fn too_many_seats(most: u32, wanted: u32) -> Problem {
    Problem::new(format!("this match has seats for {most} players, not {wanted}")).hint("ask for fewer")
}

/// What is wrong with a setup, as a sentence for players: with no file and no line of Lua.
pub(super) fn in_plain_words(problem: &Problem, form: &Form) -> String {
    let mut text = problem.message.clone();
    text.extend(problem.hint.iter().map(|hint| format!(": {hint}")));
    for name in form.settings.iter().map(|setting| &setting.name) {
        let words = match (name.rsplit_once('_'), seat_of(name)) {
            (Some((noun, _)), Some(seat)) => format!("the {} of seat {seat}", noun.replace('_', " ")),
            _ => name.replace('_', " "),
        };
        text = text.replace(&format!("setup.{name}"), name).replace(name, &words);
    }
    let mut letters = text.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// Starts a plan's match, and returns its seats.
pub(super) fn try_start(simulation: &mut Simulation, plan: &Plan) -> Result<Vec<Seat>, Problem> {
    let (start, own_seats) = start_of(simulation, plan, plan.seed.unwrap_or(0))?;
    simulation.start(&start)?;
    let made = simulation.seats()?.len() as u32;
    if own_seats && made < plan.players {
        return Err(too_many_seats(made, plan.players));
    }
    (made + 1..=plan.players)
        .try_for_each(|seat| simulation.assign(&Seating { seat, name: None, bot: false }))?;
    simulation.seats()
}

/// The server's own room, if its match could start.
pub(super) fn own_room(hub: &Hub, opening: &Opening) -> Result<Record, Problems> {
    let mut simulation = load(hub, &opening.plan)?;
    try_start(&mut simulation, &opening.plan)?;
    let mut record = Record::new(simulation.form()?.title, opening.plan.clone(), true);
    (record.state.pace.speed, record.opening) = (opening.speed, Some(opening.clone()));
    Ok(record)
}
