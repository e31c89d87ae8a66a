//! Reading a native's arguments, with errors that a modder can act on, and telling the engine's tables apart.

use std::ffi::c_int;

use super::host::Phase;
use super::raw::{Slot, Stack};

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

impl Slot<'_> {
    /// For "expected a number, not …".
    pub fn describe(self) -> String {
        match self {
            Slot::Nil => "nil".into(),
            Slot::Bool(value) => value.to_string(),
            Slot::Number(value) => value.to_string(),
            Slot::Text(text) => format!("\"{}\"", String::from_utf8_lossy(&text[..text.len().min(40)])),
            Slot::Table(_) => "a table".into(),
            Slot::Other(name) => format!("a {name}"),
        }
    }
}

impl<'a> Stack<'a> {
    #[cold]
    pub fn expected(&self, index: c_int, name: &str, wanted: &str) -> String {
        format!("{name} must be {wanted}, not {}", self.get(index).describe())
    }

    #[inline]
    pub fn number(&self, index: c_int, name: &str) -> Result<f64, String> {
        self.to_number(index).ok_or_else(|| self.expected(index, name, "a number"))
    }

    #[inline]
    pub fn integer(&self, index: c_int, name: &str) -> Result<i32, String> {
        let whole = self.to_number(index).filter(|number| f64::from(*number as i32) == *number);
        whole.map(|number| number as i32).ok_or_else(|| self.expected(index, name, "a whole number"))
    }

    pub fn bytes(&self, index: c_int, name: &str) -> Result<&'a [u8], String> {
        match self.get(index) {
            Slot::Text(text) => Ok(text),
            _ => Err(self.expected(index, name, "text")),
        }
    }

    pub fn text(&self, index: c_int, name: &str) -> Result<&'a str, String> {
        std::str::from_utf8(self.bytes(index, name)?).map_err(|_| format!("{name} must be UTF-8 text"))
    }

    #[inline]
    pub fn table(&self, index: c_int, name: &str) -> Result<(), String> {
        if self.is_table(index) { Ok(()) } else { Err(self.expected(index, name, "a table")) }
    }

    pub fn is_nil(&self, index: c_int) -> bool {
        self.get(index) == Slot::Nil
    }

    /// Reads each item of the list at `index`, which `read` finds on top.
    pub fn list<T>(
        &self,
        index: c_int,
        mut read: impl FnMut() -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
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
    pub fn push_list<T>(&self, items: impl IntoIterator<Item = T>, mut push: impl FnMut(T)) {
        let items = items.into_iter();
        self.push_table(items.size_hint().0, 0);
        for (index, item) in items.enumerate() {
            push(item);
            self.raw_set_item(-2, index + 1);
        }
    }

    /// Reads a field of the table at `index`. Text stays readable while the table holds it.
    #[inline]
    pub fn field(&self, index: c_int, name: &std::ffi::CStr) -> Slot<'a> {
        self.raw_field(index, name);
        let slot = self.get(-1);
        self.pop(1);
        slot
    }

    pub fn kind(&self, index: c_int) -> Kind<'a> {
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

    /// Raises the phase's error for `what`.
    #[cold]
    pub fn refuse(&self, what: &str) -> String {
        self.push_kept(self.host.refuse.get());
        self.push_text(what);
        self.call(1, 0);
        format!("{what} is not allowed here")
    }

    #[inline]
    pub fn must_write(&self, what: &str) -> Result<(), String> {
        if self.host.phase.get() == Phase::Run { Ok(()) } else { Err(self.refuse(what)) }
    }

    /// Refuses a change to the table at `index` by code that may only look at it.
    #[inline]
    pub fn must_own(&self, index: c_int) {
        if !matches!(self.host.phase.get(), Phase::Run | Phase::Load) {
            self.push_kept(self.host.must_own.get());
            self.push_copy(index);
            self.call(1, 0);
        }
    }

    #[inline]
    pub fn must_read(&self, what: &str) -> Result<(), String> {
        let readable = matches!(self.host.phase.get(), Phase::Run | Phase::View | Phase::Check);
        if readable { Ok(()) } else { Err(self.refuse(what)) }
    }
}
