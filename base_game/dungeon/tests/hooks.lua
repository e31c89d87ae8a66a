-- The events through which a mod changes a rule.
local board = require "dungeon.tests.lib.board"
local health = require "core.rules.health"
local match = require "dungeon.rules.match"

local rule = {}

for _, name in ipairs { "targeting", "pricing", "judging", "searched" } do
  on("dungeon:" .. name, function(data, who)
    if rule[name] then rule[name](data, who) end
  end)
end
for _, phase in ipairs { "count", "adjust" } do
  on("dungeon:rolling", { phase = phase }, function(roll, who)
    if rule[phase] then rule[phase](roll, who) end
  end)
end

local function draw(t, text, rules)
  rule = {}
  local creatures = { board.draw(t, text) }
  rule = rules
  return unpack(creatures)
end

test("a forbidden target is safe from heroes, spells and monsters", function(t)
  local _, goblin = draw(t, "W g", {
    targeting = function(aim)
      aim.cancelled, aim.reason = true, "There is a truce."
    end,
  })
  t:equal(t:refused("order", { x = 1, y = 0 }, "forbidden"), "There is a truce.")
  t:refused("use", { power = "fire_bolt", target = goblin }, "no_target")
  board.end_turn(t)
  t:equal(board.logged "Goblin", nil)
end)

test("a changed price is shown, checked and paid", function(t)
  draw(t, "B . m", {
    pricing = function(price, who)
      if price.deal == "buy" and who.prototype.short == "barbarian" then price.coins = 130 end
    end,
  })
  board.order(t, 2, 0)
  t:shows "Battle axe: 130"
  match.teams[1].bank = 4
  t:refused("buy", { item = "battle_axe" }, "too_dear")
  match.teams[1].bank = 5
  t:command("buy", { item = "battle_axe" })
  t:equal(match.teams[1].bank, 0)
end)

test("dice can be added and loaded", function(t)
  local _, dummy = draw(t, "B d", {
    count = function(roll)
      if roll.purpose == "attack" then roll.count = roll.count + 2 end
    end,
    adjust = function(roll)
      for index in ipairs(roll.faces) do
        roll.faces[index] = 1
      end
    end,
  })
  board.order(t, 1, 0)
  t:equal(health.left(dummy), 100 - 5)
end)

test("a mod can decide a level", function(t)
  draw(t, "B d", {
    judging = function(verdict)
      verdict.decided = true
    end,
  })
  match.unjudged = true
  t:ticks(1)
  t:equal(world.outcome().result, "lost")
end)

test("a mod can take the treasure card away", function(t)
  draw(t, "b B", {
    searched = function(search)
      search.card = nil
    end,
  })
  board.order(t, 0, 0)
  t:ok(board.logged "finds nothing")
end)
