//! Routes and movers.

use std::ffi::c_int;

use moonkeep_script::{Error, Returns, Slot};

use super::Natives;
use super::entities::done;
use crate::board::{
    Board, BoardError, Cell, EntityId, MAX_STEP_COST, MoveEvent, MoveOptions, Mover, NavigationId, ONE,
    PathOptions, STRAIGHT, Target,
};
use crate::stack::Stack;
use crate::write_list::PathHash;

/// The least that a search for a route costs. The board counts what it takes beyond that.
const SEARCH_STEPS: usize = 20;

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    natives.add("path", |stack| {
        let (id, from, to, options) =
            (navigation(stack)?, stack.cell(2)?, stack.cell(4)?, options(stack, 6)?);
        let Some((cells, cost)) = search(stack, |board| board.path(id, from, to, &options))? else {
            stack.push_nil();
            return Ok(1);
        };
        stack.push_cells(cells.into_iter().map(|cell| (cell, None)))?;
        stack.push_number(steps(cost));
        Ok(2)
    })?;
    natives.add("flood", |stack| {
        let (id, from, options) = (navigation(stack)?, stack.cell(2)?, options(stack, 4)?);
        let cells = search(stack, |board| board.flood(id, from, &options))?;
        stack.push_cells(cells.into_iter().map(|(cell, cost)| (cell, Some(steps(cost)))))
    })?;
    natives.add("reachable", |stack| {
        let (id, from, to) = (navigation(stack)?, stack.cell(2)?, stack.cell(4)?);
        let reachable = search(stack, |board| board.reachable(id, from, to))?;
        stack.push_bool(reachable);
        Ok(1)
    })?;
    natives.add("open", |stack| {
        let (id, cell) = (navigation(stack)?, stack.cell(2)?);
        stack.push_bool(stack.on_board(|board| board.open(id, cell))?);
        stack.weigh_board().map(|()| 1)
    })?;
    natives.add("nearest_open", |stack| {
        let from = if stack.is_nil(4) { None } else { Some(stack.cell_at(4)?) };
        let (id, cell) = (navigation(stack)?, stack.cell_at(2)?);
        let found = search(stack, |board| board.nearest_open(id, cell, from))?;
        Ok(found.map_or(0, |cell| stack.push_x_and_y(cell)))
    })?;
    natives.add("link", |stack| {
        let cost = if stack.truthy(6) { Some(cost(stack, 6)?) } else { None };
        let (id, from, to) = (navigation(stack)?, stack.cell(2)?, stack.cell(4)?);
        done(stack.on_board(|board| board.link(id, from, to, cost))?)?;
        stack.weigh_board().map(|()| 0)
    })?;
    natives.add("check_param", |stack| {
        let (param, value) = (stack.text(2, "a param's name")?, stack.number(3, "a param")?);
        done(stack.host.board.borrow().check_param(navigation(stack)?, param, value).map(drop))
    })?;
    natives.add("tune", |stack| {
        let (id, param, value) =
            (navigation(stack)?, stack.text(2, "a param's name")?, stack.number(3, "a param")?);
        done(stack.on_board(|board| board.tune(id, param, value))?)
    })?;
    add_movers(natives)
}

pub(super) fn navigation(stack: &Stack) -> Result<NavigationId, Error> {
    stack.index(1).map(NavigationId)
}

/// Makes a call that may search, and may make a terrain to search in.
fn search<T>(stack: &mut Stack, call: impl FnOnce(&mut Board) -> T) -> Result<T, Error> {
    stack.charge(SEARCH_STEPS)?;
    let found = stack.on_board(call)?;
    stack.weigh_board().map(|()| found)
}

fn steps(cost: u64) -> f64 {
    cost as f64 / f64::from(STRAIGHT)
}

pub(super) fn cost(stack: &Stack, index: c_int) -> Result<u32, Error> {
    let cost = stack.to_number(index).map(|cost| cost * f64::from(STRAIGHT));
    let cost = cost.filter(|cost| *cost > 0.0 && *cost <= f64::from(MAX_STEP_COST));
    let refusal = || Error(format!("{}, not {}", BoardError::BadCost, stack.get(index).describe()));
    cost.map(|cost| (cost.round() as u32).max(1)).ok_or_else(refusal)
}

/// `avoid, explored_by, limit, within, partial`, from `first` on.
fn options(stack: &Stack, first: c_int) -> Result<PathOptions, Error> {
    let avoided = || {
        stack.table(-1, "a cell to avoid")?;
        match (stack.field(-1, c"x"), stack.field(-1, c"y")) {
            (Slot::Number(x), Slot::Number(y)) => Ok(Cell::new(x.round() as i32, y.round() as i32)),
            _ => Err("a cell to avoid is written { x = 3, y = 4 }".into()),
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

fn add_movers(natives: &Natives) -> mlua::Result<()> {
    natives.add("set_mover", |stack| {
        let mover = || -> Result<_, Error> {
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
        let id = stack.id(1)?;
        if stack.host.writes.is_on() && stack.host.board.borrow().destination(id) != Some(target) {
            stack.host.writes.note(PathHash::destination(id.0));
        }
        let moving = search(stack, |board| board.move_to(id, target, options))?;
        stack.push_bool(moving.map_err(|error| Error(error.to_string()))?);
        Ok(1)
    })?;
    natives.add("move_group", |stack| {
        let (ids, goal) = (stack.list(1, || stack.entity(-1))?, stack.point(2)?);
        stack.charge(SEARCH_STEPS * ids.len())?;
        ids.iter().for_each(|id| stack.host.writes.note(PathHash::destination(id.0)));
        done(search(stack, |board| board.move_group(&ids, goal))?)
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
    // For tools: x and y, or the id of the entity that it follows.
    natives.add("destination", |stack| {
        let target = stack.host.board.borrow().destination(EntityId(stack.integer(1, "an id")? as u32));
        let numbers = match target {
            Some(Target::Point(at)) => &[at.x, at.y].map(|along| f64::from(along) / f64::from(ONE))[..],
            Some(Target::Entity(id)) => &[f64::from(id.0)],
            None => &[],
        };
        numbers.iter().for_each(|&number| stack.push_number(number));
        Ok(numbers.len() as i32)
    })?;
    natives.add("step_movement", step_movement)
}

/// Returns a flat list of id, event, x and y. Entered cells are left out unless the argument is true.
fn step_movement(stack: &mut Stack) -> Returns {
    // Movement has a budget of its own, so that the rules keep theirs however many are on their way.
    let mut events = Ok(Vec::new());
    stack.meter().on_own_budget(|| events = search(stack, Board::step_movement));
    let wanted = events?.into_iter().filter_map(|(id, event)| match event {
        MoveEvent::EnteredCell(cell) => stack.truthy(1).then_some([id.0 as i32, 1, cell.x, cell.y]),
        MoveEvent::Arrived => Some([id.0 as i32, 2, 0, 0]),
        MoveEvent::Blocked => Some([id.0 as i32, 3, 0, 0]),
    });
    stack.push_list(wanted.flatten().collect::<Vec<_>>(), |stack, number| stack.push_number(number));
    Ok(1)
}
