//! Entities on the board: where they are, and searches for them.

use std::ffi::c_int;

use moonkeep_script::{Error, Raw, RawTable, Returns, Slot, fail};

use super::{Natives, prefetch};
use crate::board::{
    Board, BoardError, Body, Cell, EntityId, Footprint, LayerId, MAX_COORDINATE, ONE, Point, QueryId,
    Searcher, Size,
};
use crate::stack::Stack;

/// The least that a search costs. The board counts what it takes beyond that.
const SEARCH_STEPS: usize = 12;

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    natives.add("insert", |stack| {
        let (id, at, team) = (stack.id(1)?, stack.point(2)?, stack.team(4)?);
        done(stack.host.board.borrow_mut().insert(id, at, team, stack.integer(5, "a shape")? as u32))
    })?;
    natives.add("remove", |stack| {
        let id = stack.id(1)?;
        stack.on_board(|board| board.remove(id)).map(|()| 0)
    })?;
    natives.add("set_team", |stack| {
        stack.host.board.borrow_mut().set_team(stack.id(1)?, stack.team(2)?);
        Ok(0)
    })?;
    natives.add("set_shape", |stack| {
        done(stack.host.board.borrow_mut().set_shape(stack.id(1)?, stack.integer(2, "a shape")? as u32))
    })?;
    natives.add("define_shape", |stack| {
        let (shape, matches) = (stack.integer(1, "a shape")?, stack.list(2, || Ok(stack.truthy(-1)))?);
        stack.host.board.borrow_mut().define_shape(shape as u32, |query| matches.get(query.0) == Some(&true));
        Ok(0)
    })?;
    natives.add("set_suspended", |stack| {
        let id = stack.id(1)?;
        stack.on_board(|board| board.set_suspended(id, stack.truthy(2))).map(|()| 0)
    })?;
    natives.add("suspended", |stack| {
        stack.push_bool(stack.host.board.borrow().suspended(stack.entity(1)?));
        Ok(1)
    })?;
    natives.add("set_body", |stack| {
        let side = |index| stack.integer(index, "a side").map(|side| side as u32);
        let blocks = || stack.list(4, || stack.index(-1).map(LayerId));
        let body = if stack.is_nil(2) {
            None
        } else {
            Some(Body { size: Size::new(side(2)?, side(3)?), blocks: blocks()? })
        };
        let id = stack.id(1)?;
        done(stack.on_board(|board| board.set_body(id, body))?)?;
        stack.weigh_board().map(|()| 0)
    })?;
    natives.add("position", |stack| {
        let at = stack.position(1)?;
        stack.push_number(cells(at.x));
        stack.push_number(cells(at.y));
        Ok(2)
    })?;
    natives.add("cell", |stack| Ok(stack.push_x_and_y(stack.tiling().cell(stack.position(1)?))))?;
    natives.add("set_position", |stack| {
        stack.must_write("e:set_position")?;
        let (id, to) = (stack.entity(1)?, stack.point(2)?);
        done(stack.on_board(|board| board.set_position(id, to))?)
    })?;
    natives.add("distance", |stack| {
        let other = if stack.is_table(2) { stack.footprint(2)? } else { stack.point(2)?.into() };
        let squared = stack.tiling().distance_squared(stack.footprint(1)?, other);
        stack.push_number((squared as f64).sqrt() / f64::from(ONE));
        Ok(1)
    })?;
    add_searches(natives)
}

