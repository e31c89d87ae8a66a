//! The portraits, in the order of `content/cast.lua`.

use moonkeep_art::palette::*;
use moonkeep_art::{Sheet, dither};

use crate::face::{Portrait, SIDE};

const FAIR: [Colour; 4] = [EARTH[1], SKIN[0], SKIN[1], SKIN[2]];
const PALE: [Colour; 4] = [EARTH[1], SKIN[1], SKIN[2], EARTH[5]];
const DARK: [Colour; 4] = [EARTH[0], EARTH[1], EARTH[2], EARTH[3]];
const ORC: [Colour; 4] = [GREEN[0], GREEN[2], GREEN[3], GREEN[4]];
const AUBURN: [Colour; 4] = [EARTH[0], RED[0], RED[1], GOLD[0]];
const BLACK: [Colour; 4] = [INK, NIGHT[0], STONE[0], STONE[2]];
const GREY: [Colour; 4] = [STONE[1], STONE[4], STONE[5], WHITE];
const STEEL: [Colour; 4] = [STONE[0], STONE[2], STONE[3], STONE[5]];
const BRASS: [Colour; 4] = [EARTH[1], GOLD[0], GOLD[1], GOLD[3]];
const BONE: [Colour; 4] = [EARTH[1], EARTH[5], WHITE, WHITE];
const LEATHER: [Colour; 4] = [EARTH[0], EARTH[2], EARTH[3], EARTH[4]];
const AZURE: [Colour; 4] = [NIGHT[0], BLUE[0], BLUE[1], BLUE[2]];
const CRIMSON: [Colour; 4] = [EARTH[0], RED[1], RED[2], RED[3]];

fn maren() -> Portrait {
    let mut p = Portrait::new(&NIGHT[1..]);
    p.oval(&AUBURN, 10, 5, 28, 32);
    p.bust(&AZURE, &FAIR, 19);
    p.pair(&STEEL, &[(3, 46), (6, 40), (13, 38), (15, 43), (12, 49), (3, 49)]);
    p.head(&FAIR, 10, 4);
    p.eyes(GREEN[2], RED[0], 3, 1);
    p.nose(&FAIR, 1);
    p.mouth(RED[1], 2, 0);
    p.0.rect(22, 32, 4, 1, RED[3]);
    for (x, y) in [(17, 26), (19, 27), (20, 25), (28, 26), (30, 25)] {
        p.0.set(x, y, SKIN[0]);
    }
    p.shape(&AUBURN, &[(12, 22), (12, 11), (18, 6), (28, 5), (27, 10), (21, 13), (15, 15)]);
    p.shape(&AUBURN, &[(29, 6), (34, 10), (35, 22), (32, 14), (28, 10)]);
    for plait in 0..4 {
        p.oval(&AUBURN, 32 - plait / 2, 27 + 5 * plait, 6, 6);
    }
    p.oval(&BRASS, 21, 41, 5, 5);
    p
}

fn odo() -> Portrait {
    let mut p = Portrait::new(&GREEN[..3]);
    p.bust(&STEEL, &FAIR, 22);
    p.oval(&STEEL[..3], 9, 10, 30, 31);
    p.head(&FAIR, 11, 7);
    p.eyes(BLUE[1], WHITE, 2, 0);
    p.strokes(WHITE, &[(15, 19), (18, 18), (21, 18)]);
    p.strokes(SKIN[0], &[(17, 24), (20, 24)]);
    p.mouth(EARTH[1], 2, -1);
    p.pair(&GREY, &[(23, 28), (18, 28), (13, 31), (10, 28), (11, 33), (16, 34), (23, 30)]);
    p.oval(&[SKIN[0], RED[3], SKIN[1], SKIN[2]], 21, 23, 6, 5);
    p.shape(&STEEL, &[(12, 13), (14, 7), (20, 3), (27, 3), (33, 7), (35, 13)]);
    p.shape(&STEEL, &[(6, 15), (11, 12), (36, 12), (41, 15)]);
    p.shape(&AZURE, &[(16, 43), (31, 43), (31, 50), (16, 50)]);
    p
}

fn wick() -> Portrait {
    let mut p = Portrait::new(&PURPLE[..3]);
    p.bust(&LEATHER, &FAIR, 18);
    p.ears(&FAIR, 12);
    p.head(&FAIR, 11, 7);
    p.pair(&DARK, &[(11, 19), (12, 12), (16, 9), (17, 12), (14, 15), (13, 19)]);
    p.0.rect(20, 10, 4, 2, SKIN[2]);
    p.eyes(EARTH[2], EARTH[1], 3, -2);
    p.nose(&FAIR, 2);
    p.mouth(EARTH[1], 4, 2);
    p.strokes(RED[3], &[(16, 27), (18, 27)]);
    p.shape(
        &[GOLD[0], GOLD[1], GOLD[2], GOLD[3]],
        &[(35, 38), (34, 34), (37, 31), (38, 27), (41, 33), (40, 38)],
    );
    p.oval(&AUBURN, 31, 38, 14, 12);
    p.shape(&AUBURN, &[(32, 37), (43, 37), (42, 39), (33, 39)]);
    p
}

