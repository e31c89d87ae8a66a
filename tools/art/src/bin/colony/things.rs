//! What stands on the island: trees, rocks, a lamp, machines and settlers.

use moonkeep_art::palette::*;
use moonkeep_art::{Canvas, Sheet, noise, shade};

use crate::drawn;

fn tree(variant: i32) -> Canvas {
    let mut tree = Canvas::new(14, 22);
    tree.rect(6, 16, 2, 5, EARTH[2]);
    for (tier, top) in [(2, 9), (1, 5 + variant / 2), (0, variant)] {
        for (down, y) in (0..).zip(top..top + 6 + tier) {
            let half = (1 + tier + down * 2 / 3).min(7);
            tree.paint(7 - half, y, 2 * half, 1, |x, y| {
                let light = 0.95 - x as f32 / 22.0 - down as f32 / 14.0 + 0.2 * noise(variant as u32, x, y);
                shade(&GREEN[1..5], light - 0.15, x, y)
            });
        }
    }
    tree
}

fn rock(variant: i32) -> Canvas {
    let mut rock = Canvas::new(14, 14);
    for (x, y, width, height) in [(variant, 1 + variant, 11, 10), (7 - 3 * variant, 7, 7, 6)] {
        let mut stone = Canvas::new(width, height);
        stone.ellipse(0, 0, width, height, WHITE);
        let stone = stone.map(|x, y, _| match noise(variant as u32, x, y) > 0.92 {
            true => RED[3],
            false => shade(&STONE[1..5], 1.1 - (x + 2 * y) as f32 / (width + 2 * height) as f32, x, y),
        });
        rock.blit(&stone, x, y);
    }
    rock
}

#[rustfmt::skip]
const LAMP: &[&str] = &[
    "..22..", ".2332.", "233332", ".zWWy.", ".zWzy.", ".yzzx.", ".2222.", "..dc..", "..dc..", "..dc..", "..dc..",
    "..dc..", "..dc..", "..dc..", ".3443.", "334432",
];

/// Each machine's picture, and what changes in its second frame: a patch and where it goes.
type Machine = (&'static [&'static str], &'static [&'static str], i32, i32);