fn add_searches(natives: &Natives) -> mlua::Result<()> {
    natives.add("nearest", |stack| {
        stack.must_read("e:nearest")?;
        let (searcher, query, radius) = (stack.searcher(1)?, stack.query(2)?, stack.radius(3)?);
        nearest(stack, searcher, query, radius, (2, 4))
    })?;
    natives.add("nearest_at", |stack| {
        stack.must_read("world.nearest")?;
        let searcher = Searcher::at(stack.point(2)?, stack.team(5)?);
        let (query, radius) = (stack.query(1)?, stack.radius(4)?);
        nearest(stack, searcher, query, radius, (1, 6))
    })?;
    natives.add("within", |stack| {
        stack.must_read("e:within")?;
        let (searcher, query, radius) = (stack.searcher(1)?, stack.query(2)?, stack.radius(3)?);
        stack.push_entities(|board| board.within(query, searcher, radius))
    })?;
    natives.add("within_at", |stack| {
        stack.must_read("world.within")?;
        let (query, searcher) = (stack.query(1)?, Searcher::at(stack.point(2)?, stack.team(5)?));
        let radius = stack.radius(4)?;
        stack.push_entities(|board| board.within(query, searcher, radius))
    })?;
    natives.add("inside", |stack| {
        stack.must_read("world.inside")?;
        let (query, from, to, team) = (stack.query(1)?, stack.point(2)?, stack.point(4)?, stack.team(6)?);
        stack.push_entities(|board| board.inside(query, from, to, team))
    })?;
    natives.add("at", |stack| {
        stack.must_read("world.at")?;
        let query = if stack.is_nil(3) { None } else { Some(stack.query(3)?) };
        let cell = stack.cell_at(1)?;
        stack.push_entities(|board| board.at(cell, query))
    })
}

/// The last two are the places of the query and of the function that accepts a candidate.
#[inline]
fn nearest(
    stack: &mut Stack,
    searcher: Searcher,
    query: QueryId,
    radius: u32,
    (given, accept): (c_int, c_int),
) -> Returns {
    stack.charge(SEARCH_STEPS)?;
    if stack.top() < accept || stack.is_nil(accept) {
        match stack.on_board(|board| board.nearest(query, searcher, radius))? {
            Some(found) => stack.push_entity(found),
            None => stack.push_nil(),
        }
        return Ok(1);
    }
    let candidates = stack.on_board(|board| board.by_distance(query, searcher, radius))?;
    stack.charge(candidates.len())?;
    for (place, &candidate) in candidates.iter().enumerate() {
        prefetch::candidates(stack, &candidates, place, given);
        stack.push_entity(candidate);
        stack.push_copy(accept);
        stack.push_copy(-2);
        stack.call(1, 1);
        if stack.truthy(-1) {
            stack.pop(1);
            return Ok(1);
        }
        stack.pop(2);
    }
    stack.push_nil();
    Ok(1)
}

pub(super) fn done(result: Result<(), BoardError>) -> Returns {
    result.map(|()| 0).map_err(|error| Error(error.to_string()))
}

fn cells(fixed: i32) -> f64 {
    f64::from(fixed) / f64::from(ONE)
}

/// To the nearest 1/1024, halves away from zero. `round` is a library call on older processors.
#[inline]
fn fixed(cells: f64) -> i64 {
    (cells * f64::from(ONE) + 0.5f64.copysign(cells)) as i64
}

