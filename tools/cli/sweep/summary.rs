//! What many outcomes come to: a rate for each word in them, and a mean for each number, with 95% intervals.

use std::collections::{BTreeMap, BTreeSet};

use moonkeep_sim::Problem;
use serde_json::{Value as Json, json};

/// One bot game.
pub(super) struct Game {
    pub rules: usize,
    pub seed: u64,
    pub ticks: u32,
    /// Null if it did not end.
    pub outcome: Result<Json, Problem>,
}

/// Standard deviations that hold 95% of a normal distribution.
const Z: f64 = 1.96;

pub(super) struct Summary {
    games: usize,
    /// By "key = word".
    counts: BTreeMap<String, usize>,
    samples: BTreeMap<String, Vec<f64>>,
}

/// A game's figures, by their dotted paths in its outcome.
fn figures(game: &Game) -> BTreeMap<String, Json> {
    fn flatten(path: String, value: &Json, into: &mut BTreeMap<String, Json>) {
        let below = |key: &dyn std::fmt::Display| {
            if path.is_empty() { key.to_string() } else { format!("{path}.{key}") }
        };
        match value {
            Json::Object(members) => members.iter().for_each(|(key, value)| flatten(below(key), value, into)),
            Json::Array(items) => {
                items.iter().zip(1..).for_each(|(item, key): (_, u32)| flatten(below(&key), item, into))
            }
            _ => drop(into.insert(if path.is_empty() { "outcome".into() } else { path }, value.clone())),
        }
    }
    let mut figures = BTreeMap::new();
    match &game.outcome {
        Err(_) => flatten(String::new(), &json!("(fault)"), &mut figures),
        Ok(Json::Null) => flatten(String::new(), &json!("(unfinished)"), &mut figures),
        Ok(outcome) => flatten(String::new(), outcome, &mut figures),
    }
    figures.insert("(ticks)".into(), json!(game.ticks));
    figures
}

fn word(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Wilson's interval, which stays sensible near 0 and 1.
fn rate(count: usize, games: usize) -> [f64; 3] {
    let (rate, games) = (count as f64 / games as f64, games as f64);
    let centre = rate + Z * Z / (2.0 * games);
    let spread = Z * (rate * (1.0 - rate) / games + Z * Z / (4.0 * games * games)).sqrt();
    let bound = |bound: f64| (bound / (1.0 + Z * Z / games)).clamp(0.0, 1.0);
    [rate, bound(centre - spread), bound(centre + spread)]
}

/// The mean, and half the width of its interval.
fn mean(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
    (mean, Z * (variance / count).sqrt())
}

impl Summary {
    pub fn of<'a>(games: impl Iterator<Item = &'a Game>) -> Self {
        let mut summary = Self { games: 0, counts: BTreeMap::new(), samples: BTreeMap::new() };
        for game in games {
            summary.games += 1;
            for (key, value) in figures(game) {
                match value.as_f64() {
                    Some(number) => summary.samples.entry(key).or_default().push(number),
                    None => *summary.counts.entry(format!("{key} = {}", word(&value))).or_default() += 1,
                }
            }
        }
        summary
    }

    pub fn to_json(&self) -> Json {
        let rates = self.counts.iter().map(|(key, count)| {
            let [rate, low, high] = rate(*count, self.games);
            (key.clone(), json!({ "count": count, "rate": rate, "low": low, "high": high }))
        });
        let means = self.samples.iter().map(|(key, samples)| {
            let (mean, margin) = mean(samples);
            (key.clone(), json!({ "mean": mean, "margin": margin }))
        });
        json!({ "games": self.games, "rates": Json::Object(rates.collect()), "means": Json::Object(means.collect()) })
    }
}

/// One column for each set of rules.
pub(super) fn table(labels: &[String], summaries: &[Summary]) -> String {
    let row = |title: &str, cell: &dyn Fn(&Summary) -> String| -> Vec<String> {
        std::iter::once(title.to_owned()).chain(summaries.iter().map(cell)).collect()
    };
    let mut rows = vec![std::iter::once(String::new()).chain(labels.iter().cloned()).collect()];
    rows.push(row("games", &|summary| summary.games.to_string()));
    for key in summaries.iter().flat_map(|summary| summary.counts.keys()).collect::<BTreeSet<_>>() {
        rows.push(row(key, &|summary| {
            let [rate, low, high] =
                rate(summary.counts.get(key).copied().unwrap_or(0), summary.games).map(|it| it * 100.0);
            format!("{rate:.0}% ({low:.0} to {high:.0})")
        }));
    }
    for key in summaries.iter().flat_map(|summary| summary.samples.keys()).collect::<BTreeSet<_>>() {
        let text = |(mean, margin): (f64, f64)| format!("{mean:.1} ± {margin:.1}");
        rows.push(row(key, &|summary| {
            summary.samples.get(key).map(|samples| text(mean(samples))).unwrap_or_default()
        }));
    }
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..=labels.len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells: Vec<_> = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        cells.join("   ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// One row for each game.
pub(super) fn csv(labels: &[String], games: &[Game]) -> String {
    let all: Vec<_> = games.iter().map(figures).collect();
    let keys: BTreeSet<_> = all.iter().flat_map(BTreeMap::keys).collect();
    let header = ["rules", "seed"].into_iter().chain(keys.iter().map(|key| key.as_str())).map(text_cell);
    let rows = games.iter().zip(&all).map(|(game, figures)| {
        let cell = |key: &&String| match figures.get(*key) {
            Some(Json::String(text)) => text_cell(text),
            other => other.map(Json::to_string).unwrap_or_default(),
        };
        [text_cell(&labels[game.rules]), game.seed.to_string()]
            .into_iter()
            .chain(keys.iter().map(cell))
            .collect()
    });
    std::iter::once(header.collect())
        .chain(rows)
        .map(|row: Vec<_>| row.join(","))
        .collect::<Vec<_>>()
        .join("\n")
}

/// Text that stays text in a spreadsheet, where a leading `=` would make it a formula.
fn text_cell(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    match text.contains([',', ';', '"', '\n', '\r']) {
        true => format!("\"{guard}{}\"", text.replace('"', "\"\"")),
        false => format!("{guard}{text}"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_of_a_rate_is_wilsons() {
        let rounded = |count, games| super::rate(count, games).map(|bound| (bound * 1000.0).round() / 1000.0);
        assert_eq!(rounded(5, 10), [0.5, 0.237, 0.763]);
        assert_eq!(rounded(0, 20), [0.0, 0.0, 0.161]);
    }
}
