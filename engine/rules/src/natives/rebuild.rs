//! From a [`Graph`] to Lua. What names stand for is up to hooks in `restore.lua` and `table_identity.lua`.

use std::ffi::{CStr, c_int};

use moonkeep_script::{Returns, Slot};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::snapshot::{Graph, Table, Value};
use crate::stack::Stack;

const HOOKS: c_int = 1;
const TABLES: c_int = 2;
const TEXTS: c_int = 3;
const HANDLES: c_int = 4;
const LIVING: c_int = 5;

/// `rebuild(hooks, graph_handle, is_saved?)` returns the graph's root, its entities by id, and all the tables that it has made.
/// Only what a match or a screen has saved may name functions and metatables.
pub(super) fn rebuild(stack: &mut Stack) -> Returns {
    let ticket = stack.number(2, "a graph's handle")? as u32;
    let graph = stack.host.graph_handles.collect(ticket).ok_or("there is nothing to restore")?;
    stack.table(HOOKS, "the hooks")?;
    let (has_code, is_saved) = (graph.has_code(), stack.truthy(3));
    if has_code && !is_saved {
        return Err("only a save may name functions and metatables\nsend plain data".into());
    }
    stack.set_top(HOOKS);
    let entities = graph.entities.iter().copied().collect();
    let mut rebuild =
        Rebuild { graph: &graph, entities, handles: FxHashMap::default(), found: FxHashSet::default() };

    stack.push_list(graph.tables.iter().zip(0..), |stack, (table, place)| match table.class {
        Some(class) => {
            stack.raw_field(HOOKS, c"instance");
            stack.push_text(graph.text(class));
            stack.call(1, 1);
        }
        None if graph.is_list(place) => stack.push_table(graph.entries(place).len(), 0),
        None => stack.push_table(0, graph.entries(place).len()),
    });
    stack.push_list(&graph.texts, |stack, text| stack.push_text(text));
    stack.push_table(0, 0);
    stack.push_kept(stack.host.kept.get().map(|kept| kept.living).unwrap_or_default());

    let places = || (0..).zip(&graph.tables);
    places().for_each(|(place, _)| rebuild.fill(stack, place));
    rebuild.find_again(stack, c"code", places().filter(|(_, table)| has_code && graph.is_stand_in(table)));
    // The source's tables come first, since they may be a memo's arguments.
    rebuild.find_again(stack, c"constants", places().filter(|(_, table)| table.constant != 0));
    let with_origins = || places().filter(|(_, table)| table.constant == 0 && table.origin.is_some());
    rebuild.find_again(stack, c"memos", with_origins().filter(|(_, table)| table.frozen));
    rebuild.find_again(stack, c"detached", with_origins().filter(|(_, table)| !table.frozen));
    if is_saved {
        rebuild.set_metatables(stack);
        rebuild.settle(stack);
    }

    stack.raw_item(TABLES, 1);
    stack.push_list(&graph.entities, |stack, (_, table)| {
        stack.raw_item(TABLES, *table as c_int + 1);
    });
    if rebuild.found.is_empty() {
        stack.push_copy(TABLES);
    } else {
        stack.push_list(places().filter(|(place, _)| !rebuild.found.contains(place)), |stack, (place, _)| {
            stack.raw_item(TABLES, place as c_int + 1);
        });
    }
    Ok(3)
}

fn table_in(value: Value) -> Option<u32> {
    if let Value::Table(table) = value { Some(table) } else { None }
}

struct Rebuild<'a> {
    graph: &'a Graph,
    entities: FxHashMap<u32, u32>,
    handles: FxHashMap<(u32, u32), usize>,
    /// The tables that are the VM's own again, and must not be filled.
    found: FxHashSet<u32>,
}