fn sal() -> Portrait {
    let mut p = Portrait::new(&BLUE[..4]);
    p.oval(&BLACK, 8, 12, 32, 24);
    p.bust(&[NIGHT[0], NIGHT[2], NIGHT[3], NIGHT[4]], &DARK, 19);
    p.pair(&GREY, &[(18, 37), (22, 42), (19, 46), (14, 39)]);
    p.head(&LEATHER, 10, 5);
    p.eyes(EARTH[1], INK, 2, 0);
    p.nose(&LEATHER, 2);
    p.mouth(RED[0], 4, 2);
    p.0.rect(21, 32, 6, 1, WHITE);
    p.shape(&CRIMSON, &[(12, 16), (13, 9), (19, 5), (28, 5), (34, 9), (35, 16), (24, 13)]);
    p.shape(&CRIMSON, &[(36, 13), (42, 15), (41, 23), (38, 17)]);
    for (x, y) in [(17, 10), (22, 8), (27, 10), (31, 11)] {
        p.0.set(x, y, WHITE);
    }
    p.strokes(GOLD[2], &[(12, 26), (10, 28), (12, 31), (14, 28), (12, 26)]);
    p
}

fn gharra() -> Portrait {
    let mut p = Portrait::new(&[INK, RED[0], RED[1]]);
    p.oval(&BLACK, 18, 1, 12, 10);
    p.bust(&DARK, &ORC, 23);
    p.pair(&GREY, &[(1, 48), (2, 39), (5, 40), (7, 35), (10, 38), (14, 35), (17, 42), (15, 48)]);
    p.pair(&ORC, &[(13, 19), (4, 14), (7, 23), (13, 27)]);
    p.head(&ORC, 12, 9);
    p.shape(&BLACK, &[(13, 15), (15, 9), (21, 6), (27, 6), (32, 9), (34, 15), (28, 11), (24, 13), (19, 11)]);
    p.pair(&BLACK, &[(11, 26), (12, 26), (12, 40), (10, 40)]);
    p.eyes(GOLD[1], INK, 2, 3);
    p.strokes(RED[2], &[(15, 25), (19, 25)]);
    p.strokes(RED[2], &[(15, 27), (17, 27)]);
    p.nose(&ORC, 3);
    p.mouth(GREEN[0], 6, -1);
    p.pair(&BONE, &[(18, 32), (18, 28), (19, 32)]);
    p.strokes(WHITE, &[(19, 43), (20, 46), (21, 44)]);
    p
}

fn tuk() -> Portrait {
    let young = [GREEN[1], GREEN[3], GREEN[4], GREEN[5]];
    let mut p = Portrait::new(&EARTH[..3]);
    p.oval(&LEATHER, 12, 37, 24, 26);
    p.pair(&young, &[(14, 22), (3, 20), (6, 27), (14, 30)]);
    p.oval(&young, 12, 12, 24, 25);
    p.shape(&BLACK, &[(18, 14), (17, 8), (21, 11), (24, 5), (26, 11), (30, 9), (29, 14), (24, 15)]);
    p.eyes(EARTH[2], GREEN[1], 4, -1);
    p.0.rect(23, 27, 2, 1, GREEN[2]);
    p.mouth(GREEN[1], 3, 1);
    p.0.rect(26, 29, 1, 2, WHITE);
    p
}

fn corvin() -> Portrait {
    let mut p = Portrait::new(&STONE[..4]);
    p.pair(&[INK, PURPLE[0], PURPLE[1], PURPLE[3]], &[(7, 24), (20, 34), (20, 44), (10, 42)]);
    p.oval(&BLACK, 12, 5, 24, 28);
    p.bust(&BLACK, &PALE, 20);
    p.head(&PALE, 9, 3);
    p.shape(
        &BLACK,
        &[
            (14, 19),
            (14, 9),
            (20, 6),
            (27, 6),
            (33, 9),
            (33, 19),
            (31, 12),
            (27, 11),
            (24, 14),
            (20, 11),
            (16, 12),
        ],
    );
    p.strokes(GOLD[2], &[(14, 10), (18, 9), (23, 9), (23, 6)]);
    p.eyes(STONE[2], INK, 2, 2);
    p.strokes(SKIN[1], &[(17, 26), (19, 30)]);
    p.nose(&PALE, 1);
    p.mouth(RED[0], 2, 0);
    p.strokes(INK, &[(23, 29), (20, 29), (18, 31)]);
    p.shape(&BLACK, &[(22, 34), (25, 34), (24, 39), (23, 39)]);
    p.strokes(GOLD[1], &[(13, 40), (17, 44), (23, 45)]);
    p
}

fn gaoler() -> Portrait {
    let mut p = Portrait::new(&[INK, NIGHT[0], NIGHT[2]]);
    p.bust(&DARK, &FAIR, 23);
    p.ears(&FAIR, 13);
    p.head(&FAIR, 13, 10);
    p.0 = p.0.map(|x, y, colour| {
        let is_stubble = y >= 28 && colour == SKIN[1] && dither(x, y, 0.25);
        if is_stubble { SKIN[0] } else { colour }
    });
    p.eyes(EARTH[1], EARTH[0], 2, -1);
    p.strokes(SKIN[0], &[(17, 21), (21, 21)]);
    p.strokes(SKIN[0], &[(17, 24), (21, 24)]);
    p.oval(&[SKIN[0], RED[2], RED[3], SKIN[2]], 21, 23, 6, 5);
    p.mouth(INK, 4, -1);
    p.shape(&GREY, &[(10, 15), (13, 7), (22, 3), (34, 4), (42, 12), (41, 19), (37, 12), (37, 15), (24, 13)]);
    p.oval(&CRIMSON, 39, 19, 5, 5);
    p
}

pub fn sheet() -> Sheet {
    let cast = [maren(), odo(), wick(), sal(), gharra(), tuk(), corvin(), gaoler()];
    let mut sheet = Sheet::new(SIDE, SIDE, cast.len() as i32, 1);
    for (portrait, column) in cast.into_iter().zip(0..) {
        sheet.put(column, 0, &portrait.framed());
    }
    sheet
}
