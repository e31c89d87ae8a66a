//! Saving a board, and restoring it under rules that may have changed.

use moonkeep_grid::Tiling;

use crate::board::Board;
use crate::definitions::Rules;
use crate::entities::{EntityId, Position, Tags};
use crate::error::BoardError;
use crate::fog::Fog;
use crate::journey::{Motion, is_default};
use crate::state::{BoardState, EntityState, Link, NavigationState};

impl Board {
    pub fn save(&self) -> BoardState {
        let mut all = self.entities.all().query::<(&EntityId, &Position, &Tags, Option<&Motion>)>();
        let entity = |(&id, position, tags, motion): (&EntityId, &Position, &Tags, Option<&Motion>)| {
            let motion = motion.filter(|motion| !is_default(*motion)).cloned().map(Box::new);
            EntityState { id, at: position.at, team: tags.team, suspended: tags.suspended, motion }
        };
        let mut entities: Vec<_> = all.iter().map(entity).collect();
        entities.sort_by_key(|entity| entity.id);
        BoardState { entities, ..self.save_grid() }
    }

    /// All that is saved but the entities.
    pub(super) fn save_grid(&self) -> BoardState {
        let mut layers = self.dormant_layers.clone();
        let planes = self.rules.layers.iter().zip(&self.planes);
        layers.extend(planes.map(|(spec, plane)| (spec.name.clone(), plane.layer.clone())));

        let mut navigations = self.dormant_navigations.clone();
        for (spec, navigation) in self.rules.navigations.iter().zip(&self.navigations) {
            let links = navigation.links.iter().map(|(&(from, to), &cost)| Link { from, to, cost }).collect();
            navigations
                .insert(spec.name.clone(), NavigationState { links, params: navigation.tuned.clone() });
        }
        navigations.retain(|_, navigation| !is_default(navigation));

        let fogs =
            (1..=u8::MAX).filter_map(|number| Some((number, self.fogs.get(number)?.save(&self.rules)?)));
        BoardState { size: self.size, layers, navigations, fogs: fogs.collect(), entities: Vec::new() }
    }

    /// A board as it was saved, under rules that may have changed since, and warnings of data that they no
    /// longer declare. Such data is kept, and saved again.
    ///
    /// Each entity still needs its [shape](Board::set_shape), [body](Board::set_body),
    /// [mover](Board::set_mover) and [sight](Board::set_sight), none of which changes what is saved.
    pub fn restore(rules: Rules, state: &BoardState) -> Result<(Self, Vec<String>), BoardError> {
        Self::restore_on(Tiling::Squares, rules, state)
    }

    /// The same, with cells of any shape. That belongs to the rules, and is not saved.
    pub fn restore_on(
        tiling: Tiling,
        rules: Rules,
        state: &BoardState,
    ) -> Result<(Self, Vec<String>), BoardError> {
        let damaged = |error: BoardError| BoardError::Damaged(error.to_string());
        let mut board = Self::on(tiling, rules)?;
        board.resize(state.size).map_err(damaged)?;
        state.check()?;

        board.dormant_layers = state.layers.clone();
        for (spec, plane) in board.rules.layers.iter().zip(&mut board.planes) {
            if let Some(layer) = board.dormant_layers.remove(&spec.name) {
                plane.layer = layer;
            }
        }
        board.dormant_navigations = state.navigations.clone();
        for (spec, navigation) in board.rules.navigations.iter().zip(&mut board.navigations) {
            if let Some(NavigationState { links, params }) = board.dormant_navigations.remove(&spec.name) {
                navigation.links = links.iter().map(|link| ((link.from, link.to), link.cost)).collect();
                navigation.tuned = params;
            }
        }
        for (number, fog) in &state.fogs {
            *board.fogs.slot(*number) = Some(Fog::new(&board.rules, board.size, Some(fog)));
        }
        for entity in &state.entities {
            board.insert(entity.id, entity.at, entity.team, 0).map_err(damaged)?;
            board.set_suspended(entity.id, entity.suspended);
            if let Some(saved) = &entity.motion
                && let Some(motion) = board.motion(entity.id)
            {
                motion.clone_from(saved);
            }
        }

        let layers = board.dormant_layers.keys().map(|name| ("layer", name));
        let dormant = layers.chain(board.dormant_navigations.keys().map(|name| ("navigation", name)));
        let warn =
            |(kind, name)| format!("{kind} \"{name}\" is no longer declared; its data stays in the save");
        let warnings = dormant.map(warn).collect();
        Ok((board, warnings))
    }
}
