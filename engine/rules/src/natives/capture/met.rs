//! The tables and functions that a capture has met, and what each became.

use std::ffi::c_int;

use moonkeep_script::RawTable;
use rustc_hash::FxHashMap;

use crate::snapshot::Value;
use crate::stack::Stack;

/// Marks a place in [`Met::references`], where any other number is one in the graph's tables.
const REFERENCE: u32 = 1 << 31;

pub(super) struct Met {
    /// Addresses, each at the place that its table's hint gives. A map this large would miss the cache for each.
    hinted: Vec<(usize, u32)>,
    others: FxHashMap<usize, u32>,
    /// Entities and handles.
    references: Vec<Value>,
}

impl Met {
    pub fn with_capacity(tables: usize) -> Self {
        Self { hinted: Vec::with_capacity(tables), others: FxHashMap::default(), references: Vec::new() }
    }

    #[inline]
    fn value(&self, number: u32) -> Value {
        if number < REFERENCE { Value::Table(number) } else { self.references[(number - REFERENCE) as usize] }
    }

    #[inline]
    pub fn table(&self, table: RawTable) -> Option<Value> {
        let Some(hint) = table.hint() else { return self.other(table.address()) };
        let (_, number) =
            self.hinted.get(hint as usize).filter(|(address, _)| *address == table.address())?;
        Some(self.value(*number))
    }

    fn other(&self, address: usize) -> Option<Value> {
        self.others.get(&address).map(|number| self.value(*number))
    }

    /// The same for a value on the stack.
    pub fn get(&self, stack: &Stack, index: c_int) -> Option<Value> {
        stack.raw_table(index).map_or_else(|| self.other(stack.address(index)), |table| self.table(table))
    }

    pub fn insert(&mut self, stack: &Stack, index: c_int, value: Value) {
        let number = match value {
            Value::Table(number) => number,
            reference => {
                self.references.push(reference);
                REFERENCE + self.references.len() as u32 - 1
            }
        };
        match stack.raw_table(index) {
            Some(table) => self.insert_table(table, number),
            None => _ = self.others.insert(stack.address(index), number),
        }
    }

    #[inline]
    pub fn insert_table(&mut self, table: RawTable, number: u32) {
        match table.set_hint(self.hinted.len() as u32) {
            true => self.hinted.push((table.address(), number)),
            false => _ = self.others.insert(table.address(), number),
        }
    }
}
