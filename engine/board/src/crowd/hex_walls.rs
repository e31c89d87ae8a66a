//! How a mover slides along the walls of hexes.

use moonkeep_grid::{DIRECTIONS, ONE, Point, Terrain};

const UNIT: u32 = ONE as u32;

/// Where a disc on the ground comes to, when it is shoved as far as the hexes around it allow.
pub(super) fn slide(mut at: Point, mut step: Point, radius: u32, terrain: &Terrain) -> Point {
    let tiling = terrain.tiling();
    // However wide it is, it fits wherever its route leads: a way out passes a quarter of a cell toward each side.
    let room = i64::from((ONE / 2 - radius as i32).clamp(5 * ONE / 16, ONE / 2 - 8));
    while step != Point::default() {
        let length = step.length();
        let part = if length > UNIT / 4 { step.scaled(UNIT / 4, length) } else { step };
        let cell = tiling.cell(tiling.to_position(at));
        let (centre, exits) = (tiling.to_ground(cell.centre()), terrain.exits(cell));
        let leads_to = |other| (0..8).any(|way| exits & (1 << way) != 0 && cell + DIRECTIONS[way] == other);
        let mut next = at + part;
        for closed in tiling.neighbours(cell).filter(|&other| !leads_to(other)) {
            let normal = tiling.to_ground(closed.centre()) - centre;
            let depth = |point: Point| (point - centre).dot(normal) / i64::from(ONE);
            let beyond = depth(next) - depth(at).max(room);
            next = next - normal.scaled(beyond.max(0) as u32, UNIT);
        }
        let end = tiling.cell(tiling.to_position(next));
        if end == cell || leads_to(end) {
            at = next;
        }
        step = step - part;
    }
    at
}
