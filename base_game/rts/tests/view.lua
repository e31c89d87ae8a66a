local arena = require "rts.tests.lib.arena"
local health = require "core.rules.health"
local journal = require "rts.rules.journal"
local minimap = require "rts.view.minimap"

prototype "giant" {
  extends = "any_infantry",
  info = { name = "Giant", description = "Large and cross." },
  price = { gold = 321, key = "o" },
  weapon = { attack = 17 },
}

prototype "giant_den" {
  extends = "any_barracks",
  info = { name = "Giant Den" },
  producer = { makes = { "giant" } },
}

--- Puts one of Blue's things on the field, and clicks it.
local function select_new(t, prototype, x, y)
  local entity = arena.put(world.players()[1], prototype, x, y)
  t:ticks(1)
  t:click(x, y)
  return entity
end

local function kind(unit)
  return unit.unit.order and unit.unit.order.kind
end

test("a click selects, Shift adds and takes away, and bare ground clears", function(t)
  local blue = arena.open(t)
  local archer = arena.put(blue, "archer", 12, 10)
  local footman = select_new(t, "footman", 10, 10)
  t:equal(t.me.selection, { footman })
  t:shows "60 / 60"
  t.me.shift = true
  t:click(12, 10)
  t:equal(t.me.selection, { footman, archer })
  t:shows "2 selected"
  t:click(10, 10)
  t:equal(t.me.selection, { archer })
  t.me.shift = false
  t:click(14, 14)
  t:equal(t.me.selection, {})
end)

test("a box is upright on the screen, and takes only the player's units", function(t)
  local blue, red = arena.open(t)
  local inside = { arena.put(blue, "footman", 20, 20), arena.put(blue, "worker", 22, 19) }
  arena.put(blue, "footman", 17, 23)
  arena.put(blue, "farm", 21, 21)
  arena.dummy(red, "grunt", 20, 19)
  t:drag(17, 19, 25, 21)
  t:equal(t.me.selection, inside)
  t:equal(t.me.box, false)
end)

test("a double click takes all of a kind", function(t)
  local blue = arena.open(t)
  local footmen = { arena.put(blue, "footman", 10, 10), arena.put(blue, "footman", 15, 10) }
  arena.put(blue, "archer", 12, 10)
  t:click(10, 10, "double")
  t:equal(t.me.selection, footmen)
end)

test("a large selection is shown by kind, and a face picks its kind out", function(t)
  local blue = arena.open(t)
  for index = 1, 20 do
    arena.put(blue, index <= 3 and "archer" or "footman", 10 + index, 10)
  end
  t:key "q"
  t:shows "20 selected"
  t:press "Archer"
  t:shows "3 selected"
end)

test("control groups are kept, and lose their dead", function(t)
  local blue = arena.open(t)
  local first, second = arena.put(blue, "footman", 10, 10), arena.put(blue, "footman", 11, 10)
  t:key "q"
  t:key "ctrl+3"
  t:click(20, 20)
  first:despawn()
  t:key "3"
  t:equal(t.me.selection, { second })
  t:key "4"
  t:shows "Group 4 is empty"
end)

test("a right click moves, and Shift queues", function(t)
  arena.open(t)
  local footman = select_new(t, "footman", 10, 10)
  t:click(14, 10, "right")
  t.me.shift = true
  t:click(14, 14, "right")
  t:shows "Moving, then 1 more"
  arena.until_idle(t, footman, 100)
  t:near(footman:distance(14, 14), 0, 0.5)
end)

test("a right click on a mine or a tree sets workers to it, and soldiers walk along", function(t)
  local blue = arena.open(t)
  local worker, footman = arena.put(blue, "worker", 8, 8), arena.put(blue, "footman", 9, 8)
  world.spawn("gold_mine", { x = 10, y = 4 })
  arena.draw(6, 11, { "T" })
  t:ticks(3)
  t:drag(5, 8, 12, 8)
  t:click(11, 5, "right")
  t:equal({ kind(worker), kind(footman) }, { "gather", "move" })
  t:wait(200, function()
    return blue.tally.gold > 0
  end)
  t:click(6, 11, "right")
  t:wait(200, function()
    return worker.worker.wood > 0
  end)
  t:click(3, 3, "right")
  t:equal(kind(worker), "deliver")
end)

