//! The numbers of two matches over time, for charts of where they differ.

use std::collections::{BTreeMap, BTreeSet};

use mlua::{LuaString, Table};
use moonkeep_base::Problem;
use moonkeep_rules::{Simulation, Tick, prelude_functions};

prelude_functions! {
    mod measures = "tooling.measures", by call {
        /// Each is a name, a sum and the greatest of its numbers.
        fn take() -> Vec<Table>;
    }
}

/// Ticks that are noted and directions differ as much as amounts do, but say less. They count for this part.
const MINOR: f64 = 0.01;

/// One number of the state, as it went and as it would have.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chart {
    /// Such as `pond state.score`, `pond:carp, how many` or `pond:carp.hunger.level, in all`.
    pub name: String,
    pub then: Vec<(Tick, f64)>,
    pub now: Vec<(Tick, f64)>,
}

/// The numbers of one name, of which entities have one each.
struct Measure {
    sum: f64,
    greatest: f64,
}

type Measures = BTreeMap<String, Measure>;

fn measure(simulation: &Simulation) -> Result<(Tick, Measures), Problem> {
    let read = |taken: Table| {
        let measure = Measure { sum: taken.raw_get(2)?, greatest: taken.raw_get(3)? };
        Ok((taken.raw_get::<LuaString>(1)?.to_string_lossy(), measure))
    };
    let all: mlua::Result<_> = measures::take(simulation.as_ref())?.into_iter().map(read).collect();
    Ok((simulation.now(), all?))
}

/// Samples of both matches of a [`Comparison`](moonkeep_rules::Comparison).
#[derive(Default)]
pub struct Charts {
    taken: Vec<[(Tick, Measures); 2]>,
}

impl Charts {
    pub fn sample(&mut self, then: &Simulation, now: &Simulation) -> Result<(), Problem> {
        self.taken.push([measure(then)?, measure(now)?]);
        Ok(())
    }

    /// The numbers that differ, those that differ most first.
    pub fn differing(&self) -> Vec<Chart> {
        let names: BTreeSet<&String> = self.taken.iter().flatten().flat_map(|(_, all)| all.keys()).collect();
        let mut charts: Vec<_> = names.into_iter().filter_map(|name| self.chart(name)).collect();
        charts.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        charts.into_iter().map(|(_, chart)| chart).collect()
    }

    /// It comes with how far apart its lines are, as a part of their height.
    fn chart(&self, name: &str) -> Option<(f64, Chart)> {
        let line = |side: usize| -> Vec<_> {
            let point = |(tick, all): &(Tick, Measures)| (*tick, all.get(name).map_or(0.0, |it| it.sum));
            self.taken.iter().map(|sample| point(&sample[side])).collect()
        };
        let (mut then, mut now) = (line(0), line(1));
        // Once one match has ended, the other's going on is no difference.
        let together = 1 + then.iter().zip(&now).take_while(|(then, now)| then.0 == now.0).count();
        let gaps = || then.iter().zip(&now).take(together).map(|(then, now)| (then.1 - now.1).abs());
        let gap = gaps().fold(0.0, f64::max) + gaps().sum::<f64>() / together as f64;
        let height = then.iter().chain(&now).map(|(_, value)| value.abs()).fold(0.0, f64::max);
        let is_minor = then.iter().chain(&now).any(|(_, value)| *value < 0.0) || self.notes_ticks(name);
        let weight = if is_minor { MINOR } else { 1.0 };
        then.dedup();
        now.dedup();
        (gap > 0.0).then(|| (weight * gap / height, Chart { name: name.into(), then, now }))
    }

    /// Whether it only ever rises to about the tick that it is.
    fn notes_ticks(&self, name: &str) -> bool {
        let greatest = |(_, all): &(Tick, Measures)| all.get(name).map_or(0.0, |it| it.greatest);
        let steps = self.taken.windows(2).flat_map(|pair| pair[0].iter().zip(&pair[1]));
        let mut rises = steps.filter(|(before, after)| greatest(after) > greatest(before)).peekable();
        rises.peek().is_some()
            && rises.all(|(before, after)| {
                (f64::from(before.0.0)..f64::from(after.0.0) + 64.0).contains(&greatest(after))
            })
    }
}
