//! The steps that the server has confirmed. The session's own past will not do, since each prediction replaces it.

use std::sync::Arc;

use moonkeep_sim::{
    Input, Library, PackedSnapshot, Problem, Problems, Replay, Session, Snapshot, Sources, Tick,
};

pub(super) struct Recording {
    beginning: PackedSnapshot,
    rules: Arc<Sources>,
    pub inputs: Vec<(Tick, Input)>,
}

impl Recording {
    /// For a session that has just been given a snapshot.
    pub fn begin(session: &Session) -> Self {
        let (beginning, rules) = session.beginning();
        Self { beginning: beginning.pack(), rules, inputs: Vec::new() }
    }

    /// A session of its own at the state that the steps have led to, with them as its past.
    pub fn open(&self, library: Library, rules: &Sources, end: &Snapshot) -> Result<Session, Problems> {
        let replay =
            Replay::assemble((&self.beginning.unpack(), self.rules.clone()), self.inputs.clone(), end);
        let mut session = Session::resume(library, rules.clone(), end)?;
        match session.prepend(replay, end) {
            true => Ok(session),
            false => Err(Problem::new("the recording does not lead to this match").into()),
        }
    }
}
