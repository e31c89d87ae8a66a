//! An emblem for each card.

use moonkeep_art::palette::*;
use moonkeep_art::{Canvas, Sheet};

const SIDE: i32 = 24;

fn volley(canvas: &mut Canvas) {
    for (x, y) in [(4, 10), (7, 5), (12, 3)] {
        canvas.line(x, y, x + 8, y + 8, EARTH[5]);
        canvas.polygon(&[(x + 9, y + 9), (x + 6, y + 9), (x + 9, y + 6)], STONE[5]);
        canvas.rect(x - 1, y - 1, 2, 2, RED[3]);
    }
}

fn rally(canvas: &mut Canvas) {
    canvas.polygon(&[(3, 9), (7, 13), (12, 12), (17, 4), (20, 16), (12, 17), (6, 16)], GOLD[2]);
    canvas.ellipse(17, 4, 4, 13, GOLD[0]);
    canvas.rect(10, 13, 2, 5, EARTH[2]);
}

fn charge(canvas: &mut Canvas) {
    for (x, colour) in [(3, GOLD[1]), (11, GOLD[3])] {
        canvas.polygon(&[(x, 5), (x + 4, 5), (x + 9, 11), (x + 4, 18), (x, 18), (x + 5, 11)], colour);
    }
}

fn feint(canvas: &mut Canvas) {
    canvas.polygon(&[(3, 7), (12, 9), (20, 7), (19, 14), (15, 16), (12, 14), (8, 16), (4, 14)], PURPLE[4]);
    canvas.ellipse(6, 10, 4, 3, INK);
    canvas.ellipse(14, 10, 4, 3, INK);
}

fn stakes(canvas: &mut Canvas) {
    for x in [4, 10, 16] {
        canvas.polygon(&[(x, 19), (x, 8), (x + 2, 3), (x + 3, 8), (x + 3, 19)], EARTH[4]);
    }
    canvas.rect(3, 13, 18, 2, EARTH[2]);
}

fn levy(canvas: &mut Canvas) {
    canvas.ellipse(6, 4, 12, 14, STONE[5]);
    canvas.rect(7, 12, 10, 7, SKIN[2]);
    canvas.rect(3, 11, 18, 2, STONE[3]);
    [9, 14].into_iter().for_each(|x| canvas.rect(x, 14, 1, 2, INK));
}

pub fn sheet() -> Sheet {
    let emblems = [volley, rally, charge, feint, stakes, levy];
    let grounds = [RED[1], GREEN[2], RED[1], PURPLE[1], GREEN[1], BLUE[1]];
    let mut sheet = Sheet::new(SIDE, SIDE, emblems.len() as i32, 1);
    for ((column, draw), ground) in (0..).zip(emblems).zip(grounds) {
        let (mut card, mut emblem) = (Canvas::from_fn(SIDE, SIDE, |_, _| ground), Canvas::new(SIDE, SIDE));
        draw(&mut emblem);
        card.blit(&emblem.outlined(INK), 0, 0);
        card.frame(0, 0, SIDE, SIDE, GOLD[1]);
        sheet.put(column, 0, &card);
    }
    sheet
}
