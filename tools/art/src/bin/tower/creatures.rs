//! The enemies. Each is drawn walking to the right, and its other ways of moving are made from that.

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

const ARCHER: &str = "
    ....1111..t.
    ...122221..t
    .g112yGyG..T
    ..g11gGGGG.T
    .W.11gm#W..T
    .E1221111GGt
    .E122211...T
    .e112211...t
    ..111111..t.";

const OGRE_KING: &str = "
    ......Y.Y.Y.Y.......
    ......yyyryOO.......
    ......yOOOOOo....tEe
    .....gGGLLGGg...4tEE
    ....ggGrGGGrG....tEe
    ..WWWgGGGGGGGG..4tEe
    .WW#WWgW###WG....tE4
    MWWWW#WggggG5W...tEe
    MrWWWWWW#WWW#W...EEe
    MrgGGgGLLLGGGg....E.
    MrgGGgGLLLLGGGgg..E.
    MrgGGgGLLLLGGGgGGGGg
    MrgGGggGLLGGGGggggGg
    MrGLGggGGGgGGg....e.
    MrrGgfggggggg.....e.
    MrrMDDDDyyODD.......
    MMrMeEEEEEeee.......
    .MM.eEeEEeEee.......";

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
pub fn strider(body: &str, hips: [i32; 2], thickness: i32, skin: Colour, frame: i32) -> Canvas {
    let body = drawn(body);
    let size = if body.width() > CELL { 24 } else { CELL };
    let mut sprite = Canvas::new(size, size);
    let (left, swing) = ((size - body.width()) / 2, [1, 0, -1, 0][frame as usize]);
    for (hip, swing, colour) in [(hips[0], -swing, skin.step(-1)), (hips[1], swing, skin)] {
        sprite.rect(left + hip, size - 3, thickness, 2, colour);
        sprite.rect(left + hip + swing, size - 1, thickness + 1, 1, colour);
    }
    with(sprite, &body, left, size - 2 - body.height() - frame % 2).outlined(INK)
}

/// Many-legged.
pub fn scuttler(body: &str, legs: i32, colour: Colour, frame: i32) -> Canvas {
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

/// How a creature holds on to walls and ceilings.
#[derive(Clone, Copy)]
pub enum Grip {
    /// By its feet, so that it is turned on its side.
    Feet,
    /// By hands of this colour, so that it stays upright.
    Hands(Colour),
    Floats,
}

/// Climbing a wall on its right, descending it, and hanging from a ceiling.
fn clinging(sprite: &Canvas, grip: Grip, frame: i32) -> [Canvas; 3] {
    let size = sprite.width();
    match grip {
        Grip::Feet => {
            let descending = sprite.turned().mirrored();
            [descending.flipped(), descending, sprite.flipped()]
        }
        Grip::Floats => [sprite.clone(), sprite.clone(), sprite.clone()],
        Grip::Hands(skin) => {
            let reach = [0, 1, 2, 1][frame as usize];
            let (mut climbing, mut hanging) = (Canvas::new(size, size), Canvas::new(size, size));
            climbing.line(size / 2 + 1, size / 2, size - 1, 2 + reach * 2, skin);
            climbing.line(size / 2, size - 5, size - 1, size - 2 - reach, skin.step(-1));
            hanging.line(size / 2 - 3, size / 2, size / 2 - 4 + reach * 2, 0, skin.step(-1));
            hanging.line(size / 2 + 1, size / 2, size / 2 + 3 - reach * 2, 0, skin);
            let climbing = with(climbing.outlined(INK), sprite, 1, -1);
            [climbing.clone(), climbing, with(hanging.outlined(INK), sprite, 0, -1)]
        }
    }
}

/// Rows: walking, climbing, descending, hanging, attacking.
pub fn animated(grip: Grip, walking: impl Fn(i32) -> Canvas) -> Sheet {
    let slash = drawn("WW.. .5W. ..5W ..5W ..5W .5W. 4...");
    let size = walking(0).width();
    let mut sheet = Sheet::new(size, size, 4, 5);
    for frame in 0..4 {
        let sprite = walking(frame);
        sheet.put(frame, 0, &sprite);
        for (row, pose) in (1..).zip(clinging(&sprite, grip, frame)) {
            sheet.put(frame, row, &pose);
        }
        let lunge = walking(frame % 2).cropped(frame / 2, 0, size, size);
        sheet.put(frame, 4, &if frame == 0 { with(lunge, &slash, size - 4, size - 10) } else { lunge });
    }
    sheet
}

pub fn sheets() -> Vec<(&'static str, Sheet)> {
    let two_legged = |body, hips, thickness, skin| {
        animated(Grip::Hands(skin), |frame| strider(body, hips, thickness, skin, frame))
    };
    vec![
        ("goblin", two_legged(GOBLIN, [2, 5], 1, GREEN[4])),
        ("brute", two_legged(BRUTE, [3, 7], 2, RED[2])),
        ("sapper", two_legged(SAPPER, [4, 7], 1, GREEN[3])),
        ("archer", two_legged(ARCHER, [3, 6], 1, GREEN[3])),
        ("ogre_king", two_legged(OGRE_KING, [5, 9], 3, GREEN[3])),
        ("beetle", animated(Grip::Feet, |frame| scuttler(BEETLE, 3, STONE[4], frame))),
        ("spider", animated(Grip::Feet, |frame| scuttler(SPIDER, 4, PURPLE[3], frame))),
        ("wisp", animated(Grip::Floats, wisp)),
        ("bat", animated(Grip::Floats, bat)),
    ]
}
