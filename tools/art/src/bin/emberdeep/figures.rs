//! The hero and the monsters. All face right.

use moonkeep_art::Canvas;
use moonkeep_art::palette::*;

#[rustfmt::skip]
const LEGEND: [(char, Colour); 27] = [
    ('#', INK), ('w', WHITE), ('1', STONE[1]), ('2', STONE[2]), ('3', STONE[3]), ('4', STONE[4]), ('5', STONE[5]),
    ('E', EARTH[2]), ('e', EARTH[3]), ('b', EARTH[5]), ('x', RED[0]), ('R', RED[1]), ('r', RED[2]),
    ('o', GOLD[1]), ('y', GOLD[2]), ('f', GOLD[3]), ('G', GREEN[2]), ('g', GREEN[4]), ('l', GREEN[5]),
    ('P', PURPLE[1]), ('p', PURPLE[2]), ('q', PURPLE[4]), ('N', NIGHT[2]), ('c', BLUE[4]), ('s', SKIN[2]),
    ('T', TEAM[1]), ('t', TEAM[2]),
];

pub fn drawn(rows: &str) -> Canvas {
    Canvas::from_rows(&Vec::from_iter(rows.split_whitespace()), &LEGEND)
}

const HERO: &str = "
    ...........y.
    ....ttt...yfo
    ...tttttt.ofo
    ..Ttssss...e.
    ..Tts#s#...e.
    5.TTssss..se.
    5..TTttt.tsE.
    4.Ttttttttt..
    ysTtteyett...
    e.TTtttttT...
    ..TTTtttTT...";
const LEGS: [&str; 3] = ["....E..E\n....EE.EE", "...E....E\n..EE....EE", ".....EE\n.....EEE"];

const RAT: &str = "
    .........s...
    ....eeee.ee..
    s..eeeeeeere.
    s.Eeeeeeeeees
    .sEEEeeEEEw..
    ...s.....s...";
const SKELETON: &str = "
    ...bwww....5
    ..bwwwww...5
    ..bw#r#r...4
    ..bwwwww...4
    ...b#w#....4
    ....bb....eee
    ..bwwwwwb..w.
    .b.#bb#..ww..
    .b.wwwww.....
    ....bb.......
    ...wbbw......
    ...w..w......
    ...ww.ww.....";
const CULTIST: &str = "
    ....rr....q.
    ...rrrr..qwq
    ..Rrrrrr..q.
    ..Rr####..e.
    ..Rr#y#y..e.
    ..RRr##r..e.
    .RRrrrrrrrs.
    .RRrryrrR.e.
    .RRrryrr..e.
    .xRRryrr..e.
    .xRRryrrr.e.
    xxRRRoRRR.e.";
const SLIME: &str = "
    ....gggg....
    ..ggllgggg..
    .gglwlggggg.
    .gglgg#gg#g.
    Gggggg#gg#gg
    Gggggggggggg
    GGggggg##ggG
    .GGGGGGGGGG.";
const KNIGHT: &str = "
    ..rr444...55.
    .r.44554.5543
    ...34###.5543
    ...34r#r..e43
    ...33444..e..
    .44233324.e..
    4453444334e..
    3342454322e..
    .2.234432.e..
    .3.RRoRRR.e..
    ...32.232....
    ...32..32....
    ..332..333...";
const SHADE: &str = "
    ....ppp....
    ...pPPPp...
    ..pPNNNNp..
    ..pPNcNcp..
    ..pPNNNNp..
    .pPPPNNPPpq
    qpPPPPPPp.q
    q.pPPNPPp..
    ..pPNPNPp..
    .pPN.PNp...
    .p...Pp....
    p...p......";
const LICH: &str = "
    ..y.y.y.y..c.
    ..yyyryyy.cwc
    ..Pbwwwww..c.
    ..Pb#c#cw..e.
    ..Pbwwwww..e.
    .PPPb#w#P..e.
    PPpPPbbPpppw.
    PppppqpppP.e.
    PwpppqppP..e.
    .PpppqpppP.e.
    .PPppqpppP.e.
    .PPppqppPP.e.
    PPPPPyPPPPPe.";

/// Standing, and then four frames of walking.
pub fn hero() -> Vec<Canvas> {
    let pose = |(legs, bob): (usize, i32)| {
        let mut canvas = Canvas::new(15, 16);
        canvas.blit(&drawn(LEGS[legs]), 1, 13);
        canvas.blit(&drawn(HERO), 1, 2 + bob);
        canvas.outlined(INK)
    };
    [(0, 0), (1, 1), (0, 0), (2, 1), (0, 0)].map(pose).into()
}

/// Two frames of each, in the second of which its upper half has sunk by a pixel.
pub fn monsters() -> Vec<Canvas> {
    let frames = |rows: &str| {
        let tall = drawn(rows).padded(1);
        let sunk = Canvas::from_fn(tall.width(), tall.height(), |x, y| {
            tall.get(x, y - i32::from(y <= tall.height() * 2 / 3))
        });
        [tall.outlined(INK), sunk.outlined(INK)]
    };
    [RAT, SKELETON, CULTIST, SLIME, KNIGHT, SHADE, LICH].into_iter().flat_map(frames).collect()
}
