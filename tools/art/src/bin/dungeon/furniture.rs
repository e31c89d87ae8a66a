//! Furniture, seen from above and in front. Each sprite's bottom is that of its footprint.

use moonkeep_art::{Canvas, Colour, Random, noise, palette::*};

use crate::ink::{drawn, flat};

/// A box: a lit top of this depth over a darker front.
fn slab(canvas: &mut Canvas, x: i32, y: i32, width: i32, depth: i32, height: i32, colour: Colour) {
    canvas.rect(x, y, width, depth, colour);
    canvas.rect(x, y + depth - 1, width, 1, colour.step(1));
    canvas.rect(x, y + depth, width, height, colour.step(-1));
    canvas.rect(x, y + depth + height - 1, width, 1, colour.step(-2));
}

/// Outlines a piece, and stands it on its shadow a little above the bottom of its tile.
fn grounded(piece: &Canvas) -> Canvas {
    let piece = piece.padded(1).outlined(INK);
    let mut all = Canvas::new(piece.width(), piece.height() + 4);
    all.ellipse(0, piece.height() - 5, piece.width(), 7, SHADOW);
    all.blit(&piece, 0, 0);
    all
}

const CHEST: &str = "
    ..eTTTTTTTTTTTe..
    .eTy4eeeeeee4yeE.
    eeey3eeeeeee3yeeE
    eeey3eeeeeee3yeEE
    EEEo2EEEEEEE2oEEd
    yyyyyyyYYYyyyyooo
    EeeoEeey#yeeEoeEd
    EeeoEeeyyoeeEoeEd
    EeeoEeeeeeeeEoeEd
    EEEoEEEEEEEEEoEEd
    ooooooooooooooOOO";

const OPEN_CHEST: &str = "
    .ooooooooooooooO.
    .odddddddddddddO.
    .odEEEEEEEEEEEdO.
    .odEEEEEEEEEEEdO.
    oooooooooooooooOO
    o###############O
    o#ddddddddddddd#O
    yyyyyyyYYYyyyyooo
    EeeoEeey#yeeEoeEd
    EeeoEeeyyoeeEoeEd
    EeeoEeeeeeeeEoeEd
    EEEoEEEEEEEEEoEEd
    ooooooooooooooOOO";

const BARREL: &str = "
    ...eeeeeee...
    .eeTTETTETeE.
    eTTTTETTETTeE
    eTTTTETTETTeE
    EeeTTETTETeEd
    EeeeeeeeeeEEd
    3443333332221
    eTeEeTeEeeEEd
    eTeEeTeEeeEEd
    eTeEeTeEeeEEd
    eTeEeeeEeeEEd
    3443333332221
    .eeEeeeEeEEd.
    ..EEEEEEEdd..";

const RACK: &str = "
    ..5.....5.........
    .554....54...455..
    .543....54..45e54.
    ..e.....54..44e44.
    TTeTTTTT54TTT4e4TT
    eEeEEEEE54EEEEeEEe
    e.e.....54....e..e
    e.e.....54....e..e
    e.e....yyyo...e..e
    e.e.....e.....e..e
    e.e.....o.....e..e
    TTTTTTTTTTTTTTTTTT
    eEEEEEEEEEEEEEEEEe
    EE..............EE";

const THRONE: &str = "
    .......yy.......
    ..y...yYyo...o..
    ..yy.yyrryo.oo..
    ..yyyyyRRyoooo..
    ..yrrrrrrrrrRo..
    ..yrfrrrrrrRRo..
    ..yrfrrrrrrRRo..
    ..yrrrrrrrrRRo..
    ..yrrrrrrrrRRo..
    ..yrrrrrrrRRRo..
    yYyRRRRRRRRRRyyo
    yyoxxxxxxxxxxyoO
    yyorffrrrrrrRyoO
    yyorrrrrrrrRRyoO
    ooORRRRRRRRRRoOO
    ooOyyyyyyooooOOO
    ooO..........oOO
    OOO..........OOO";

const SACK: &str = "
    ...T.tT....
    ....tTe....
    ....rRR....
    ...tTTTe...
    ..ttTTTTe..
    .ttTTyTTee.
    .tTTyyoTee.
    .tTTToTeeE.
    ..eeeeeEE..";

const STATUE: &str = "
    .....554.....
    ....55443....
    ....5#4#3....
    ....54443....
    .....443.....
    ..554454433..
    .55444543332.
    .54.44543.32.
    .544555543332
    ....44543....
    ....44533....
    ...5445332...
    ...5445332...
    ...5445332...
    ..544454332..
    5555555555544
    3333333333322
    3222222222221
    2222222222111";

const ANVIL: &str = "
    4555555555544..
    .34444444443332
    ...233333221...
    .....2221......
    ....233221.....
    ...TTTTTTTe....
    ...eeEeeEEd....
    ...eeEeeEEd....";

