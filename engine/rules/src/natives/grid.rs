//! The board itself, its layers, and sight.

use std::ffi::c_int;

use mlua::Table;
use moonkeep_script::{Error, Returns, fail};

use super::Natives;
use super::entities::done;
use crate::board::{
    Barriers, Board, Cell, LayerId, LayerSpec, NavigationSpec, QuerySpec, Rules, Sight, Size, StepRule,
    Steps, TeamFilter, Tiling, VisionId, VisionSpec,
};
use crate::limits;
use crate::native_state::Phase;
use crate::rng::Rng;
use crate::stack::Stack;

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    natives.add_converting("define_board", |_, host, _, given: Table| {
        let tiling = Tiling::named(&given.get::<String>("cells")?);
        let made = Board::on(tiling, rules(&given)?).map(|board| host.board.replace(board));
        Ok(made.err().map(|error| error.to_string()))
    })?;
    natives.add("reset", |stack| {
        let rules = stack.host.board.borrow().rules().clone();
        stack.host.rng.replace(Rng::new(stack.number(1, "a seed")? as u64));
        stack.host.long_budget.for_start(stack.meter());
        done(Board::on(stack.tiling(), rules).map(|board| drop(stack.host.board.replace(board))))?;
        stack.weigh_board().map(|()| 0)
    })?;
    natives.add("begin_tick", |stack| {
        stack.meter().refill(limits::STEPS);
        stack.host.board.borrow_mut().begin_tick();
        Ok(0)
    })?;
    natives.add("clear_grid", |stack| {
        stack.on_board(Board::clear)?;
        stack.weigh_board().map(|()| 0)
    })?;
    natives.add("begin_level", |stack| {
        stack.host.long_budget.for_new_level(stack.meter());
        Ok(0)
    })?;
    natives.add("report_loading", |stack| {
        stack.charge(20)?;
        stack.host.long_budget.report(stack.meter(), stack.number(1, "a part")?, stack.text(2, "the text")?);
        Ok(0)
    })?;
    add_layers(natives)?;
    add_geometry(natives)?;
    add_sight(natives)
}

fn add_layers(natives: &Natives) -> mlua::Result<()> {
    natives.add("resize", |stack| {
        stack.must_write("grid.resize")?;
        let side = |index, name| match stack.number(index, name)? {
            side if side >= 0.0 && side.fract() == 0.0 => Ok(side as u32),
            _ => Err(stack.expected(index, name, "a whole number, 0 or more")),
        };
        let size = Size::new(side(1, "the width")?, side(2, "the height")?);
        if size.is_allowed() {
            let bytes = stack.host.board.borrow().memory_at(size);
            stack.make_room(bytes)?;
        }
        done(stack.on_board(|board| board.resize(size))?)?;
        stack.weigh_board().map(|()| 0)
    })?;
    natives.add("size", |stack| {
        must_read_grid(stack, "grid.size")?;
        let size = stack.host.board.borrow().size();
        stack.push_number(size.width);
        stack.push_number(size.height);
        Ok(2)
    })?;
    natives.add("contains", |stack| {
        must_read_grid(stack, "grid.contains")?;
        stack.push_bool(stack.host.board.borrow().size().contains(stack.cell(1)?));
        Ok(1)
    })?;
    natives.add("get", get)?;
    natives.add("set", |stack| {
        stack.must_write("grid.set")?;
        let (layer, cell, value) =
            (LayerId(stack.index(1)?), stack.cell(3)?, stack.integer(2, "a layer's value")?);
        let was_repacked = stack.on_board(|board| {
            let before = board.written(layer).bytes();
            board.set(layer, cell, value).map(|()| board.written(layer).bytes() != before)
        })?;
        if was_repacked == Ok(true) {
            stack.weigh_board()?;
        }
        done(was_repacked.map(drop))
    })?;
    natives.add("fill", |stack| {
        stack.must_write("grid.fill")?;
        let (layer, value) = (LayerId(stack.index(1)?), stack.integer(2, "a layer's value")?);
        stack.on_board(|board| board.fill(layer, value))?;
        stack.weigh_board().map(|()| 0)
    })
}

fn add_geometry(natives: &Natives) -> mlua::Result<()> {
    natives.add("grid_distance", |stack| {
        let (from, to, diagonals) =
            (stack.cell(1)?, stack.cell(3)?, stack.has_diagonals(5, "grid.distance")?);
        stack.push_number(match stack.tiling() {
            Tiling::Squares if !diagonals => from.x.abs_diff(to.x) + from.y.abs_diff(to.y),
            tiling => tiling.steps(from, to),
        });
        Ok(1)
    })?;
    natives.add("neighbours", |stack| {
        must_read_grid(stack, "grid.neighbours")?;
        let (cell, diagonals) = (stack.cell(1)?, stack.has_diagonals(3, "grid.neighbours")?);
        let (tiling, size) = (stack.tiling(), stack.host.board.borrow().size());
        let steps = tiling.directions().iter().take(if diagonals || tiling.is_hex() { 8 } else { 4 });
        let cells = steps.map(|&step| tiling.step(cell, step)).filter(|&cell| size.contains(cell));
        stack.push_cells(Vec::from_iter(cells).into_iter().map(|cell| (cell, None)))
    })?;
    natives.add("cell_at", |stack| {
        stack.must_know_cells("grid.cell")?;
        Ok(stack.push_x_and_y(stack.cell_at(1)?))
    })
}

