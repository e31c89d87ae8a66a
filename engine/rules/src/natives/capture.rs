//! From Lua to a [`Graph`], breadth first.

mod code;
mod key_order;
mod met;

use std::collections::VecDeque;
use std::ffi::c_int;

use moonkeep_script::{Error, Raw, RawEntry, RawTable, Returns, Slot, fail};
use rustc_hash::FxHashMap;

use self::key_order::{Layouts, rank};
use self::met::Met;
use crate::order::Key;
use crate::snapshot::{Graph, Table, Value};
use crate::stack::Kind;
use crate::stack::Stack;

const ROOT: c_int = 1;
const CONSTANTS: c_int = 2;
const MODE: c_int = 3;
const ORIGIN_OF: c_int = 4;
/// `code.stand_in_for`. Without it, functions, metatables and tables as keys are refused.
const STAND_IN_FOR: c_int = 5;
/// With libraries, the set of their tables that are saved by name.
const CHANGED: c_int = 6;
/// The tables met so far, in order, but for plain ones that a [`Walk`] has both met and expanded.
const QUEUE: c_int = 7;
const CURRENT: c_int = 8;
const AHEAD: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// Entities are held whole.
    State,
    /// Entities are only referred to.
    Message,
    /// The same, and what cannot be saved is left out.
    Lenient,
}

/// `capture(root, constants, mode, origin_of?, stand_in_for?, changed?)` gives a graph's handle.
pub(super) fn capture(stack: &mut Stack) -> Returns {
    stack.table(ROOT, "what is captured")?;
    stack.table(CONSTANTS, "the constants")?;
    let mode = match stack.bytes(MODE, "a mode")? {
        b"state" => Mode::State,
        b"message" => Mode::Message,
        _ => Mode::Lenient,
    };
    stack.set_top(CHANGED);
    let (tables, entries) = if mode == Mode::State { stack.host.last_capture.get() } else { (0, 0) };
    stack.push_table(tables, 0);
    let mut capture = Capture {
        mode,
        graph: Graph {
            tables: Vec::with_capacity(tables),
            entries: Vec::with_capacity(entries),
            ..Graph::default()
        },
        met: Met::with_capacity(tables),
        texts: FxHashMap::default(),
        parents: Vec::with_capacity(tables),
        with_origins: Vec::new(),
        saves_code: !stack.is_nil(STAND_IN_FOR),
        has_libraries: stack.is_table(CHANGED),
        maybe_code: Vec::new(),
        with_metatables: VecDeque::new(),
    };
    capture.enqueue(stack, ROOT, None, None);
    capture.met.insert(stack, ROOT, Value::Table(0));
    let hashed = capture.expand_from(stack, 0)?;
    let mut next = hashed;
    while !stack.is_nil(ORIGIN_OF) && !capture.with_origins.is_empty() {
        std::mem::take(&mut capture.with_origins)
            .into_iter()
            .for_each(|table| capture.add_origin(stack, table));
        next = capture.expand_from(stack, next)?;
    }
    if capture.saves_code {
        capture.add_orders(stack);
    }
    capture.graph.unhashed = (next - hashed) as u32;
    capture.graph.entities.sort_unstable();
    capture.graph.entries.shrink_to_fit();
    if mode == Mode::State {
        stack.host.note_size(&capture.graph);
    }
    stack.push_number(stack.host.graph_handles.deposit(capture.graph.into()));
    Ok(1)
}

struct Capture {
    mode: Mode,
    graph: Graph,
    met: Met,
    /// Texts, by address: Lua holds each only once.
    texts: FxHashMap<usize, u32>,
    /// Where each table was first met, for messages.
    parents: Vec<Option<(u32, Value)>>,
    /// The tables that may have an origin, and have not been asked for it.
    with_origins: Vec<u32>,
    saves_code: bool,
    has_libraries: bool,
    /// Of the tables that wait, those that a stand-in may replace, and those with a mod's metatable.
    maybe_code: Vec<u32>,
    with_metatables: VecDeque<u32>,
}

impl Capture {
    /// Expands the tables from this one on, and those that they lead to. Returns how many there are then.
    fn expand_from(&mut self, stack: &mut Stack, mut next: usize) -> Result<usize, Error> {
        while next < self.graph.tables.len() {
            for table in std::mem::take(&mut self.maybe_code) {
                self.ask_for_stand_in(stack, table)?;
            }
            next = Walk::new(stack, self, next).finish()?;
        }
        Ok(next)
    }

