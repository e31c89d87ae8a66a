//! The client's copy of a match: the server's steps, with the player's own commands predicted on top.
//!
//! A prediction applies the commands that are on their way, under a journal of writes. Before each
//! of the server's steps it is undone, and afterwards made again. It never runs ticks ahead, so nothing that is
//! moving has to be pulled back.

use std::collections::VecDeque;
use std::sync::Arc;

use moonkeep_sim::{Commands, Input, Library, Problem, Problems, Session, Snapshot, Sources, Tick};
use serde_json::Value as Json;

use super::cache::Cache;
use super::news::News;
use crate::lobby::MemberId;
use crate::protocol::{FileList, Request, Step};

const MOST_DIFFERENCES: usize = 8;

/// What a replica works with, and where it leaves what it has to say.
pub(super) struct Context<'a> {
    pub session: &'a mut Session,
    pub cache: &'a Cache,
    pub me: MemberId,
    pub news: &'a mut Vec<News>,
    pub requests: &'a mut Vec<Request>,
}

/// The state as it was when it was found to differ from the server's.
struct Desync {
    tick: Tick,
    agreed: Tick,
    ours: Option<Snapshot>,
    reported: bool,
}

#[derive(Default)]
pub(super) struct Replica {
    steps: VecDeque<Step>,
    /// How many of them are ticks.
    backlog: u32,
    /// The rules that the session runs; none until it has been made.
    rules: Option<FileList>,
    /// Whether steps are thrown away until the next snapshot.
    skipping: bool,
    pending: VecDeque<(u32, Commands)>,
    agreed: Tick,
    desync: Option<Desync>,
    pub finished: bool,
}

impl Replica {
    pub fn is_running(&self) -> bool {
        self.rules.is_some()
    }

    pub fn backlog(&self) -> u32 {
        self.backlog
    }

    pub fn pending(&self) -> usize {
        self.pending.len()
    }

    pub fn push(&mut self, step: Step) {
        self.skipping &= !matches!(step, Step::Begin { .. });
        if !self.skipping {
            self.backlog += u32::from(matches!(step, Step::Tick(_)));
            self.steps.push_back(step);
        }
    }

    /// Gives up on the steps that are waiting, for a snapshot that is on its way.
    pub fn skip(&mut self) {
        self.steps.clear();
        self.pending.clear();
        (self.backlog, self.skipping, self.desync) = (0, true, None);
    }

    /// Makes the session, once the first snapshot and all of its mods have come.
    pub fn begin(&mut self, library: &Library, cache: &Cache) -> Result<Option<Session>, Problems> {
        let (None, Some(Step::Begin { rules, snapshot })) = (&self.rules, self.steps.front()) else {
            return Ok(None);
        };
        let Some(sources) = cache.sources(rules) else { return Ok(None) };
        let mut session = Session::resume(library.clone(), sources?, &Snapshot::from_json(snapshot)?)?;
        session.keep_no_checkpoints();
        (self.rules, self.agreed) = (Some(rules.clone()), session.now());
        self.steps.pop_front();
        Ok(Some(session))
    }

    /// Shows commands at once, which have just been sent under this number.
    pub fn predict(
        &mut self,
        session: &mut Session,
        number: u32,
        commands: Commands,
    ) -> Result<(), Problems> {
        session.predict(&commands)?;
        self.pending.push_back((number, commands));
        Ok(())
    }

    fn redo_prediction(&mut self, session: &mut Session) -> Result<(), Problems> {
        for (number, commands) in std::mem::take(&mut self.pending) {
            quietly(session, |session| self.predict(session, number, commands))?;
        }
        Ok(())
    }

    /// Follows the server for at most this many ticks, and returns how many it ran. While ticks are `flowing`, a
    /// prediction is undone only along with one, which hides the join.
    pub fn advance(&mut self, context: &mut Context, most: u32, flowing: bool) -> Result<u32, Problems> {
        if context.session.is_predicting() && flowing && most.min(self.backlog) == 0 {
            return Ok(0);
        }
        let (mut ticks, mut stepped) = (0, false);
        while let Some(step) = self.steps.front() {
            let sources = match step {
                Step::Tick(_) if ticks == most => break,
                Step::Begin { rules, .. } | Step::Reload(rules) if self.rules.as_ref() != Some(rules) => {
                    let Some(sources) = context.cache.sources(rules) else { break };
                    self.rules = Some(rules.clone());
                    Arc::new(sources?)
                }
                _ => context.session.simulation().sources().clone(),
            };
            if !std::mem::replace(&mut stepped, true) {
                context.session.retract()?;
            }
            let Some(step) = self.steps.pop_front() else { break };
            if matches!(step, Step::Tick(_)) {
                (ticks, self.backlog) = (ticks + 1, self.backlog - 1);
            }
            self.take(context, step, sources)?;
        }
        if stepped {
            self.redo_prediction(context.session)?;
        }
        Ok(ticks)
    }

