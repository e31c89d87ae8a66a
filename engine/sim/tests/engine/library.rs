//! The standard library means what Luau's own does, on ordinary arguments and odd ones.

use crate::fuzz::Dice;
use crate::*;

/// Each function with its arguments: a List, a Dictionary, a Number, Text, a Pattern, a Format, a Callback, an
/// Order or any Value.
const CALLS: &str = "table.insert LV, table.insert LNV, table.remove L, table.remove LN, table.concat LTNN, \
    table.unpack LNN, unpack L, table.move LNNNL, table.find LVN, table.maxn D, table.getn L, table.clone D, \
    table.create NV, table.pack VV, table.clear D, table.freeze D, table.isfrozen D, table.sort LO, table.foreach LC, \
    table.foreachi LC, string.byte TNN, string.char NN, string.find TPNV, string.find TP, string.match TPN, \
    string.match TP, every TP, string.gsub TPTN, string.gsub TPD, string.gsub TPC, string.format FNT, string.format FNN, \
    string.len T, string.lower T, string.upper T, string.reverse T, string.rep TN, string.sub TNN, string.split TT, \
    string.pack FNT, string.unpack FTN, string.packsize F, utf8.char NN, utf8.len TNN, utf8.codepoint TNN, \
    utf8.offset TNN, tonumber T, tonumber TN, tostring N, rawlen L, rawget DV, rawset DVV, rawequal VV, select NVV, \
    type V, assert VV, next L, setmetatable DD, math.abs N, math.acos N, math.asin N, math.atan N, math.atan2 NN, \
    math.ceil N, math.clamp NNN, math.cos N, math.cosh N, math.deg N, math.exp N, math.floor N, math.fmod NN, \
    math.frexp N, math.isfinite N, math.isinf N, math.isnan N, math.ldexp NN, math.lerp NNN, math.log NN, math.log10 N, \
    math.map NNNNN, math.max NNN, math.min NNN, math.modf N, math.noise NNN, math.pow NN, math.rad N, math.round N, \
    math.sign N, math.sin N, math.sinh N, math.sqrt N, math.tan N, math.tanh N, bit32.band NN, bit32.lshift NN";

fn forms(letter: char) -> &'static str {
    match letter {
        'L' => {
            "{} | { 1 } | { 3, 1, 2 } | { 'b', 'a', 'c', 'a' } | { 5, 4, 3, 2, 1, 0.5, 9, 8, 7, 6, 11 } | { 1, 'x', true }"
        }
        'D' => "{} | { a = 'x', [2.5] = 1, [-1] = 2 } | { 1, 2, l = 'L' } | table.freeze { 1 }",
        'N' => {
            "0 | 1 | 1 | 2 | 2 | 3 | 4 | -1 | -2 | -0 | 0.5 | 2.5 | -1.5 | 0.37 | 10 | 65 | 300.75 | 1e15 | -1e300 | 2^31 \
             | 2^63 | 0/0 | 1/0 | -1/0 | '2'"
        }
        'T' => {
            "'' | 'a' | 'hello world' | 'a,b,,c' | '(a(b))c)' | 'é€' | '\\255\\0x' | ' 0x1F ' | '1e3' | '%1' | 12.5"
        }
        'P' => {
            "'' | 'l' | 'l+' | '(h)(e)' | '()o()' | '^a' | 'd$' | '%b()' | '[^,]*' | '%f[%w]%w+' | '.-o' | 'b)' | '(' \
             | '%' | '(l)%1' | ',' | ('l?'):rep(40) | 2"
        }
        'F' => {
            "'%d' | '%5.2f %s' | '%x' | '%c' | '%q' | '%%%g' | '%*' | '%e %i' | '%u' | '%y' | '<i4z' | 'd' | 'B'"
        }
        'C' => "function() end | function(k, v) return v == 2 and k or nil end | function() return 'x' end",
        'O' => "nil | function(a, b) return a > b end",
        _ => "nil | true | false | 1 | 2 | 'a' | 2.5",
    }
}

