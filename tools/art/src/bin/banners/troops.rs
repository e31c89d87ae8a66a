//! The troops, facing right, in two frames.

use moonkeep_art::palette::*;
use moonkeep_art::{Canvas, Sheet};

use crate::ground::{HEIGHT, WIDTH};

const LEGEND: [(char, Colour); 14] = [
    ('s', STONE[5]),
    ('S', STONE[3]),
    ('f', SKIN[2]),
    ('k', INK),
    ('t', TEAM[2]),
    ('T', TEAM[1]),
    ('l', TEAM[3]),
    ('w', EARTH[4]),
    ('b', EARTH[1]),
    ('h', EARTH[3]),
    ('H', EARTH[2]),
    ('g', GOLD[2]),
    ('W', WHITE),
    ('G', STONE[4]),
];

const SPEARMAN: &[&str] = &[
    "........s",
    "........s",
    "........w",
    "...ss...w",
    "..sssS..w",
    "..Sffk..w",
    "..Sfff..w",
    ".ttttTT.w",
    "lltltttff",
    "ltgttT..w",
    "ltttTT..w",
    ".ttTTT..w",
    "..b..b..w",
    "..b..b...",
    "..bb.bb..",
];

const ARCHER: &[&str] = &[
    "...ll..w...",
    "..lttt.Ww..",
    "W.tffk.W.w.",
    "h.Tfff.W..w",
    "hhtttT.W..w",
    ".htltttfwfw",
    "..tttT.W..w",
    "..bbgb.W.w.",
    "..tTTT.Ww..",
    "..b..b.w...",
    "..b..b.....",
    "..bb.bb....",
];

const RIDER: &[&str] = &[
    "........ss...........",
    ".......sssS.........s",
    ".......Sffk.......ww.",
    ".......Sfff.....ww...",
    "......lttttT..ww.b...",
    "......ltltttfw..bhh..",
    "......lttTww...bhhkh.",
    "....wwwttT....bhhhhhh",
    ".bbhhhlttttlhhhhhh.HH",
    "bbhhhhlttbttlhhhH....",
    "b.hhhhlttbttlhhhH....",
    "b.HhhHlllbblllhHH....",
    "..Hh.H.......HhH.....",
    "..H..H.......H.H.....",
    "..H..H.......H..H....",
    "..b..b.......b..b....",
];

fn figure(rows: &[&str]) -> Canvas {
    Canvas::from_rows(rows, &LEGEND).padded(1).outlined(INK)
}

/// A rider on a grey horse, with a crest and the army's banner.
fn captain(frame: i32) -> Canvas {
    let mut captain = Canvas::new(24, 28);
    captain.rect(12, 1, 1, 16, EARTH[4]);
    captain.set(12, 1, GOLD[2]);
    captain.polygon(&[(11, 2), (1, 2 + frame), (4, 5), (1, 8 + frame), (11, 8)], TEAM[2]);
    captain.ellipse(6, 4, 4, 3, GOLD[2]);
    let mut captain = captain.outlined(INK);
    let grey = figure(RIDER).recoloured(&[EARTH[3], EARTH[2], STONE[5]], &[WHITE, STONE[4], GOLD[2]]);
    captain.blit(&grey, 0, 10);
    captain
}

pub fn sheet() -> Sheet {
    let mut sheet = Sheet::new(WIDTH, HEIGHT, 2, 4);
    for frame in 0..2 {
        let pair = |rows, top: i32| vec![(figure(rows), 5, top + frame), (figure(rows), 15, top + 4 - frame)];
        let troops = [
            pair(SPEARMAN, 7),
            pair(ARCHER, 10),
            vec![(figure(RIDER), 5, 9 + frame)],
            vec![(captain(frame), 4, 0)],
        ];
        for (row, figures) in (0..).zip(troops) {
            let mut cell = Canvas::new(WIDTH, HEIGHT);
            cell.ellipse(3, 20, 26, 10, TEAM[0]);
            cell.ellipse(4, 20, 24, 8, TEAM[1]);
            figures.iter().for_each(|(figure, x, y)| cell.blit(figure, *x, *y));
            sheet.put(frame, row, &cell);
        }
    }
    sheet
}
