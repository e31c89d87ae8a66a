//! The client's side of a running match.

use moonkeep_sim::{Commands, Problem, Problems, Session, Sources};

use super::replica::Context;
use super::{Client, News, Status};
use crate::lobby::Stage;
use crate::protocol::Request;
use crate::{limits, wire};

/// A client that is this many seconds behind skips to a fresh snapshot.
const HOPELESS: f32 = 20.0;
/// With no screen, this many ticks are run between looks at the connection.
const BATCH: u32 = 100;
/// Messages of commands that may be on their way at once.
const MOST_PENDING: usize = 64;

impl Client {
    /// The room's match, once, when its first snapshot and its mods have come.
    pub fn take_match(&mut self) -> Option<Session> {
        self.replica.begin(&self.library, &self.cache).unwrap_or_else(|problems| {
            self.fail(problems);
            None
        })
    }

    /// Whether the session that [`Self::take_match`] gave is still the room's match.
    pub fn in_match(&self) -> bool {
        self.replica.is_running() && !matches!(self.status, Status::Failed(_))
    }

    /// Whether the session has reached the end of the match, and agrees with the server there.
    pub fn finished(&self) -> bool {
        self.replica.finished
    }

    /// The match since the last snapshot that the server sent, as a session of its own. It shows through the fog, so a
    /// player has it only when the match is over, or when no other person has a seat.
    pub fn replay(&self, session: &mut Session) -> Result<Session, Problems> {
        self.room.as_ref().ok_or_else(|| Problem::new("The match is over."))?;
        if self.has_rival() {
            return Err(Problem::new(
                "The replay shows what others hide, so it opens when the match is over.",
            )
            .into());
        }
        let (past, end) = (session.replay()?, session.snapshot()?);
        let mut copy =
            Session::resume(self.library.clone(), Sources::clone(session.simulation().sources()), &end)?;
        match copy.prepend(past, &end) {
            true => Ok(copy),
            false => Err(Problem::new("the recording does not lead to this match").into()),
        }
    }

    /// Whether this player is in a running match with another person, who could be wronged by a look at all of it.
    pub fn has_rival(&self) -> bool {
        let Some((me, room)) = &self.room else { return false };
        let is_another_seated = room.members.iter().any(|member| member.id != *me && member.seat.is_some());
        room.stage == Stage::Playing && is_another_seated && self.me().is_some_and(|me| me.seat.is_some())
    }

    /// How many messages of commands are shown, but not yet confirmed.
    pub fn pending(&self) -> usize {
        self.replica.pending()
    }

    /// Sends what the view has asked for, as [`Self::command`] does.
    pub fn send_outbox(&mut self, session: &mut Session) {
        match session.simulation().take_outbox() {
            Ok(None) => {}
            Ok(Some(commands)) => self.command(session, commands),
            Err(problem) => self.news.push(News::Refused(problem.message)),
        }
    }

    /// Sends commands, and shows them in the session at once.
    pub fn command(&mut self, session: &mut Session, commands: Commands) {
        let number = self.commands_sent + 1;
        let request = Request::Commands { number, commands: commands.to_json() };
        let refusal = if self.status != Status::Online {
            "There is no connection to the server."
        } else if self.room().is_none_or(|room| room.stage != Stage::Playing) {
            "The match is over."
        } else if self.me().is_none_or(|me| me.seat.is_none()) {
            "You are only watching."
        } else if self.pending() >= MOST_PENDING || wire::json(&request).len() > limits::REQUEST {
            "That is too many commands at once."
        } else {
            self.commands_sent = number;
            self.ask(request);
            return self
                .replica
                .predict(session, number, commands)
                .unwrap_or_else(|problems| self.fail(problems));
        };
        self.news.push(News::Refused(refusal.into()));
    }

    /// Follows the server: evenly, for a screen on which `seconds` have passed, or with none as fast as it can.
    /// It returns how far the last tick's moves have got, from 0 to 1.
    pub fn drive(&mut self, session: &mut Session, seconds: Option<f32>) -> f32 {
        let Some((me, room)) = self.room.as_ref().filter(|_| self.in_match()) else { return 1.0 };
        let rate = session.simulation().tick_rate() as f32 * room.pace.speed.max(0.01);
        let flowing = room.stage == Stage::Playing && !room.pace.paused && room.problem.is_none();
        let (backlog, mut requests) = (self.replica.backlog(), Vec::new());
        if backlog as f32 > HOPELESS * rate {
            self.replica.skip();
            requests.push(Request::Resync { parted: None });
        }
        let most = seconds.map_or(BATCH, |seconds| self.jitter_buffer.due(seconds, rate, backlog));
        let (cache, news) = (&self.cache, &mut self.news);
        let mut context = Context { session, cache, me: *me, news, requests: &mut requests };
        match self.replica.advance(&mut context, most, flowing) {
            Ok(ticks) => self.jitter_buffer.ran(ticks),
            Err(problems) => self.fail(problems),
        }
        requests.into_iter().for_each(|request| self.ask(request));
        self.jitter_buffer.between()
    }
}
