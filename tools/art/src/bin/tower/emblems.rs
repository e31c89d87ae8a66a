//! Pictures for the spellbook, the relics, the blueprints, the deposits and the map.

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
    "P..y.y.y..P .P.yOyOo.P. ..UpppppU.. PPpRpRpRpPP ..pppRppp.. PPUpppppUPP ..PUpppUP.. .P.W...W.P. P..W...W..P",
    "T.......... .TT..T..... ..MrrTM.... .MrRRrrrr.. MrRRY#rRRRr MrrrrrrrrrR MrrM#W#W#W. MrrrM...OyR .MrrrrW#W.. ..MMrrrrr..",
    ".y..y..y. .yOyOyOo. UWWWWW55U UW##W##5U UW#LWL#4U U5WW#W54U Up5WW54pU UpW#W#4pU pUU5.5UUp",
];

#[rustfmt::skip]
const RULE_RELICS: &[&str] = &[
    "...tttE.... .tt..E.EE.. .t.t.E.E.e. t...tEE...e tEEEEyEEEee t...EEe...e .E.E.E.e.e. .EE..e..ee. ...Eeeee...",
    "t..........t Et........te E.T......T.e E.rWs...rM.e E..rrWrrM..e E...MrrM...e E..........e E..........e",
    "TTTTTTTTt. .TWWWWWTt. .T2222WT.. .TWWWWWT.. .T222WWT.. .TWWWWrRr. .TWWWWrrM. tTTTTTTMM. .......M.M",
    "....yY.... ....yO.... ...y..O... ...y..O... ..yOOOOo.. ..y....O.. .y......O. .y......O. 5........5 5........5",
    "...44... ..4..3.. ..3332.. .433322. .3yYYy2. .3YWWY2. .3yYYy2. .3OyyO2. 43333221",
    "...WWW5.... .WWRWW55W.. WWW5WROW55. W5WWW5W554. WROWW55R44. .W555O5544. ..54.5444.. ......R..R. .......RR..",
    ".W..W5.W.. ..W5.5W... ...yOo.... ..yYOoo... ..y###o... ..yYOoo.Ee ..yYOooE.. ..yYOoo... ...432.... .4433221..",
    "..tEEe... ..5443... .5....4.. 5..CC..4. 5.CWWC.4. 5.CnnC.4. 5.cCCc.4. 5..c.c.4. .544443..",
    "....R.... ...RRr... ..RWRrr.. .RWRRrrM. .RRRrrrM. RRRrrrrMM rRrrrrMMM .rrrMMMM. ..MMMmm..",
    "...SSSs.... ..SWSsSs..C .SWSsSsSs.. .SSskksSs.C SWSkSSksk.C SSskSkksk.C .SsSkssk... ..ssskk...C ....kk.....",
    "..R...R.R. .rOr.rOr.. rOyOrOyOr. rOyYyYyOr. rOyYWYyOr. .rOyYyOr.. ..rOyOr... ...rOr.... ....r.....",
    "..W..E.... .W54.E.... W5443E32.. W5433E32.. Wr443E.... .r54.E.... ..r..E.... .....E.... .....e.... .....e....",
    ".CWWWCcc. CWWWWCccB CWWWCCccB .CWWCccB. .CWCCcB.. ..WCccB.. ..WCcB... ..CcB.... ..CB..... .C.......",
    "y......... tRRRyyyBBb tRrryOOBb. tRrryOOB.. tGGgPppW.. tGggpppW5. tgffUUU544 t......... E......... E.........",
    "...WW..... ..W#WOO... ..WW5..... ...W5..... 5.WWW5.... .WWWW55... tTTTTTtE.. .EtttEe.Y. .EtttEe.y. ..EEee.yYy",
    ".......RRy .....RROyY ....ROOyYO ...ROyYyO. ..ROyYyOR. ..RyYyOR.. .rOYOOR... .rYRR..... .Y........ Y.........",
    "...4443... .44332.... .4332..... 43332..... 43232..... 43332....2 .33222..21 .32222221. ...2111... ....44.... ...3221...",
    "P....P....P p...pPp...U pp..pPU..UU pPp.ppU.UUu pPppppUUUUu pPLGpRrULGu pppppUUUUuu .G...G...G.",
    "..555544... .5WWWWW54.. 5W##WW##54. 5WWWWW5544. .55.55.44.. ........... 4455554.44. ..4..44554.",
];

#[rustfmt::skip]
const IMPROVEMENTS: &[&str] = &[
    "......WW55 .......554 .....5t544 .....t.4.3 ....t..4.. ...t...... rrt....... .Er....... E.r.......",
    "..CCCcc...W .CWCCccB... CWWCCccBB.. CCCccBBBb.. .CccBBBb... ..ccBBb..W. ...cBb..WWW ....b....W.",
    "yO........W YOOo....W5. yOOOoy5W5W5 OOOooo.5W5. Ooo.....5.5 oo.........",
    ".W...W...W. .W...W...W. .54..54..54 W54.W54.W54 543.543.543 RORRORRORRO 33333222222 22222211111",
    "....4443... ..44554332. .4554433322 .4544333222 44433323221 43333222211 .332222111. ..221111...",
    ".pppppppU. pPPPPPPpUT pPPyYPPpUT pPyPPyPpUT pPPyYPPpUT pPPPyPPpUT pPPyyyPpUT ppppppppUT .UTTTTTTt.",
    "....YW...... ...YW....... ....YW...... WcCcWcccCcB4 W55555544443 .W555544433. ...554433... .....43..... ...W55443...",
    "554.554.544 443.443.433 44444444433 33232332322 22222222221 32332323221 22222222211 33232332211",
];

#[rustfmt::skip]
const DEPOSITS: &[&str] = &[
    "....yY...... .2.yYWy..21. 232OyyO.yY1. .yY.OO.yWyO. yYyO.32.OO.. .OO.2yY..21. ....yYyO.... .....OO.....",
    ".....V...... ....VWP..... ..P.VWP..V.. .VP.VWP.VWP. .VWpVVPpVPp. ..VpVPPpVp.. pPPPpVpPPPpU",
    "..5...5..5.. ...5.5....5. ..5...5..5.. .2cCcccCcB1. 23cBBcBBBb21 .23bBBbbb21. ..rRORRORr..",
    "..........5. .WWW5....54. WWWW55..54.. W#W#54y54... 5W#W54.y.... .W5W4.E.y... .....e..W..W ........5WW5",
];

pub fn sheet() -> Sheet {
    let mut sheet = Sheet::new(CELL, CELL, 8, 8);
    let rows = [SPELLS, RELICS, OMENS, RULE_RELICS, IMPROVEMENTS, DEPOSITS];
    for (row, pictures) in (0..).zip(rows.into_iter().flat_map(|pictures| pictures.chunks(8))) {
        for (column, picture) in (0..).zip(pictures) {
            let emblem = inked(picture);
            let (x, y) = ((CELL - emblem.width()) / 2, (CELL - emblem.height()) / 2);
            sheet.put(column, row, &with(Canvas::new(CELL, CELL), &emblem, x, y));
        }
    }
    sheet
}
