//! The quick ways of `pairs`, `next` and `#` mean what the general ones do, and cost the same warm or cold.

use crate::*;

/// A local of the same name keeps the rewriter from taking its short cut, unless it is plainly the global.
const GENERAL: &str = "local pairs, next = (pairs), (next)";
const RENAMED: &str = "local pairs, ipairs, next = pairs, ipairs, next";

fn both_ways(body: &str) -> String {
    let [quick, general, renamed] = ["", GENERAL, RENAMED].map(|before| {
        let line =
            format!("(function() {before} local out = {{}} {body} return table.concat(out, ' ') end)()");
        started("game {}").evaluate(&line).unwrap_or_else(|problem| problem.message)
    });
    assert_eq!([&quick, &quick], [&general, &renamed], "{body}");
    quick
}

#[test]
fn a_loop_over_pairs_means_the_same_in_every_form() {
    let t = "local t = { 7, b = 2, a = false, [false] = 1, [0.5] = 3 }";
    let say = "table.insert(out, tostring(k) .. '=' .. tostring(v))";
    assert_says(
        &both_ways(&format!("{t} for k, v in pairs(t) do {say} end")),
        &["0.5=3 1=7 a=false b=2 false=1"],
    );
    for body in [
        format!("for k in pairs(t) do {say} end"),
        format!("for k: any, v: any in pairs(t)do {say} end;"),
        format!("for k, k in pairs(t) do {say} end"),
        format!("for k, v, w in pairs(t) do {say} end"),
        format!("for k, v in pairs(t) do t.b, t.c, t.a = nil, 1, 5 {say} end"),
        format!("for k, v in pairs(t) do if k == 1 then continue end {say} if k == 'a' then break end end"),
        format!("for k, v in pairs(t) do k, v = 1, nil {say} end"),
        format!("for _, t in pairs({{ t, {{ 1 }} }}) do for k, v in pairs(t) do {say} end end"),
        format!("for k,\nv in pairs(t) do {say} end for k, v in pairs(\nt -- here\n)\ndo {say} end"),
        format!("for k, v in pairs(setmetatable({{ a = 1, b = 2 }}, {{ __index = t }})) do {say} end"),
        format!("local f = {{}} for k, v in pairs(t) do f[k] = function() {say} end end f.a() f[1]()"),
        "for k in pairs(t) do end for k in pairs(t) do return k end".into(),
        "for k in pairs(t.missing) do end".into(),
        "for k in pairs('text') do end".into(),
    ] {
        both_ways(&format!("{t} {body}"));
    }
}

#[test]
fn a_test_for_emptiness_means_the_same() {
    let body = "local function two() return { 1 }, 1 end
        local emptied = { 1, a = 1 } emptied[1], emptied.a = nil, nil
        for _, t in ipairs { {}, emptied, { [false] = false }, { a = 1 } } do
          table.insert(out, tostring(next(t) == nil) .. tostring(nil ~= next(t)))
        end
        table.insert(out, tostring(next(two()) == nil))";
    assert_says(&both_ways(body), &["truefalse truefalse falsetrue falsetrue true"]);
    assert_says(&both_ways("out[1] = next(5) == nil"), &["must be a table"]);
}

