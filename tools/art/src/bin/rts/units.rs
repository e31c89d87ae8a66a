//! One sheet for each unit: a row for each way that it faces, and a column for each frame.

use std::io;

use moonkeep_art::Sheet;

use crate::camera::Camera;
use crate::figure::{Action, Figure, Moment, Part, Style};
use crate::model::Model;
use crate::space::{Place, at};
use crate::troops::*;
use crate::{champions, flyers, gear, mounts, ships};

pub type Poser = fn(&mut Model, Moment);

#[derive(Clone, Copy)]
pub enum Unit {
    Labourer(Figure),
    Foot(Figure),
    Large(Poser),
    /// Seen from four sides only.
    Wild(Poser),
    Flyer(Poser),
    Ship(Poser),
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

/// Those whose portraits are in a row of their own.
pub const RARER_UNITS: [(&str, Unit); 11] = [
    ("marshal", Unit::Large(champions::marshal)),
    ("gryphon", Unit::Flyer(flyers::gryphon)),
    ("galley", Unit::Ship(ships::galley)),
    ("ferry", Unit::Ship(ships::ferry)),
    ("warchief", Unit::Large(champions::warchief)),
    ("wyvern", Unit::Flyer(flyers::wyvern)),
    ("longship", Unit::Ship(ships::longship)),
    ("barge", Unit::Ship(ships::barge)),
    ("wolf", Unit::Wild(champions::wolf)),
    ("brigand", Unit::Wild(champions::brigand)),
    ("ogre", Unit::Wild(champions::ogre)),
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
            Unit::Large(poser) | Unit::Wild(poser) | Unit::Flyer(poser) | Unit::Ship(poser) => {
                poser(m, moment)
            }
        }
    }

    /// The columns, in the order that content/looks.lua counts them.
    fn frames(self) -> Vec<(Unit, Moment)> {
        let actions: &[Action] = match self {
            Unit::Flyer(_) => &[Action::Walk, Action::Die],
            Unit::Ship(_) => &[Action::Idle, Action::Die],
            _ => &[Action::Idle, Action::Walk, Action::Attack, Action::Die],
        };
        let mut runs = Vec::from_iter(actions.iter().map(|&action| (self, action)));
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

pub fn save(wanted: impl Fn(&str) -> bool) -> io::Result<()> {
    for (name, unit) in UNITS.into_iter().chain(RARER_UNITS).filter(|(name, _)| wanted(name)) {
        let (camera, scale, rows) = match unit {
            Unit::Labourer(_) | Unit::Foot(_) => (Camera::board(64, 64, 1), 1.0, 8),
            Unit::Large(_) => (Camera::board(88, 80, 1), 1.1, 8),
            Unit::Wild(_) => (Camera::board(88, 80, 1), 1.1, 4),
            Unit::Flyer(_) => (Camera::board(80, 96, 1), 1.0, 8),
            // A hull reaches past its cell, so it has room below.
            Unit::Ship(_) => (Camera::board(100, 96, 2), 1.0, 8),
        };
        let frames = unit.frames();
        let mut sheet = Sheet::new(camera.size.0, camera.size.1, frames.len() as i32, rows);
        for (column, (unit, moment)) in (0..).zip(frames) {
            for row in 0..rows {
                let place = facing(row * 8 / rows).scale(scale);
                sheet.put(
                    column,
                    row,
                    &camera.shoot(&Model::of(|m| m.part(place, |m| unit.pose(m, moment)))),
                );
            }
        }
        sheet.save("rts", name)?;
    }
    Ok(())
}