/// A step rule may know the grid's size, since resizing bakes everything again.
fn must_read_grid(stack: &mut Stack, what: &str) -> Result<(), Error> {
    if stack.host.phase.get() == Phase::Bake { Ok(()) } else { stack.must_read(what) }
}

fn get(stack: &mut Stack) -> Returns {
    must_read_grid(stack, "grid.get")?;
    let (layer, cell, board) = (LayerId(stack.index(1)?), stack.cell(2)?, stack.host.board.borrow());
    if let Some((navigation, from)) =
        stack.host.baking.get().filter(|_| stack.host.phase.get() == Phase::Bake)
    {
        let (rules, distance) = (board.rules(), cell.x.abs_diff(from.x).max(cell.y.abs_diff(from.y)));
        let spec = &rules.navigations[navigation.0];
        let reads = || {
            format!("the step of navigation \"{}\" reads layer \"{}\"", spec.name, rules.layers[layer.0].name)
        };
        if spec.rule().is_some_and(|rule| !rule.reads.contains(&layer)) {
            return fail!("{}, so a change to it would go unnoticed\nlist the layer in `reads`", reads());
        }
        if spec.rule().is_some_and(|rule| distance > rule.radius) {
            return fail!("{} {distance} cells away, beyond its radius\nset `radius = {distance}`", reads());
        }
    }
    stack.push_number(board.get(layer, cell));
    Ok(1)
}

fn add_sight(natives: &Natives) -> mlua::Result<()> {
    natives.add("set_sight", |stack| {
        let sight = || -> Result<_, Error> {
            Ok(Sight { vision: VisionId(stack.index(2)?), radius: stack.radius(3)?, fog: stack.team(4)? })
        };
        let sight = if stack.is_nil(2) { None } else { Some(sight()?) };
        let id = stack.id(1)?;
        stack.host.board.borrow_mut().set_sight(id, sight);
        stack.weigh_board().map(|()| 0)
    })?;
    natives.add("sees", |stack| {
        stack.must_read("grid.sees")?;
        let (vision, from, to) = (VisionId(stack.index(1)?), stack.cell(2)?, stack.cell(4)?);
        stack.charge(1 + (to - from).chebyshev().min(1 << 13) as usize / 2)?;
        stack.push_bool(stack.on_board(|board| board.sees(vision, from, to))?);
        Ok(1)
    })?;
    natives.add("field_of_view", |stack| {
        stack.must_read("grid.field_of_view")?;
        let (vision, from, radius) = (VisionId(stack.index(1)?), stack.cell(2)?, stack.radius(4)?);
        stack.charge(8)?;
        let cells = stack.on_board(|board| board.field_of_view(vision, from, radius))?;
        stack.push_cells(cells.into_iter().map(|cell| (cell, None)))
    })?;
    natives.add("visible", |stack| {
        stack.must_read("grid.visible")?;
        let (fog, cell) = (stack.team(1)?, stack.cell(2)?);
        stack.push_bool(stack.on_board(|board| board.fog(fog).visible(cell))?);
        Ok(1)
    })?;
    natives.add("explored", |stack| {
        stack.must_read("grid.explored")?;
        let (fog, cell) = (stack.team(1)?, stack.cell(2)?);
        stack.push_bool(stack.on_board(|board| board.fog(fog).explored(cell))?);
        Ok(1)
    })?;
    natives.add("recall", |stack| {
        stack.must_read("grid.recall")?;
        let (fog, layer, cell) = (stack.team(1)?, LayerId(stack.index(2)?), stack.cell(3)?);
        stack.push_number(stack.on_board(|board| board.fog(fog).recall(layer, cell))?);
        Ok(1)
    })?;
    natives.add("visible_to", |stack| {
        let (id, fog) = (stack.entity(1)?, stack.team(2)?);
        stack.push_bool(stack.on_board(|board| board.visible_to(id, fog))?);
        Ok(1)
    })?;
    natives.add("reveal", |stack| {
        stack.must_write("grid.reveal")?;
        let (fog, cell) = (stack.team(1)?, stack.cell(2)?);
        done(stack.on_board(|board| board.reveal(fog, cell))?)?;
        stack.weigh_board().map(|()| 0)
    })?;
    natives.add("look", |stack| {
        stack.must_write("grid.look")?;
        stack.charge(100)?;
        stack.on_board(|board| board.look_within(limits::MEMORY as u64))?;
        stack.weigh_board().map(|()| 0)
    })
}

