//! Passes over a whole layer, so that Lua need not make a call for each cell. Each is charged before it begins.

use std::collections::BTreeSet;
use std::ffi::c_int;

use moonkeep_script::{Error, Returns, fail};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Natives;
use crate::board::{Area, Cell, ChunkedLayer, LayerId};
use crate::library::noise;
use crate::stack::Stack;

/// The most values, or pairs of them, that a function is asked to convert.
const MOST_KINDS: usize = 65_536;

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    natives.add("fill_area", |stack| {
        stack.must_write("grid.fill")?;
        let (layer, value, area) =
            (LayerId(stack.index(1)?), stack.integer(2, "a layer's value")?, area(stack, 3)?);
        stack.charge(count(area) / 2)?;
        set_each(stack, layer, area.cells(), value)?;
        stack.weigh_board().map(|()| 0)
    })?;
    natives.add("count", |stack| {
        stack.must_read("grid.count")?;
        let (layer, value, area) =
            (written(stack, 1)?, stack.integer(2, "a layer's value")?, area(stack, 3)?);
        stack.charge(count(area) / 8)?;
        stack.push_number(area.cells().filter(|cell| layer.get(*cell) == value).count() as f64);
        Ok(1)
    })?;
    natives.add("noise", fill_with_noise)?;
    natives.add("flood_fill", flood_fill)?;
    natives.add("count_neighbours", count_neighbours)?;
    natives.add("copy", |stack| {
        stack.must_write("grid.copy")?;
        replace(stack, written(stack, 2)?)
    })?;
    natives.add("kinds_in", kinds_in)?;
    natives.add("convert", convert)
}

fn written(stack: &Stack, index: c_int) -> Result<ChunkedLayer, Error> {
    Ok(stack.host.board.borrow().written(LayerId(stack.index(index)?)).clone())
}

/// Writes the layer that the first argument names.
fn replace(stack: &mut Stack, values: ChunkedLayer) -> Returns {
    let layer = LayerId(stack.index(1)?);
    stack.on_board(|board| board.replace(layer, values))?;
    stack.weigh_board().map(|()| 0)
}

/// Cell by cell, so that only what depends on these is worked out again.
fn set_each(
    stack: &Stack,
    layer: LayerId,
    mut cells: impl Iterator<Item = Cell>,
    value: i32,
) -> Result<(), Error> {
    stack
        .on_board(|board| cells.try_for_each(|cell| board.set(layer, cell, value)))?
        .map_err(|error| Error(error.to_string()))
}

/// As far as it is on the grid, from two corners. With none it is the whole grid.
fn area(stack: &Stack, index: c_int) -> Result<Area, Error> {
    let whole = stack.host.board.borrow().size().area();
    if stack.is_nil(index) {
        return Ok(whole);
    }
    Ok(Area { min: stack.cell(index)?, max: stack.cell(index + 2)? }.intersection(whole))
}

fn count(area: Area) -> usize {
    let side = |min: i32, max: i32| (max + 1 - min).max(0) as usize;
    side(area.min.x, area.max.x) * side(area.min.y, area.max.y)
}

/// A layer of the same size, with each value made from its cell.
fn made_by_cell(layer: &ChunkedLayer, value: impl FnMut(Cell) -> i32) -> ChunkedLayer {
    ChunkedLayer::from_values(layer.size(), layer.size().area().cells().map(value))
}

/// `noise(layer, size, octaves, low, high, seed)`
fn fill_with_noise(stack: &mut Stack) -> Returns {
    stack.must_write("grid.noise")?;
    let (layer, size, octaves) = (written(stack, 1)?, stack.number(2, "size")?, stack.integer(3, "octaves")?);
    let (low, high, seed) =
        (stack.number(4, "low")?, stack.number(5, "high")?, stack.number(6, "seed")? as u64);
    stack.charge(layer.size().count() * (1 + octaves.max(0) as usize))?;
    // The noise repeats every 256, so each octave takes a place of its own in that cube.
    let place = |octave: i32| xxhash_rust::xxh3::xxh3_64_with_seed(&octave.to_le_bytes(), seed).to_le_bytes();
    let corners: Vec<_> = (0..octaves)
        .map(place)
        .map(|it| [0, 2, 4].map(|at| f64::from(it[at]) + f64::from(it[at + 1]) / 256.0))
        .collect();
    let made = made_by_cell(&layer, |cell| {
        let (mut sum, mut all, mut weight) = (0.0, 0.0, 1.0);
        for [x, y, z] in &corners {
            let along =
                |start: f64, place: i32| ((start + f64::from(place) / (size * weight)) % 256.0) as f32;
            sum += weight * f64::from(noise([along(*x, cell.x), along(*y, cell.y), *z as f32]));
            (all, weight) = (all + weight, weight / 2.0);
        }
        // Such noise seldom passes two thirds either way.
        (low + (high + 1.0 - low) * (0.5 + 0.75 * sum / all)).floor().max(low).min(high) as i32
    });
    replace(stack, made)
}