/// `try(f, ...)` gives the results and the arguments afterwards as text. Numbers are cut to 13 digits, since ours
/// come from another library, and a NaN has no sign.
const SHOW: &str = "local function show(value)
      if type(value) == 'number' then return value ~= value and 'nan' or string.format('%.13g', value) end
      if type(value) == 'string' then return string.format('%q', (value:gsub('[- ]nan', 'nan'))) end
      if type(value) ~= 'table' then return type(value) == 'function' and 'function' or tostring(value) end
      local parts = {}
      for key, item in pairs(value) do parts[#parts + 1] = show(key) .. '=' .. show(item) end
      table.sort(parts)
      return '{' .. table.concat(parts, ',') .. '}'
    end
    local function every(...)
      local found = {}
      for a, b in string.gmatch(...) do found[#found + 1] = { a, b } end
      return found
    end
    local function try(call, ...)
      local results = table.pack(pcall(call, ...))
      local shown = results[1] and show(results) .. show(table.pack(...)) or 'error'
      return (shown:gsub('[^ -~]', string.byte):gsub('[\"\\\\]', \"'\"))
    end ";

#[test]
fn every_function_agrees_with_luaus_own() {
    let (mut ours, luau) = (started("game {}"), mlua::Lua::new());
    let calls: Vec<_> = CALLS.split(", ").filter_map(|call| call.split_once(' ')).collect();
    let (mut differences, mut answered, mut asked) = (Vec::new(), 0, 0);
    for mut dice in Dice::cases(80) {
        let lines = calls.iter().filter_map(|(name, letters)| {
            let mut argument = |letter| {
                let letter = if dice.below(12) == 0 { *dice.pick(&['V', 'N', 'T']) } else { letter };
                dice.pick(&forms(letter).split('|').collect::<Vec<_>>()).trim().to_owned()
            };
            let mut arguments: Vec<_> = letters.chars().map(&mut argument).collect();
            let is_short = arguments.len() > 1 && dice.below(8) == 0;
            arguments.truncate(arguments.len() - usize::from(is_short));
            Some(format!("try({name}, {})", arguments.join(", ")))
                .filter(|line| !is_known_to_differ(line, is_short))
        });
        let lines: Vec<_> = lines.collect();
        let program = format!("{SHOW} return table.concat({{ {} }}, '<>')", lines.join(",\n"));
        let (wanted, got) = (luau.load(&program).eval::<String>().unwrap(), ask(&mut ours, &program));
        for ((line, wanted), got) in
            lines.iter().zip(wanted.split("<>")).zip(got.trim_matches('"').split("<>"))
        {
            (asked, answered) = (asked + 1, answered + usize::from(wanted != "error"));
            differences.extend((wanted != got).then(|| format!("{line}\n  ours {got}\n  Luau {wanted}")));
        }
    }
    assert!(differences.is_empty(), "{}", differences[..differences.len().min(40)].join("\n"));
    assert!(answered > asked / 2, "only {answered} of {asked} calls gave an answer");
}

/// The manual lists these.
fn is_known_to_differ(line: &str, is_short: bool) -> bool {
    let has = |words: &[&str]| words.iter().any(|word| line.contains(word));
    let is_huge = has(&["1e15", "1e300", "2^31", "2^63", "/0"]);
    // Work without end is stopped, `%s` takes any value, a missing last argument is nil, and C's integer for these depends on the processor.
    has(&["table.move", "string.rep"]) && is_huge
        || has(&["string.format"]) && has(&["nil", "true", "false"])
        || has(&["string.format"]) && has(&["%x", "%u"]) && has(&["/0"])
        || has(&["rawset", "setmetatable"]) && is_short
        || has(&["math.frexp"]) && has(&["/0"])
}

#[test]
fn nothing_of_luaus_libraries_is_missing() {
    let mut ours = started("game {}");
    for library in ["bit32", "math", "string", "table", "utf8"] {
        let names = format!(
            "local names = {{}} for name in pairs({library}) do table.insert(names, name) end \
             table.sort(names) return table.concat(names, ' ')"
        );
        let wanted: String = mlua::Lua::new().load(&names).eval().unwrap();
        assert_eq!(ask(&mut ours, &names), format!("{wanted:?}"));
    }
}

#[test]
fn a_library_that_mods_lack_is_wholly_absent() {
    for call in ["vector.create(1, 2, 3)", "vector.magnitude(0)", "buffer.readu8(0, 0)"] {
        assert_fails(&ticking("", &format!("local _ = {call} --!")), &["nil", "mods have no"]);
    }
    let mut own = started("vector = { create = function() return 'mine' end } game {}");
    assert_eq!(ask(&mut own, "vector.create(1, 2, 3)"), r#""mine""#);
}

#[test]
fn a_place_in_a_list_is_rounded_toward_zero_and_holes_are_unpacked() {
    let mut simulation = started("game {}");
    for (line, wanted) in [
        ("local t = { 1, 2, 3, 4, 5 } table.insert(t, #t / 2, 9) return t", "{ 1, 9, 2, 3, 4, 5 }"),
        ("local t = { 1, 2, 3, 4, 5 } return table.remove(t, #t / 2), t", "2, { 1, 3, 4, 5 }"),
        ("local t = { 1, nil, 3, nil, 5 } table.insert(t, 1, 0) return t", "{ 0, 1, [3] = 3, [5] = 5 }"),
        ("unpack { 1, nil, 3, [4.5] = 0 }", "1, nil, 3"),
    ] {
        let got = ask(&mut simulation, line);
        assert_eq!(got, ask(&mut simulation, wanted), "{line}");
    }
}

#[test]
fn a_power_can_be_assigned_in_place() {
    let line = "local a, t, calls = 3, { 2, x = { y = 2 } }, 0 local function key() calls += 1 return 1 end \
        a ^= 2 t[key()] ^= 1 + 2 t.x.y ^= -1; return a, t[1], t.x.y, calls";
    assert_eq!(ask(&mut started("game {}"), line), "9, 8, 0.5, 1");
}

#[test]
fn the_remainder_is_rounded_twice_on_every_processor() {
    let line = "local a, b = tonumber '0.37', 0.1 local c = a c %= b return a % b, 0.37 % 0.1, c";
    let twice = 0.37 - 3.0 * 0.1;
    assert_ne!(twice, 3f64.mul_add(-0.1, 0.37), "fusing would show");
    assert_eq!(ask(&mut started("game {}"), line), format!("{twice}, {twice}, {twice}"));
}

#[test]
fn the_commonest_formats_give_the_digits_that_c_does() {
    let program = "local lines = {}
        for step = -600, 600 do
          for _, n in ipairs { step / 8, step / 200, step * 1.1e-9, step * 1234567.891, step * 7e15, -0 * step } do
            lines[#lines + 1] = string.format('%d %.0f %.1f %.2f %.9f %s.', n, n, n, n, n, 'x')
          end
        end
        return table.concat(lines)";
    let wanted: String = mlua::Lua::new().load(program).eval().unwrap();
    let mut ours = started(&ticking("", &format!("assert((function() {program} end)() == '{wanted}')")));
    ours.tick().unwrap_or_else(|problem| panic!("{}", problem.message));
}

/// The VM has fast paths for these, which remember where a key was last found.
#[test]
fn a_field_is_found_however_tables_and_their_metatables_change() {
    let body = "local function slowly(t, key)
          local own, index = rawget(t, key), rawget(getmetatable(t) or {}, '__index')
          if own ~= nil or not index then return own end
          if type(index) == 'function' then return index(t, key) end
          return slowly(index, key)
        end
        local tables = { {}, {}, {}, {} }
        local first = tables[1]
        local values = { false, 1, function() return 'called' end }
        local function upvalue() if first.a then return first.a end return first.a end
        for _ = 1, 4000 do
          local number = math.random(4)
          local t, indexes = tables[number], { tables[number + 1], function() return values[3] end, false }
          t[({ 'a', 'b', 'c', 'd', 'e', 1 })[math.random(6)]] = values[math.random(6)]
          if math.random(9) == 1 then setmetatable(t, { __index = indexes[math.random(3)] or nil }) end
          if math.random(99) == 1 then table.clear(t) end
          for _, each in ipairs(tables) do
            local a, key = slowly(each, 'a'), 'b'
            assert(each.a == a and each[key .. ''] == slowly(each, key) and each[1] == slowly(each, 1))
            assert(pcall(function() return each:a() end) == (a == values[3]))
          end
          assert(upvalue() == slowly(first, 'a'))
        end";
    let mut simulation = started(&ticking("", body));
    simulation.tick().unwrap_or_else(|problem| panic!("{problem}"));
}
