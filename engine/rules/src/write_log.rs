//! Making a [`WriteList`]: from the marks in the state's tables, from the board, and from notes of what is in neither.
//! None of it reaches the match.

use std::cell::RefCell;

use moonkeep_script::{Raw, RawTable, Slot};
use rustc_hash::FxHashSet;

use crate::board::{Board, EntityId};
use crate::write_list::{PathHash, WriteList};

/// How many tables ahead each step of fetching runs.
const AHEAD: usize = 3;

/// How things stood when the marks were set.
struct Since {
    next_id: u32,
    epoch: u64,
    /// Each entity, and whether it had a destination.
    entities: Vec<(EntityId, bool)>,
    noted: FxHashSet<u32>,
}

#[derive(Default)]
pub(crate) struct WriteLog {
    since: RefCell<Option<Since>>,
    /// What [`Self::list`] has made.
    pub listed: RefCell<Option<WriteList>>,
}

/// The state's tables, and the id that the next entity will have.
pub(crate) struct Roots<'a> {
    pub living: RawTable<'a>,
    pub root: RawTable<'a>,
    pub next_id: u32,
}

impl WriteLog {
    #[inline]
    pub fn is_on(&self) -> bool {
        self.since.borrow().is_some()
    }

    /// For when the state is replaced, since what led to it is then unknown.
    pub fn stop(&self) {
        self.since.take();
    }

    pub fn note(&self, path: PathHash) {
        if let Some(since) = self.since.borrow_mut().as_mut() {
            since.noted.insert(path.short());
        }
    }

    /// Lists what has been written, if it is on. With `renews` it is then on, and counts from here.
    pub fn list(&self, roots: &Roots, board: &Board, renews: bool) {
        let mut list = walk(roots, renews);
        let mut since = self.since.borrow_mut();
        self.listed.replace(since.as_ref().map(|since| {
            list.spawned = since.next_id..roots.next_id;
            list.written.extend(&since.noted);
            for &(id, was_moving) in &since.entities {
                match board.last_moved(id) {
                    None => list.despawned.push(id.0),
                    Some(epoch) if epoch >= since.epoch => {
                        list.written.push(PathHash::position(id.0).short())
                    }
                    Some(_) => {}
                }
                if was_moving && !board.moving(id) {
                    list.written.push(PathHash::destination(id.0).short());
                }
            }
            list.written.shrink_to_fit();
            list.changed_tables.shrink_to_fit();
            list.spared.shrink_to_fit();
            list
        }));
        if renews {
            let entities = board.ids().into_iter().map(|id| (id, board.moving(id))).collect();
            let (next_id, epoch) = (roots.next_id, board.epoch());
            *since = Some(Since { next_id, epoch, entities, noted: FxHashSet::default() });
        }
    }
}

/// Breadth first, so that a table with several paths is listed under its shortest.
fn walk(roots: &Roots, renews: bool) -> WriteList {
    let entities = roots.living.entries().filter_map(|entry| match entry.key {
        Raw::Number(id) => Some((entry.value.table()?, PathHash::entity(id as u32))),
        _ => None,
    });
    let mut queue = Vec::from_iter(entities.chain([(roots.root, PathHash::ROOT)]));
    let (mut list, mut without_hints, mut next) = (WriteList::default(), FxHashSet::default(), 0);
    // A table's hint is its place in the queue, if it is there.
    let mut is_new = |table: RawTable, queue: &[(RawTable, PathHash)]| match table.hint() {
        Some(hint) if queue.get(hint as usize).is_some_and(|(met, _)| met.address() == table.address()) => {
            false
        }
        Some(_) => table.set_hint(queue.len() as u32),
        None => without_hints.insert(table.address()),
    };
    while let Some(&(table, path)) = queue.get(next) {
        next += 1;
        let ahead = |steps| queue.get(next + steps * AHEAD).map(|(table, _)| *table).into_iter();
        ahead(3).for_each(|table| _ = table.prefetch());
        ahead(2).for_each(|table| table.prefetch().fields());
        let held = ahead(1).filter(|table| table.is_small()).flat_map(RawTable::entries);
        held.filter_map(|entry| entry.value.table()).for_each(|table| _ = table.prefetch());
        let has_changed = table.has_changed();
        for entry in table.entries().filter(|entry| has_changed || entry.value.table().is_some()) {
            let key = match entry.key {
                Raw::Number(number) => Slot::Number(number),
                Raw::Text(text) => Slot::Text(text.bytes()),
                _ => continue,
            };
            let Some(inner) = path.key(key) else { continue };
            if table.entry_has_changed(&entry) {
                list.written.push(inner.short());
            } else if has_changed {
                list.spared.push(inner);
            }
            match entry.value.table() {
                // Entities, definitions and the source's tables are frozen.
                Some(held) if !held.is_frozen() && is_new(held, &queue) => queue.push((held, inner)),
                Some(_) => list.changed_tables.push(inner.short()),
                None => {}
            }
        }
        if has_changed {
            list.changed_tables.push(path.short());
            if renews {
                table.mark();
            }
        }
    }
    list
}
