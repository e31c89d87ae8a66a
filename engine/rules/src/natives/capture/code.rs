//! What a capture does with functions, metatables and tables that are keys. `save/code.lua` makes their stand-ins.

use std::ffi::c_int;

use moonkeep_script::{Error, Slot, fail};

use super::{CHANGED, CONSTANTS, Capture, Mode, QUEUE, STAND_IN_FOR, Walk};
use crate::order::{Key, SAVED_NUMBERING};
use crate::snapshot::{Table, Value};
use crate::stack::{Kind, Stack};

impl Capture {
    /// Puts the prelude's stand-in, if it has one, in the place of this table or function.
    pub(super) fn ask_for_stand_in(&mut self, stack: &mut Stack, table: u32) -> Result<(), Error> {
        let top = stack.top();
        stack.push_copy(STAND_IN_FOR);
        stack.raw_item(QUEUE, table as c_int + 1);
        stack.call(1, 3);
        let class = match (stack.kind(top + 1), stack.get(top + 2), stack.get(top + 3)) {
            (Kind::Class(class), ..) => Some(self.text(class)),
            // A restore leaves out an empty stand-in.
            (_, Slot::Text(_), _) if self.mode == Mode::Lenient => {
                stack.push_table(0, 0);
                stack.replace(top + 1);
                Some(self.text(b"code of engine"))
            }
            (_, Slot::Text(what), Slot::Text(hint)) => {
                let [what, hint] = [what, hint].map(String::from_utf8_lossy);
                return fail!("{} is {what}, which cannot be saved\n{hint}", self.path(table));
            }
            _ => None,
        };
        if class.is_some() {
            stack.set_top(top + 1);
            stack.raw_set_item(QUEUE, table as usize + 1);
            self.graph.tables[table as usize] = Table { class, ..Table::default() };
        }
        stack.set_top(top);
        Ok(())
    }

    /// Notes the order of the numbers that tables and functions have drawn as keys.
    pub(super) fn add_orders(&mut self, stack: &Stack) {
        let (mut drawn, mut cursor) = (Vec::new(), 0);
        stack.push_kept(stack.host.key_numbers.get());
        stack.raw_item(-1, SAVED_NUMBERING);
        while let Some(next) = stack.raw_entry(-1, cursor) {
            if let Some(Value::Table(table)) = self.met.get(stack, -2) {
                drawn.push((stack.to_number(-1).unwrap_or(0.0) as u64, table));
            }
            stack.pop(2);
            cursor = next;
        }
        stack.pop(2);
        drawn.sort_unstable();
        for ((_, table), order) in drawn.into_iter().zip(1..) {
            self.graph.tables[table as usize].order = order;
        }
    }
}

impl Walk<'_> {
    pub(super) fn meet_function(&mut self, index: c_int, parent: Option<(u32, Value)>) -> Value {
        if let Some(value) = self.capture.met.get(self.stack, index) {
            return value;
        }
        let table = self.enqueue(index, None, parent);
        self.capture.maybe_code.push(table);
        self.capture.met.insert(self.stack, index, Value::Table(table));
        Value::Table(table)
    }

    /// With no libraries, only a metatable of the source can be saved.
    pub(super) fn can_save_metatable(&self, index: c_int) -> bool {
        self.stack.push_metatable(index);
        self.stack.raw_get(CONSTANTS);
        let is_constant = self.stack.truthy(-1);
        self.stack.pop(1);
        self.capture.saves_code && (self.capture.has_libraries || is_constant)
    }

    pub(super) fn add_metatable(&mut self, table: u32) -> Result<(), Error> {
        let stack = self.stack;
        stack.raw_item(QUEUE, table as c_int + 1);
        stack.push_metatable(-1);
        let step = Value::Text(self.capture.text(b"metatable"));
        let value = self.convert(-1, Some((table, step))).ok();
        stack.pop(2);
        match value {
            Some(Value::Table(metatable)) => self.capture.graph.tables[table as usize].metatable = metatable,
            _ if self.capture.mode == Mode::Lenient => {}
            _ => {
                return fail!(
                    "{} is a table with a metatable that is the engine's, which cannot be saved\n\
                     write setmetatable(t, {{ __index = … }})",
                    self.capture.path(table)
                );
            }
        }
        Ok(())
    }

    /// Whether a table is a class or the like, which must be the very same one after a load, edited or not.
    pub(super) fn is_code(&self, index: c_int) -> bool {
        let (stack, top, mut cursor) = (self.stack, self.stack.top(), 0);
        stack.push_copy(index);
        let mut found = self.capture.has_libraries && {
            stack.push_copy(-1);
            stack.raw_get(CHANGED);
            stack.truthy(-1)
        };
        while let Some(next) = stack.raw_entry(top + 1, cursor).filter(|_| !found) {
            found = matches!(stack.get(-1), Slot::Other(_))
                || stack.get(-2) == Slot::Text(b"__index")
                || matches!(Key::of(stack, -2), Key::Numbered(..) | Key::Unordered);
            stack.pop(2);
            cursor = next;
        }
        stack.set_top(top);
        found
    }
}
