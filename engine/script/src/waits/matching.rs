//! Finding the same wait, and the same locals, in a function that has been edited.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::outline::{Local, MOST_STEPS, Outline, Role, Wait};

/// A wait weighs 1. One step outweighs them all, so that steps never change sides to keep a wait in line.
const STEP_WEIGHT: usize = MOST_STEPS;

/// Why a script cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Lost {
    Gone,
    Ambiguous,
    /// A loop around it has become one of another kind, which would have to start over.
    OtherLoop,
}

/// How a script goes on in the new function.
#[derive(Debug, PartialEq, Serialize)]
pub struct Resumption {
    /// The wait's number, from 1.
    wait: usize,
    /// Whether the wait itself is written differently now.
    changed: bool,
    /// For each key of the new frame, the key of the old one that holds its value.
    locals: BTreeMap<String, String>,
}

impl Outline {
    /// Where a script that stands at this wait goes on in `new`: at the same wait, or else at the one with `label`.
    pub fn resume_in(&self, number: usize, new: &Self, label: Option<&str>) -> Result<Resumption, Lost> {
        let wait = self.waits.get(number.wrapping_sub(1)).ok_or(Lost::Gone)?;
        let place = match label.or(wait.label.as_deref()) {
            Some(label) => {
                new.waits.iter().position(|wait| wait.label.as_deref() == Some(label)).ok_or(Lost::Gone)?
            }
            None => by_neighbours(self, wait, new)?,
        };
        let found = &new.waits[place];
        let (before, after) = (self.scope(wait), new.scope(found));
        let pairs = pair_locals(&before, &after);
        let loses_a_loop = (0..before.len()).any(|old| before[old].is_loop() && !pairs.contains(&Some(old)));
        let starts_a_loop = after.iter().zip(&pairs).any(|(local, old)| local.is_loop() && old.is_none());
        if loses_a_loop && starts_a_loop && label.is_none() {
            return Err(Lost::OtherLoop);
        }
        // A migration may have given a value to a local that is new.
        let is_new = |local: &Local| before.iter().all(|old| old.key != local.key);
        let source = |local: &Local, old: Option<usize>| match old {
            Some(old) => Some((local.key.clone(), before[old].key.clone())),
            None => is_new(local).then(|| (local.key.clone(), local.key.clone())),
        };
        let locals = after.iter().zip(pairs).filter_map(|(local, old)| source(local, old)).collect();
        Ok(Resumption { wait: place + 1, changed: self.steps[wait.step] != new.steps[found.step], locals })
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Step {
    text: u32,
    is_wait: bool,
}

/// A label that both outlines have is part of its wait's text, so that no other wait is taken for that one.
fn steps(outline: &Outline, other: &Outline) -> Vec<Step> {
    let labels: BTreeSet<_> = other.waits.iter().filter_map(|wait| wait.label.as_ref()).collect();
    let mut steps: Vec<_> = outline.steps.iter().map(|&text| Step { text, is_wait: false }).collect();
    for wait in &outline.waits {
        let label = wait.label.as_ref().filter(|label| labels.contains(label));
        let text = label.map_or(outline.steps[wait.step], |label| xxh3_64(label.as_bytes()) as u32);
        steps[wait.step] = Step { text, is_wait: true };
    }
    steps
}

/// For each length, the weight of the longest common subsequence of `old` and that much of `new`.
fn common<'a>(
    old: impl Iterator<Item = &'a Step>,
    new: impl ExactSizeIterator<Item = &'a Step> + Clone,
) -> Vec<usize> {
    let mut row = vec![0; new.len() + 1];
    for step in old {
        let (weight, mut diagonal) = (if step.is_wait { 1 } else { STEP_WEIGHT }, 0);
        for (at, other) in new.clone().enumerate() {
            let best = row[at].max(row[at + 1]).max(if step == other { diagonal + weight } else { 0 });
            diagonal = std::mem::replace(&mut row[at + 1], best);
        }
    }
    row
}

/// The steps just before and just after. `None` is an end of the function.
fn neighbours(steps: &[Step], at: usize) -> [Option<Step>; 2] {
    [steps.get(at.wrapping_sub(1)).copied(), steps.get(at + 1).copied()]
}

/// How many neighbours are the same, and how many of those are steps that do something.
fn shared(ours: [Option<Step>; 2], theirs: [Option<Step>; 2]) -> (usize, usize) {
    let same = || ours.iter().zip(&theirs).filter(|(a, b)| a == b);
    (same().count(), same().filter(|(step, _)| step.is_some_and(|step| !step.is_wait)).count())
}

/// The one candidate with the highest score. `None` if there are none.
fn clear_best(
    candidates: impl Iterator<Item = usize>,
    score: impl Fn(usize) -> usize,
) -> Option<Result<usize, Lost>> {
    let scored: Vec<_> = candidates.map(|place| (score(place), place)).collect();
    let &(highest, place) = scored.iter().max()?;
    let is_tied = scored.iter().filter(|(score, _)| *score == highest).count() > 1;
    Some(if is_tied { Err(Lost::Ambiguous) } else { Ok(place) })
}

/// Finds a wait that has no label.
fn by_neighbours(old: &Outline, wait: &Wait, new: &Outline) -> Result<usize, Lost> {
    let (was, now) = (steps(old, new), steps(new, old));
    let before = common(was[..wait.step].iter(), now.iter());
    let after = common(was[wait.step + 1..].iter().rev(), now.iter().rev());
    let most = before.iter().zip(after.iter().rev()).map(|(before, after)| before + after).max();

    let step = |place: usize| new.waits[place].step;
    let kept = |place: usize| before[step(place)] + after[now.len() - step(place) - 1];
    // Whether all else that the edit has kept stays on its own side.
    let fits = |place: &usize| Some(kept(*place)) == most;
    let near = |from: usize, place: usize| shared(neighbours(&was, from), neighbours(&now, step(place)));
    let twins = || (0..new.waits.len()).filter(|place| now[step(*place)] == was[wait.step]);
    if let Some(found) = clear_best(twins().filter(fits), |place| near(wait.step, place).0) {
        return found;
    }

    // It is the only one, and has changed places with other waits alone.
    let is_unique = was.iter().filter(|other| **other == was[wait.step]).count() == 1;
    if let ([only], true) = (&Vec::from_iter(twins())[..], is_unique)
        && Some(kept(*only) / STEP_WEIGHT) == most.map(|most| most / STEP_WEIGHT)
    {
        return Ok(*only);
    }

    // Its arguments were changed, and nothing beside it.
    let is_taken =
        |other: &Wait| other.label.is_some() && old.waits.iter().any(|old| old.label == other.label);
    let of_its_kind = |outline: &'_ Outline| -> Vec<usize> {
        let is_alike = |other: &Wait| other.kind == wait.kind && !is_taken(other);
        (0..outline.waits.len()).filter(|place| is_alike(&outline.waits[*place])).collect()
    };
    let alike = of_its_kind(new);
    let in_place =
        alike.iter().copied().filter(|place| fits(place) && matches!(near(wait.step, *place), (2, 1..)));
    if let Some(found) = clear_best(in_place, |_| 0) {
        return found;
    }
    // A wrapper's only call of what it wraps needs no other sign.
    if let ("inner", &[only], 1) = (wait.kind.as_str(), &alike[..], of_its_kind(old).len()) {
        return Ok(only);
    }

