//! One sheet for each unit: a row for each way that it faces, and a column for each frame.

use std::io;

use moonkeep_art::Sheet;

use crate::camera::Camera;
use crate::figure::{Action, Figure, Moment, Part, Style};
use crate::model::Model;
use crate::space::{Place, at};
use crate::troops::*;
use crate::{gear, mounts};

pub type Poser = fn(&mut Model, Moment);

#[derive(Clone, Copy)]
pub enum Unit {
    Labourer(Figure),
    Foot(Figure),
    Large(Poser),
}

pub const UNITS: [(&str, Unit); 12] = [
    ("worker", Unit::Labourer(WORKER)),
    ("footman", Unit::Foot(FOOTMAN)),
    ("archer", Unit::Foot(ARCHER)),
    ("knight", Unit::Large(mounts::knight)),
    ("ballista", Unit::Large(mounts::ballista)),
    ("cleric", Unit::Foot(CLERIC)),
    ("peon", Unit::Labourer(PEON)),
    ("grunt", Unit::Foot(GRUNT)),
    ("axethrower", Unit::Foot(AXETHROWER)),
    ("raider", Unit::Large(mounts::raider)),
    ("catapult", Unit::Large(mounts::catapult)),
    ("shaman", Unit::Foot(SHAMAN)),
];

/// Turns a model that faces x to the way of a sheet's row: clockwise from up on the screen.
pub fn facing(row: i32) -> Place {
    at(0, 0, 0).yaw(225 + 45 * row)
}

fn moments(action: Action) -> Vec<Moment> {
    let first = |count: usize| (0..count).map(|frame| Moment(action, frame)).collect();
    let (blow, rest) = (|frame: usize| Moment(action, frame), Moment(Action::Idle, 0));
    match action {
        Action::Idle => first(2),
        Action::Walk => first(6),
        // The rules start the animation as a blow lands, so it goes on to rest and then winds up for the next.
        Action::Attack => vec![blow(2), blow(3), rest, rest, blow(0), blow(1)],
        Action::Die => first(3),
    }
}

impl Unit {
    pub fn pose(self, m: &mut Model, moment: Moment) {
        match self {
            Unit::Labourer(figure) | Unit::Foot(figure) => figure.stand(m, moment),
            Unit::Large(poser) => poser(m, moment),
        }
    }

    /// The columns, in the order that content/looks.lua counts them.
    fn frames(self) -> Vec<(Unit, Moment)> {
        let mut runs = [Action::Idle, Action::Walk, Action::Attack, Action::Die].map(|a| (self, a)).to_vec();
        if let Unit::Labourer(figure) = self {
            let with = |right: Part, style: Style| Unit::Foot(Figure { right, style, ..figure });
            runs.extend([
                (with(gear::pick, Style::Swing), Action::Attack),
                (with(gear::hammer, Style::Swing), Action::Attack),
                (with(gear::sack, Style::Carry), Action::Walk),
                (with(gear::firewood, Style::Carry), Action::Walk),
            ]);
        }
        runs.into_iter()
            .flat_map(|(unit, action)| moments(action).into_iter().map(move |moment| (unit, moment)))
            .collect()
    }
}

pub fn save() -> io::Result<()> {
    for (name, unit) in UNITS {
        let (width, height, scale) =
            if matches!(unit, Unit::Large(_)) { (88, 80, 1.1) } else { (64, 64, 1.0) };
        let frames = unit.frames();
        let mut sheet = Sheet::new(width, height, frames.len() as i32, 8);
        for (column, (unit, moment)) in (0..).zip(frames) {
            for row in 0..8 {
                let model = Model::of(|m| m.part(facing(row).scale(scale), |m| unit.pose(m, moment)));
                sheet.put(column, row, &Camera::board(width, height, 1).shoot(&model));
            }
        }
        sheet.save("rts", name)?;
    }
    Ok(())
}
