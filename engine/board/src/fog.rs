//! What each fog sees now, has explored, and remembers.

use std::collections::BTreeMap;
use std::ops::Range;

use moonkeep_grid::{ChunkedLayer, Size};

use crate::definitions::Rules;
use crate::plane::Plane;
use crate::state::FogState;

#[derive(Clone)]
pub(crate) struct Fog {
    /// How many lines of sight reach each cell.
    watchers: Vec<u32>,
    /// 1 where explored.
    explored: ChunkedLayer,
    /// For each layer that is remembered, the values last seen.
    pub memory: Vec<Option<ChunkedLayer>>,
    dormant_memory: BTreeMap<String, ChunkedLayer>,
    /// The bytes of those two.
    pub bytes: usize,
    /// Holds every visible cell that may differ from what is explored and remembered.
    unread: Vec<Range<usize>>,
}

impl Fog {
    /// Matches remembered layers by name. `saved` must have layers of this size.
    pub fn new(rules: &Rules, size: Size, saved: Option<&FogState>) -> Self {
        let blank = ChunkedLayer::new(size);
        let mut dormant_memory = saved.map(|saved| saved.memory.clone()).unwrap_or_default();
        let mut recall = |name| dormant_memory.remove(name).unwrap_or_else(|| blank.clone());
        let memory = rules.layers.iter().map(|layer| layer.remembered.then(|| recall(&layer.name))).collect();
        let explored = saved.map_or(blank, |saved| saved.explored.clone());
        let watchers = vec![0; size.count()];
        let mut fog = Self { watchers, explored, memory, dormant_memory, bytes: 0, unread: Vec::new() };
        fog.bytes = fog.remembered().map(|layer| layer.bytes()).sum();
        fog
    }

    fn remembered(&mut self) -> impl Iterator<Item = &mut ChunkedLayer> {
        self.memory.iter_mut().flatten().chain(self.dormant_memory.values_mut())
    }

    /// At least the number of layers that it remembers.
    pub fn layer_count(&self) -> usize {
        self.memory.len() + self.dormant_memory.len()
    }

    /// A fog that has explored nothing is the same as none.
    pub fn save(&self, rules: &Rules) -> Option<FogState> {
        (!self.explored.is_blank()).then(|| {
            let named = rules.layers.iter().zip(&self.memory);
            let mut memory = self.dormant_memory.clone();
            memory.extend(named.filter_map(|(spec, layer)| Some((spec.name.clone(), layer.clone()?))));
            FogState { explored: self.explored.clone(), memory }
        })
    }

    #[inline]
    pub fn is_visible(&self, index: usize) -> bool {
        self.watchers[index] > 0
    }

    #[inline]
    pub fn is_explored(&self, index: usize) -> bool {
        self.is_visible(index) || self.explored.at(index) != 0
    }

    #[inline]
    pub fn watch(&mut self, run: Range<usize>) {
        let mut fresh = false;
        for watchers in &mut self.watchers[run.clone()] {
            fresh |= *watchers == 0;
            *watchers += 1;
        }
        if fresh {
            self.touch(run);
        }
    }

    #[inline]
    pub fn unwatch(&mut self, run: Range<usize>) {
        self.watchers[run].iter_mut().for_each(|watchers| *watchers -= 1);
    }

    fn touch(&mut self, run: Range<usize>) {
        let everything = 0..self.watchers.len();
        if self.unread.len() > everything.len() / 32 {
            self.unread.clear();
            self.unread.push(everything);
        } else if self.unread.first() != Some(&everything) {
            self.unread.push(run);
        }
    }

    /// Marks a cell as explored, and remembers it as it is.
    pub fn reveal(&mut self, planes: &[Plane], index: usize) {
        self.explored.set(index, 1);
        for (memory, plane) in self.memory.iter_mut().zip(planes) {
            if let Some(memory) = memory {
                self.bytes -= memory.bytes();
                memory.set(index, plane.view().at(index));
                self.bytes += memory.bytes();
            }
        }
    }

    /// Reveals every visible cell.
    pub fn look(&mut self, planes: &[Plane]) {
        while let Some(run) = self.unread.pop() {
            for index in run {
                if self.is_visible(index) {
                    self.reveal(planes, index);
                }
            }
        }
    }
}

/// The fogs by number. Each is made when it is first needed.
#[derive(Clone, Default)]
pub(crate) struct Fogs(Vec<Option<Fog>>);

impl Fogs {
    #[inline]
    pub fn get(&self, number: u8) -> Option<&Fog> {
        self.0.get(usize::from(number))?.as_ref()
    }

    pub fn slot(&mut self, number: u8) -> &mut Option<Fog> {
        self.0.resize_with(self.0.len().max(usize::from(number) + 1), || None);
        &mut self.0[usize::from(number)]
    }

    pub fn get_or_make(&mut self, number: u8, rules: &Rules, size: Size) -> &mut Fog {
        self.slot(number).get_or_insert_with(|| Fog::new(rules, size, None))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Fog> {
        self.0.iter_mut().flatten()
    }

    /// Notes that these cells of a remembered layer have changed.
    pub fn touch(&mut self, run: Range<usize>) {
        self.iter_mut().for_each(|fog| fog.touch(run.clone()));
    }

    pub fn iter(&self) -> impl Iterator<Item = &Fog> {
        self.0.iter().flatten()
    }

    /// Forgets all that is explored.
    pub fn clear(&mut self, rules: &Rules, size: Size) {
        self.iter_mut().for_each(|fog| *fog = Fog::new(rules, size, None));
    }

    /// Keeps what is explored and remembered. Nothing is visible afterwards.
    pub fn resize(&mut self, rules: &Rules, size: Size) {
        for fog in self.iter_mut() {
            fog.remembered().for_each(|layer| layer.resize(size));
            fog.explored.resize(size);
            *fog = Fog::new(rules, size, fog.save(rules).as_ref());
        }
    }
}
