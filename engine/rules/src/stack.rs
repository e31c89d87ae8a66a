//! One call of a native: its arguments, with errors that a modder can act on, and the host behind it.

use std::ffi::c_int;
use std::ops::{Deref, DerefMut};

use moonkeep_script::{Error, GRACE, Reserve, Slot};

use crate::board::{Board, Budget};
use crate::limits;
use crate::native_state::{Host, Phase};

/// The VM's [stack](moonkeep_script::Stack), with the host.
pub(crate) struct Stack<'a> {
    pub values: moonkeep_script::Stack<'a>,
    pub host: &'a Host,
}

impl<'a> Deref for Stack<'a> {
    type Target = moonkeep_script::Stack<'a>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.values
    }
}

impl DerefMut for Stack<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.values
    }
}

/// What a table is to the engine, which its metatable decides.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind<'a> {
    Plain,
    Entity,
    Handle,
    /// An entity's table for a trait.
    Trait,
    /// The same, once the trait was removed or its entity died.
    Detached,
    Class(&'a [u8]),
    /// It has a metatable of a mod's own.
    Foreign,
}

impl Stack<'_> {
    #[cold]
    pub fn expected(&self, index: c_int, name: &str, wanted: &str) -> Error {
        Error(format!("{name} must be {wanted}, not {}", self.get(index).describe()))
    }

    #[inline]
    pub fn number(&self, index: c_int, name: &str) -> Result<f64, Error> {
        self.to_number(index).ok_or_else(|| self.expected(index, name, "a number"))
    }

    #[inline]
    pub fn integer(&self, index: c_int, name: &str) -> Result<i32, Error> {
        let whole = self.to_number(index).filter(|number| f64::from(*number as i32) == *number);
        whole.map(|number| number as i32).ok_or_else(|| self.expected(index, name, "a whole number"))
    }

    pub fn bytes(&self, index: c_int, name: &str) -> Result<&[u8], Error> {
        match self.get(index) {
            Slot::Text(text) => Ok(text),
            _ => Err(self.expected(index, name, "text")),
        }
    }

    pub fn text(&self, index: c_int, name: &str) -> Result<&str, Error> {
        std::str::from_utf8(self.bytes(index, name)?).map_err(|_| Error(format!("{name} must be UTF-8 text")))
    }

    #[inline]
    pub fn table(&self, index: c_int, name: &str) -> Result<(), Error> {
        if self.is_table(index) { Ok(()) } else { Err(self.expected(index, name, "a table")) }
    }

    /// Reads each item of the list at `index`, which `read` finds on top.
    pub fn list<T>(&self, index: c_int, mut read: impl FnMut() -> Result<T, Error>) -> Result<Vec<T>, Error> {
        self.table(index, "a list")?;
        let mut items = Vec::new();
        while self.raw_item(index, items.len() as c_int + 1) {
            items.push(read()?);
            self.pop(1);
        }
        self.pop(1);
        Ok(items)
    }

    /// Pushes a list of what `push` pushes for each item.
    pub fn push_list<T>(&mut self, items: impl IntoIterator<Item = T>, mut push: impl FnMut(&mut Self, T)) {
        let items = items.into_iter();
        self.push_table(items.size_hint().0, 0);
        for (index, item) in items.enumerate() {
            push(self, item);
            self.raw_set_item(-2, index + 1);
        }
    }

    /// Reads a field of the table at `index`.
    #[inline]
    pub fn field(&self, index: c_int, name: &std::ffi::CStr) -> Slot<'_> {
        self.raw_field(index, name);
        let slot = self.get(-1);
        self.pop(1);
        slot
    }

    pub fn kind(&self, index: c_int) -> Kind<'_> {
        let Some(kept) = self.host.kept.get().filter(|_| self.push_metatable(index)) else {
            return Kind::Plain;
        };
        self.push_kept(kept.kinds);
        self.push_copy(-2);
        self.raw_get(-2);
        let kind = match self.get(-1) {
            Slot::Number(1.0) => Kind::Entity,
            Slot::Number(2.0) => Kind::Handle,
            Slot::Number(3.0) => Kind::Trait,
            Slot::Number(_) => Kind::Detached,
            Slot::Text(class) => Kind::Class(class),
            _ => Kind::Foreign,
        };
        self.pop(3);
        kind
    }

    /// `tostring` with no addresses. It may leave other values beneath the text.
    pub fn push_as_text(&mut self, index: c_int) {
        match self.get(index) {
            Slot::Table(_) if !(self.push_metatable(index) && self.raw_field(-1, c"__tostring")) => {
                self.push_text("table")
            }
            Slot::Other(name) => self.push_text(name),
            _ => self.push_lua_text(index),
        }
    }

    /// Raises the phase's error for `what`.
    #[cold]
    pub fn refuse(&mut self, what: &str) -> Error {
        self.push_kept(self.host.refuse.get());
        self.push_text(what);
        self.call(1, 0);
        Error(format!("{what} is not allowed here"))
    }

    #[inline]
    pub fn must_write(&mut self, what: &str) -> Result<(), Error> {
        if self.host.phase.get() == Phase::Run { Ok(()) } else { Err(self.refuse(what)) }
    }

    /// Refuses a change to the table at `index` by code that may only look at it.
    #[inline]
    pub fn must_own(&mut self, index: c_int) {
        if !matches!(self.host.phase.get(), Phase::Run | Phase::Load) {
            self.push_kept(self.host.must_own.get());
            self.push_copy(index);
            self.call(1, 0);
        }
    }

    #[inline]
    pub fn must_read(&mut self, what: &str) -> Result<(), Error> {
        let readable = matches!(self.host.phase.get(), Phase::Run | Phase::View | Phase::Check);
        if readable { Ok(()) } else { Err(self.refuse(what)) }
    }
}

