//! The veil over cells that are out of sight.

use moonkeep_board::{Area, Cell, FogView};

use crate::draw_context::Stage;
use crate::frame::{FRONT, Mark};
use crate::rect::{Rect, point};

const Z: f32 = 50.0;
/// How much of the background covers ground that has been left.
const DIM: f32 = 0.55;
/// Cells that the veil goes on past the edge of the grid, to cover sprites that stick out.
const SKIRT: i32 = 3;

pub(crate) fn darkness(fog: &FogView, cell: Cell) -> f32 {
    match () {
        () if fog.visible(cell) => 0.0,
        () if fog.explored(cell) => DIM,
        () => 1.0,
    }
}

/// Each hex is three quads about its centre, whose corners take the shade of the three hexes that meet there.
fn draw_on_hexes(stage: &mut Stage, fog: &FogView, area: Area) {
    let veil = stage.lights.unlit(stage.camera.spec.background);
    let (camera, frame) = (&stage.camera, &mut stage.frame);
    let darkness = |cell: Cell| darkness(fog, area.closest(cell));
    for cell in area.grown(SKIRT).cells() {
        let at = point(cell.x as f32, cell.y as f32);
        let (own, centre, corners) = (darkness(cell), camera.to_screen(at), camera.hexagon(at));
        let mut shades = [own; 6];
        if camera.spec.soft_fog {
            let beyond =
                |side: usize| darkness(camera.tiling.step(cell, camera.tiling.directions()[side % 6]));
            shades = std::array::from_fn(|corner| {
                let around = [own, beyond(corner + 5), beyond(corner)];
                if around.contains(&1.0) { 1.0 } else { around.iter().sum::<f32>() / 3.0 }
            });
        }
        for first in [0, 2, 4].into_iter().filter(|_| shades != [0.0; 6]) {
            let [a, b, c] = [first, first + 1, (first + 2) % 6];
            let colours = [own, shades[a], shades[b], shades[c]].map(|it| veil.faded(it));
            frame.add(
                Z,
                FRONT,
                Mark::Quad { corners: [centre, corners[a], corners[b], corners[c]], colours },
            );
        }
    }
}

pub(crate) fn draw(stage: &mut Stage, fog: &FogView, area: Area) {
    if stage.camera.tiling.is_hex() {
        return draw_on_hexes(stage, fog, area);
    }
    let (camera, frame) = (&stage.camera, &mut stage.frame);
    let veil = stage.lights.unlit(camera.spec.background);
    let (width, height) = (area.max.x - area.min.x + 1, area.max.y - area.min.y + 1);
    let cells: Vec<f32> = area.cells().map(|cell| darkness(fog, cell)).collect();
    let darkness = |x: i32, y: i32| cells[(y.clamp(0, height - 1) * width + x.clamp(0, width - 1)) as usize];
    // A soft edge is full dark where it meets an unexplored cell, which has no tile to show through.
    let corner = |x: i32, y: i32| {
        let around = [darkness(x - 1, y - 1), darkness(x, y - 1), darkness(x - 1, y), darkness(x, y)];
        if around.contains(&1.0) { 1.0 } else { around.iter().sum::<f32>() / 4.0 }
    };
    let across = -SKIRT..width + SKIRT + 1;
    let rows = (-SKIRT..=height + SKIRT).filter(|_| camera.spec.soft_fog);
    let corners: Vec<f32> = rows.flat_map(|y| across.clone().map(move |x| corner(x, y))).collect();
    let corner = |x: i32, y: i32| corners[(y + SKIRT) as usize * across.len() + (x + SKIRT) as usize];
    let shades = |x: i32, y: i32| match camera.spec.soft_fog {
        true => [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)],
        false => [darkness(x, y); 4],
    };
    for y in -SKIRT..height + SKIRT {
        let mut x = -SKIRT;
        while x < width + SKIRT {
            let (first, shade) = (x, shades(x, y));
            x += 1;
            while shade == [shade[0]; 4] && x < width + SKIRT && shades(x, y) == shade {
                x += 1;
            }
            let start = point((area.min.x + first) as f32 - 0.5, (area.min.y + y) as f32 - 0.5);
            let mut corners =
                Rect::new(start, point((x - first) as f32, 1.0)).corners().map(|at| camera.to_screen(at));
            if shade != [0.0; 4] && Rect::around(corners).touches(camera.viewport()) {
                let mut colours = shade.map(|darkness| veil.faded(darkness));
                // The quad is split between its first and third corners; the darker diagonal leaves no teeth.
                if shade[0] + shade[2] < shade[1] + shade[3] {
                    corners.rotate_left(1);
                    colours.rotate_left(1);
                }
                frame.add(Z, FRONT, Mark::Quad { corners, colours });
            }
        }
    }
}
