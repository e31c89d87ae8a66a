//! Routes, the baking of step rules, and movers.

use std::ffi::c_int;

use super::Natives;
use super::entities::done;
use crate::board::{
    Bake, BoardError, Cell, MAX_STEP_COST, MoveEvent, MoveOptions, Mover, NavigationId, PathOptions,
    STRAIGHT, Target,
};
use crate::script::raw::{Returns, Slot, Stack};

/// Cells that are baked on one budget of steps.
const BAKED_AT_ONCE: usize = 4096;

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    natives.add("is_stale", |stack| {
        stack.push_bool(stack.host.board.borrow().stale_cells(navigation(stack)?).is_some());
        Ok(1)
    })?;
    natives.add("bake", bake)?;
    natives.add("path", |stack| {
        let (from, to, options) = (stack.cell(2)?, stack.cell(4)?, options(stack, 6)?);
        charge_for_search(stack)?;
        let route = stack.host.board.borrow_mut().path(navigation(stack)?, from, to, &options);
        let Some((cells, cost)) = route else {
            stack.push_nil();
            return Ok(1);
        };
        stack.push_cells(cells.into_iter().map(|cell| (cell, None)))?;
        stack.push_number(steps(cost));
        Ok(2)
    })?;
    natives.add("flood", |stack| {
        let (from, options) = (stack.cell(2)?, options(stack, 4)?);
        let cells = stack.host.board.borrow_mut().flood(navigation(stack)?, from, &options);
        stack.push_cells(cells.into_iter().map(|(cell, cost)| (cell, Some(steps(cost)))))
    })?;
    natives.add("reachable", |stack| {
        stack.charge(20)?;
        stack.push_bool(stack.host.board.borrow_mut().reachable(
            navigation(stack)?,
            stack.cell(2)?,
            stack.cell(4)?,
        ));
        Ok(1)
    })?;
    natives.add("open", |stack| {
        stack.push_bool(stack.host.board.borrow_mut().open(navigation(stack)?, stack.cell(2)?));
        Ok(1)
    })?;
    natives.add("nearest_open", |stack| {
        let from = if stack.is_nil(4) { None } else { Some(stack.point(4)?.cell()) };
        stack.charge(200)?;
        let found =
            stack.host.board.borrow_mut().nearest_open(navigation(stack)?, stack.point(2)?.cell(), from);
        Ok(found.map_or(0, |cell| stack.push_x_and_y(cell)))
    })?;
    natives.add("link", |stack| {
        let cost = if stack.truthy(6) { Some(cost(stack, 6)?) } else { None };
        done(stack.host.board.borrow_mut().link(navigation(stack)?, stack.cell(2)?, stack.cell(4)?, cost))
    })?;
    natives.add("tune", |stack| {
        let (param, value) = (stack.text(2, "a param's name")?, stack.number(3, "a param")?);
        done(stack.host.board.borrow_mut().tune(navigation(stack)?, param, value))
    })?;
    add_movers(natives)
}

fn navigation(stack: &Stack) -> Result<NavigationId, String> {
    stack.index(1).map(NavigationId)
}

fn steps(cost: u64) -> f64 {
    cost as f64 / f64::from(STRAIGHT)
}

fn cost(stack: &Stack, index: c_int) -> Result<u32, String> {
    let cost = stack.to_number(index).map(|cost| cost * f64::from(STRAIGHT));
    let cost = cost.filter(|cost| *cost > 0.0 && *cost <= f64::from(MAX_STEP_COST));
    let refusal = || format!("{}, not {}", BoardError::BadCost, stack.get(index).describe());
    cost.map(|cost| (cost.round() as u32).max(1)).ok_or_else(refusal)
}

/// By what is asked, never by what it took, which depends on caches.
fn charge_for_search(stack: &Stack) -> Result<(), String> {
    let cells = stack.host.board.borrow().size().count();
    stack.charge(100 + cells / 32)
}

/// `avoid, explored_by, limit, within, partial`, from `first` on.
fn options(stack: &Stack, first: c_int) -> Result<PathOptions, String> {
    let avoided = || {
        stack.table(-1, "a cell to avoid")?;
        match (stack.field(-1, c"x"), stack.field(-1, c"y")) {
            (Slot::Number(x), Slot::Number(y)) => Ok(Cell::new(x.round() as i32, y.round() as i32)),
            _ => Err("a cell to avoid is written { x = 3, y = 4 }".to_owned()),
        }
    };
    Ok(PathOptions {
        avoid: if stack.is_nil(first) { Vec::new() } else { stack.list(first, avoided)? },
        explored_by: if stack.is_nil(first + 1) { None } else { Some(stack.team(first + 1)?) },
        limit: stack.to_number(first + 2).map(|limit| (limit * f64::from(STRAIGHT) + 1e-6) as u64),
        within: if stack.is_nil(first + 3) { 0 } else { stack.radius(first + 3)? },
        partial: stack.truthy(first + 4),
    })
}