/// Charging for work and memory.
impl Stack<'_> {
    /// Makes a call of the board, and charges for its work.
    #[inline]
    pub fn on_board<T>(&self, call: impl FnOnce(&mut Board) -> T) -> Result<T, Error> {
        let allowed = (self.meter().steps_left().clamp(0, limits::STEPS) + GRACE) as u64;
        let budget = Budget { count: self.meter().count(), steps: allowed };
        let (result, steps) = self.host.board.borrow_mut().metered(budget, call);
        if steps > allowed {
            return Err(self.stop());
        }
        self.charge(steps).map(|()| result)
    }

    /// Runs work on the steps of a reserve.
    pub fn on_reserve<T>(
        &mut self,
        reserve: Reserve,
        work: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let meter = self.meter();
        meter.on_reserve(reserve, || {
            let done = work(self)?;
            if meter.steps_left() < 0 { Err(self.stop()) } else { Ok(done) }
        })
    }

    /// Stops the match unless a board of this many bytes fits beside what Lua holds.
    pub fn make_room(&mut self, board_bytes: u64) -> Result<(), Error> {
        let (meter, before) = (self.meter(), self.meter().board_bytes());
        meter.set_board_bytes(board_bytes);
        if board_bytes <= before as u64 {
            return Ok(());
        }
        if !meter.fits(self.bytes_held()) {
            self.collect_garbage();
        }
        if meter.fits(self.bytes_held()) {
            meter.report_board(before, self.bytes_held());
            return Ok(());
        }
        meter.run_out_of_memory();
        let stopped = self.stop();
        meter.set_board_bytes(before as u64);
        Err(stopped)
    }

    /// The same for the board as it is, after a call that may have made it larger.
    pub fn weigh_board(&mut self) -> Result<(), Error> {
        let bytes = self.host.board.borrow().memory();
        self.make_room(bytes)
    }

    /// Counts a walk over a table that holds this many entries. The room that it has to spare depends on its
    /// history, so that counts as memory and not as steps.
    pub fn count_walk(&self, table: c_int, entries: usize) {
        let spare = self.capacity(table).saturating_sub(4 * entries + 256);
        self.meter().allocated(spare, || self.bytes_held());
    }
}
