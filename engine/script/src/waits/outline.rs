//! What a save keeps of a waiting function's source, so that its waits can be found again after an edit.

use serde::{Deserialize, Serialize};

/// Statements in one function that waits.
pub(super) const MOST_STEPS: usize = 5000;

/// A waiting function, without its code.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Outline {
    pub(super) parameters: Vec<String>,
    /// A hash of each statement, as `steps.rs` lists them.
    pub(super) steps: Vec<u32>,
    pub(super) waits: Vec<Wait>,
    pub(super) locals: Vec<Local>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Wait {
    /// The function that it calls, or "inner".
    pub kind: String,
    /// The start of it, for messages.
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    pub line: usize,
    /// Its place among the steps.
    pub step: usize,
    /// The last local that was declared in its scope.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scope: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Role {
    Value,
    /// The place that a numeric `for` has reached.
    Count,
    /// The same for a loop over a table.
    Walk,
    /// A variable of the loop before it.
    Variable,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Local {
    /// Its name in a frame: `x`, or `x 2` for one that hides an `x`. Loops are `for`, `for 2` and so on.
    pub key: String,
    pub role: Role,
    /// A hash of its declaration.
    pub text: u32,
    /// The local that was declared before it in its scope.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outer: Option<usize>,
}

impl Local {
    pub fn name(&self) -> &str {
        self.key.split(' ').next().unwrap_or_default()
    }

    pub fn is_loop(&self) -> bool {
        matches!(self.role, Role::Count | Role::Walk)
    }
}

impl Outline {
    pub(super) fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// The text may come from a damaged save.
    pub fn from_text(text: &str) -> Option<Self> {
        let outline: Self = serde_json::from_str(text).ok()?;
        let (steps, locals) = (outline.steps.len(), outline.locals.len());
        let is_whole = steps <= MOST_STEPS
            && outline.waits.len() <= steps
            && outline.waits.iter().all(|wait| wait.step < steps && wait.scope < Some(locals))
            && outline.locals.iter().enumerate().all(|(place, local)| local.outer < Some(place));
        is_whole.then_some(outline)
    }

    /// The locals that a wait can see or that are hidden from it, outermost first.
    pub(super) fn scope(&self, wait: &Wait) -> Vec<&Local> {
        // Luau allows 200 in a function.
        let places = std::iter::successors(wait.scope, |place| self.locals[*place].outer).take(400);
        let mut scope: Vec<_> = places.map(|place| &self.locals[place]).collect();
        scope.reverse();
        scope
    }
}
