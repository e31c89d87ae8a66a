//! Pictures for the spellbook, the relics and the map.

use moonkeep_art::{Canvas, Sheet};

use crate::{
    CELL,
    legend::{inked, with},
};

#[rustfmt::skip]
const SPELLS: &[&str] = &[
    "........R.r ......rR.r. ...rrRRrR.. ..rROORRr.. .rROyyORr.r .rOyYYyOr.. .rOyYWyOr.. .rROyyORr.. ..rROORr... ...rrrr....",
    ".R...R....R. .Rr..RR..rR. rRR.rRR..RRr rORrROOrrROr ROORROyRROOR ROyOOyyOOyOR OyYyOyYyyYyO OyYYyYYyYYyO",
    "y...O...... .O...R..y.. ..RO..R..O. y..ROOOR.R. .R.OyEEEOR. ..ROEttEeO. ...OEtEeeeR ...REEeDeeR ....ReeeDR. .....RRRR..",
    ".......55... ......5..5.. .........5.. 5555WWWW5... ............ ..44455WWW5. ...........5 44555W..5..5 ......5..55. ....44......",
    ".....C..... ...C.C.C... .C..CCC..C. ..C..C..C.. CC.c.W.c.CC ..CCWWWCC.. CC.c.W.c.CC ..C..C..C.. .C..CCC..C. ...C.C.C... .....C.....",
    "....VWWVP ...VWWVP. ..VWWVP.. .VWWVP... VWWWWWWVP ...VWWVP. ..VWVP... .VWVP.... .VVP..... VP.......",
    "...LLLG... ...LWGg... ...LGGg... LLLLGGGGGg LWGGGGGGGg GgggGGgggf ...LGGg... ...LGGg... ...Gggf...",
    "y......... trrrrrrrrM tRRyyrrrM. tRyYYyrM.. tRRyyrrrM. tMMMMMMMMM t......... t......... E......... E.........",
];

#[rustfmt::skip]
const RELICS: &[&str] = &[
    "........yC. .......yYcC ......yYOyc .....yYOOo. ....tEyOo.. ...tEEeo... ..yOEe..... .yOoe...... yOo........ .o.........",
    ".......5..W ......54.W. .....543... ..t.543.... ...t43..... ..eEt3333.. .eE4444332. ...3333221.",
    "...CCCc... .CCWWCccB. .CWWCcccB. CCWCcccBBb CCCcccBBBb cccccBBBbb .ccBBBBbb. .yBBBbbbo. .yyOOOOoo.",
    "..f..g.... .GgG.gGg.. GLLGGGGgg. GLGGGGGggf GGGGMGGggf .GGGGMggf. ..GGMggf.. ...Gggf... ....gf....",
    "W..tttE.... WW.EEEe.... 5WWEEEe.... .55WEEe.... ..4EEEe.... ...EEEEEE.. ...EEEEEEEe ...DDDDDDDD",
    "t.......t. .t.....t.. ..TTTTTT.. .TWWTTTTt. .ytTTTtto. .ryyyOOoM. .RrWrrWMM. .rWrWWrWM. .yOOOOOoo.",
    "t.......E .t.....E. .tE...Ee. ..tE.Ee.. ...tEe... ....Ee... ....Ee... ....Ee.y. ..y.EeyYy .yOy...y.",
    "...ppU.... ..pPpUU... ..p###U... ..pY#YU... .pPpyppU.. .pPpUppU.. pPppUpppU. pPpUuUppU. pUpUuUpUUU",
];

#[rustfmt::skip]
const OMENS: &[&str] = &[
    "W5.......5W 554.....455 .454...454. ..454.454.. ...45454... ....454.... .y.45454.y. ..y54.45y.. ..Ey...yE.. .Ee.y.y.eE. y.........y",
    "R.........R rR.55555.Rr .r5WWWW55r. ..WWWW5554. ..W##W##54. ..Wr#W#r54. ..5WW#5544. ...5W5544.. ...W#W#4... ...5.5.4...",
    "...tTtt... ....tE.... ...yyOo... ..tTttEE.. .tTtyyEEe. tTtyYyOEee tttyYyOEee tttEyOEeee .EEEEeeee.",
    "..cCCCc.. .cCB.BCc. .cB...cC. .....cCB. ....cCB.. ...cCB... ...cB.... ......... ...CC.... ...cB....",
    "Y....Y....Y y...yYy...O yy..yYO..OO yYy.yyO.OOo yYyyyyOOOOo yYrRyBOrMOo yyyyyOOOOoo OOOOOoooooo",
];

pub fn sheet() -> Sheet {
    let mut sheet = Sheet::new(CELL, CELL, 8, 3);
    for (row, pictures) in (0..).zip([SPELLS, RELICS, OMENS]) {
        for (column, picture) in (0..).zip(pictures) {
            let emblem = inked(picture);
            let (x, y) = ((CELL - emblem.width()) / 2, (CELL - emblem.height()) / 2);
            sheet.put(column, row, &with(Canvas::new(CELL, CELL), &emblem, x, y));
        }
    }
    sheet
}
