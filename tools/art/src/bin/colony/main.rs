//! Draws `mods/colony/art/`.

mod ground;
mod lighthouse;
mod things;

use std::path::Path;

use moonkeep_art::palette::*;
use moonkeep_art::{Canvas, Sheet};

/// Each ramp has letters from dark to light.
fn drawn(rows: &[&str]) -> Canvas {
    let ramps: [(&str, &[Colour]); 9] = [
        ("123456", &STONE),
        ("abcdef", &EARTH),
        ("ghijkl", &GREEN),
        ("mnopq", &BLUE),
        ("rstu", &RED),
        ("wxyz", &GOLD),
        ("ABC", &SKIN),
        ("STUV", &TEAM),
        ("#W", &[INK, WHITE]),
    ];
    let legend = ramps.iter().flat_map(|(letters, ramp)| letters.chars().zip(ramp.iter().copied()));
    Canvas::from_rows(rows, &legend.collect::<Vec<_>>())
}

/// A square for a skin: rings from the outside in, of which the last fills it.
fn plate(rings: &[Colour], is_raised: bool) -> Canvas {
    Canvas::from_fn(16, 16, |x, y| {
        let (across, down) = (x.min(15 - x), y.min(15 - y));
        let colour = rings[(across.min(down) as usize).min(rings.len() - 1)];
        match (across + down, y) {
            (0, _) => CLEAR,
            (_, 14) if is_raised && across > 0 => EARTH[4],
            _ => colour,
        }
    })
}

fn skins() -> Sheet {
    let (paper, shaded, bright) = (Colour::hex(0xecdcb4), Colour::hex(0xe0cc9c), Colour::hex(0xf8eed2));
    let mut dock = Canvas::from_fn(16, 16, |_, _| paper);
    dock.paint(0, 0, 3, 16, |x, _| [EARTH[1], EARTH[3], shaded][x as usize]);
    let plates = [
        plate(&[EARTH[1], EARTH[3], shaded, paper], false),
        dock,
        plate(&[EARTH[4], shaded], false),
        plate(&[EARTH[3], WHITE], false),
        plate(&[EARTH[2], EARTH[5]], true),
        plate(&[EARTH[2], bright], true),
        plate(&[GOLD[0], GOLD[2], GOLD[3]], false),
    ];
    let mut sheet = Sheet::new(16, 16, plates.len() as i32, 1);
    (0..).zip(&plates).for_each(|(column, plate)| sheet.put(column, 0, plate));
    sheet
}

fn main() -> std::io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../mods/colony/art");
    let sheets = [
        ("ground", ground::sheet()),
        ("things", things::sheet()),
        ("lighthouse", lighthouse::sheet()),
        ("skins", skins()),
    ];
    sheets.iter().try_for_each(|(name, sheet)| sheet.canvas().write_png(&folder.join(format!("{name}.png"))))
}
