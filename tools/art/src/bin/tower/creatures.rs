//! The enemies. Each is drawn walking to the right, and its other ways of moving are turned from that.

use moonkeep_art::{Canvas, Colour, Sheet, palette::*};

use crate::{
    CELL,
    legend::{drawn, with},
};

const GOBLIN: &str = "
    G...gGGg....
    gG.gGLLGG...
    .ggGGGyGGy..
    ..gGGGGGGGG.
    ...ggm#W#..5
    ..eeegggg.54
    .gEEEeeGG54.
    .GeEeee..y..
    ..DeeeD.....";

const BRUTE: &str = "
    ....T....T....
    ....TrRRrT..t.
    ...MrRRRRr.tEe
    ..MrrrYrrY.4E4
    .MrrrrrrrrrtEe
    MrRRrMW##W.tEe
    MrRrrrMMMM..E.
    MrrMrRRRrrrRR.
    MrrMrrrrrMMrr.
    .RRMrrrrM...e.
    ...DDyyDD.....
    ...eEEEee.....";

const SAPPER: &str = "
    ...eEEe..44443
    ..eEttEY.45532
    ..DeeeeO.33321
    .g.gGyGy...E..
    ..ggGGGGG..E..
    .11fgW#W...E..
    12321ffgGGGG..
    123221Ee..ge..
    122221ee......
    .1111eeD......";

const BEETLE: &str = "
    ............5
    ...bBBBb....4
    .bBcCcBBbn.43
    bBcCcBBBbn121
    bBccBBBbbn1R1
    nbBBBbbbnn111
    .nnnnnnnn.11.";

const SPIDER: &str = "
    .UppU......
    UpPPpU.....
    UpPrppUUpU.
    UprrrpUpRpR
    .UprpUUUppU
    ..UUU...W.W";

/// Two-legged, with a bob in its stride.
fn strider(body: &str, hips: [i32; 2], thickness: i32, skin: Colour, frame: i32) -> Canvas {
    let body = drawn(body);
    let mut sprite = Canvas::new(CELL, CELL);
    let (left, swing) = ((CELL - body.width()) / 2, [1, 0, -1, 0][frame as usize]);
    for (hip, swing, colour) in [(hips[0], -swing, skin.step(-1)), (hips[1], swing, skin)] {
        sprite.rect(left + hip, 13, thickness, 2, colour);
        sprite.rect(left + hip + swing, 15, thickness + 1, 1, colour);
    }
    with(sprite, &body, left, 14 - body.height() - frame % 2).outlined(INK)
}

/// Many-legged.
fn scuttler(body: &str, legs: i32, colour: Colour, frame: i32) -> Canvas {
    let body = drawn(body);
    let mut sprite =
        with(Canvas::new(CELL, CELL), &body, (CELL - body.width()) / 2, 13 - body.height()).outlined(INK);
    for leg in 0..legs {
        let (x, swing) = (4 + leg * 8 / legs, [1, 0, -1, 0][((frame + leg * 2) % 4) as usize]);
        sprite.line(x, 12, x + leg - legs / 2 + swing, 15, colour);
    }
    sprite
}

fn wisp(frame: i32) -> Canvas {
    let mut sprite = Canvas::new(CELL, CELL);
    let y = 6 + [0, 1, 1, 0][frame as usize];
    sprite.ellipse(3, y - 3, 13, 13, BLUE[3].alpha(50));
    for (x, size, colour) in [(0, 2, BLUE[1]), (2, 3, BLUE[2]), (4, 4, BLUE[3])] {
        sprite.ellipse(x, y + 1 + (frame + x / 2) % 3, size, size, colour);
    }
    with(sprite, &drawn("..ccc.. .cCCCc. cCWWWCc cCWnWnc cCWnWnc .cCWCc. ..ccc.."), 6, y)
}

fn bat(frame: i32) -> Canvas {
    let wing = drawn(
        [
            "P.... pP... ppP.. UppP. .U.pp",
            "..... ..... PPPP. pUppP p.U.p",
            "..... ..... ..... ..PPp .Pppp PpU.. p....",
        ][[0, 1, 2, 1][frame as usize]],
    );
    let wings = with(with(Canvas::new(CELL, CELL), &wing, 1, 3), &wing.mirrored(), 10, 3);
    with(wings, &drawn("P..P pppp pYpY UppU UWUW .UU."), 6, 5 - frame / 2).outlined(INK)
}

/// Rows: walking, climbing, descending, hanging, attacking.
pub fn animated(walking: impl Fn(i32) -> Canvas) -> Sheet {
    let slash = drawn("WW.. .5W. ..5W ..5W ..5W .5W. 4...");
    let mut sheet = Sheet::new(CELL, CELL, 4, 5);
    for frame in 0..4 {
        let sprite = walking(frame);
        let descending = sprite.turned().mirrored();
        sheet.put(frame, 0, &sprite);
        sheet.put(frame, 1, &descending.flipped());
        sheet.put(frame, 2, &descending);
        sheet.put(frame, 3, &sprite.flipped());
        let lunge = walking(frame % 2).cropped([0, 0, 1, 1][frame as usize], 0, CELL, CELL);
        sheet.put(frame, 4, &if frame == 0 { with(lunge, &slash, 12, 6) } else { lunge });
    }
    sheet
}

pub fn sheets() -> Vec<(&'static str, Sheet)> {
    vec![
        ("goblin", animated(|frame| strider(GOBLIN, [2, 5], 1, GREEN[4], frame))),
        ("brute", animated(|frame| strider(BRUTE, [3, 7], 2, RED[2], frame))),
        ("sapper", animated(|frame| strider(SAPPER, [4, 7], 1, GREEN[3], frame))),
        ("beetle", animated(|frame| scuttler(BEETLE, 3, STONE[4], frame))),
        ("spider", animated(|frame| scuttler(SPIDER, 4, PURPLE[3], frame))),
        ("wisp", animated(wisp)),
        ("bat", animated(bat)),
    ]
}