impl Rebuild<'_> {
    /// Calls a hook with a list of `{ copy, origin, number, is_needed }`. Where it sets `found`, that takes the copy's
    /// place, and where it sets `is_gone`, nothing does. A table is needed unless it is only ever a key.
    fn find_again<'g>(
        &mut self,
        stack: &mut Stack,
        hook: &CStr,
        tables: impl Iterator<Item = (u32, &'g Table)>,
    ) {
        let (graph, tables) = (self.graph, Vec::from_iter(tables));
        if tables.is_empty() {
            return;
        }
        let values = graph.entries.iter().filter_map(|(_, value)| table_in(*value));
        let needed = values.chain(graph.tables.iter().map(|table| table.metatable));
        let needed: FxHashSet<_> = if hook == c"code" { needed.collect() } else { FxHashSet::default() };
        stack.push_list(&tables, |stack, (place, table)| {
            stack.push_table(0, 4);
            stack.push_bool(needed.contains(place));
            stack.raw_set_field(-2, c"is_needed");
            stack.raw_item(TABLES, *place as c_int + 1);
            stack.raw_set_field(-2, c"copy");
            stack.raw_item(TABLES, table.origin.map_or(0, |origin| origin as c_int + 1));
            stack.raw_set_field(-2, c"origin");
            stack.push_number(table.constant);
            stack.raw_set_field(-2, c"number");
        });
        stack.raw_field(HOOKS, hook);
        stack.push_copy(-2);
        stack.call(1, 0);
        let mut replaced = FxHashSet::default();
        for ((place, _), item) in tables.into_iter().zip(1..) {
            stack.raw_item(-1, item);
            let is_gone = stack.field(-1, c"is_gone") == Slot::Bool(true);
            if stack.raw_field(-1, c"found") || is_gone {
                stack.push_copy(-1);
                stack.raw_set_item(TABLES, place as usize + 1);
                replaced.insert(place);
            }
            stack.pop(2);
        }
        stack.pop(1);
        if replaced.is_empty() {
            return;
        }
        self.found.extend(&replaced);
        let is_replaced = |value: &Value| table_in(*value).is_some_and(|table| replaced.contains(&table));
        for place in 0..graph.tables.len() as u32 {
            let mut held = graph.entries(place).iter().flat_map(|(key, value)| [key, value]);
            if held.any(is_replaced) && !self.found.contains(&place) {
                stack.raw_item(TABLES, place as c_int + 1);
                stack.raw_set_frozen(-1, false);
                stack.raw_clear(-1);
                stack.pop(1);
                self.fill(stack, place);
            }
        }
    }

    fn set_metatables(&self, stack: &mut Stack) {
        let top = stack.top();
        for (place, table) in (0..).zip(&self.graph.tables) {
            if table.metatable == 0 || table.class.is_some() || self.found.contains(&place) {
                continue;
            }
            stack.raw_item(TABLES, place as c_int + 1);
            stack.raw_item(TABLES, table.metatable as c_int + 1);
            if stack.is_table(-1) {
                stack.raw_set_frozen(-2, false);
                stack.raw_set_metatable(-2);
                stack.raw_set_frozen(-1, table.frozen);
            }
            stack.set_top(top);
        }
    }

    /// Calls the hook `settle` with all that has a place among keys, in order, and whether any metatable was made anew.
    fn settle(&self, stack: &mut Stack) {
        let graph = self.graph;
        let orders = graph.tables.iter().map(|table| table.order).zip(0..);
        let mut ordered: Vec<(u32, u32)> = orders.filter(|(order, _)| *order != 0).collect();
        ordered.sort_unstable();
        // A key may have had its place from the source, and be a copy now.
        let keys = graph.entries.iter().filter_map(|(key, _)| table_in(*key));
        stack.raw_field(HOOKS, c"settle");
        stack.push_list(ordered.into_iter().map(|(_, place)| place).chain(keys), |stack, place| {
            if !stack.raw_item(TABLES, place as c_int + 1) {
                stack.pop(1);
                stack.push_bool(false);
            }
        });
        let is_made = |table: &Table| table.metatable != 0 && !self.found.contains(&table.metatable);
        stack.push_bool(graph.tables.iter().any(is_made));
        stack.call(2, 0);
    }

    /// An entity that is neither in the graph nor alive is left out, and a list closes up behind it.
    fn fill(&mut self, stack: &mut Stack, table: u32) {
        let graph = self.graph;
        stack.raw_item(TABLES, table as c_int + 1);
        let (target, is_list, mut length) = (stack.top(), graph.is_list(table), 0);
        stack.raw_set_frozen(target, false);
        for (key, value) in graph.entries(table) {
            if is_list && self.push(stack, *value) {
                length += 1;
                stack.raw_set_item(target, length);
            } else if !is_list && self.push(stack, *key) && self.push(stack, *value) {
                stack.raw_set(target);
            } else {
                stack.set_top(target);
            }
        }
        stack.raw_set_frozen(target, graph.tables[table as usize].frozen);
        stack.pop(1);
    }

    fn push(&mut self, stack: &mut Stack, value: Value) -> bool {
        match value {
            Value::Bool(value) => stack.push_bool(value),
            Value::Number(number) => stack.push_number(number),
            Value::Text(text) => return stack.raw_item(TEXTS, text as c_int + 1),
            Value::Table(table) => return stack.raw_item(TABLES, table as c_int + 1),
            Value::Entity(id) => {
                return match self.entities.get(&id) {
                    Some(table) => stack.raw_item(TABLES, *table as c_int + 1),
                    None => stack.raw_item(LIVING, id as c_int),
                };
            }
            Value::Handle(kind, name) => {
                let count = self.handles.len();
                let place = *self.handles.entry((kind, name)).or_insert(count + 1);
                if place > count {
                    stack.raw_field(HOOKS, c"handle");
                    stack.raw_item(TEXTS, kind as c_int + 1);
                    stack.raw_item(TEXTS, name as c_int + 1);
                    stack.call(2, 1);
                    stack.raw_set_item(HANDLES, place);
                }
                return stack.raw_item(HANDLES, place as c_int);
            }
        }
        true
    }
}
