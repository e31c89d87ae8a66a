//! Copying a board with its caches, to come back to.

use hecs::{Archetype, ColumnBatch, ColumnBatchType};
use moonkeep_grid::Router;

use crate::board::Board;
use crate::crowd::Crowd;
use crate::entities::{Body, Entities, EntityId, Position, Tags};
use crate::journey::{Motion, Mover};
use crate::viewers::Viewer;

/// The copy shares layers until they are written, and starts with no scratch memory.
impl Clone for Board {
    fn clone(&self) -> Self {
        Self {
            rules: self.rules.clone(),
            planes: self.planes.clone(),
            navigations: self.navigations.clone(),
            visions: self.visions.clone(),
            fogs: self.fogs.clone(),
            shapes: self.shapes.clone(),
            entities: copy_entities(&self.entities),
            index: self.index.clone(),
            viewers: self.viewers.clone(),
            work: self.work.clone(),
            router: Router::default(),
            crowd: Crowd::default(),
            dormant_layers: self.dormant_layers.clone(),
            dormant_navigations: self.dormant_navigations.clone(),
            ..*self
        }
    }
}

fn copy_entities(original: &Entities) -> Entities {
    let mut copy = Entities::default();
    for archetype in original.world.archetypes().filter(|archetype| !archetype.is_empty()) {
        let handles = copy.world.spawn_column_batch(copy_columns(archetype));
        for (id, handle) in archetype.get::<&EntityId>().iter().flat_map(|ids| ids.iter()).zip(handles) {
            copy.handles.insert(id.0, handle);
        }
    }
    copy
}

fn copy_columns(archetype: &Archetype) -> ColumnBatch {
    macro_rules! copy {
        ($($component:ty),*) => {{
            let mut types = ColumnBatchType::new();
            let known = [$(archetype.has::<$component>().then(|| _ = types.add::<$component>())),*];
            assert_eq!(known.iter().flatten().count(), archetype.component_types().len(), "a component is not listed");
            let batch = types.into_batch(archetype.len());
            $(if let (Some(column), Some(mut writer)) = (archetype.get::<&$component>(), batch.writer()) {
                column.iter().for_each(|value| _ = writer.push(<$component>::clone(value)));
            })*
            batch.build().expect("each column is as long as its archetype")
        }};
    }
    copy!(EntityId, Position, Tags, Body, Mover, Motion, Viewer)
}