test("a right click attacks an enemy, and repairs a damaged building", function(t)
  local blue, red = arena.open(t)
  local grunt, farm = arena.dummy(red, "grunt", 13, 10), arena.put(blue, "farm", 8, 12)
  health.hit(farm, { damage = 100 })
  local worker = select_new(t, "worker", 10, 10)
  t:click(13, 10, "right")
  t:equal({ kind(worker), worker.unit.order.target }, { "attack", grunt })
  t:click(9, 13, "right")
  t:equal({ kind(worker), worker.unit.order.target }, { "repair", farm })
end)

test("a right click on an enemy building in the fog marches on it", function(t)
  local blue, red = arena.open(t)
  local scout = arena.dummy(blue, "footman", 30, 30)
  arena.put(red, "pig_farm", 32, 30)
  t:ticks(3)
  scout:despawn()
  local footman = select_new(t, "footman", 10, 10)
  t:click(33, 31, "right")
  t:equal(kind(footman), "attack_move")
  t:click(34, 31, "right")
  t:equal(kind(footman), "move")
end)

test("an enemy can be looked at but not ordered, and not at all in the fog", function(t)
  local blue, red = arena.open(t)
  local scout, grunt = arena.dummy(blue, "footman", 20, 20), arena.dummy(red, "grunt", 22, 20)
  t:click(22, 20)
  t:shows "Grunt"
  t:hides "Patrol"
  t:click(25, 25, "right")
  t:equal(grunt.unit.order, false)
  scout:despawn()
  t:hides "Grunt"
  t:click(22, 20)
  t:equal(t.me.selection, {})
end)

test("the card's keys aim orders, and Escape or a right click puts them away", function(t)
  arena.open(t)
  local footman = select_new(t, "footman", 10, 10)
  for key, order in pairs { a = "attack_move", p = "patrol", m = "move" } do
    t:key(key)
    t:click(15, 15)
    t:equal(kind(footman), order)
  end
  t:key "h"
  t:equal(kind(footman), "hold")
  t:key "s"
  t:key "a"
  t:shows "Click an enemy"
  t:key "escape"
  t:hides "Click an enemy"
  t:key "a"
  t:click(15, 15, "right")
  t:equal({ t.me.aim, footman.unit.order }, { false, false })
end)

test("the minimap takes orders", function(t)
  arena.open(t)
  local footman = select_new(t, "footman", 10, 10)
  minimap.click(t.me, { button = "right", x = 30, y = 31 })
  t:shows "Moving"
  t:equal({ footman.unit.order.x, footman.unit.order.y }, { 30, 31 })
end)

test("a ghost says why it cannot stand somewhere, and is built where it can", function(t)
  local blue = arena.open(t)
  arena.draw(12, 10, { "~" })
  select_new(t, "worker", 10, 10)
  t:key "b"
  t:key "f"
  t:point(12.5, 10.5)
  t:shows "That site is blocked"
  t:click(12.5, 10.5)
  t:equal(arena.funds(blue), { 2000, 1000 })
  t:point(30, 30)
  t:shows "Explore that ground first"
  t:click(10.5, 12.5)
  t:equal(t.me.aim, false)
  t:ticks(40)
  local farm = arena.owned(blue, "farm")[1]
  t:equal({ farm:cell() }, { 10, 12 })
  t:click(11, 13)
  t:shows "% built"
  t:key "x"
  t:equal({ farm:alive(), arena.funds(blue) }, { false, { 2000, 1000 } })
end)

test("a locked building says what it needs", function(t)
  arena.open(t)
  select_new(t, "worker", 10, 10)
  t:press "Build"
  t:key "c"
  t:shows "Finish a Keep first"
  t:equal(t.me.aim, false)
end)

