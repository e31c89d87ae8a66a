//! Icons of what can be carried.

use moonkeep_art::{Canvas, Colour, palette::*};

use crate::ink::{drawn, flat};

/// A blade from the bottom left to the top right.
fn sword(length: i32, broad: bool, steel: Colour, hilt: Colour) -> Canvas {
    let size = length + 4;
    let mut sword = Canvas::new(size, size);
    sword.line(0, size - 1, 3, size - 4, EARTH[3]);
    sword.line(4, size - 5, size - 1, 0, steel);
    sword.line(4, size - 4, size - 1, 1, steel.step(-2));
    if broad {
        sword.line(3, size - 5, size - 2, 0, steel.step(-1));
    }
    sword.line(1, size - 6, 5, size - 2, hilt);
    sword.set(0, size - 1, hilt);
    sword.padded(1).outlined(INK)
}

fn staff() -> Canvas {
    let mut staff = Canvas::new(14, 14);
    staff.line(0, 13, 11, 2, EARTH[4]);
    staff.line(1, 13, 11, 3, EARTH[2]);
    staff.blit(&flat(".54. 5443 4432 .32."), 10, 0);
    staff.padded(1).outlined(INK)
}

const FLASK: &str = "
    ...TTe...
    ...eeE...
    ...5i4...
    ...5.4...
    ..5...4..
    .5wffrr4.
    5fwrrrrR4
    5frrrrrR4
    5rrrrrRR4
    .4RRRRR3.
    ..44433..";

pub fn flask(liquid: &[Colour]) -> Canvas {
    drawn(FLASK).recoloured(&RED[1..], liquid)
}

pub const COINS: &str = "
    ......YYyy..
    .....Yyyyyo.
    .....oyyyoO.
    .YYyyyoooOy.
    YyyyyooyyoO.
    oyyyoOoooOy.
    yoooOyYYyyO.
    oyyyoYyyyyo.
    .ooOOoyyyoO.
    ......ooOO..";

const CROSSBOW: &str = "
    ......5......
    .....554.....
    ...443e344...
    .443..e..344.
    43....e....34
    3t...TeE...t3
    ..tt.TeE.tt..
    ....ttttt....
    .....TeE.....
    .....TeE.....
    .....T3E.....
    .....TeE.....
    .....eEd.....";

const AXE: &str = "
    ..5...e...5..
    .554..e..455.
    5544.4e3.4455
    54444332.4445
    5443333233345
    5544.3e2.4455
    .554..e..455.
    ..5...e...5..
    ......e......
    ......e......
    ......r......
    ......R......
    ......y......";

const HELMET: &str = "
    ....5544...
    ..55w54433.
    .55w5544332
    .5555444332
    .yyyyyyoooO
    .54##44##32
    .54##43##32
    .44..43..22
    .43......22";

pub const SHIELD: &str = "
    55555444443
    5bbbbyBBBB3
    5bbbbyBBBB3
    5yyyyYyyyo3
    5bbbbyBBBB3
    4bbbbyBBBB3
    4bbbbyBBBn2
    .4bbbyBBn2.
    ..4bboBn2..
    ...43on2...
    .....32....";

const MAIL: &str = "
    ..434...343..
    .43434.43432.
    4343434343232
    3434343434322
    43.3434342.32
    ...4343432...
    ...3434322...
    ...EEEyEEd...
    ...3434322...
    ...4343432...
    ...3.3.2.2...";

const PLATE: &str = "
    .5554...4443.
    55w54yyy44433
    5544554443332
    yyy5w54443ooo
    ...5w54433...
    ...5554433...
    ....54432....
    ....yyyoo....
    ...5544332...
    ...4433322...
    ...554.432...";

const TOOLS: &str = "
    4.4......55.
    545.....54..
    .54....54...
    ..54..54....
    ...5454.....
    ....54......
    ...Te43.....
    ..Te..rR....
    .Te....rR...
    Te......rR..";

const CLOAK: &str = "
    ....vvpp....
    ...vpPPpP...
    ...vP##PP...
    ..vvpyyPPP..
    ..vppPPpPP..
    .vvppPPppPP.
    .vpppPPppPP.
    .vpcpPPpcPP.
    vvpppPPppPPP
    vppppPPpppPP
    yyyyo..yyooo";

const BELL: &str = "
    ....554....
    ....5.4....
    ...55443...
    ..5ww5443..
    ..5w55443..
    ..5w54443..
    ..5554433..
    .555544332.
    5cccccbbbB2
    .....43....";

const IDOL: &str = "
    .y..y..y.
    .ylggGGo.
    .lgggGGh.
    .lrggrGh.
    .lgggGGh.
    .gghhhGh.
    ..ggGGh..
    lggggGGGh
    lghlgGhGh
    .gggGGGh.
    yyyyyoooO";

const KEY: &str = "
    .554........
    5..43.......
    5..444444443
    4..32...3.32
    .332....3.2.";

pub fn all() -> Vec<Canvas> {
    vec![
        drawn(COINS),
        sword(5, false, STONE[5], STONE[3]),
        staff(),
        sword(7, false, STONE[5], GOLD[1]),
        sword(9, true, STONE[5], GOLD[1]),
        sword(10, false, STONE[5], RED[2]),
        drawn(CROSSBOW),
        drawn(AXE),
        drawn(HELMET),
        drawn(SHIELD),
        drawn(MAIL),
        drawn(PLATE),
        drawn(TOOLS),
        drawn(CLOAK),
        sword(10, true, BLUE[4], GOLD[2]),
        drawn(KEY),
        flask(&RED[1..]),
        flask(&GOLD[..3]),
        flask(&STONE[1..4]),
        flask(&BLUE[1..4]),
        flask(&GREEN[2..5]),
        drawn(BELL),
        drawn(IDOL),
    ]
}
