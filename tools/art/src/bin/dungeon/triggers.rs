//! Stairs, traps, levers and runes, each on one tile.

use moonkeep_art::{Canvas, Colour, palette::*};

use crate::{
    TILE,
    ink::{centred, drawn, flat},
};

/// Steps that lead up to the light, or down to the dark.
fn stairs(up: bool, trim: Colour) -> Canvas {
    let mut stairs = Canvas::new(TILE, TILE);
    stairs.rect(2, 2, 20, 20, INK);
    for step in 0..5 {
        let (tone, inset) = if up { (5 - step / 2, 0) } else { (step, 4 - step) };
        let y = 3 + step * 4;
        stairs.rect(3 + inset, y, 18 - 2 * inset, 3, STONE[tone as usize]);
        stairs.rect(3 + inset, y + 2, 18 - 2 * inset, 1, STONE[tone as usize].step(-2));
    }
    stairs.frame(2, 1, 20, 22, trim);
    stairs.frame(1, 0, 22, 24, INK);
    stairs
}

/// A trap that has been found: a red border round its sign.
fn warning(sign: &str) -> Canvas {
    let mut tile = Canvas::new(TILE, TILE);
    tile.rect(2, 2, 19, 19, RED[0].alpha(130));
    tile.frame(2, 2, 19, 19, RED[2]);
    tile.blit(&centred(&drawn(sign), TILE - 1), 0, 0);
    tile
}

fn open_pit() -> Canvas {
    let mut pit = Canvas::new(TILE, TILE);
    pit.polygon(&[(3, 3), (11, 2), (20, 3), (21, 12), (20, 20), (10, 21), (3, 20), (2, 10)], INK);
    pit.paint(3, 3, 18, 5, |x, y| EARTH[usize::from((x / 3 + y) % 3 > 0) + usize::from(y < 5)]);
    for (x, y) in [(5, 13), (10, 11), (15, 13), (9, 16)] {
        pit.blit(&flat(".4. .3. 221"), x, y);
    }
    pit.outlined(STONE[3])
}

fn rune(colour: Colour, sign: &str) -> Canvas {
    let mut rune = Canvas::new(TILE, TILE);
    rune.ellipse(1, 1, 21, 21, colour.step(-1));
    rune.ellipse(2, 2, 19, 19, colour);
    rune.ellipse(3, 3, 17, 17, colour.step(-3).alpha(190));
    rune.blit(&centred(&flat(sign), TILE - 1), 0, 0);
    rune
}

const LEVER: &str = "
    fr.........
    rR.........
    ..T........
    ...T.......
    ....e......
    ....4e43...
    ..44###332.
    .3333333221
    .2222222111";

const SIGNPOST: &str = "
    .....Te.........
    TTTTTTTTTTTTT...
    TeeeeeeeeeYeeT..
    TeYYYYYYYYYYeeT.
    TeeeeeeeeeYeeE..
    EEEEEEEEEEEEE...
    .....eE.........
    .....eE.........
    .....eE.........
    .....eE.........
    ....geEg........";

const SPEARS: &str = "
    .5...5...5.
    554.554.554
    543.543.543
    .e...e...e.
    .e...e...e.
    .e...e...e.
    .E...E...E.";

const BLOCK: &str = "
    555555554
    544444432
    544424432
    544244432
    433333332
    .........
    ..yyyyy..
    ...yyy...
    ....y....";

pub fn all() -> Vec<Canvas> {
    let tile = |sprite: Canvas| centred(&sprite, TILE);
    vec![
        stairs(true, STONE[2]),
        stairs(false, GOLD[2]),
        warning("444.....444 43.......34 3.........3 ..5..5..5.. ..4..4..4.. .333333333."),
        open_pit(),
        warning(SPEARS),
        tile(flat(
            "##...##...## #1...#1...#1 ............ ...eeeE.54.. ............ ##...##...## #1...#1...#1",
        )),
        warning(BLOCK),
        warning("......5 .....5. ....4.. ...4... ..g.... .gG.... .GG...."),
        tile(drawn(LEVER)),
        tile(drawn(LEVER).mirrored().recoloured(&RED[1..], &GREEN[2..5])),
        rune(
            BLUE[3],
            "..iiiii.. .i.....i. i..ccc..i i.c...c.i i.c.w.c.i i.c..c..i i..c...i. .i..iii.. ..i......",
        ),
        rune(
            PURPLE[3],
            "...wwwww... .ww.....ww. w...ccc...w w...c#c...w w...ccc...w .ww.....ww. ...wwwww...",
        ),
        tile(flat("..vvv.... .v...v.v. .....v..v .vvvv...v .......v. ..vvvvv..")),
        tile(drawn(SIGNPOST)),
        warning("...yy... ..yYyo.. .yYyyoo. .yYyyoo. .yyyyoo. yyyyoooO ...OO..."),
        rune(GOLD[2], "Y...Y...Y YY.YYY.YY YYYYrYYYY yyyyyyyyy .ooooooo."),
        rune(STONE[3], "....4.... ....4.... ...444... 444454444 ...444... ....4.... ....4...."),
        stairs(true, BLUE[3]),
        stairs(true, RED[2]),
    ]
}
