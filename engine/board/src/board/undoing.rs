//! Going back to a mark, with the caches as they were. The time that it takes follows the entities that were written.

use std::mem::take;

use moonkeep_grid::{Index, Router};

use crate::board::Board;
use crate::crowd::Crowd;
use crate::entity_store::Entities;

/// A board as it was, but for its entities, which keep a journal meanwhile.
pub struct BoardMark(Board);

impl Board {
    /// Remembers the board as it is, in place of any earlier mark. Layers are shared until they are written.
    pub fn mark(&mut self) -> BoardMark {
        self.entities.open_journal();
        BoardMark(Self {
            rules: self.rules.clone(),
            planes: self.planes.clone(),
            navigations: self.navigations.clone(),
            visions: self.visions.clone(),
            fogs: self.fogs.clone(),
            shapes: self.shapes.clone(),
            entities: Entities::default(),
            index: Index::default(),
            viewers: self.viewers.clone(),
            work: self.work.clone(),
            router: Router::default(),
            crowd: Crowd::default(),
            dormant_layers: self.dormant_layers.clone(),
            dormant_navigations: self.dormant_navigations.clone(),
            ..*self
        })
    }

    /// Goes back to the last mark that was made of this board.
    pub fn undo(&mut self, BoardMark(marked): BoardMark) {
        *self = Self { entities: take(&mut self.entities), index: take(&mut self.index), ..marked };
        for id in self.entities.undo_journal() {
            match self.entities.listing(id) {
                Some(listing) if self.index.get(id.0) == Some(&listing) => {}
                Some(listing) => self.index.insert(id.0, listing),
                None => _ = self.index.remove(id.0),
            }
        }
    }
}
