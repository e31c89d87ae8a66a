//! A hash of the Lua state, read in place. It adds up a table's entries, so it needs no order and no copy.
//!
//! It sees contents and not sharing. For a cycle, a function or a mod's metatable it has no answer, and since that
//! follows from the state alone, every machine then turns to the snapshot's checksum.

use moonkeep_script::{Raw, RawTable, Returns, Slot};
use rustc_hash::FxHashMap;

use crate::stack::{Kind, Stack};

const ROOT: i32 = 1;
const LIVING: i32 = 2;
/// Deeper nesting is taken for a cycle.
const MOST_DEPTH: u8 = 48;
/// A table with this many entries beneath it is hashed only once, however often it is shared.
const WORTH_KEEPING: u32 = 32;
/// How many entities ahead each step of fetching runs.
const AHEAD: usize = 2;

/// `digest(root, living)` gives the two halves of the hash, or nothing.
pub(super) fn digest(stack: &mut Stack) -> Returns {
    let Some(hash) =
        Digest { stack, kinds: FxHashMap::default(), known: FxHashMap::default(), entities: Vec::new() }
            .all()
    else {
        return Ok(0);
    };
    stack.push_number((hash >> 32) as u32);
    stack.push_number(hash as u32);
    Ok(2)
}

#[derive(Clone, Copy)]
struct Hashed {
    hash: u64,
    /// How deep its tables nest, and how many entries were read for it.
    height: u8,
    work: u32,
}

impl Hashed {
    fn leaf(tag: u64, bits: u64) -> Self {
        Self { hash: mix(tag, bits), height: 0, work: 0 }
    }
}

/// Folds the full product, after adding digits of pi so that no plain value multiplies by 0.
#[inline]
fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x243f_6a88_85a3_08d3) * u128::from(b ^ 0x1319_8a2e_0370_7344);
    product as u64 ^ (product >> 64) as u64
}

struct Digest<'a> {
    stack: &'a Stack<'a>,
    /// What each metatable stands for.
    kinds: FxHashMap<RawTable<'a>, Kind<'a>>,
    /// Entities and handles as they are referred to, and large tables.
    known: FxHashMap<RawTable<'a>, Hashed>,
    /// The living, and then the dead as they are met.
    entities: Vec<RawTable<'a>>,
}

fn tables_in(table: RawTable<'_>) -> impl Iterator<Item = RawTable<'_>> {
    table.entries().filter_map(|entry| entry.value.table())
}

impl<'a> Digest<'a> {
    fn all(mut self) -> Option<u64> {
        for entry in self.stack.raw_table(LIVING)?.entries() {
            let (Raw::Number(id), Raw::Table(entity)) = (entry.key, entry.value) else { return None };
            self.known.insert(entity, Hashed::leaf(4, id.to_bits()));
            self.entities.push(entity);
        }
        let (mut sum, mut next) = (self.contents(self.stack.raw_table(ROOT)?, 0)?.hash, 0);
        while let Some(&entity) = self.entities.get(next) {
            // Memory is what takes the time, so ask early for an entity, its fields, its traits, and theirs.
            let ahead = |steps| self.entities.get(next + steps * AHEAD).copied().into_iter();
            ahead(4).for_each(|entity| _ = entity.prefetch());
            ahead(3).for_each(|entity| entity.prefetch().fields());
            ahead(2).flat_map(tables_in).for_each(|table| _ = table.prefetch());
            ahead(1).flat_map(tables_in).for_each(|table| table.prefetch().fields());
            sum = sum.wrapping_add(self.contents(entity, 0)?.hash);
            next += 1;
        }
        Some(sum)
    }

    fn contents(&mut self, table: RawTable<'a>, depth: u8) -> Option<Hashed> {
        let mut all = Hashed { hash: 0, height: 0, work: 0 };
        for entry in table.entries() {
            let key = match entry.key {
                // Lua takes 0 and -0 for one key, and keeps whichever came first.
                Raw::Number(0.0) => self.value(Raw::Number(0.0), depth),
                key => self.value(key, depth).filter(|key| key.height == 0),
            }?;
            let value = self.value(entry.value, depth)?;
            all.hash = all.hash.wrapping_add(mix(key.hash, value.hash));
            (all.height, all.work) = (all.height.max(value.height), all.work.saturating_add(1 + value.work));
        }
        Some(Hashed { hash: mix(5, all.hash), height: all.height + 1, ..all })
    }

    #[inline]
    fn value(&mut self, value: Raw<'a>, depth: u8) -> Option<Hashed> {
        match value {
            Raw::Bool(value) => Some(Hashed::leaf(1, value.into())),
            Raw::Number(number) => (!number.is_nan()).then(|| Hashed::leaf(2, number.to_bits())),
            Raw::Text(text) => Some(Hashed::leaf(3, text.content_hash().into())),
            Raw::Table(table) => self.table(table, depth).filter(|found| depth + found.height <= MOST_DEPTH),
            Raw::Other => None,
        }
    }

    fn table(&mut self, table: RawTable<'a>, depth: u8) -> Option<Hashed> {
        let stack = self.stack;
        let kind = table.metatable().map_or(Kind::Plain, |meta| {
            *self.kinds.entry(meta).or_insert_with(|| on_stack(stack, table, || stack.kind(-1)))
        });
        let is_soon_read = kind == Kind::Trait && table.is_small();
        if !is_soon_read && let Some(known) = self.known.get(&table) {
            return Some(Hashed { work: 0, ..*known });
        }
        let field = |name| on_stack(stack, table, || stack.field(-1, name));
        let found = match (kind, depth) {
            (Kind::Foreign, _) => return None,
            (Kind::Entity, _) => {
                let Slot::Number(id) = field(c"id") else { return None };
                self.entities.push(table);
                Hashed::leaf(4, id.to_bits())
            }
            (Kind::Handle, _) => {
                let (Slot::Text(kind), Slot::Text(name)) = (field(c"kind"), field(c"name")) else {
                    return None;
                };
                let [kind, name] = [kind, name].map(xxhash_rust::xxh3::xxh3_64);
                Hashed::leaf(kind, name)
            }
            (_, MOST_DEPTH..) => return None,
            _ => self.contents(table, depth + 1)?,
        };
        if !is_soon_read && (found.height == 0 || found.work >= WORTH_KEEPING) {
            self.known.insert(table, found);
        }
        Some(found)
    }
}

fn on_stack<T>(stack: &Stack, table: RawTable, read: impl FnOnce() -> T) -> T {
    stack.push_raw_table(table);
    let found = read();
    stack.pop(1);
    found
}
