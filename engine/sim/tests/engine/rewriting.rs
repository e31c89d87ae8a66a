//! Random programs, laid out at random, mean the same after the engine's rewriting as in plain Luau.

use crate::fuzz::Dice;
use crate::*;

/// A capital letter stands for an expansion: Number, Table, Place or Statement. The first forms of each end it.
const NUMBERS: &[&str] = &[
    "2",
    "a",
    "b",
    "t . x",
    "t [ 1 ]",
    "# t",
    "# 'é#^'",
    "#[[^]]",
    "# T",
    "- N",
    "( N )",
    "N + N",
    "N - N",
    "N * 2",
    "( N % 3 ) ^ 2",
    "- 2 ^ 2 ^ ( # T % 2 )",
    "sum ( T )",
    "sum { N , N }",
    "o : get { N }",
    "o : get ( T )",
    "( T ) [ 1 ]",
    "( N > N and N or N )",
    "( function ( ... ) S return N end ) ( N )",
    "( if N > 1 then N else N )",
    "# `{a}#`",
    "( N :: number )",
    "select ( '#' , T , N )",
    "same { N } [ 1 ]",
];
const TABLES: &[&str] =
    &["t", "t . u", "{ N }", "{ N ; N , x = N }", "{ N , [ 'k' ] = { N } }", "same { N }", "same ( T )"];
const PLACES: &[&str] =
    &["a", "b", "t . x", "t [ 'x' ]", "t . u [ 1 ]", "same ( t ) . x", "same { N } [ # T ]"];
const STATEMENTS: &[&str] = &[
    "a = 1",
    "b += 1",
    "P = N % 97",
    "P , P = N % 97 , 3",
    "t . u [ 1 ] -= N % 7",
    "S S",
    "t . x = N % 7 t . x ^= 2",
    "same ( t ) [ 'x' ] ^= 1",
    "local b = N",
    "S ; ( t ) . x = N % 97",
    "do local a = N S end",
    "if N > N then S else S end",
    "for i = 1 , 2 do b += i S end",
    "for _ , v in ipairs { N } do b += v S end",
    "for _ , v in { N } do b += v end",
    "for k in pairs { N } do b += k S end",
    "for _ , v in next , { N } do b += v end",
    "repeat local b = # T S until b",
    "do local function f ( a ) S end f ( N ) end",
    "function o . f ( b ) S end o . f ( N )",
    "function o : g ( ) a = self : get { N } % 97 end o : g ( )",
];
const GAPS: &[&str] = &[" ", " ", " ", " ", "\t", "\n", " --[[ # ^ { é ]] ", " -- }\n"];
const BEFORE: &str =
    "local a, b, t, o = 1, 2, { 3, 4, x = 5, u = { 6 } }, {} function o:get(list) return list[1] end
    local function same(it) return it end
    local function sum(list) local total = 0 for _, v in ipairs(list) do total += v end return total end ";
const AFTER: &str = "\nreturn ('%d %d %d %d'):format(a, b, t.x, t.u[1])";

fn expand(dice: &mut Dice, form: &str, depth: usize, out: &mut String) {
    for word in form.split(' ') {
        let forms = match word {
            "N" => NUMBERS,
            "T" => TABLES,
            "P" => PLACES,
            "S" => STATEMENTS,
            _ => {
                // A bracket at the start of a line is ambiguous, and a minus beside another starts a comment.
                let gap = if word == "(" { " " } else { *dice.pick(GAPS) };
                let is_word = |letter: char| letter.is_alphanumeric() || "_-=[".contains(letter);
                let may_touch =
                    !(out.ends_with(char::is_numeric) || out.ends_with(is_word) && word.starts_with(is_word));
                out.extend([if may_touch && dice.below(2) == 0 { "" } else { gap }, word]);
                continue;
            }
        };
        let form = *dice.pick(if depth == 0 { &forms[..2] } else { forms });
        expand(dice, form, depth.saturating_sub(1), out);
    }
}

#[test]
fn rewriting_keeps_a_programs_meaning() {
    let (mut simulation, plain) = (started("game {}"), mlua::Lua::new());
    let (mut compared, mut cases) = (0, 0);
    for mut dice in Dice::cases(1000) {
        let mut program = BEFORE.to_owned();
        expand(&mut dice, "S S S", 4, &mut program);
        program += AFTER;
        cases += 1;
        if let Ok(wanted) = plain.load(&program).eval::<String>() {
            let got = simulation.evaluate(&program).unwrap_or_else(|problem| panic!("{program}\n{problem}"));
            assert_eq!(got, format!("{wanted:?}"), "{program}");
            compared += 1;
        }
    }
    assert!(compared > cases / 2, "only {compared} of {cases} programs run in plain Luau");
}