impl Stack<'_> {
    #[inline]
    pub(super) fn tiling(&self) -> Tiling {
        self.host.board.borrow().tiling()
    }

    /// The cell that holds a position.
    #[inline]
    pub(super) fn cell_at(&self, index: c_int) -> Result<Cell, Error> {
        Ok(self.tiling().cell(self.point(index)?))
    }

    fn must_know_cells(&self, what: &str) -> Result<(), Error> {
        if self.host.phase.get() == Phase::Load {
            return fail!(
                "{what} cannot be called while loading, before the game has chosen its cells\ncall it in a function that runs later"
            );
        }
        Ok(())
    }

    /// Reads an optional number of directions.
    pub(super) fn has_diagonals(&self, index: c_int, what: &str) -> Result<bool, Error> {
        self.must_know_cells(what)?;
        match self.to_number(index) {
            None if self.is_nil(index) => Ok(false),
            Some(4.0) => Ok(false),
            Some(8.0) => Ok(true),
            Some(6.0) if self.tiling().is_hex() => Ok(false),
            _ => Err(self.expected(index, "the directions", "4 or 8 on squares, and 6 on hexes")),
        }
    }

    #[inline]
    pub(super) fn cell(&self, index: c_int) -> Result<Cell, Error> {
        let whole = |index, name| {
            let hint = "\nround a position with e:cell() or math.floor(v + 0.5)";
            self.integer(index, name)
                .map_err(|error| if self.to_number(index).is_some() { Error(error.0 + hint) } else { error })
        };
        // Far enough out to be outside any grid, and near enough that sums cannot overflow.
        let near = |along: i32| along.clamp(-(1 << 19), 1 << 19);
        Ok(Cell::new(near(whole(index, "a cell's x")?), near(whole(index + 1, "a cell's y")?)))
    }

    /// Pushes a list of `{ x, y, cost }`.
    pub(super) fn push_cells(
        &mut self,
        cells: impl ExactSizeIterator<Item = (Cell, Option<f64>)>,
    ) -> Returns {
        self.charge(3 * cells.len())?;
        self.push_list(cells, |stack, (cell, cost)| {
            stack.push_table(0, 2 + usize::from(cost.is_some()));
            for (name, value) in [(c"x", Some(cell.x.into())), (c"y", Some(cell.y.into())), (c"cost", cost)] {
                if let Some(value) = value {
                    stack.push_number(value);
                    stack.raw_set_field(-2, name);
                }
            }
        });
        Ok(1)
    }
}

/// Reads what `board.lua` has gathered of the declarations.
fn rules(given: &Table) -> mlua::Result<Rules> {
    fn each<T>(given: &Table, key: &str, read: impl Fn(&Table) -> mlua::Result<T>) -> mlua::Result<Vec<T>> {
        given.get::<Vec<Table>>(key)?.iter().map(read).collect()
    }
    let layers = |spec: &Table, key| -> mlua::Result<Vec<_>> {
        Ok(spec.get::<Vec<usize>>(key)?.into_iter().map(|place| LayerId(place - 1)).collect())
    };
    let barriers = |spec: &Table| -> mlua::Result<_> {
        Ok(Barriers { blocked_by: layers(spec, "blocked_by")?, edges: layers(spec, "edges")?.pop() })
    };
    let navigation = |spec: &Table| {
        let steps = match spec.get::<bool>("has_custom_cost")? {
            false => Steps::Barriers(barriers(spec)?),
            true => Steps::Rule(StepRule {
                reads: layers(spec, "reads")?,
                radius: spec.get("radius")?,
                leaps: each(spec, "leaps", |leap| Ok(Cell::new(leap.get(1)?, leap.get(2)?)))?,
                params: spec.get("params")?,
            }),
        };
        Ok(NavigationSpec { name: spec.get("name")?, directions: spec.get("directions")?, steps })
    };
    let query = |spec: &Table| {
        let team = match spec.get::<String>("team")?.as_str() {
            "same" => TeamFilter::Same,
            "other" => TeamFilter::Other,
            number => number.parse().map_or(TeamFilter::Any, TeamFilter::Number),
        };
        Ok(QuerySpec { team, visible: spec.get("visible")? })
    };
    Ok(Rules {
        tick_rate: given.get("tick_rate")?,
        layers: each(given, "layers", |spec| {
            Ok(LayerSpec { name: spec.get("name")?, remembered: spec.get("remembered")? })
        })?,
        navigations: each(given, "navigations", navigation)?,
        visions: each(given, "visions", |spec| {
            Ok(VisionSpec { name: spec.get("name")?, barriers: barriers(spec)? })
        })?,
        queries: each(given, "queries", query)?,
    })
}
