//! Icons of spells, conditions and treasure: small signs, which spells wear on their school's colour.

use moonkeep_art::{Canvas, Colour, palette::*};

use crate::{
    equipment::{COINS, flask},
    ink::{centred, drawn},
};

const FLAME: &str = "...f... ..ff..f .ffof.f .foyoff foyYyof foYwYof .foyof.";
const SPARK: &str = "..y.. .yYy. yYwYy .yYy. ..y..";
const BLADE: &str = "....ww ...w54 y.w54. .y54.. .ey... e..y..";
const SLEEP: &str = "iiiii ...i. ..i.. .i... iiiii";
const CROSS: &str = "..ww.. ..ww.. wwwwww wwwwww ..ww.. ..ww..";
const MIST: &str = ".iiii.. ....... iii.iii ....... ..iiii.";
const WARD: &str = "555443 544432 544432 544332 .4332. ..32..";
const TUNNEL: &str = "..TTT.. .Te#eE. Te###eE Te#y#eE Te#y#eE";
const SPEED: &str = "w..w... .w..w.. ..w..w. .w..w.. w..w...";
const SWIRL: &str = ".wwwww. w.....w w..ww.w w.w...w w..www. .w.....";
const HAND: &str = "..s.s.. s.s.s.s s.s.s.s sssssss sssssS. .sssS..";
const SKULL: &str = ".wwwww. wwwwww5 w##w##5 www#w55 .wwww5. .w.w.5.";
const DROP: &str = "..f.. ..r.. .frr. frrrR frrrR .rRR.";

fn badge(ground: Colour, sign: &str) -> Canvas {
    let mut badge = Canvas::new(14, 14);
    badge.rect(0, 0, 14, 14, ground.step(1));
    badge.rect(1, 1, 13, 13, ground.step(-1));
    badge.rect(1, 1, 12, 12, ground);
    badge.blit(&centred(&drawn(sign), 14), 0, 0);
    badge.padded(1).outlined(INK)
}

pub fn spells() -> Vec<Canvas> {
    let schools: [(Colour, &[&str]); 5] = [
        (RED[1], &[FLAME, SPARK, BLADE]),
        (BLUE[1], &[SLEEP, CROSS, MIST]),
        (GREEN[2], &[CROSS, WARD, TUNNEL]),
        (STONE[3], &[SPEED, SWIRL, HAND]),
        (PURPLE[1], &[SKULL, DROP]),
    ];
    schools.iter().flat_map(|(ground, signs)| signs.iter().map(|sign| badge(*ground, sign))).collect()
}

/// Those that pass are bare signs, small enough to hang over a creature's head. Abilities are badges.
pub fn conditions() -> Vec<Canvas> {
    let fallen = "..f.. ..f.. fffff .fff. ..f..";
    let mut all: Vec<Canvas> = [BLADE, SLEEP, MIST, WARD, TUNNEL, SPEED, SWIRL, fallen].map(drawn).into();
    all.push(drawn(DROP).recoloured(&RED[1..], &GREEN[3..]));
    all.extend(
        ["5.5.... 555.... .55.... ...5... ....e.. .....e.", SWIRL, HAND].map(|sign| badge(EARTH[2], sign)),
    );
    all
}

pub fn treasure() -> Vec<Canvas> {
    vec![
        drawn(".Yy.... Yyyo... .oO.Yy. ...Yyyo ....oO."),
        drawn("..T.T.. ...r... ..TTe.. .TTyTe. TTyyoee TTToeeE .eeeEE."),
        drawn(COINS),
        flask(&RED[1..]),
        flask(&GOLD[..3]),
        flask(&STONE[1..4]),
        flask(&BLUE[1..4]),
        drawn("rr....... .reeee455 rr......."),
        drawn("l...g... ..g....l .rrwrr.. rwrrrwR. ...tT... ...tT..."),
        drawn("ff.....ff .fyf.fyf. ..ff.ff.."),
        drawn("Y...Y...Y YY.YYY.YY YYYYrYYYY yyyyyyyyy .ooooooo."),
        drawn("TtttttttT .ttEttrt. .tEtEttt. .ttttEtt. TtttttttT"),
        drawn("...EEE... eeeeeeeeE eeeeweeeE eeewwweeE eeeeweeeE EEEEEEEEd"),
    ]
}