/// `bake(navigation, step)` asks the rule about every stale cell.
fn bake(stack: &Stack) -> Returns {
    let stale = stack.host.board.borrow().stale_cells(navigation(stack)?);
    let Some(bake) = stale else { return Ok(0) };
    stack.set_top(2);
    stack.push_table(0, bake.params.len());
    for (name, value) in &bake.params {
        stack.push_text(name);
        stack.push_number(*value);
        stack.raw_set(3);
    }
    let mut costs = Ok(Vec::with_capacity(bake.cells.len() * bake.offsets.len()));
    for cells in bake.cells.chunks(BAKED_AT_ONCE) {
        stack.host.meter.on_own_budget(|| {
            let failed = costs.as_mut().ok().and_then(|costs| ask_rule(stack, &bake, cells, costs).err());
            if let Some(error) = failed {
                costs = Err(error);
            }
        });
    }
    stack.host.board.borrow_mut().bake(&bake, &costs?);
    Ok(0)
}

fn ask_rule(stack: &Stack, bake: &Bake, cells: &[Cell], costs: &mut Vec<u32>) -> Result<(), String> {
    let size = stack.host.board.borrow().size();
    for &from in cells {
        stack.host.baking.set(Some((bake.navigation, from)));
        for offset in &bake.offsets {
            let to = Cell::new(from.x + offset.x, from.y + offset.y);
            if !size.contains(to) {
                costs.push(0);
                continue;
            }
            stack.push_copy(2);
            stack.push_x_and_y(from);
            stack.push_x_and_y(to);
            stack.push_copy(3);
            stack.call(5, 1);
            costs.push(match stack.get(-1) {
                Slot::Nil | Slot::Bool(false) => 0,
                Slot::Bool(true) => STRAIGHT,
                _ => cost(stack, -1)
                    .map_err(|error| format!("a navigation's `step` returned a bad cost: {error}"))?,
            });
            stack.pop(1);
        }
    }
    Ok(())
}

fn add_movers(natives: &Natives) -> mlua::Result<()> {
    natives.add("set_mover", |stack| {
        let mover = || -> Result<_, String> {
            Ok(Mover {
                navigation: NavigationId(stack.index(2)?),
                speed: stack.radius(3)?,
                radius: stack.radius(4)?,
            })
        };
        let mover = if stack.is_nil(2) { None } else { Some(mover()?) };
        stack.host.board.borrow_mut().set_mover(stack.id(1)?, mover);
        Ok(0)
    })?;
    natives.add("move_to", |stack| {
        let target =
            if stack.is_table(2) { Target::Entity(stack.entity(2)?) } else { Target::Point(stack.point(2)?) };
        let options = MoveOptions { within: stack.radius(4)?, partial: stack.truthy(5) };
        charge_for_search(stack)?;
        let moving = stack.host.board.borrow_mut().move_to(stack.id(1)?, target, options);
        stack.push_bool(moving.map_err(|error| error.to_string())?);
        Ok(1)
    })?;
    natives.add("move_group", |stack| {
        let ids = stack.list(1, || stack.entity(-1))?;
        charge_for_search(stack)?;
        stack.charge(100 * ids.len())?;
        done(stack.host.board.borrow_mut().move_group(&ids, stack.point(2)?))
    })?;
    natives.add("stop", |stack| {
        stack.host.board.borrow_mut().stop(stack.entity(1)?);
        Ok(0)
    })?;
    natives.add("hold", |stack| {
        stack.host.board.borrow_mut().hold(stack.entity(1)?, stack.truthy(2));
        Ok(0)
    })?;
    natives.add("moving", |stack| {
        stack.push_bool(stack.host.board.borrow().moving(stack.entity(1)?));
        Ok(1)
    })?;
    natives.add("step_movement", step_movement)
}

/// Returns a flat list of id, event, x and y. Entered cells are left out unless the argument is true.
fn step_movement(stack: &Stack) -> Returns {
    let events = stack.host.board.borrow_mut().step_movement();
    let wanted = events.into_iter().filter_map(|(id, event)| match event {
        MoveEvent::EnteredCell(cell) => stack.truthy(1).then_some([id.0 as i32, 1, cell.x, cell.y]),
        MoveEvent::Arrived => Some([id.0 as i32, 2, 0, 0]),
        MoveEvent::Blocked => Some([id.0 as i32, 3, 0, 0]),
    });
    stack.push_list(wanted.flatten().collect::<Vec<_>>(), |number| stack.push_number(number));
    Ok(1)
}
