//! Baking navigations, and the questions that are asked of them.

use moonkeep_grid::{Cell, Goal, Limits, MAX_STEP_COST, Router, Terrain};

use crate::board::Board;
use crate::definitions::NavigationId;
use crate::error::BoardError;
use crate::navigation::{Bake, PathOptions};

impl Board {
    /// Whether [`Board::stale_cells`] has any.
    #[inline]
    pub fn is_stale(&self, id: NavigationId) -> bool {
        let navigation = &self.navigations[id.0];
        self.rules.navigations[id.0].rule().is_some() && (!navigation.baked || !navigation.stale.is_empty())
    }

    pub fn is_baked(&self, id: NavigationId) -> bool {
        self.navigations[id.0].baked
    }

    /// Whether any entity moves by it.
    pub fn has_movers(&self, id: NavigationId) -> bool {
        self.navigations[id.0].movers > 0
    }

    /// Notes the steps that the rule took for each cell of a bake.
    pub fn bill_bake(&mut self, bake: &Bake, steps: &[u32]) {
        let bill = &mut self.navigations[bake.navigation.0].bill;
        bill.by_cell.resize(self.size.count(), 0);
        for (&cell, &steps) in bake.cells.iter().zip(steps) {
            let old = std::mem::replace(&mut bill.by_cell[self.size.offset(cell)], steps);
            bill.total = bill.total - u64::from(old) + u64::from(steps);
            bill.unpaid = bill.unpaid.map(|unpaid| unpaid + u64::from(steps));
        }
    }

    /// The steps that are owed for a rule: those of a whole bake at first, and then those of what has gone stale.
    pub fn pay_bake(&mut self, id: NavigationId) -> u64 {
        let bill = &mut self.navigations[id.0].bill;
        bill.unpaid.replace(0).unwrap_or(bill.total)
    }

    /// What a navigation's rule must be asked before the navigation is used, if anything.
    ///
    /// Answer with [`Board::bake`] before each call that takes the navigation or orders one of its movers, and
    /// for every navigation before [`Board::step_movement`]. Until then the cells stay stale.
    #[inline]
    pub fn stale_cells(&self, id: NavigationId) -> Option<Bake> {
        let (spec, navigation) = (&self.rules.navigations[id.0], &self.navigations[id.0]);
        let rule = spec.rule().filter(|_| self.is_stale(id))?;
        let mut cells =
            if navigation.baked { navigation.stale.clone() } else { self.size.area().cells().collect() };
        cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
        let tuned =
            |(name, default): (&String, &f64)| (name.clone(), *navigation.tuned.get(name).unwrap_or(default));
        Some(Bake {
            navigation: id,
            cells,
            offsets: spec.offsets(self.tiling),
            params: rule.params.iter().map(tuned).collect(),
        })
    }

    /// Answers [`Board::stale_cells`], with the board unchanged since. `costs` holds, cell by cell, the cost of
    /// each offset: 0 for no way, and at most [`MAX_STEP_COST`]. A step that leaves the grid is never taken, so
    /// the rule need not be asked about it.
    pub fn bake(&mut self, bake: &Bake, costs: &[u32]) {
        let terrain = self.terrain(bake.navigation).0;
        let mut closed = false;
        for (&cell, costs) in bake.cells.iter().zip(costs.chunks_exact(bake.offsets.len())) {
            closed |= terrain.size().contains(cell) && terrain.set_costs(cell, costs);
        }
        let navigation = &mut self.navigations[bake.navigation.0];
        navigation.routes_hold &= !closed;
        navigation.baked = true;
        navigation.stale.drain(..).for_each(|cell| navigation.is_stale[self.size.offset(cell)] = false);
    }

    /// A cheapest route, both ends included, and its cost. There is none from a blocked cell.
    pub fn path(
        &mut self,
        id: NavigationId,
        from: Cell,
        to: Cell,
        options: &PathOptions,
    ) -> Option<(Vec<Cell>, u64)> {
        let goal = Goal::new(to.centre().into(), options.within);
        self.search(id, options, |router, terrain, limits| {
            router.route(terrain, from, &goal, limits, options.partial)
        })
        .map(|(route, cost)| (route.cells(), cost))
    }