    fn add_origin(&mut self, stack: &mut Stack, table: u32) {
        stack.push_copy(ORIGIN_OF);
        stack.raw_item(QUEUE, table as c_int + 1);
        stack.call(1, 1);
        if stack.is_table(-1) {
            let origin = match self.met.get(stack, -1) {
                Some(Value::Table(origin)) => origin,
                _ => {
                    let step = Value::Text(self.text(b"config"));
                    self.enqueue(stack, -1, None, Some((table, step)))
                }
            };
            self.met.insert(stack, -1, Value::Table(origin));
            self.graph.tables[table as usize].origin = Some(origin);
        }
        stack.pop(1);
    }

    #[inline]
    fn text(&mut self, text: &[u8]) -> u32 {
        *self.texts.entry(text.as_ptr().addr()).or_insert_with(|| self.graph.add_text(text))
    }

    fn enqueue(
        &mut self,
        stack: &Stack,
        index: c_int,
        class: Option<u32>,
        parent: Option<(u32, Value)>,
    ) -> u32 {
        stack.push_copy(index);
        stack.set_own_item(QUEUE, self.parents.len() + 1);
        self.add_table(class, parent)
    }

    #[inline]
    fn add_table(&mut self, class: Option<u32>, parent: Option<(u32, Value)>) -> u32 {
        self.graph.tables.push(Table { class, ..Table::default() });
        self.parents.push(parent);
        self.parents.len() as u32 - 1
    }

    fn path(&self, mut table: u32) -> String {
        if self.mode == Mode::Lenient {
            return String::new();
        }
        let mut steps = Vec::new();
        let origin = loop {
            match (self.graph.landmark(table), self.parents[table as usize]) {
                (Some(landmark), _) => break landmark,
                (None, Some(_)) if steps.len() == 32 => break "…".into(),
                (None, Some((parent, key))) => {
                    steps.push(self.graph.step(key));
                    table = parent;
                }
                (None, None) => break if self.mode == Mode::State { "world" } else { "a command" }.into(),
            }
        };
        steps.into_iter().rev().fold(origin, |path, step| path + &step)
    }
}

/// A stretch of a capture in which no Lua runs, so that what it has read of Lua's memory stays there.
struct Walk<'a> {
    stack: &'a Stack<'a>,
    capture: &'a mut Capture,
    /// The next table to expand.
    next: usize,
    /// What each metatable stands for, by address.
    kinds: FxHashMap<usize, Kind<'a>>,
    /// One for each table of the graph from the one that it started at.
    queued: Vec<Option<RawTable<'a>>>,
    /// Of the table that is being expanded: its entries, and their ranks with their places.
    entries: Vec<RawEntry<'a>>,
    order: Vec<(u64, u32)>,
}

impl<'a> Walk<'a> {
    fn new(stack: &'a Stack<'a>, capture: &'a mut Capture, next: usize) -> Self {
        let mut queued = Vec::with_capacity(if next == 0 { capture.graph.tables.capacity() } else { 0 });
        queued.resize(capture.graph.tables.len() - next, None);
        Self {
            stack,
            capture,
            next,
            kinds: FxHashMap::default(),
            queued,
            entries: Vec::new(),
            order: Vec::new(),
        }
    }

    /// Expands tables until none waits, or Lua must be asked about the next. Returns the next one's place.
    fn finish(mut self) -> Result<usize, Error> {
        let (first, mut layouts) = (self.next, Layouts::default());
        while let Some(&held) = self.queued.get(self.next - first)
            && self.capture.maybe_code.first() != Some(&(self.next as u32))
        {
            // Ask for the memory of tables that come soon: first a table, and later its fields.
            let ahead = |steps| self.queued.get(self.next - first + steps * AHEAD).copied().flatten();
            ahead(2).inspect(|table| _ = table.prefetch());
            ahead(1).inspect(|table| table.prefetch().fields());
            let table = self.next as u32;
            if self.capture.with_metatables.front() == Some(&table) {
                self.capture.with_metatables.pop_front();
                // Unless a stand-in has replaced it.
                if self.capture.graph.tables[self.next].class.is_none() {
                    self.add_metatable(table)?;
                }
            }
            match held {
                Some(held) => self.stack.push_raw_table(held),
                None => _ = self.stack.raw_item(QUEUE, table as c_int + 1),
            }
            self.expand(table, &mut layouts)?;
            self.stack.pop(1);
            self.next += 1;
        }
        for (place, waiting) in (first..).zip(&self.queued).skip(self.next - first) {
            if let Some(waiting) = waiting {
                self.stack.push_raw_table(*waiting);
                self.stack.set_own_item(QUEUE, place + 1);
            }
        }
        Ok(self.next)
    }