#[test]
fn tables_that_change_at_random_keep_their_order_and_their_length() {
    let body = "for turn = 1, 4000 do
          local t, before, count, length = tables[math.random(#tables)], nil, 0, 0
          local key = math.random(2) == 1 and math.random(12) or 'key ' .. math.random(6)
          t[key] = math.random(3) > 1 or nil
          for k in pairs(t) do
            assert(next(t, before) == k)
            before = k
          end
          assert(next(t, before) == nil and #t == #table.clone(t) and (#t == 0 or t[#t]) and not t[#t + 1])
        end";
    let mut simulation =
        started(&ticking("", &format!("local tables = {{ {{}}, {{}}, table.create(12) }} {body}")));
    simulation.tick().unwrap_or_else(|problem| panic!("{problem}"));
}

#[test]
fn a_long_list_with_holes_has_the_length_that_doubling_and_halving_finds() {
    let body = "local function border(t)
          local absent = 1
          while t[absent] do absent *= 2 end
          local present = absent // 2
          while absent - present > 1 do
            local middle = (present + absent) // 2
            if t[middle] then present = middle else absent = middle end
          end
          return present
        end
        for _ = 1, 300 do
          local t = table.create(math.random(300))
          for item = 1, math.random(280) do t[item] = true end
          for _ = 1, 20 do
            assert(#t == border(t))
            t[math.random(2) == 1 and math.random(300) or 16 * math.random(18)] = math.random(2) == 1 or nil
          end
        end";
    started(&ticking("", body)).tick().unwrap_or_else(|problem| panic!("{problem}"));
}

#[test]
fn a_list_of_keys_costs_the_same_at_hand_or_not() {
    let lua = ticking("local t = {} for i = 1, 300 do t['key' .. i] = i end", "for _ in pairs(t) do end");
    let mut simulation = started(&lua);
    let [cold, warm] = [(); 2].map(|()| simulation.tick().map(|()| simulation.steps()).unwrap());
    assert!(cold == warm && cold > 1500, "{cold} and {warm}");
}

#[test]
fn next_sees_each_change_in_the_middle_of_a_long_walk() {
    let body = "local function any_key()
          local kind, n = math.random(12), math.random(90)
          return kind == 1 and n or kind == 2 and n - 9.5 or kind == 3 and n > 45 or kind > 3 and 'key ' .. n
        end
        local function following(t, before)
          local t, found = table.clone(t), before == nil
          if not found then t[before] = true end
          for k in pairs(t) do if found then return k end found = k == before end
        end
        local tables, places = {}, {}
        for i = 1, 6 do tables[i] = {} for _ = 1, 90 do tables[i][any_key()] = i end end
        for turn = 1, 6000 do
          local i = turn // 40 % 2 == 0 and 1 or math.random(6)
          local t, roll = tables[i], math.random(150)
          if roll == 1 then t[any_key()] = turn elseif roll == 2 then t[any_key()] = nil
          elseif roll == 3 then t['key 7'] = not t['key 7'] or nil elseif roll == 4 then table.insert(t, turn)
          elseif roll == 5 then rawset(t, any_key(), turn) elseif roll == 6 then places[i] = any_key()
          elseif roll == 7 then tables[math.random(6)] = table.clone(t) end
          local k, v = next(t, places[i])
          assert(k == following(t, places[i]) and (k == nil or v == t[k]))
          places[i] = k
        end";
    started(&ticking("", body)).tick().unwrap_or_else(|problem| panic!("{problem}"));
}

#[test]
fn a_walk_with_next_costs_about_as_much_as_sorting_the_keys() {
    let body = "local t, sum = {}, 0 for i = 1, 50000 do t[i], t['key' .. i] = 1, 1 end
        for _, t in ipairs { table.create(50000, 1), t } do
          local k, v = next(t, t.key1 and 50000)
          while k do sum += v k, v = next(t, k) end
        end
        assert(sum == 100000)";
    let mut simulation = started(&ticking("", body));
    simulation.tick().unwrap_or_else(|problem| panic!("{problem}"));
    assert!((1_000_000..2_500_000).contains(&simulation.steps()), "{}", simulation.steps());
}

#[test]
fn a_local_called_pairs_is_the_mods_own_once_it_is_assigned() {
    let own = "function() return ipairs { 'own' } end";
    for change in
        [format!("pairs = {own}"), format!("local pairs = {own}"), own.replace("function", "function pairs")]
    {
        let body =
            format!("local pairs = pairs {change} for _, v in pairs({{ 1 }}) do table.insert(out, v) end");
        assert_says(&both_ways(&body), &["own"]);
    }
}
