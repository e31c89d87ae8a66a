//! Long lists of modifiers give what a plain sum in order gives, to the last bit, and cost little.

use crate::*;

/// Each tick makes random changes, to the entities and to plain lists, and holds the one to the other.
const RULES: &str = "trait 'fin' { config = { a = 1, b = 0.3 } } trait 'wet' {} prototype 'carp' { fin = {} }
    local saved = state { lists = { {}, {}, {} }, holders = {}, longest = 0 }
    local function without(list, goes)
        for i = #list, 1, -1 do if goes(list[i]) then table.remove(list, i) end end
    end
    local function change(which)
        local holder, list, key = saved.holders[which], saved.lists[which], math.random(60)
        if math.random(8) == 1 then
            holder:unmodify(key)
            return without(list, function(old) return old.key == key end)
        end
        local field, rare = math.random(2) == 1 and 'a' or 'b', math.random(60)
        local new = { key = rare > 6 and key or nil, add = math.random() - 0.4, times = 0.9 + math.random() / 5,
            ticks = math.random(40), with = rare == 7 and 'wet' or nil, min = rare == 8 and 0.5 or nil }
        if which == 3 then holder:modify_owned('fin.' .. field, new) else holder:modify('fin.' .. field, new) end
        without(list, function(old) return new.key and old.key == new.key and old.field == field end)
        new.field, new.ends = field, world.tick() + new.ticks
        table.insert(list, new)
        saved.longest = math.max(saved.longest, #list)
    end
    local function check(which, field, base)
        local carp, add, times, min = saved.holders[which], 0, 1, -math.huge
        for _, list in ipairs { saved.lists[3], saved.lists[which] } do
            for _, each in ipairs(list) do
                if each.field == field and (not each.with or carp.wet) then
                    add, times, min = add + each.add, times * each.times, math.max(min, each.min or min)
                end
            end
        end
        assert(carp.fin[field] == math.max((base + add) * times, min))
    end
    system 'each' { run = function()
        for _, list in ipairs(saved.lists) do without(list, function(old) return old.ends == world.tick() end) end
        for _ = 1, world.tick() < 50 and 15 or 0 do
            change(math.random(3))
            local carp = saved.holders[math.random(2)]
            if math.random(9) == 1 then if carp.wet then carp:remove 'wet' else carp:add 'wet' end end
            for which = 1, 2 do check(which, 'a', 1) check(which, 'b', 0.3) end
        end
        check(1, 'a', 1)
    end }
    game { start = function()
        local player = world.add_player()
        saved.holders = { world.spawn('carp', { owner = player }), world.spawn('carp', { owner = player }), player }
    end }";

#[test]
fn long_lists_sum_as_short_ones_do_and_take_the_same_steps_after_a_load() {
    let mut warm = started(RULES);
    for tick in 0..95 {
        let cold = (tick % 16 == 15).then(|| through_json(&warm, pond(RULES)));
        warm.tick().unwrap_or_else(|problem| panic!("{problem}"));
        if let Some(mut cold) = cold {
            cold.tick().unwrap();
            assert_eq!(warm.steps(), cold.steps(), "at tick {tick}");
            assert_eq!(warm.snapshot().unwrap().checksum(), cold.snapshot().unwrap().checksum());
        }
    }
    assert_eq!(ask(&mut warm, "saved.longest > 40, saved.holders[1].fin.a"), "true, 1");
}

#[test]
fn five_thousand_on_one_entity_come_and_go_within_a_tick() {
    let body = "local carp = world.spawn 'carp'
        for i = 1, 5000 do carp:modify('fin.a', { key = i, add = 1 }) end
        assert(carp.fin.a == 5001)
        for i = 1, 5000 do carp:unmodify(i) end
        assert(carp.fin.a == 1)";
    let mut simulation =
        started(&ticking("trait 'fin' { config = { a = 1 } } prototype 'carp' { fin = {} }", body));
    simulation.tick().unwrap_or_else(|problem| panic!("{problem}"));
    assert!(simulation.steps() < 8_000_000, "{}", simulation.steps());
}