test("a building trains, shows its queue, cancels and rallies", function(t)
  local blue = arena.open(t)
  local barracks = select_new(t, "barracks", 10, 10)
  t:key "f"
  t:press "Footman"
  t:ticks(10)
  t:shows "Footman: 5 s"
  t:equal(#barracks.producer.queue, 2)
  t:key "x"
  t:equal(blue.purse.gold, 2000 - 135)
  t:click(16, 14, "right")
  t:equal(barracks.producer.rally, { x = 16, y = 14 })
  t:key "f"
  t:ticks(120)
  t:shows "Footman ready. ×2"
end)

test("selected buildings share their training", function(t)
  local blue = arena.open(t)
  local one, other = arena.put(blue, "barracks", 10, 10), arena.put(blue, "barracks", 15, 10)
  t:click(10, 10, "double")
  t:key "f"
  t:key "f"
  t:equal({ #one.producer.queue, #other.producer.queue }, { 1, 1 })
end)

test("an upgrade gives way to the next, and shows in a unit's figures", function(t)
  arena.open(t)
  select_new(t, "blacksmith", 10, 10)
  t:hides "Tempered Blades"
  t:key "w"
  t:ticks(201)
  t:shows "Tempered Blades"
  select_new(t, "footman", 14, 14)
  t:shows "6 +2"
end)

test("a mod's unit gets a button, a key and a tooltip with its figures", function(t)
  arena.open(t)
  local den = select_new(t, "giant_den", 10, 10)
  for _, text in ipairs { "Large and cross.", "321", "17" } do
    t:shows(text)
  end
  t:key "o"
  t:equal(den.producer.queue, { prototypes.get "giant" })
end)

test("one of the selected casters casts an aimed spell", function(t)
  local blue, red = arena.open(t)
  local tired, fresh = arena.put(blue, "shaman", 10, 10), arena.put(blue, "shaman", 11, 10)
  local grunt = arena.dummy(red, "grunt", 14, 10)
  tired.caster.mana = 40
  t:key "q"
  t:key "l"
  t:click(14, 10)
  t:equal({ kind(tired), kind(fresh) }, { false, "cast" })
  t:ticks(2)
  t:equal(health.left(grunt), 45)
  t:shows "2 selected"
end)

test("the idle-worker button goes round those with nothing to do", function(t)
  local blue = arena.open(t)
  local first, busy, last =
    arena.put(blue, "worker", 10, 10), arena.put(blue, "worker", 11, 10), arena.put(blue, "worker", 12, 10)
  t:command("hold", { units = { busy } })
  t:shows "Idle workers: 2"
  for _, worker in ipairs { first, last, first } do
    t:key "i"
    t:equal(t.me.selection, { worker })
  end
end)

test("an attack raises an alarm, which passes", function(t)
  local blue, red = arena.open(t)
  t:hides "You are under attack!"
  local grunt = arena.put(red, "grunt", 21, 20)
  arena.put(blue, "farm", 22, 20)
  t:ticks(20)
  t:shows "You are under attack!"
  t:shows "Your Farm is under attack."
  grunt:despawn()
  t:ticks(80)
  t:hides "You are under attack!"
end)

test("everything can be drawn, selected, hurt and killed", function(t)
  local blue = arena.open(t)
  for _, prototype in ipairs(prototypes.with "health") do
    local entity = select_new(t, prototype, 20, 20)
    t:ok(prototype.portrait or prototype.short:find "giant", prototype.name .. " has a portrait")
    health.hit(entity, { damage = entity.health.max - 1 })
    t:shows("1 / " .. entity.health.max)
    health.hit(entity, { damage = 1 })
    t:ticks(1)
    t:shows(blue.commander.faction.info.name)
  end
end)

test("the closing screen names the winner, and can be put aside", function(t)
  local _, red = arena.open(t)
  t:ticks(250)
  t:hides "Victory"
  t:command("resign", {}, red)
  t:ticks(1)
  t:shows "Victory"
  t:shows "Blue won at 0:25."
  t:press "Gold"
  t:equal(t.me.graph, "Gold")
  t:press "Look at the map"
  t:hides "Victory"
  t:press "Results"
  t:press "Play again"
  t:equal({ world.tick(), world.outcome() }, { 0 })
end)

test("resigning asks first", function(t)
  local blue = arena.open(t)
  t:press "Help"
  t:press "Resign"
  t:ticks(1)
  t:equal(blue.commander.out, false)
  t:press "Yes, give up"
  t:ticks(1)
  t:shows "Defeat"
end)

test("the closing screen takes an outcome that a mod has made up", function(t)
  world.finish "called off"
  t:shows "Play again"
end)

test("news of an attack stays at the foot of the log, below later news of recruits", function(t)
  local blue = arena.open(t)
  local function last_line()
    local _, said = pcall(t.shows, t, "\0")
    return said:match ".*%d:%d%d  ([^|]*%.)"
  end
  health.hit(arena.hall(blue), { damage = 5 })
  t:ticks(10)
  journal.tell(blue, "Footman ready.", arena.hall(blue))
  t:equal(last_line(), "Your Town Hall is under attack.")
  t:ticks(300)
  t:equal(last_line(), "Footman ready.")
end)
