//! The wizard and his soldiers, who face right.

use moonkeep_art::{Canvas, Colour, Sheet, palette::*};

use crate::{
    CELL,
    legend::{drawn, inked, with},
};

pub fn wizard() -> Sheet {
    let head = drawn(
        "..Pp......
         .p.Pp.....
         ...PPp....
         ...PYpp...
         ..PPpppU..
         ..yyyOOo..
         PPPppppppU
         ..5S#S#...
         ..5SSSs...
         ..WWWWW5..
         ...WWW5...
         ...WW55...
         ....W5....",
    );
    let robe = drawn(
        "..PppppU...
         .PPpppppUU.
         .PpppppppPS
         .PpppppU.U.
         .SpppppU...
         .PpyyOOU...
         .PpppppU...
         PPppUppUU..
         yyOOOOOoo..",
    );
    let mut sheet = Sheet::new(CELL, 24, 4, 1);
    for frame in 0..4 {
        let mut wizard = with(with(Canvas::new(CELL, 24), &robe, 1, 15), &head, 1, 5 + frame / 2);
        wizard.rect(12, 9, 1, 15, EARTH[3]);
        wizard.blit(&drawn(if frame % 2 == 0 { ".c. cWB .B. tEe" } else { ".C. CWc .c. tEe" }), 11, 6);
        let mut wizard = wizard.outlined(INK);
        let (x, y) = [(14, 4), (11, 3), (13, 2), (15, 7)][frame as usize];
        wizard.set(x, y, BLUE[4]);
        sheet.put(frame, 0, &wizard);
    }
    sheet
}

/// Rows: standing, walking, climbing, aiming. Its colours `from` are swapped for `to`.
pub fn soldier(from: &[Colour], to: &[Colour]) -> Sheet {
    let poses = [
        (0, 0, ".54.. 5443. .SS.. bBB.. bBBS. .bb.. .DD.."),
        (0, 1, ".54.. 5443. .SS.. bBB.. bBBS. .bb.. D..D."),
        (1, 1, ".54.. 5443. .SS.. bBB.. SBB.. .bb.. .D..."),
        (0, 2, ".54.S 5443b .44b. bBB.. SBB.. .bbD. .D..."),
        (1, 2, "S54.. b443. .44.. .BBb. .BBS. Dbb.. ..D.."),
        (0, 3, ".54.. 5443t .SS.T bBBST bBB.T .bb.t .DD.."),
    ];
    let mut sheet = Sheet::new(CELL, CELL, 2, 4);
    for (column, row, picture) in poses {
        sheet.stand(column, row, &inked(picture).recoloured(from, to));
    }
    sheet
}

const LIVERY: [Colour; 7] = [STONE[3], STONE[4], STONE[5], BLUE[1], BLUE[2], EARTH[4], EARTH[5]];

pub fn engineer() -> Sheet {
    soldier(&LIVERY, &[EARTH[2], EARTH[3], EARTH[4], GOLD[0], GOLD[1], STONE[3], STONE[4]])
}

pub fn scholar() -> Sheet {
    soldier(&LIVERY, &[PURPLE[1], PURPLE[2], PURPLE[3], STONE[4], WHITE, INK, RED[2]])
}
