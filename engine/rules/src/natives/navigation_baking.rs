//! Asking a navigation's `step` rule about the cells that have gone stale.
//!
//! A machine that has just loaded the match must ask about every cell. So each cell's steps are noted, and the first
//! use in a tick pays for them all, wherever it runs.

use moonkeep_script::Reserve;
use moonkeep_script::{Error, Returns, Slot};

use super::Natives;
use super::routes::{cost, navigation};
use crate::board::{Bake, Cell, STRAIGHT};
use crate::stack::Stack;

const RULE: i32 = 2;
const PARAMS: i32 = 3;

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    natives.add("is_stale", |stack| {
        stack.push_bool(stack.host.board.borrow().is_stale(navigation(stack)?));
        Ok(1)
    })?;
    natives.add("has_movers", |stack| {
        stack.push_bool(stack.host.board.borrow().has_movers(navigation(stack)?));
        Ok(1)
    })?;
    natives.add("bake", |stack| stack.on_reserve(Reserve::Bakes, bake))?;
    natives.add("pay_bake", |stack| {
        let id = navigation(stack)?;
        let steps = stack.on_board(|board| board.pay_bake(id))?;
        if steps > 0 {
            stack.on_reserve(Reserve::Bakes, |stack| stack.charge(steps))?;
        }
        stack.push_bool(steps > 0);
        Ok(1)
    })
}

/// `bake(navigation, step)`. What it takes is given back once it is noted, for `pay_bake` to charge.
fn bake(stack: &mut Stack) -> Returns {
    let (id, meter) = (navigation(stack)?, stack.meter());
    let (stale, held, terrain) = {
        let board = stack.host.board.borrow();
        let terrain = board.size().count() as u64 * board.rules().navigations[id.0].bytes_per_cell() as u64;
        (board.stale_cells(id), board.memory(), terrain)
    };
    let Some(bake) = stale else { return Ok(0) };
    let before = meter.steps_left();
    stack.charge(bake.cells.len() * bake.offsets.len())?;
    if !stack.host.board.borrow().is_baked(id) {
        stack.make_room(held + terrain)?;
    }
    stack.set_top(RULE);
    stack.push_table(0, bake.params.len());
    for (name, value) in &bake.params {
        stack.push_text(name);
        stack.push_number(*value);
        stack.raw_set(PARAMS);
    }
    let mut costs = Vec::with_capacity(bake.cells.len() * bake.offsets.len());
    let mut steps = Vec::with_capacity(bake.cells.len());
    for &cell in &bake.cells {
        let left = meter.steps_left();
        ask_rule(stack, &bake, cell, &mut costs)?;
        steps.push((left - meter.steps_left()) as u32 + bake.offsets.len() as u32);
    }
    meter.set_steps_left(before);
    let mut board = stack.host.board.borrow_mut();
    board.bake(&bake, &costs);
    board.bill_bake(&bake, &steps);
    Ok(0)
}

fn ask_rule(stack: &mut Stack, bake: &Bake, from: Cell, costs: &mut Vec<u32>) -> Result<(), Error> {
    let (size, tiling) = (stack.host.board.borrow().size(), stack.tiling());
    stack.host.baking.set(Some((bake.navigation, from)));
    for &offset in &bake.offsets {
        let to = tiling.step(from, offset);
        if !size.contains(to) {
            costs.push(0);
            continue;
        }
        stack.push_copy(RULE);
        stack.push_x_and_y(from);
        stack.push_x_and_y(to);
        stack.push_copy(PARAMS);
        stack.call(5, 1);
        costs.push(match stack.get(-1) {
            Slot::Nil | Slot::Bool(false) => 0,
            Slot::Bool(true) => STRAIGHT,
            _ => cost(stack, -1)
                .map_err(|error| Error(format!("a navigation's `step` returned a bad cost: {error}")))?,
        });
        stack.pop(1);
    }
    Ok(())
}
