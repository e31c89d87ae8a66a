//! The enemies that answer one way of building, and the bosses besides the Ogre King.

use moonkeep_art::{Canvas, Sheet, palette::*};

use crate::{
    CELL,
    creatures::{Grip, animated, scuttler, strider},
    legend::{drawn, with},
};

const SHIELDBEARER: &str = "
    ...3443......
    ..345543.....
    ..2222222.54.
    .g.gGyGy.5443
    ..ggGGGG.4rr3
    ..11gm#W.4ry3
    .123221GG4rr3
    .122221..4rr3
    .112211..4332
    ..DeeD....32.";

const TROLL: &str = "
    ....nbbbb.....
    ...nbBBBBb....
    ..nbBYBBYBb...
    .nbbBBBcBBcc..
    nbBBbW###WBc..
    nbBcBbbbbbb...
    nbBcBBBBBBbb..
    nBBbBcccBbBBb.
    nBBbBcccBbBBb.
    nBcbBBBBbnbBcb
    .ccnbbbbn..cc.
    ...fgGgfg.....
    ...fgfgff.....";

const BOMBER: &str = "
    ..Y.........
    ...R........
    .eEtEe......
    4444443.gGg.
    EttttEegGyGy
    EtrrtEeGGGGG
    EtrrtEegm#W.
    4444443ggg..
    .eEEEeGeee..
    .....DeeeD..";

const THIEF: &str = "
    .......UUU..
    .tT...UppUU.
    ..E..Upp####
    .tTt.Up#Y#Y.
    tTyTE.UgGGG.
    tTyTEUppUU..
    tttEeGpppUGG
    .EEe.UpppU..
    .....uUUUu..";

const LICH: &str = "
    .....y.y.y......L.
    .....yOyOo.....LWG
    ....UWWWW5U.....G.
    ...UpW#W#5U....4.4
    ...UpWL5L4U.....4.
    ...UpU5W5UU.....3.
    ..UppU4#4Upp....3.
    .UpPppUUUppPp...3.
    .UpPpp5W5pppPp.W5.
    .UpPppU5UpppppW54.
    .UpPpp5W5ppUUU..3.
    .U55ppU5UppU....3.
    .UW5pyyyOOpU....3.
    .UUppPppppUU....3.
    uUpPpPpppUpU....2.
    uUpPppUppUpUu...2.
    uUppUpUpUUpUu...2.
    u.UU.UU.UU.U....2.";

const DRAKE: &str = "
    ...............T..T...
    ...............MrrM...
    ..............MrRYrrr.
    ..............rrrrrrRR
    .............MrrM#W#W.
    M......MMMM.MrrM.Mrr..
    rM...MMrrrrMrrOy......
    .rMMMrrRRrrrrOy.......
    ..rrrrrrrrrrOy........
    ...MMOyOyOyOo.........
    .....Mr...Mr..........
    .....MTT..MTT.........";

const BROODMOTHER: &str = "
    ...UppppU...........
    ..UpPPPppU..........
    .UpPVPrpppU.........
    UpPVPrrrpppU........
    UpPPprRrpppU.y.y.y..
    UpPpppRppppUUyOyOo..
    UpppprRrppUUppppppU.
    UpppprrrppUpPpRpRpR.
    .UpppprppUUpppppRpU.
    .LUUpppUUL.UUpppppU.
    LGLUUUUULGL..UW.W5..
    .L.......L....W..W..";

const RAT: &str = "........s... ....2332S3.. s..233443R3. s.2333333333 .ss222222.s.";
const SALAMANDER: &str =
    "....y..y...... ...ROyROy.rRR. R.rRRRRRRrRYRR RrROyROyRRRRRR .rrRRRRRrrMrr. ...MMMMMM.....";
const SPIDERLING: &str = ".pPp... pPrpUpR .ppUUpU";

const BOSS: i32 = 24;

fn moth(frame: i32) -> Canvas {
    let wing = drawn(
        ["CC... CWCc. CnWcc .Cccc ..CcB .CcB. .cB..", "..... .CC.. CWnCc CCWcc .cccB .CcB. ..B.."]
            [frame as usize % 2],
    );
    let wings = with(with(Canvas::new(CELL, CELL), &wing, 1, 4), &wing.mirrored(), 10, 4);
    with(wings, &drawn("V..V .VV. nWWn 5WW5 4554 4554 .44."), 6, 3 + frame / 2).outlined(INK)
}

fn drake(frame: i32) -> Canvas {
    let wing = drawn(
        [
            "r......... Mrr....... MmMrr..... .MmmMrr... .MmMmmMr.. M.MmMmmMr. ...M.MmMr. ......MMr.",
            ".......... .......... .......... rrrr...... MmMMrrr... .MmmMmMrr. M.MM.MmMr. ......MMr.",
            ".......... .......... .......... .......... .......... .......... .......... ....rrrrr. ..rrMmMmM. \
             rrMmmMmM.. MmM.MM.... M.........",
        ][[0, 1, 2, 1][frame as usize]],
    );
    with(with(Canvas::new(BOSS, BOSS), &drawn(DRAKE), 1, 8), &wing, 3, 6).outlined(INK)
}

fn broodmother(frame: i32) -> Canvas {
    let mut sprite = with(Canvas::new(BOSS, BOSS), &drawn(BROODMOTHER), 2, 7).outlined(INK);
    for leg in 0..4 {
        let (x, swing) = (7 + leg * 3, [1, 0, -1, 0][((frame + leg * 2) % 4) as usize]);
        let knee = x + (leg * 2 - 3) * 2;
        sprite.line(x, 17, knee, 19, PURPLE[3]);
        sprite.line(knee, 19, knee + swing, BOSS - 1, PURPLE[3]);
    }
    sprite
}

pub fn sheets() -> Vec<(&'static str, Sheet)> {
    let two_legged = |body, hips, thickness, skin| {
        animated(Grip::Hands(skin), |frame| strider(body, hips, thickness, skin, frame))
    };
    let many_legged = |body, legs, colour| animated(Grip::Feet, |frame| scuttler(body, legs, colour, frame));
    vec![
        ("shieldbearer", two_legged(SHIELDBEARER, [2, 5], 1, GREEN[3])),
        ("troll", two_legged(TROLL, [3, 7], 2, BLUE[2])),
        ("bomber", two_legged(BOMBER, [5, 8], 1, GREEN[4])),
        ("thief", two_legged(THIEF, [5, 8], 1, GREEN[3])),
        ("lich", two_legged(LICH, [4, 8], 1, STONE[5])),
        ("rat", many_legged(RAT, 2, SKIN[1])),
        ("salamander", many_legged(SALAMANDER, 2, RED[3])),
        ("spiderling", many_legged(SPIDERLING, 3, PURPLE[3])),
        ("broodmother", animated(Grip::Feet, broodmother)),
        ("moth", animated(Grip::Floats, moth)),
        ("drake", animated(Grip::Floats, drake)),
    ]
}