fn crate_box() -> Canvas {
    let mut wood = Canvas::new(16, 17);
    slab(&mut wood, 0, 0, 16, 6, 11, EARTH[4]);
    wood.rect(0, 2, 16, 1, EARTH[3]);
    wood.rect(2, 8, 12, 7, EARTH[2]);
    wood.line(2, 8, 13, 14, EARTH[4]);
    wood.line(2, 14, 13, 8, EARTH[4]);
    wood
}

fn table() -> Canvas {
    let mut table = Canvas::new(40, 38);
    table.rect(2, 30, 4, 8, EARTH[2]);
    table.rect(34, 30, 4, 8, EARTH[1]);
    slab(&mut table, 0, 0, 40, 30, 3, EARTH[4]);
    table.paint(0, 0, 40, 29, |x, y| EARTH[4 - usize::from(y % 6 == 5 || noise(2, x / 4, y) < 0.08)]);
    for (x, y) in [(4, 4), (26, 18)] {
        table.ellipse(x, y + 1, 10, 7, EARTH[2]);
        table.ellipse(x, y, 10, 7, STONE[5]);
        table.blit(&flat(".rRw rrR. .R.."), x + 3, y + 2);
    }
    table.blit(&drawn("www. 4433 43.3 4333"), 28, 4);
    table.blit(&drawn(".y. .Y. .w. .w. .5. ooO"), 17, 9);
    table.blit(&drawn(".TTTT. TtTtTe .eeee."), 5, 20);
    table
}

fn bookcase() -> Canvas {
    let mut case = Canvas::new(42, 27);
    slab(&mut case, 0, 0, 42, 5, 22, EARTH[3]);
    let mut random = Random::new(5);
    for shelf in [7, 17] {
        case.rect(2, shelf, 38, 8, EARTH[0]);
        for x in (3..39).step_by(3) {
            let cover =
                [RED[2], BLUE[2], GREEN[3], GOLD[1], PURPLE[2], EARTH[0]][random.between(0, 5) as usize];
            let height = random.between(5, 7);
            case.rect(x, shelf + 8 - height, 3, height, cover.step(-1));
            case.rect(x, shelf + 8 - height, 2, height, cover);
        }
    }
    case
}

fn tomb() -> Canvas {
    let mut tomb = Canvas::new(18, 40);
    slab(&mut tomb, 0, 0, 18, 33, 7, STONE[3]);
    tomb.frame(1, 1, 16, 30, STONE[4]);
    tomb.rect(2, 35, 14, 1, STONE[1]);
    tomb.blit(&flat(STATUE).cropped(0, 0, 13, 15).padded(1).outlined(STONE[1]), 2, 6);
    tomb.blit(&flat("y.y.y yyyoo"), 7, 5);
    tomb.rect(6, 25, 7, 1, STONE[2]);
    tomb.rect(7, 27, 5, 1, STONE[2]);
    tomb
}

fn altar() -> Canvas {
    let mut altar = Canvas::new(40, 22);
    slab(&mut altar, 0, 5, 40, 9, 8, STONE[3]);
    altar.rect(12, 5, 16, 9, PURPLE[2]);
    altar.rect(12, 14, 16, 5, PURPLE[1]);
    altar.rect(12, 19, 16, 1, GOLD[1]);
    altar.blit(&drawn(".www. w#w#5 ww#w5 .w5w."), 16, 4);
    for x in [3, 32] {
        altar.blit(&flat(".y. .Y. .w. .w. .w. .5. .5. .5. ooO"), x + 1, 0);
    }
    altar
}

fn bench() -> Canvas {
    let mut bench = Canvas::new(42, 22);
    bench.rect(2, 17, 3, 5, EARTH[2]);
    bench.rect(37, 17, 3, 5, EARTH[1]);
    slab(&mut bench, 0, 5, 42, 10, 3, EARTH[3]);
    bench.blit(&drawn("..i.. ..i.. .iii. iglgi gggGG .GGh."), 3, 2);
    bench.blit(&drawn(".T. .i. ifi rrR rRR"), 13, 5);
    bench.blit(&drawn("wwww5wwww w33w5w33w wwww5wwww RRRRxRRRR"), 20, 7);
    bench.blit(&drawn(".i. .i. .i. .v. vvp ppP"), 34, 2);
    bench
}

fn pillar() -> Canvas {
    let mut pillar = Canvas::new(18, 30);
    slab(&mut pillar, 0, 22, 18, 5, 3, STONE[3]);
    pillar.paint(3, 7, 12, 18, |x, _| STONE[[3, 4, 5, 3, 4, 4, 2, 3, 3, 1, 2, 1][x as usize - 3]]);
    slab(&mut pillar, 1, 0, 16, 6, 3, STONE[4]);
    pillar
}