impl Stack<'_> {
    pub(super) fn id(&self, index: c_int) -> Result<EntityId, Error> {
        self.number(index, "an id").map(|id| EntityId(id as u32))
    }

    /// A definition's place in its list, which Lua counts from 1.
    pub(super) fn index(&self, index: c_int) -> Result<usize, Error> {
        self.integer(index, "a definition").map(|place| place as usize - 1)
    }

    #[inline]
    pub(super) fn entity(&self, index: c_int) -> Result<EntityId, Error> {
        self.raw_table(index).and_then(|table| self.id_of(table)).ok_or_else(|| self.not_an_entity(index))
    }

    #[cold]
    fn not_an_entity(&self, index: c_int) -> Error {
        Error(format!(
            "expected an entity, not {}\nmethods are called with a colon",
            self.get(index).describe()
        ))
    }

    #[inline]
    pub(super) fn id_of(&self, entity: RawTable) -> Option<EntityId> {
        let Raw::Number(id) = entity.field(self.kept(self.host.kept.get()?.id).text()?)? else { return None };
        Some(EntityId(id as u32))
    }

    #[inline]
    pub(super) fn living(&self, id: EntityId) -> Option<RawTable<'_>> {
        self.item_of(self.kept(self.host.kept.get()?.living).table()?, id.0 as c_int).table()
    }

    #[inline]
    pub(super) fn point(&self, index: c_int) -> Result<Point, Error> {
        let (x, y) = (self.number(index, "x")?, self.number(index + 1, "y")?);
        if !(x.abs() <= f64::from(MAX_COORDINATE) && y.abs() <= f64::from(MAX_COORDINATE)) {
            return fail!("({x}, {y}) is not a position: {}", BoardError::OutOfRange);
        }
        Ok(Point::new(fixed(x) as i32, fixed(y) as i32))
    }

    /// A length in 1/1024 of a cell, rounded down so that "within" never reaches too far.
    #[inline]
    pub(super) fn radius(&self, index: c_int) -> Result<u32, Error> {
        let radius = self.to_number(index).filter(|radius| *radius >= 0.0);
        radius
            .map(|radius| (radius * f64::from(ONE)) as u32)
            .ok_or_else(|| self.expected(index, "a radius", "0 or more"))
    }

    pub(super) fn team(&self, index: c_int) -> Result<u8, Error> {
        let team = if self.truthy(index) { self.integer(index, "a team")? } else { 0 };
        u8::try_from(team).map_err(|_| self.expected(index, "a team or a fog", "from 1 to 255"))
    }

    #[inline]
    fn query(&self, index: c_int) -> Result<QueryId, Error> {
        if let Some(Raw::Number(number)) = self.raw_table(index).map(|query| self.item_of(query, 1))
            && (number as usize) < self.host.board.borrow().rules().queries.len()
        {
            return Ok(QueryId(number as usize));
        }
        Err(self.expected(index, "the filter", "what `query { … }` returned"))
    }

    /// Where a dead entity was last.
    #[cold]
    fn last_position(&self, index: c_int) -> Result<Point, Error> {
        match (self.field(index, c"_x"), self.field(index, c"_y")) {
            (Slot::Number(x), Slot::Number(y)) => Ok(Point::new(fixed(x) as i32, fixed(y) as i32).clamped()),
            _ => Err("this is not an entity of the present match".into()),
        }
    }

    #[inline]
    fn position(&self, index: c_int) -> Result<Point, Error> {
        let id = self.entity(index)?;
        self.host.board.borrow().position(id).map_or_else(|| self.last_position(index), Ok)
    }

    fn footprint(&self, index: c_int) -> Result<Footprint, Error> {
        let id = self.entity(index)?;
        self.host
            .board
            .borrow()
            .footprint(id)
            .map_or_else(|| self.last_position(index).map(Footprint::from), Ok)
    }

    #[inline]
    fn searcher(&self, index: c_int) -> Result<Searcher, Error> {
        if let Some(searcher) = self.host.board.borrow().searcher(self.entity(index)?) {
            return Ok(searcher);
        }
        let team = if let Slot::Number(team) = self.field(index, c"_team") { team as u8 } else { 0 };
        Ok(Searcher::at(self.last_position(index)?, team))
    }

    #[inline]
    pub(super) fn push_entity(&self, id: EntityId) {
        self.living(id).map_or_else(|| self.push_nil(), |entity| self.push_raw_table(entity));
    }

    fn push_entities(&mut self, search: impl FnOnce(&mut Board) -> Vec<EntityId>) -> Returns {
        let ids = self.on_board(search)?;
        self.charge(SEARCH_STEPS + ids.len())?;
        self.push_list(ids, |stack, id| stack.push_entity(id));
        Ok(1)
    }

    pub(super) fn push_x_and_y(&self, cell: Cell) -> c_int {
        self.push_number(cell.x);
        self.push_number(cell.y);
        2
    }
}