    /// For the table on top of the stack.
    #[inline]
    fn expand(&mut self, table: u32, layouts: &mut Layouts<'a>) -> Result<(), Error> {
        let (mut entries, start) = (std::mem::take(&mut self.entries), self.capture.graph.entries.len());
        entries.clear();
        for entry in self.stack.raw_table(CURRENT).into_iter().flat_map(RawTable::entries) {
            entry.value.table().inspect(|table| _ = table.prefetch());
            entries.push(entry);
        }
        self.capture.graph.tables[table as usize].start = start as u32;
        if let Some(layout) = layouts.of(&entries) {
            for &(place, _, key) in layout {
                self.add(table, Some(key), &entries[place as usize])?;
            }
        } else {
            let order = self.sorted(&entries);
            for &(_, place) in &order {
                let entry = &entries[place as usize];
                let key = self.plain_key(entry.key);
                self.add(table, key, entry)?;
            }
            let added = &self.capture.graph.entries[start..];
            if added.len() == entries.len() {
                layouts.learn(&entries, order.iter().zip(added).map(|((_, place), (key, _))| (*place, *key)));
            }
            self.order = order;
        }
        self.capture.graph.tables[table as usize].end = self.capture.graph.entries.len() as u32;
        self.entries = entries;
        Ok(())
    }

