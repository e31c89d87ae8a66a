//! A function that waits means what it would if its waits did nothing, whatever Luau it is written in.

use super::*;
use crate::fuzz::Dice;

/// Functions that stand in for the waits. As locals, they leave the source as it was written.
const PLAIN: &str =
    "function wait() end function wait_until(test) local v repeat v = test() until v return v end ";

/// Runs the bodies as plain Lua, as scripts that are saved in each tick, and with waits of the mod's own.
#[track_caller]
fn assert_same(bodies: &[String]) {
    let declared: String = (0..)
        .zip(bodies)
        .map(|(place, body)| {
            format!("all[{place}] = script 's{place}' {{ run = function(p, ...) {body}\nend }}\n")
        })
        .collect();
    let [plain, waiting, own] = [&PLAIN.replace("function wait", "local function wait"), "", PLAIN]
        .map(|head| started(&rules(&format!("{head} all = {{}}\n{declared}"))));
    // A mod with a library has its locals rewritten once more.
    let lua = rules(&format!("all = {{}}\n{declared}"));
    let with_library =
        Simulation::load_quietly(pond_of(&[("init.lua", &lua), ("lib/none.lua", "")])).unwrap();
    let mut simulations = [plain, waiting, own, with_library];
    for (place, body) in bodies.iter().enumerate() {
        let [plain, others @ ..] = simulations.each_mut().map(|simulation| {
            simulation.start(&Start::default()).unwrap();
            ask(simulation, &format!("saved.held = all[{place}]:start('p', 1, nil, 3, nil)"));
            while ask(simulation, "saved.held:alive()") == "true" {
                run(simulation, 1);
            }
            log(simulation)
        });
        assert_eq!(others, [(); 3].map(|()| plain.clone()), "in\n{body}");
    }
}

const BODIES: &str = r#"
local a, b, c = 1, 2 wait(1) a, b = b, a wait(1) say(a, b, c, p)
----
local a, b, c = ... wait(1) say(a, b, c, select('#', ...), ...) local t = { ... } wait(1) say(t[3])
----
local x = 1 local function get() return x end local function set(v) x = v end
local x = x + 10 do local x = x + 100 wait(1) set(2) wait(1) say(x) end wait(1) say(x, get())
----
local p = p .. 'q' for p = 1, 2 do local p = p * 2 wait(1) say(p) end say(p)
----
for i = 1, 3 do for j = i, 1, -1 do
  if j == 2 then continue end
  wait(1) say(i, j)
  if i == 3 then break end
end wait(1) end
----
for i = 0.1, 0.5, 0.1 do wait(1) say(i) i = 9 wait(1) say(i) end for i = '1', 0 do wait(1) say 'no' end
----
local function two() say 'asked' return 2, 5 end for i = 1, two() do wait(1) say(i) end
----
local n = 0 repeat n += 1 local done = n == 3 wait(1) say(n) until done
repeat local stop = n > 4 n += 1 if n == 4 then wait(1) continue end wait(1) say(n) until stop
----
local function ask(v) say('if', v) return v end
for i = 1, 4 do
  if ask(i == 1) then say 'one' elseif ask(i == 2) then wait(1) say 'two' wait(1)
  elseif ask(i == 3) then say 'three' else wait(1) say 'else' end
end
local n = 0 while ask(n < 2) do n += 1 wait(1) wait(1) end
----
local t = { a = 1, b = 2, c = 3, d = 4, [false] = 5 }
for k, v in pairs(t) do wait(1) say(k, v) t.b, t.c, t.e, t.aa = nil, 30, 6, 7 end
----
local t = { 1, 2, 3 } for i, v in ipairs(t) do wait(1) say(v) if i == 1 then t[2] = false t[4] = 4 t = {} end end
for _, _ in ipairs { 7 } do for _, v, w in pairs { 8 } do wait(1) say(_, v, w) end say(_) end
----
local even, odd
function even(n) return n == 0 or odd(n - 1) end
odd = function(n) return n ~= 0 and even(n - 1) end
local count = 0 local bump, peek = function() count += 1 end, function() return count end
local function deep(n) if n > 0 then bump() return deep(n - 1) end end
wait(1) deep(3) wait(1) say(even(4), odd(4), peek())
----
local function f() end f = 3 wait(1) say(f) local g = 1 local function g() return 2 end wait(1) say(g())
----
local fs = {} for i = 1, 2 do wait(0) fs[i] = function() return i end end say(fs[1](), fs[2]())
----
local t, n = { k = {} }, 0
t.k.v, n = wait_until(function() n += 1 return n == 3 and 'v' end) say(t.k.v, n)
n = 1 n += wait_until(function() saved.n += 1 return saved.n > 2 and 5 end) say(n)
t[#t + 1] = wait_until(function() return 'now' end); (t).z = wait(1) say(t[1], t.z)
t.k.v ..= wait_until(function() return '!' end) t.k[1] = 2 t.k[t.k[1]] = 3 wait(1) t.k[1] ^= wait_until(function() return 3 end)
say(t.k.v, t.k[1], t.k[2])
----
local v = 1 local v, w = wait_until(function() saved.n += v return saved.n > 1 and v + 1 end) wait(1) say(v, w)
----
type Pair = { number } local a: number, t: Pair = 1, { 2 } local u: { [string]: { number } }
local got = wait_until(function(): any return a end) :: number
for i: number = 1, 1 do for k: string, v: any in pairs({ z = 1 } :: any) do wait(1) say(i, k, v, got, u, t[1]) end end
----
local name = if p == 'p' then `{p}-{#p}` else 'no' wait(if name then 1 else 2) say(`{name}:{name:upper()}`)
----
local a --[[ one ]], -- two
  b = -- three
  1, [[x
y]] -- wait(1)
wait --[[ ) ]] ( -- (
  1 -- )
) -- end
for -- four
  i -- five
  = 1, 1 do --[[ six ]] wait(1) end -- seven