    // It was moved, together with a neighbour.
    let score = |place| near(wait.step, place).1;
    let found = clear_best(twins().filter(|place| score(*place) > 0), score).ok_or(Lost::Gone)??;
    let mut rivals = (0..was.len()).filter(|at| *at != wait.step && was[*at] == was[wait.step]);
    if rivals.any(|at| near(at, found).1 >= score(found)) { Err(Lost::Ambiguous) } else { Ok(found) }
}

/// For each local of the new scope, its place in the old one. Loops are paired first, and take their variables along.
fn pair_locals(old: &[&Local], new: &[&Local]) -> Vec<Option<usize>> {
    fn variables<'a>(scope: &'a [&Local], of: usize) -> impl Iterator<Item = (usize, &'a str)> {
        let after = scope.iter().enumerate().skip(of + 1);
        after.take_while(|(_, local)| local.role == Role::Variable).map(|(at, local)| (at, local.name()))
    }
    // Inner locals first: they are the ones that the code after the wait sees.
    let pair = |pairs: &mut [Option<usize>], is_same: &dyn Fn(usize, usize) -> bool| {
        for now in (0..new.len()).rev() {
            let is_free = |was: &usize| is_same(*was, now) && !pairs.contains(&Some(*was));
            pairs[now] = pairs[now].or_else(|| (0..old.len()).rev().find(is_free));
        }
    };
    let same_text = |was: usize, now: usize| old[was].text == new[now].text;
    let same_loop = |was: usize, now: usize| old[was].is_loop() && old[was].role == new[now].role;
    let same_name = |was: usize, now: usize| !old[was].is_loop() && old[was].name() == new[now].name();
    let same_variables =
        |was, now| variables(old, was).map(|each| each.1).eq(variables(new, now).map(|each| each.1));

    let mut pairs = vec![None; new.len()];
    pair(&mut pairs, &|was, now| same_loop(was, now) && same_text(was, now));
    pair(&mut pairs, &|was, now| same_loop(was, now) && same_variables(was, now));
    pair(&mut pairs, &same_loop);
    for now in 0..new.len() {
        let Some(was) = pairs[now].filter(|_| new[now].is_loop()) else { continue };
        for ((was, _), (now, _)) in variables(old, was).zip(variables(new, now)) {
            pairs[now] = Some(was);
        }
    }
    pair(&mut pairs, &|was, now| same_name(was, now) && same_text(was, now));
    pair(&mut pairs, &same_name);
    pairs
}
