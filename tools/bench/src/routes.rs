//! Routes on the Moving AI maps, beside the `pathfinding` crate's A*. Both answer the same queries with
//! every cell of the route, and every answer is checked.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use moonkeep_grid::{DIAGONAL, DIRECTIONS, STRAIGHT};
use moonkeep_sim::board::{Cell, PathOptions};

use crate::landscape::{ROCK, WALK};
use crate::moving_ai::{self, Map, Query};
use crate::outcome::Outcome;

#[derive(clap::Args)]
pub struct Options {
    /// A folder of NAME.map and NAME.map.scen files [default: $MOVINGAI_DIR]
    folder: Option<PathBuf>,
    /// Takes every Nth query of each map
    #[arg(long, value_name = "N", default_value = "1")]
    every: std::num::NonZeroUsize,
}

pub fn run(options: &Options) -> Outcome {
    let maps = moving_ai::read_all(&options.folder.clone().unwrap_or_else(moving_ai::default_folder))?;
    println!(
        "| Map | Queries | pathfinding µs | Moonkeep µs | Ratio | Changing map µs | Ratio | First route ms |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for map in maps.iter().filter(|map| !map.queries.is_empty()) {
        let queries: Vec<&Query> = map.queries.iter().step_by(options.every.get()).collect();
        let mut board = map.board()?;
        let plain = PathOptions::default();
        let peer = mean(map, &queries, |query| Ok(peer_route(map, query)))?;
        let mut route =
            |query: &Query| Ok(board.path(WALK, query.from, query.to, &plain).map(|(cells, _)| cells));
        let first = mean(map, &queries[queries.len() - 1..], &mut route)?;
        let own = mean(map, &queries, route)?;
        // A cell closes and opens again before each query, so the published lengths still hold.
        let changing = mean(map, &queries, |query| {
            board.set(ROCK, query.to, 1)?;
            board.set(ROCK, query.to, 0)?;
            Ok(board.path(WALK, query.from, query.to, &plain).map(|(cells, _)| cells))
        })?;
        println!(
            "| {} | {} | {peer:.1} | {own:.1} | {:.0} | {changing:.1} | {:.0} | {:.1} |",
            map.name,
            queries.len(),
            peer / own,
            peer / changing,
            first / 1e3
        );
    }
    Ok(())
}

/// The mean time of an answer, in microseconds.
fn mean(
    map: &Map,
    queries: &[&Query],
    mut answer: impl FnMut(&Query) -> Outcome<Option<Vec<Cell>>>,
) -> Outcome<f64> {
    let mut total = Duration::ZERO;
    for query in queries {
        let start = Instant::now();
        let route = answer(query)?;
        total += start.elapsed();
        map.check(query, route.as_deref())?;
    }
    Ok(total.as_secs_f64() * 1e6 / queries.len() as f64)
}

fn peer_route(map: &Map, query: &Query) -> Option<Vec<Cell>> {
    let successors = |&cell: &Cell| {
        DIRECTIONS.iter().filter_map(move |&step| {
            let (next, straight) = (cell + step, step.x == 0 || step.y == 0);
            let flanks = || map.is_open(Cell::new(cell.x, next.y)) && map.is_open(Cell::new(next.x, cell.y));
            (map.is_open(next) && (straight || flanks()))
                .then_some((next, if straight { STRAIGHT } else { DIAGONAL }))
        })
    };
    let octile = |cell: &Cell| {
        let (x, y) = (cell.x.abs_diff(query.to.x), cell.y.abs_diff(query.to.y));
        x.max(y) * STRAIGHT + x.min(y) * (DIAGONAL - STRAIGHT)
    };
    pathfinding::prelude::astar(&query.from, successors, octile, |&cell| cell == query.to)
        .map(|(cells, _)| cells)
}