say(a, #b, 'wait(1)', select(2, pcall(error, 'x')), select(2, pcall(function() error 'here' end)))
----
local t = {}
;(say)(1); local u; wait(1); local w = 2; wait(1);
(say)(t[1], u, w); do wait(1); end; if p then return; end; say 'never';
----
local box = { wait = 1 } local list = { box, box } wait(1) list[1].wait = 2 say(box.wait, list[2] == box)
do local wait = say wait 'local' end for _, wait in ipairs { say } do wait 'loop' end wait(1)
----
for word in ('a b'):gmatch '%a' do say(word) end wait(1) for k in next, { 1 } do say(k) end
local ipairs = ipairs for _, v in ipairs { 5 } do wait(1) say(v, math.random(100)) end
----
local tell = say wait(1) tell "kept" local floor, n, gone = math.floor, saved.n, saved.none local function half(v) return floor(v / 2) end
saved.n = 5 wait(1) say(half(7), n, gone)
----
const limit = 2 const function twice(n) return 2 * n end wait(1) say(twice(limit))
"#;

#[test]
fn each_form_keeps_its_meaning_across_a_wait() {
    let bodies: Vec<_> = BODIES.split("\n----\n").map(str::to_owned).collect();
    assert_same(&bodies);
    assert_same(&Vec::from_iter(
        bodies.iter().filter(|body| body.contains("--")).map(|body| body.replace('\n', "\r\n")),
    ));
}

/// `V` is a variable, `E` a number, `C` a condition and `B` a block.
const STATEMENTS: [&str; 20] = [
    "wait(1)",
    "wait(1)",
    "say(a, b, c)",
    "say(get())",
    "local V = E",
    "local V, V = E, E",
    "V, V = E, E",
    "V += E",
    "set(E)",
    "local function get() return V end",
    "local function set(v) V = v end",
    "local V = wait_until(function() V += 1 return C and E end)",
    "V = wait_until(function() return C and E end)",
    "do B end",
    "if C then B elseif C then B else B end",
    "for V = 1, math.random(2) do B if C then break end B end",
    "for V, V in ipairs { E, E } do if C then continue end B end",
    "for _, V in pairs { x = E, y = E } do B end",
    "while C do B end",
    "repeat local over = C B until over",
];

fn random_block(dice: &mut Dice, depth: usize) -> String {
    let mut out = String::new();
    for _ in 0..1 + dice.below(3) + depth {
        let forms = &STATEMENTS[..if depth == 0 { 13 } else { STATEMENTS.len() }];
        for letter in dice.pick(forms).chars() {
            match letter {
                'V' => out += *dice.pick(&["a", "b", "c"]),
                'E' => out += *dice.pick(&["a", "b + 1", "c % 7", "math.random(99)"]),
                'C' => out += "math.random(5) <= 2",
                'B' => out += &random_block(dice, depth - 1),
                _ => out.push(letter),
            }
        }
        out += *dice.pick(&["\n", " ", ";", " -- end\n"]);
    }
    out
}

#[test]
fn so_does_any_mix_of_blocks_and_locals() {
    const HEAD: &str =
        "local a, b, c = 1, 2, 3 local function get() return a end local function set(v) a = v end";
    let body = |mut dice: Dice| format!("{HEAD} {} say(a, b, c)", random_block(&mut dice, 2));
    Vec::from_iter(Dice::cases(40).map(body)).chunks(40).for_each(assert_same);
}

#[test]
fn a_closure_that_a_library_keeps_goes_on_sharing_the_script_s_locals() {
    let lua = tale(
        "local rings, alarms = 0, require 'alarms'
        alarms.after(2, function() rings += 1 end) alarms.after(5, function() rings += 1 end)
        do local rings = 'hidden' wait(3) say(rings) end
        rings *= 10
        wait_until(function() return rings > 10 end) note(rings)",
    ) + "system 'clock' { run = require('alarms').update }";
    let alarms = "local alarms, due = {}, {}
        function alarms.after(ticks, ring) due[ticks] = ring end
        function alarms.update() local ring = due[world.tick()] if ring then ring() end end
        return alarms";
    let sources = |lua: &str| pond_of(&[("init.lua", lua), ("lib/alarms.lua", alarms)]);
    let mut simulation = Simulation::load_quietly(sources(&lua)).unwrap();
    simulation.start(&Start::default()).unwrap();
    run(&mut simulation, 4);
    let mut simulation = carried(&simulation, sources(&lua.replace("note(rings)", "note(-rings)"))).unwrap();
    run(&mut simulation, 4);
    assert_eq!(log(&mut simulation), "hidden -11@6");
}
