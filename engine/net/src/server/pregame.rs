//! A room before its match. Each change to its plan gets a dry run.

use moonkeep_sim::{Seat, Session};

use super::dry_run::{in_plain_words, load, start_of, try_start};
use super::room::Room;
use super::saving::now_in_milliseconds;
use super::secrets;
use super::storage::{JOURNAL, SAVE};
use crate::lobby::{MemberId, Pace, Place, Plan, Stage, seat_of};
use crate::refusal::Refusal;
use crate::{limits, wire};

impl Room<'_> {
    fn must_be_gathering(&self) -> Result<(), Refusal> {
        if self.record.state.stage == Stage::Gathering {
            Ok(())
        } else {
            Err("The match has started.".into())
        }
    }

    /// Brings the seats and the form up to date with the plan. One that fails keeps the seats as they were.
    pub fn plan_again(&mut self) {
        self.record.awaited_memory = None;
        self.record.state.problem = self.try_plan().err().map(|refusal| refusal.0);
        self.keep_to_budget();
    }

    /// An error is what the lobby shows. For a mod that does not load, that is what its maker needs.
    fn try_plan(&mut self) -> Result<(), Refusal> {
        let (state, automatic) = (&mut self.record.state, self.record.automatic);
        let simulation = match &mut self.dry_run {
            Some(simulation) => simulation,
            none => none.insert(load(self.hub, &state.plan).map_err(|problems| problems.to_string())?),
        };
        state.form = simulation.form().map_err(|problem| problem.to_string())?;
        let seats = try_start(simulation, &state.plan).map_err(|problem| {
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

    pub fn change_plan(&mut self, plan: Plan) -> Result<(), Refusal> {
        self.must_be_gathering()?;
        self.hub.check(&plan)?;
        let state = &mut self.record.state;
        if (&plan.game, &plan.mods) != (&state.plan.game, &state.plan.mods) {
            self.dry_run = None;
        }
        state.plan = plan;
        // They agreed to something else.
        state.members.iter_mut().for_each(|member| member.ready = false);
        self.plan_again();
        Ok(())
    }

    pub fn set(&mut self, id: MemberId, name: String, value: &str) -> Result<(), Refusal> {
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
            return Err(format!("{name} must be one of {}.", setting.options.join(", ")).into());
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
            return Err(problem.into());
        }
        Ok(())
    }

    pub fn keep_for_bot(&mut self, seat: u32, on: bool) -> Result<(), Refusal> {
        let state = &mut self.record.state;
        if state.holder(seat).is_some() {
            return Err("Someone has that seat.".into());
        }
        state.places.get_mut((seat as usize).wrapping_sub(1)).ok_or("There is no such seat.")?.bot = on;
        Ok(())
    }

    pub fn start_when_ready(&mut self) -> Result<(), Refusal> {
        self.must_be_gathering()?;
        if let Some(member) = self.record.state.awaited() {
            return Err(format!("{} is not ready.", member.name).into());
        }
        self.record.state.problem.clone().map_or_else(|| self.start(), |problem| Err(problem.into()))
    }

    pub fn start_if_full(&mut self) {
        let state = &self.record.state;
        let all_here = state.members.iter().all(|member| member.present || member.seat.is_none());
        let waiting = self.record.automatic && state.stage == Stage::Gathering && state.problem.is_none();
        let full = all_here && state.open_seats().next().is_none();
        if waiting
            && full
            && let Err(Refusal(problem)) = self.start()
        {
            self.announce(problem);
        }
    }

    fn start(&mut self) -> Result<(), Refusal> {
        self.dry_run = None;
        self.keep_to_budget();
        let plan = &self.record.state.plan;
        let seed = plan.seed.map_or_else(|| secrets::random().map(|drawn| (drawn % 1_000_000) as u64), Ok)?;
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