#[rustfmt::skip]
const MACHINES: [Machine; 8] = [
    (&["....jjjjjj....",
       "..jjkkkkkkjj..",
       "jjkkkjkkjkkkjj",
       "kkjkkkkkkkjkkk",
       "iiiiiiiiiiiiii",
       ".dddddddddddc.",
       ".cbbbcccccccb.",
       ".daaadd.65ddc.",
       ".caaaccc55ccb.",
       ".daaaddddeddc.",
       ".caaacccceccb.",
       "efeefe..ffff..",
       "fdffdf..dddc..",
       "efeefe..dcdc.."], &["dddd", "cccc", "65ee", "55cc"], 7, 7),
    (&[".tttttttttttt.",
       "tuutuutuutuuts",
       "tttttttttttttt",
       "ssssssssssssss",
       ".dbbbbbbbbbbd.",
       ".dbb6b66b6bbd.",
       ".dbbb6556bbbd.",
       ".db66544566bd.",
       ".dbb654456bbd.",
       "efdddd55ffffff",
       "fecccc66eeeeee",
       "cccccccccccccc",
       ".db........db.",
       ".db........db."], &["b6bb6b6", "6655566", "b55445b", "6654456"], 3, 5),
    (&["..........d...",
       "..oooo...d.6..",
       ".oppppo.d..6..",
       "opoppopod..6..",
       "nnnnnnnn...6..",
       ".ffffff....6..",
       ".fbbfff5.5.q..",
       ".fbbfof.5.qp..",
       ".ebbeee5.5.p..",
       "dddddddddddddd",
       "eeeeeeeeeeeeee",
       "cccccccccccccc",
       ".b...b....b.b."], &["q", "p", "p", "6"], 11, 3),
    (&[".....5555.....",
       "....5.44.5....",
       "....5.44.5....",
       "....d5555d....",
       "...dd.f..dc...",
       "...d..f...c...",
       "..dddddddddc..",
       "..d44444443c..",
       ".4d3######2c3.",
       "44d3##f###2c33",
       "43d3#####a2c32",
       "3ud3######2ct2",
       "33d3a#a#a#2c22",
       "2222c2cc2c2222"], &["ut3", "444", "333"], 5, 9),
    (&[".....2222.....",
       ".....4332.....",
       ".....4332.....",
       ".....3322.....",
       "....443332....",
       "...44343322...",
       "..4454433322..",
       "..4343343232..",
       ".445444333322.",
       ".4343rrrr3232.",
       ".444rssssr322.",
       "4343rsttsr2322",
       "4444rtuutr3222",
       "33333333322222",
       "22222222222211"], &[".xx.", "xyyx", "yzzy", "zWWz"], 5, 9),
    (&["..dddddddd....",
       "..d..6...d....",
       "..d..6...d....",
       "..d.444..d....",
       "..d.343..d.z..",
       "..d......dzzy.",
       ".eceeeeeezzyzy",
       "edccccccdzyzyx",
       "dcbbbbbbcyyxyx",
       "dcbaaaabcddddd",
       "edccccccdeeeee",
       ".eeeeeeee....."], &["zzy", "444"], 4, 2),
    (&["......ss......",
       ".....tuts.....",
       "....tuutts....",
       "...uutuutts...",
       "..tuuuuttsts..",
       "..uutuututss..",
       ".tuuuuuttttss.",
       ".uutummmmtsts.",
       "tuuumnnnnmttss",
       "uutumnoonmtsts",
       "tuuumoppomtssr",
       "tttttttttsssrr",
       "33333333322222"], &[".pp.", "pqqp", "qWWq", "qWWq"], 5, 7),
    (&["..33..........",
       "..32nnnnnnnn..",
       ".nooooooooonn.",
       "noonoonoonoonm",
       "nnnnnnnnnnnnnm",
       "mmmmmmmmmmmmmm",
       ".5555555y5y54.",
       ".5bbb55yyyyx4.",
       ".5baa5yyw5yxx.",
       ".5baa55y55yx4.",
       ".5baa5yyyyxxw.",
       ".4baa444x4w43.",
       ".4baa44444443.",
       "33333333333322"], &["5y5y5y4", "5yyyyx4", "5yw5yx4", "yy55yxx", "5yyyxx4", "4x4x4w3"], 6, 6),
];

const BODY: [&str; 8] =
    [".eeee..", "effffe.", ".bCCC..", ".BC#C..", "..BC...", ".UVVU..", "TUVUUC.", "BTUUT.."];

/// Standing, two steps, and two strokes of work.
fn settler(frame: usize) -> Canvas {
    let legs: &[&str] = match frame {
        1 => &[".2222.", "2...2.", "b...bb"],
        2 => &[".2222.", "..22..", "..bbb."],
        _ => &[".2222.", ".2..2.", ".b..b."],
    };
    let mut settler = Canvas::new(13, 13);
    settler.blit(&drawn(legs), 3, 9);
    settler.blit(&drawn(&BODY), 3, 1 + i32::from(frame == 4));
    match frame {
        3 => settler.blit(&drawn(&[".55", ".d5", ".d.", "d..", "d.."]), 9, 2),
        4 => settler.blit(&drawn(&["ddd5", "..55"]), 9, 8),
        _ => {}
    }
    settler
}

pub fn sheet() -> Sheet {
    let mut sheet = Sheet::new(16, 24, 16, 3);
    let mut stand = |column, row, sprite: &Canvas| sheet.stand(column, row, &sprite.padded(1).outlined(INK));
    for variant in 0..3 {
        stand(variant, 0, &tree(variant));
        stand(3 + variant, 0, &rock(variant));
    }
    stand(6, 0, &drawn(LAMP));
    for (index, (rows, change, x, y)) in (0..).zip(MACHINES) {
        let mut machine = drawn(rows);
        stand(2 * index, 1, &machine);
        machine.blit(&drawn(change), x, y);
        stand(2 * index + 1, 1, &machine);
    }
    (0..5).for_each(|frame| stand(frame as i32, 2, &settler(frame)));
    sheet
}
