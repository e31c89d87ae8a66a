//! The tables and functions that a capture has met, and what each became.

use std::ffi::c_int;

use moonkeep_script::RawTable;
use rustc_hash::FxHashMap;

use crate::snapshot::Value;
use crate::stack::Stack;

pub(super) struct Met {
    /// Addresses, each at the place that its table's hint gives. A map this large would miss the cache for each.
    hinted: Vec<(usize, Value)>,
    others: FxHashMap<usize, Value>,
}

impl Met {
    pub fn with_capacity(tables: usize) -> Self {
        Self { hinted: Vec::with_capacity(tables), others: FxHashMap::default() }
    }

    #[inline]
    pub fn table(&self, table: RawTable) -> Option<Value> {
        let Some(hint) = table.hint() else { return self.others.get(&table.address()).copied() };
        self.hinted
            .get(hint as usize)
            .filter(|(address, _)| *address == table.address())
            .map(|(_, value)| *value)
    }

    /// The same for a value on the stack.
    pub fn get(&self, stack: &Stack, index: c_int) -> Option<Value> {
        stack
            .raw_table(index)
            .map_or_else(|| self.others.get(&stack.address(index)).copied(), |table| self.table(table))
    }

    #[inline]
    pub fn insert(&mut self, stack: &Stack, index: c_int, value: Value) {
        match stack.raw_table(index) {
            Some(table) => self.insert_table(table, value),
            None => _ = self.others.insert(stack.address(index), value),
        }
    }

    #[inline]
    pub fn insert_table(&mut self, table: RawTable, value: Value) {
        match table.set_hint(self.hinted.len() as u32) {
            true => self.hinted.push((table.address(), value)),
            false => _ = self.others.insert(table.address(), value),
        }
    }
}
