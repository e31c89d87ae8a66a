//! The rooms that are researched or staffed by specialists.

use moonkeep_art::{Canvas, Sheet, palette::*};

use crate::{
    legend::{drawn, inked, with},
    masonry::{chamber, wall},
    rooms::{LAMPLIGHT, crystal_turret},
};

/// A lamplit room with furniture standing in the middle of its floor.
fn furnished(columns: i32, furniture: &str) -> Canvas {
    let (room, furniture) = (chamber(columns, 1, &LAMPLIGHT), drawn(furniture));
    let x = (room.width() - furniture.width()) / 2;
    with(room, &furniture, x, 15 - furniture.height())
}

const BALLISTA: &str = "
    .....54.....
    ..tTTEEttt..
    .tE..Ee..Ee.
    tE...Ee...Ee
    t4...Ee...4e
    ..44.Ee.44..
    ....4Ee4....
    ...eEEeee...
    ..eE....eD..";

const WORKSHOP: &str = "
    .4.4...tE...
    44444...E.5.
    .4#4....E.4.
    44444..443e.
    .4.4........
    ............
    ..5544443...
    ....332.....
    ...33221.tEe
    ..eEEEeeeEeD";

const MARKET: &str = "
    gGWWgGWWgGWW
    gg55gg55gg55
    E..........e
    E..........e
    E.R..yY..G.e
    ErrROyyOgGge
    tttttttttttt
    EeEeEeEeEeEe
    EeEeEeEeEeEe";

const VAULT: &str = "
    ...444443...
    ..45333322..
    .4533y33322.
    .433yYO3332.
    .43yY#OOo32.
    .433yOo3332.
    .4333o33321.
    .3233333221.
    yY32222221yO
    OyO111111OOo";

const SCHOOL: &str = "
    ttttttttttte
    tfWWffWfffge
    tfffffffWWfe
    tfWfWWffffge
    teeeeeeeeeee
    ............
    .W5.....5W..
    EttE...EttE.
    e..e...e..e.";

const LIBRARY: &str = "
    .r.Bp.gy.rB.
    ErMBpEgOMrbe
    tttttttttttt
    Ep.rr.yB.gpe
    EpgrMWOBbgUe
    tttttttttttt
    EBr.gp.r.yBe
    EbrWgpMrgObe
    tttttttttttt
    E..........e";

const STEAM_TURRET: &str = "
    ......yO........
    .....yOOoo......
    ....yYOOOoo.....
    y...yOW5Ooo...o.
    YOOOyO5rOooOOOOo
    OoooyOOOOooooooo
    o...OOOOooo...o.
    .....Ooooo......
    ....33222211....";

/// The moonwell, and then the rooms that are had only as blueprints.
#[rustfmt::skip]
const RARE: [&str; 6] = [
    "....YWY..... ...YW....... ...YW...C... ....YWY..... .C.......... 5cCcWcccCcB3 555544443333 .4332332221. .3233223211.",
    ".5..5..5.... 454545454... .E..E..E.... .E..E..E.543 tEttEttEtrr3 .E..E..E.ry3 .E..E..E.rr3 tEttEttEt43. e.......e...",
    ".....W...... ....WVc..... ....WVc...RR ...WVVcB.Ryy WWWWVVcByyGG ..WVVVccBGBB ..WVVcccB.pp .yyyyOOOoo.. ...2332.....",
    "....3221.... ...MrrrMM... ..MrrrrrMM.. .Mr######MM. .rr#.R..#rM. .Mr#ROR.#MM. .rr#OyOR#rM. .Mr#yYyO#MM. 333322222111",
    "ttttEEEEEEee .....ee..... ....yYOo.... ...yYOOoo... ...yYOOoo..t ...yYOOoo..t ..yYOOOOoo.t .yyOOOOOooot .....32....T",
    "..t.....E... ..ttttEEE... ..WWWtWWW... ..Wy#EWy#... ..tWWOWWE... ..EtTTTtE... ..EtTtTte... ...EtTte.... eeeeOeOeeeee .....De.....",
];

fn bunkhouse() -> Canvas {
    let rows = [
        "E......", "EWrrrrr", "Etttttt", "e......", "EWrrrrr", "Etttttt", "e......", "EWrrrrr", "Etttttt",
        "e......",
    ];
    furnished(2, &rows.map(|row| row.repeat(4)).join(" "))
}

fn boiler(frame: i32) -> Canvas {
    let tank = inked(
        "....32....
         ....32....
         ..yOOOoo..
         .yYOOOOoo.
         yYOOOOOooo
         4444333322
         yYOO55Oooo
         yYO5Wr5ooo
         yYO5W#5ooo
         yYOO55Oooo
         yYOOOOOooo
         4444333322
         yYOOOOOooo
         yYOOOOOooo
         OOOooooooo
         2222111111
         2########1
         2########1
         2########1
         2########1
         2########1
         2222111111",
    );
    let fire =
        drawn(["..R...R. .RO.ROR. ROyROyOR OyYyyYyO", ".R...R.. ROR.RO.R OyOROyRO yYyOyYyy"][frame as usize]);
    with(with(chamber(1, 2, &[STONE[0], EARTH[0], EARTH[1]]), &tank, 2, 7), &fire, 4, 25)
}

