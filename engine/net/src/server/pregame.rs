//! A room before its match. Each plan is rehearsed, so the lobby shows the seats and teams that the game really makes.

use std::sync::Arc;

use moonkeep_sim::{Form, Problem, Problems, Seat, Seating, Session, Simulation, Start};

use super::archive::{JOURNAL, SAVE};
use super::hub::{self, Hub};
use super::room::Room;
use super::saving::now_in_milliseconds;
use crate::lobby::{MemberId, PLAYERS, Pace, Place, Plan, Stage, seat_of};
use crate::{limits, wire};

pub(super) fn load(hub: &Hub, plan: &Plan) -> Result<Simulation, Problems> {
    let sources = hub.config.library.sources(&plan.game, &plan.mods)?;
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
fn start_of(simulation: &Simulation, plan: &Plan, seed: u64) -> Result<(Start, bool), Problem> {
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
fn in_plain_words(problem: &Problem, form: &Form) -> String {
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
pub(super) fn rehearse(simulation: &mut Simulation, plan: &Plan) -> Result<Vec<Seat>, Problem> {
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

impl Room<'_> {
    fn must_be_gathering(&self) -> Result<(), String> {
        if self.record.state.stage == Stage::Gathering {
            Ok(())
        } else {
            Err("The match has started.".into())
        }
    }

    /// Brings the seats and the form up to date with the plan. One that fails keeps the seats as they were.
    pub fn plan_again(&mut self) {
        self.record.awaited_memory = None;
        self.record.state.problem = self.rehearse_plan().err();
        self.keep_to_budget();
    }

    /// An error is what the lobby shows. For a mod that does not load, that is what its maker needs.
    fn rehearse_plan(&mut self) -> Result<(), String> {
        let (state, automatic) = (&mut self.record.state, self.record.automatic);
        let simulation = match &mut self.rehearsal {
            Some(simulation) => simulation,
            none => none.insert(load(self.hub, &state.plan).map_err(|problems| problems.to_string())?),
        };
        state.form = simulation.form().map_err(|problem| problem.to_string())?;
        let seats = rehearse(simulation, &state.plan).map_err(|problem| {
            self.hub.log(&format!("room {}: its match cannot start:\n{problem}", state.id));
            in_plain_words(&problem, &state.form)
        })?;
        let seats = (1..).zip(seats).map(|(number, Seat { name, team, .. })| {
            let kept = state.places.get(number as usize - 1).is_some_and(|place| place.bot);
            Place { name, team, bot: kept || automatic && number > state.plan.players }
        });
        state.places = seats.collect();
        for index in 0..state.members.len() {
            if state.members[index].seat.is_some_and(|seat| seat as usize > state.places.len()) {
                let open = state.open_seats().next();
                state.members[index].seat = open;
            }
        }
        Ok(())
    }

    pub fn change_plan(&mut self, plan: Plan) -> Result<(), String> {
        self.must_be_gathering()?;
        self.hub.check(&plan)?;
        let state = &mut self.record.state;
        if (&plan.game, &plan.mods) != (&state.plan.game, &state.plan.mods) {
            self.rehearsal = None;
        }
        state.plan = plan;
        // They agreed to something else.
        state.members.iter_mut().for_each(|member| member.ready = false);
        self.plan_again();
        Ok(())
    }

    pub fn set(&mut self, id: MemberId, name: String, value: &str) -> Result<(), String> {
        self.must_be_gathering()?;
        let (value, own) = (wire::line(value, "A setting", limits::SETTING)?, self.member(id)?.seat);
        let state = &self.record.state;
        let setting = state.form.settings.iter().find(|setting| setting.name == name);
        let setting = setting.ok_or_else(|| format!("The game has no setting \"{name:.64}\"."))?;
        let is_own = own.is_some() && seat_of(&name) == own;
        if !is_own && state.host != Some(id) {
            return Err("Only the host may do that.".into());
        }
        if !(value.is_empty() || setting.options.is_empty() || setting.options.contains(&value)) {
            return Err(format!("{name} must be one of {}.", setting.options.join(", ")));
        }
        let before = state.plan.clone();
        let state = &mut self.record.state;
        state.plan.setup.insert(name, value);
        state.plan.setup.retain(|_, value| !value.is_empty());
        state.members.iter_mut().for_each(|member| member.ready &= is_own);
        self.plan_again();
        // With no host to put it right, a plan that cannot start would hold everyone up.
        if let Some(problem) = self.record.state.problem.clone().filter(|_| self.record.automatic) {
            self.record.state.plan = before;
            self.plan_again();
            return Err(problem);
        }
        Ok(())
    }

    pub fn keep_for_bot(&mut self, seat: u32, on: bool) -> Result<(), String> {
        let state = &mut self.record.state;
        if state.holder(seat).is_some() {
            return Err("Someone has that seat.".into());
        }
        state.places.get_mut((seat as usize).wrapping_sub(1)).ok_or("There is no such seat.")?.bot = on;
        Ok(())
    }

    pub fn start_when_ready(&mut self) -> Result<(), String> {
        self.must_be_gathering()?;
        if let Some(member) = self.record.state.awaited() {
            return Err(format!("{} is not ready.", member.name));
        }
        self.record.state.problem.clone().map_or_else(|| self.start(), Err)
    }

    pub fn start_if_full(&mut self) {
        let state = &self.record.state;
        let all_here = state.members.iter().all(|member| member.present || member.seat.is_none());
        let waiting = self.record.automatic && state.stage == Stage::Gathering && state.problem.is_none();
        let full = all_here && state.open_seats().next().is_none();
        if waiting
            && full
            && let Err(problem) = self.start()
        {
            self.announce(problem);
        }
    }

    fn start(&mut self) -> Result<(), String> {
        self.rehearsal = None;
        self.keep_to_budget();
        let plan = &self.record.state.plan;
        let seed = plan.seed.map_or_else(|| hub::draw().map(|drawn| (drawn % 1_000_000) as u64), Ok)?;
        let begin = || {
            let simulation = load(self.hub, plan)?;
            let (start, _) = start_of(&simulation, plan, seed)?;
            Session::begin(self.hub.config.library.clone(), simulation, start)
        };
        let session =
            begin().map_err(|problems| self.record.state.problem.insert(problems.to_string()).clone())?;
        self.log(&format!("starts with seed {seed}"));
        (self.record.state.stage, self.record.began) = (Stage::Playing, now_in_milliseconds());
        self.play(session);
        Ok(())
    }

    pub fn gather_again(&mut self) {
        if self.is_held() {
            self.set_aside(&[JOURNAL, SAVE]);
        }
        // A replay that cannot be written has been logged.
        let _ = self.close_match();
        let state = &mut self.record.state;
        (state.stage, state.pace) = (Stage::Gathering, Pace::default());
        state.members.iter_mut().for_each(|member| member.ready = false);
        self.record.awaited_memory = None;
        self.load();
    }
}