/// The steps to a cell's neighbours.
fn directions(stack: &mut Stack, index: c_int, what: &str) -> Result<&'static [Cell], Error> {
    let is_all = stack.has_diagonals(index, what)? || stack.tiling().is_hex();
    let all = stack.tiling().directions();
    Ok(if is_all { all } else { &all[..4] })
}

/// `flood_fill(layer, value, x, y, directions)` gives the number of cells that it changed.
fn flood_fill(stack: &mut Stack) -> Returns {
    stack.must_write("grid.flood_fill")?;
    let (steps, tiling) = (directions(stack, 5, "grid.flood_fill")?, stack.tiling());
    let (id, value, start) = (LayerId(stack.index(1)?), stack.integer(2, "a layer's value")?, stack.cell(3)?);
    let old = written(stack, 1)?;
    let (size, wanted) = (old.size(), old.get(start));
    drop(old);
    if !size.contains(start) {
        return fail!(
            "grid.flood_fill cannot start at ({}, {}), which is outside the grid",
            start.x,
            start.y
        );
    }
    let (mut waiting, mut filled) = (Vec::from_iter((wanted != value).then_some(start)), 0);
    let flooded = stack.on_board(|board| {
        waiting.iter().try_for_each(|cell| board.set(id, *cell, value))?;
        while let Some(cell) = waiting.pop() {
            filled += 1;
            for next in steps.iter().map(|step| tiling.step(cell, *step)) {
                if size.contains(next) && board.written(id).get(next) == wanted {
                    board.set(id, next, value)?;
                    waiting.push(next);
                }
            }
        }
        Ok::<_, crate::board::BoardError>(())
    });
    flooded?.map_err(|error| Error(error.to_string()))?;
    stack.charge(filled)?;
    stack.weigh_board()?;
    stack.push_number(filled);
    Ok(1)
}

/// `count_neighbours(to, from, value, directions)`
fn count_neighbours(stack: &mut Stack) -> Returns {
    stack.must_write("grid.count_neighbours")?;
    let (steps, tiling) = (directions(stack, 4, "grid.count_neighbours")?, stack.tiling());
    let (from, value) = (written(stack, 2)?, stack.integer(3, "a layer's value")?);
    stack.charge(from.size().count() / 2)?;
    let has_it = |cell: &Cell| from.size().index(*cell).is_some_and(|index| from.at(index) == value);
    let around = |cell| steps.iter().map(|step| tiling.step(cell, *step)).filter(has_it).count() as i32;
    replace(stack, made_by_cell(&from, around))
}

/// `kinds_in(first, second)` lists the pairs of values that any cell has, in order, as one flat list.
fn kinds_in(stack: &mut Stack) -> Returns {
    stack.must_write("grid.copy")?;
    let (first, second, mut kinds) = (written(stack, 1)?, written(stack, 2)?, FxHashSet::default());
    stack.charge(first.size().count() / 4)?;
    for pair in first.values().zip(second.values()) {
        if kinds.insert(pair) && kinds.len() > MOST_KINDS {
            return fail!("grid.copy converts at most {MOST_KINDS} different values\nuse a narrower range");
        }
    }
    stack.charge(8 * kinds.len())?;
    let sorted: Vec<_> = BTreeSet::from_iter(kinds).into_iter().flat_map(|(a, b)| [a, b]).collect();
    stack.push_list(sorted, |stack, value| stack.push_number(value));
    Ok(1)
}

/// `convert(to, first, second, kinds, values)` gives each cell the value that stands for its kind.
fn convert(stack: &mut Stack) -> Returns {
    let (mut first, second, mut values) = (written(stack, 2)?, written(stack, 3)?, FxHashMap::default());
    stack.table(4, "the kinds")?;
    stack.table(5, "the values")?;
    stack.charge(first.size().count() / 4)?;
    for kind in 1..=stack.luau_length(4) / 2 {
        for (list, item) in [(4, 2 * kind - 1), (4, 2 * kind), (5, kind)] {
            stack.raw_item(list, item);
        }
        let [a, b, value] =
            [-3, -2, -1].map(|index| stack.integer(index, "what grid.copy's function returns"));
        values.insert((a?, b?), value?);
        stack.pop(3);
    }
    let (mut others, mut is_whole) = (second.values(), true);
    first.map(|a| {
        let value = others.next().and_then(|b| values.get(&(a, b)));
        is_whole &= value.is_some();
        value.copied().unwrap_or(0)
    });
    if is_whole {
        replace(stack, first)
    } else {
        fail!("grid.copy's function must not change the layers that it converts")
    }
}
