//! The medieval frame: the panels' oak, their iron straps, and the crests of the closing screen.

use std::io;

use moonkeep_art::{Canvas, Sheet, noise, smooth_noise};

use crate::camera::Camera;
use crate::gear;
use crate::masonry::trophy;
use crate::material::*;
use crate::model::Model;
use crate::space::{at, p};

fn oak() -> Canvas {
    let wood = Material(0x33251b, Grain::Plain);
    Canvas::from_fn(128, 128, |x, y| {
        let board = x / 32;
        let streak = smooth_noise(board as u32, x * 8, y, 16, 128) + noise(7, x, y / 4) * 0.3;
        match x % 32 {
            0 => wood.shade(-3),
            1 => wood.shade(1).alpha(70).over(wood.shade(0)),
            _ if streak < 0.42 => wood.shade(-1),
            _ if streak > 0.95 => wood.shade(1).alpha(40).over(wood.shade(0)),
            _ => wood.shade(0),
        }
    })
}

/// A riveted strap with a boss, to rule off the parts of a panel.
fn strap() -> Canvas {
    let model = Model::of(|m| {
        m.part(at(0, 0, 0).yaw(-45), |m| {
            m.rod(p(-108, 0, 0), p(108, 0, 0), 2.2, IRON);
            for side in [-1, 1] {
                m.taper(p(106 * side, 0, 0), p(119 * side, 0, 0), (4.4, 0.4), IRON);
                m.taper(p(4 * side, 0, 0), p(20 * side, 0, 0), (4.0, 1.0), GOLD);
                for rivet in [44, 72, 100] {
                    m.ball(p(rivet * side, 1, 0), 2.8, GOLD);
                }
            }
            m.ball(p(0, 1, 0), 4.8, GOLD);
        });
    });
    Camera { size: (240, 12), origin: (120, 6), elevation: 0.0, ground: false }.shoot(&model)
}

fn crest(won: bool) -> Canvas {
    let model = Model::of(|m| {
        m.part(at(0, 0, -2).yaw(-45), |m| {
            for side in [-1, 1] {
                let arm = if won { gear::sword } else { gear::battle_axe };
                m.part(at(0, -8, -4).pitch(52 * side).then(at(0, 0, -16)).stretch(p(1.5, 1.5, 2.7)), arm);
            }
            if !won {
                return trophy(m, at(0, 4, 0), 3.0);
            }
            m.part(at(0, 0, -4).yaw(112).scale(2.0).then(at(-3, 1, -2)), gear::shield);
            m.part(at(0, 0, 13), |m| {
                m.drum(p(0, 0, 0), 5, (9.0, 10.0), NUGGET);
                m.ring(8, |m, _| m.drum(p(8.5, 0, 4), 8, (2.6, 0.3), NUGGET));
            });
        });
    });
    Camera { size: (80, 56), origin: (40, 30), elevation: 6.0, ground: false }.shoot(&model)
}

pub fn save() -> io::Result<()> {
    let mut crests = Sheet::new(80, 56, 2, 1);
    crests.put(0, 0, &crest(true));
    crests.put(1, 0, &crest(false));
    crests.save("rts", "crests")?;
    oak().save("rts", "panel")?;
    strap().save("rts", "strap")
}