fn mana_spring(frame: i32) -> Canvas {
    let mut room = chamber(2, 2, &[NIGHT[0], NIGHT[2], BLUE[0], BLUE[1]]);
    for (side, reach) in [(-1, 9), (1, 9), (-1, 5), (1, 5)] {
        for drop in 0..9 {
            let t = (drop * 2 + frame) as f32 / 17.0;
            let (x, y) = (15.5 + (side * reach) as f32 * t, 12.0 - 22.0 * t + 34.0 * t * t);
            room.rect(x.round() as i32, y as i32, 1, 2, if drop % 2 == 0 { BLUE[4] } else { BLUE[3] });
        }
    }
    let basin = inked(
        "..........CC..........
         .........CWWc.........
         .........cCCB.........
         ..........cB..........
         ........554433........
         .........4432.........
         ..........43..........
         ..........43..........
         ..........43..........
         ..........43..........
         ..........43..........
         .........4432.........
         5cCccCcccc43ccCcccCcc3
         5555555444444444433333
         .43333333333322222221.
         ..433333333222222211..",
    );
    with(room, &basin, 4, 13)
}

fn moat() -> Canvas {
    let gate = "...444444... ..4######4.. .4#2#2#2##4. 4#22222222#4 4##2#2#2#2#4 4#22222222#4 4#n2n2n2n2n4 4cBcBBcBcBB4 4BbBbbBbbBb4 4bnbnbnbnbn4";
    with(wall(1, 1, 3), &drawn(gate), 2, 6)
}

/// Polished and jointless, as `parapet` and `cornice` are.
fn marble(columns: i32) -> Canvas {
    Canvas::from_fn(columns * 16, 16, |x, y| match y {
        0 => WHITE,
        1 | 13 => STONE[5],
        2 | 14 => STONE[3],
        15 => STONE[2],
        _ if (x + y) % 16 < 3 || (x + y) % 16 == 4 => STONE[5],
        _ => STONE[4],
    })
}

fn cornice() -> Canvas {
    let dentils = ["5552", "4442", "3332", "2222", "WWWW", "4444"].map(|row| row.repeat(12)).join(" ");
    with(marble(3), &drawn(&dentils), 0, 7)
}

fn crenels() -> Canvas {
    let pikes = ".5...5...5...5.. 545.545.545.545. #4##.4###4###4## #E###E###E###E## #E###E###E###E## 5544#E##5544#E## 3332#E##3332#E## 3322####3322####";
    let mut room = wall(1, 1, 4);
    room.rect(0, 1, 16, 9, STONE[0]);
    with(room, &drawn(pikes), 0, 2)
}

fn murder_hole() -> Canvas {
    let stones = inked("....43.... ..43322... .4332143.. 432143321. 321.33211.");
    let room = with(with(chamber(2, 1, &LAMPLIGHT), &stones, 3, 7), &stones.mirrored(), 17, 7);
    with(room, &drawn(&["44######", "32#1#1##", "21######"].map(|row| row.repeat(4)).join(" ")), 0, 13)
}

pub fn add_to(sheet: &mut Sheet) {
    let frost = [NIGHT[3], BLUE[3], BLUE[4], WHITE, WHITE];
    let flame = [RED[0], RED[2], RED[3], GOLD[2], GOLD[3]];
    for frame in 0..4 {
        for (row, ramp) in [(5, frost), (6, flame), (7, PURPLE)] {
            sheet.put(frame, row, &crystal_turret(&ramp, frame));
        }
    }
    for frame in 0..2 {
        sheet.put(frame, 8, &boiler(frame));
        sheet.put(2 + frame * 2, 8, &mana_spring(frame));
    }
    let singles = [
        (2, 3, BALLISTA),
        (3, 3, STEAM_TURRET),
        (4, 3, WORKSHOP),
        (4, 4, MARKET),
        (5, 4, VAULT),
        (4, 6, SCHOOL),
        (5, 6, LIBRARY),
    ];
    for (column, row, furniture) in singles {
        sheet.put(column, row, &furnished(1, furniture));
    }
    for (column, furniture) in (0..).zip(RARE) {
        sheet.put(column, 11, &furnished(1, furniture));
    }
    sheet.put(4, 5, &bunkhouse());
    sheet.put(4, 7, &murder_hole());
    for (column, room) in (0..).zip([moat(), marble(1), crenels(), cornice()]) {
        sheet.put(column, 10, &room);
    }
}