fn fallen_block() -> Canvas {
    let mut block = Canvas::new(22, 23);
    slab(&mut block, 1, 0, 20, 12, 10, STONE[3]);
    for (x1, y1, x2, y2) in [(8, 0, 11, 6), (11, 6, 9, 12), (9, 12, 12, 20), (11, 6, 17, 8)] {
        block.line(x1, y1, x2, y2, STONE[1]);
    }
    block.blit(&flat(".43. 4332 3221"), 0, 20);
    block.blit(&flat(".4. 432"), 18, 21);
    block
}

/// A round stone rim, with this inside it.
fn basin(inside: Colour) -> Canvas {
    let mut basin = Canvas::new(20, 24);
    basin.ellipse(0, 13, 20, 11, STONE[2]);
    basin.ellipse(0, 9, 20, 11, STONE[4]);
    basin.ellipse(2, 11, 16, 7, inside);
    basin
}

fn fountain(flowing: bool) -> Canvas {
    let mut fountain = basin(if flowing { BLUE[2] } else { STONE[1] });
    fountain.blit(&flat("554433 .5432. ..43.. ..43.. ..43.. ..43.. .5432."), 7, 8);
    if flowing {
        let spray =
            "...ii.ii... ..i..w..i.. .c...i...c. .c...c...c. c.........c c.........c ........... c.........c";
        fountain.blit(&flat(spray), 4, 4);
        fountain.blit(&flat("ic......... ........cic"), 4, 14);
    }
    fountain
}

fn well() -> Canvas {
    let mut well = basin(INK);
    well.rect(1, 4, 2, 11, EARTH[3]);
    well.rect(17, 4, 2, 11, EARTH[2]);
    well.rect(9, 5, 1, 9, EARTH[5]);
    well.paint(0, 0, 20, 6, |x, y| RED[1 + usize::from(y % 2 == 0 || (x + y) % 4 > 1)]);
    well
}

fn brazier(frame: usize) -> Canvas {
    let flames = [
        "....f.... ...fo..f. .f.foof.. .foyyof.. foyYYyof. foyYYyyof",
        ".....f... .f..of... ..foyof.f ..foyyof. .foyYYyof foyYYYyof",
        "...f..... ...of..f. f.foyf... .foyyoof. foyYYyof. foyyYYyof",
    ];
    let bowl = "44443333222 .332222111. ...22111... ....321.... ....321.... ...32211... ..32...11..";
    let mut brazier = Canvas::new(11, 13);
    brazier.blit(&flat(bowl), 0, 6);
    let mut lit = Canvas::new(31, 28);
    lit.ellipse(0, 2, 31, 26, GOLD[1].alpha(22));
    lit.ellipse(5, 5, 21, 19, GOLD[1].alpha(44));
    lit.blit(&grounded(&brazier), 9, 9);
    lit.blit(&flat(flames[frame]), 11, 10);
    lit
}

fn stall() -> Canvas {
    let mut stall = Canvas::new(44, 32);
    stall.rect(1, 8, 2, 16, EARTH[2]);
    stall.rect(41, 8, 2, 16, EARTH[2]);
    slab(&mut stall, 0, 18, 44, 7, 7, EARTH[4]);
    stall.paint(0, 0, 44, 12, |x, y| match (x / 4 % 2 == 0, y) {
        (_, 11) if x % 4 == 0 || x % 4 == 3 => CLEAR,
        (true, _) => RED[2 - usize::from(y > 7)],
        (false, _) => EARTH[5 - usize::from(y > 7)],
    });
    stall.blit(&drawn(".y...... eo555554 .o......"), 4, 18);
    stall.blit(&drawn(".T. ifi rrR"), 19, 18);
    stall.blit(&drawn(".554. 55443 4#4#3"), 30, 18);
    stall
}

fn tree() -> Canvas {
    let mut tree = Canvas::new(28, 34);
    tree.rect(12, 22, 4, 12, EARTH[2]);
    tree.rect(15, 22, 2, 12, EARTH[1]);
    for (x, y, size) in [(6, 11, 16), (0, 9, 15), (13, 8, 15), (5, 0, 18)] {
        tree.ellipse(x, y, size, size - 1, GREEN[1]);
        tree.ellipse(x, y, size - 2, size - 4, GREEN[2]);
        tree.ellipse(x + 2, y + 1, size - 7, size - 9, GREEN[3]);
    }
    tree.map(|x, y, leaf| if y < 22 && noise(3, x, y) < 0.12 { leaf.step(1) } else { leaf })
}

pub fn all() -> Vec<Canvas> {
    let before = [
        flat(CHEST),
        flat(OPEN_CHEST),
        flat(BARREL),
        crate_box(),
        table(),
        bookcase(),
        flat(RACK),
        flat(THRONE),
        tomb(),
        altar(),
        bench(),
        pillar(),
        fallen_block(),
        flat(SACK),
        fountain(true),
        fountain(false),
    ];
    let after = [flat(STATUE), stall(), tree(), well(), flat(ANVIL)];
    before.iter().map(grounded).chain((0..3).map(brazier)).chain(after.iter().map(grounded)).collect()
}