    /// A step that fails here did not on the server, so the state has parted from the server's.
    fn take(&mut self, context: &mut Context, step: Step, sources: Arc<Sources>) -> Result<(), Problems> {
        let session = &mut *context.session;
        let agrees = match step {
            Step::Begin { snapshot, .. } => return self.begin_again(context, &sources, &snapshot),
            Step::Tick(tick) => session.tick().is_ok() && session.now() == tick,
            Step::Check(checksum) => self.check(session, checksum),
            Step::End(checksum) => {
                self.finished = self.check(session, checksum);
                self.finished
            }
            Step::Commands { from, number, commands } => {
                let input = Input::Commands(Commands::from_json(&commands)?);
                if from == context.me && self.settle(number) {
                    // Their cues were shown when they were predicted.
                    let refusals = quietly(session, |session| session.input(input));
                    refusals
                        .map(|refusals| context.news.extend(refusals.into_iter().map(News::Refused)))
                        .is_ok()
                } else {
                    session.input(input).is_ok()
                }
            }
            Step::Dropped { number, reason } => {
                self.settle(number);
                context.news.push(News::Refused(reason));
                true
            }
            Step::Seat(seating) => session.input(Input::Seat(seating)).is_ok(),
            Step::Console(source) => session.console(&source).is_ok(),
            Step::Reload(_) => {
                let files = session.simulation().sources().changes(&sources);
                context.news.push(News::Reloaded { tick: session.now(), files });
                let reloaded = session.reload(sources).is_ok();
                if !reloaded {
                    self.rules = Some(FileList::default());
                }
                reloaded
            }
        };
        if !agrees && self.desync.is_none() {
            let (tick, ours) = (session.now(), session.simulation().snapshot().ok());
            self.desync = Some(Desync { tick, agreed: self.agreed, ours, reported: false });
            context.requests.push(Request::Resync { parted: Some(tick) });
        }
        Ok(())
    }

    /// Notes that the server has dealt with these commands, and says whether they were pending.
    fn settle(&mut self, number: u32) -> bool {
        let before = self.pending.len();
        self.pending.retain(|(pending, _)| *pending != number);
        self.pending.len() < before
    }

    fn check(&mut self, session: &Session, checksum: u64) -> bool {
        // The server sends the full checksum when it has taken a snapshot anyway.
        let ours = session.simulation();
        let same = || {
            ours.digest() == Ok(checksum) || ours.snapshot().is_ok_and(|ours| ours.checksum().0 == checksum)
        };
        let agrees = self.desync.is_none() && same();
        if agrees {
            self.agreed = session.now();
        }
        agrees
    }

    fn begin_again(
        &mut self,
        context: &mut Context,
        rules: &Arc<Sources>,
        save: &Json,
    ) -> Result<(), Problems> {
        let theirs = Snapshot::from_json(save)?;
        // The server no longer had the tick that differed, but both sides are at one moment here too.
        if let Some(mut desync) = self.desync.take().filter(|desync| !desync.reported) {
            desync.ours = context.session.simulation().snapshot().ok();
            let report = desync.report(&theirs);
            context.requests.push(Request::Report(report.clone()));
            context.news.push(News::Parted(report));
        }
        context.session.adopt(rules, &theirs)?;
        (self.agreed, self.finished) = (theirs.tick(), false);
        Ok(())
    }

    /// Compares the state that differed with the server's of the same tick, and returns the report.
    pub fn compare_with_server(&mut self, save: &Json) -> Result<Option<String>, Problem> {
        let Some(desync) = &mut self.desync else { return Ok(None) };
        desync.reported = true;
        Ok(Some(desync.report(&Snapshot::from_json(save)?)))
    }
}

impl Desync {
    fn report(&self, theirs: &Snapshot) -> String {
        let Self { tick, agreed, .. } = self;
        let mut report = format!("out of step at tick {tick}, having agreed at tick {agreed}; ");
        report += &format!("at tick {}, the client against the server:", theirs.tick());
        match &self.ours {
            None => report += "\n  the client's state cannot be saved",
            Some(ours) => {
                let differences = ours.differences(theirs, MOST_DIFFERENCES);
                report.extend(
                    differences.iter().map(|difference| format!("\n  {:.400}", difference.to_string())),
                );
            }
        }
        report
    }
}

fn quietly<T>(session: &mut Session, work: impl FnOnce(&mut Session) -> T) -> T {
    let was = session.simulation().set_quiet(true);
    let result = work(session);
    session.simulation().set_quiet(was);
    result
}
