//! What one run looks for, and what it finds. `debugger/tracer.lua` describes each field.

use moonkeep_base::Problem;
use moonkeep_rules::Tick;
use serde::{Deserialize, Serialize};

use crate::breakpoints::Placed;
use crate::stop::Frame;

#[derive(Clone, Default, Serialize)]
pub(crate) struct StepGoal {
    pub depth: Option<u32>,
    pub leaves: bool,
    pub script: Option<u64>,
    pub file: Option<String>,
    pub line: Option<u32>,
    pub is_exact: bool,
    pub or_end: bool,
}

#[derive(Default, Serialize)]
pub(crate) struct Plan {
    pub after: u64,
    pub before: Option<u64>,
    pub keeps_last: bool,
    pub is_search: bool,
    pub prints: bool,
    pub step: Option<StepGoal>,
    pub points: Vec<Placed>,
}

impl Plan {
    /// Goes to a count, or to the end if that comes first.
    pub fn to_count(count: u64) -> Self {
        let step = Some(StepGoal { is_exact: true, or_end: true, ..StepGoal::default() });
        Self { after: count.saturating_sub(1), step, is_search: true, ..Self::default() }
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum HitKind {
    Step,
    Breakpoint,
    Write,
}

#[derive(Clone, Deserialize)]
pub(crate) struct Hit {
    pub count: u64,
    pub kind: HitKind,
    pub ids: Vec<u32>,
    pub detail: Option<String>,
}

#[derive(Default, Deserialize)]
pub(crate) struct Outcome {
    pub count: u64,
    pub is_abandoned: bool,
    pub hit: Option<Hit>,
    /// Each breakpoint's id and count.
    pub hits: Vec<(u32, u32)>,
    pub output: Vec<String>,
    pub tick: Tick,
    pub frames: Vec<Frame>,
    pub depth: Option<u32>,
    pub script: Option<u64>,
    #[serde(skip)]
    pub fault: Option<Problem>,
}