    /// Every cell that can be reached, `from` included, with its cost: cheapest first, then row by row.
    pub fn flood(&mut self, id: NavigationId, from: Cell, options: &PathOptions) -> Vec<(Cell, u64)> {
        self.search(id, options, |router, terrain, limits| router.flood(terrain, from, limits, usize::MAX))
    }

    pub fn reachable(&mut self, id: NavigationId, from: Cell, to: Cell) -> bool {
        let (terrain, router) = self.terrain(id);
        router.reaches(terrain, from, &to.into())
    }

    /// Whether a cell can be stood on: it is not blocked or, under a rule, some step leads into it.
    pub fn open(&mut self, id: NavigationId, cell: Cell) -> bool {
        self.terrain(id).0.is_open(cell)
    }

    /// The open cell closest to `cell`; with `from`, one that can be reached from there.
    pub fn nearest_open(&mut self, id: NavigationId, cell: Cell, from: Option<Cell>) -> Option<Cell> {
        let (terrain, router) = self.terrain(id);
        router.nearest_open(terrain, &cell.into(), from)
    }

    /// Adds a one-way step between two cells of the grid, or with no cost removes it.
    pub fn link(
        &mut self,
        id: NavigationId,
        from: Cell,
        to: Cell,
        cost: Option<u32>,
    ) -> Result<(), BoardError> {
        self.inside_grid(from)?;
        self.inside_grid(to)?;
        self.work.done += 100;
        let navigation = &mut self.navigations[id.0];
        match cost {
            Some(cost @ 1..=MAX_STEP_COST) => drop(navigation.links.insert((from, to), cost)),
            Some(_) => return Err(BoardError::BadCost),
            None => navigation.routes_hold &= navigation.links.remove(&(from, to)).is_none(),
        }
        if let Some(terrain) = &mut navigation.terrain {
            terrain.set_link(from, to, cost);
        }
        Ok(())
    }

    /// Refuses what [`Board::tune`] would, and gives the param's default.
    pub fn check_param(&self, id: NavigationId, param: &str, value: f64) -> Result<f64, BoardError> {
        let spec = &self.rules.navigations[id.0];
        let Some(&default) = spec.rule().and_then(|rule| rule.params.get(param)) else {
            return Err(BoardError::UnknownParam { navigation: spec.name.clone(), param: param.into() });
        };
        if value.is_finite() { Ok(default) } else { Err(BoardError::BadParam(param.into())) }
    }

    /// Sets one of a rule's params.
    pub fn tune(&mut self, id: NavigationId, param: &str, value: f64) -> Result<(), BoardError> {
        // Adding zero turns -0 into 0, so that equal values have equal bits.
        let (default, value) = (self.check_param(id, param, value)?, value + 0.0);
        let navigation = &mut self.navigations[id.0];
        if navigation.tuned.insert(param.into(), value).unwrap_or(default).to_bits() != value.to_bits() {
            self.work.done += navigation.forget();
        }
        Ok(())
    }

    fn search<T>(
        &mut self,
        id: NavigationId,
        options: &PathOptions,
        run: impl FnOnce(&mut Router, &mut Terrain, Limits) -> T,
    ) -> T {
        self.work.done += 16 * options.avoid.len() as u64;
        if options.explored_by.is_some() {
            self.refresh_sight();
        }
        let terrain = self.navigations[id.0].terrain(&self.rules.navigations[id.0], &self.planes, self.size);
        let fog = options.explored_by.and_then(|fog| self.fogs.get(fog));
        let explored =
            |cell| fog.is_some_and(|fog| self.size.index(cell).is_some_and(|index| fog.is_explored(index)));
        let known = options.explored_by.map(|_| &explored as &dyn Fn(Cell) -> bool);
        run(&mut self.router, terrain, Limits { avoid: &options.avoid, known, cost: options.limit })
    }

    #[inline]
    pub(super) fn terrain(&mut self, id: NavigationId) -> (&mut Terrain, &mut Router) {
        (
            self.navigations[id.0].terrain(&self.rules.navigations[id.0], &self.planes, self.size),
            &mut self.router,
        )
    }
}