    fn sorted(&mut self, entries: &[RawEntry<'a>]) -> Vec<(u64, u32)> {
        let (stack, mut order) = (self.stack, std::mem::take(&mut self.order));
        order.clear();
        order.extend(entries.iter().map(|entry| rank(entry.key)).zip(0..));
        let key = |place: u32| Key::of_entry(stack, CURRENT, entries[place as usize]);
        order.sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| key(a.1).compare(&key(b.1))));
        order
    }

    #[inline(always)]
    fn add(&mut self, table: u32, key: Option<Value>, entry: &RawEntry<'a>) -> Result<(), Error> {
        if let Some(key) = key {
            if let Some(value) = self.known(entry.value) {
                self.capture.graph.entries.push((key, value));
                return Ok(());
            }
            if let Some(number) = self.meet_plain(entry.value, (table, key)) {
                self.capture.graph.entries.push((key, Value::Table(number)));
                return Ok(());
            }
        }
        // A message may name this table by a field that it has so far.
        self.capture.graph.tables[table as usize].end = self.capture.graph.entries.len() as u32;
        self.stack.raw_entry(CURRENT, entry.cursor);
        let converted = self.add_entry(table, entry.key);
        self.stack.pop(2);
        converted.or_else(|error| if self.capture.mode == Mode::Lenient { Ok(()) } else { Err(error) })
    }

    /// What [`Self::meet`] does, for the many tables that are nothing but their contents.
    #[inline(always)]
    fn meet_plain(&mut self, value: Raw<'a>, parent: (u32, Value)) -> Option<u32> {
        let table = value.table().filter(|table| !table.is_frozen() && !self.capture.has_libraries)?;
        if table.metatable().is_some_and(|meta| !matches!(self.kinds.get(&meta.address()), Some(Kind::Trait)))
        {
            return None;
        }
        self.queued.push(Some(table));
        let number = self.capture.add_table(None, Some(parent));
        self.capture.met.insert_table(table, number);
        Some(number)
    }

    #[inline(always)]
    fn plain_key(&mut self, key: Raw) -> Option<Value> {
        match key {
            // Lua takes 0 and -0 for one key, and keeps whichever came first.
            Raw::Number(number) => Some(Value::Number(number + 0.0)),
            Raw::Table(_) => None,
            _ => self.known(key),
        }
    }

    /// The value, unless it is new to the capture or cannot be saved.
    #[inline(always)]
    fn known(&mut self, value: Raw) -> Option<Value> {
        match value {
            Raw::Bool(value) => Some(Value::Bool(value)),
            Raw::Number(number) => (!number.is_nan()).then_some(Value::Number(number)),
            Raw::Text(text) => Some(Value::Text(self.capture.text(text.bytes()))),
            Raw::Table(table) => self.capture.met.table(table),
            Raw::Other => None,
        }
    }

    /// For the key and the value on top of the stack.
    fn add_entry(&mut self, table: u32, key: Raw) -> Result<(), Error> {
        let key = self.plain_key(key).or_else(|| match Key::of(self.stack, -2) {
            Key::Numbered(..) if self.capture.saves_code => {
                let step = Value::Text(self.capture.text(b"key"));
                self.convert(-2, Some((table, step))).ok()
            }
            Key::Numbered(..) | Key::Unordered => None,
            _ => self.convert(-2, None).ok(),
        });
        let Some(key) = key else {
            return fail!(
                "{} has {} as a key, which cannot be saved\nuse booleans, numbers, text, entities or prototypes as keys",
                self.capture.path(table),
                self.stack.get(-2).describe()
            );
        };
        let value = self.convert(-1, Some((table, key))).map_err(|(what, hint)| {
            let (path, step) = (self.capture.path(table), self.capture.graph.step(key));
            Error(format!("{path}{step} is {what}, which cannot be saved\n{hint}"))
        })?;
        self.capture.graph.entries.push((key, value));
        Ok(())
    }

    #[inline]
    fn convert(
        &mut self,
        index: c_int,
        parent: Option<(u32, Value)>,
    ) -> Result<Value, (&'static str, &'static str)> {
        match self.stack.get(index) {
            Slot::Bool(value) => Ok(Value::Bool(value)),
            Slot::Number(number) if number.is_nan() => {
                Err(("NaN", "look for 0 / 0, or a root of a negative number"))
            }
            Slot::Number(number) => Ok(Value::Number(number)),
            Slot::Text(text) => Ok(Value::Text(self.capture.text(text))),
            Slot::Table(_) => self.capture.met.get(self.stack, index).map_or_else(
                || {
                    self.meet(index, parent)
                        .inspect(|value| self.capture.met.insert(self.stack, index, *value))
                },
                Ok,
            ),
            Slot::Other("function") if self.capture.saves_code => Ok(self.meet_function(index, parent)),
            Slot::Other("thread") => Err(("a coroutine", "wait in a `script`, or with `e:after`")),
            Slot::Nil | Slot::Other(_) => {
                Err(("a function", "keep a name instead, and look the function up by it"))
            }
        }
    }

    fn meet(
        &mut self,
        index: c_int,
        parent: Option<(u32, Value)>,
    ) -> Result<Value, (&'static str, &'static str)> {
        let stack = self.stack;
        let kind = match stack.metatable_address(index) {
            0 => Kind::Plain,
            address => *self.kinds.entry(address).or_insert_with(|| stack.kind(index)),
        };
        let class = match kind {
            Kind::Plain | Kind::Trait | Kind::Detached => None,
            // A message would be read into the state itself.
            Kind::Class(name) if self.capture.mode != Mode::State && name.starts_with(b"state of ") => None,
            Kind::Class(name) => Some(self.capture.text(name)),
            Kind::Foreign if self.can_save_metatable(index) => None,
            Kind::Entity | Kind::Handle | Kind::Foreign => {
                return match Key::of(stack, index) {
                    Key::Handle { name, kind } => {
                        Ok(Value::Handle(self.capture.text(kind), self.capture.text(name)))
                    }
                    Key::Entity(id) => {
                        if self.capture.mode == Mode::State {
                            let table = self.enqueue(index, None, None);
                            self.capture.graph.entities.push((id, table));
                        }
                        Ok(Value::Entity(id))
                    }
                    _ => Err((
                        "a table with a metatable",
                        "make the metatable with `class \"name\"`, or keep plain data",
                    )),
                };
            }
        };
        let table = self.enqueue(index, class, parent);
        let mut is_frozen = stack.raw_is_frozen(index);
        if is_frozen || self.capture.has_libraries {
            stack.push_copy(index);
            stack.raw_get(CONSTANTS);
            let constant = stack.to_number(-1).unwrap_or(0.0) as u32;
            stack.pop(1);
            // A library's table that the match has not changed is saved as any other of the source is.
            is_frozen |= constant != 0;
            let made = &mut self.capture.graph.tables[table as usize];
            (made.frozen, made.constant) = (is_frozen, constant);
        }
        if is_frozen || kind == Kind::Detached && self.capture.mode == Mode::State {
            self.capture.with_origins.push(table);
        }
        if is_frozen && self.capture.saves_code && (kind == Kind::Foreign || self.is_code(index)) {
            self.capture.maybe_code.push(table);
        }
        if kind == Kind::Foreign {
            self.capture.with_metatables.push_back(table);
        }
        Ok(Value::Table(table))
    }

    fn enqueue(&mut self, index: c_int, class: Option<u32>, parent: Option<(u32, Value)>) -> u32 {
        self.queued.push(self.stack.raw_table(index));
        self.capture.enqueue(self.stack, index, class, parent)
    }
}
