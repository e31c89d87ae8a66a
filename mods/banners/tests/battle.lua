local battle = require "banners.battle"
local turns = require "banners.turns"

--- Two people on an empty meadow, with troops given as { kind, x, y, side }.
local function meadow(t, ...)
  t:start { setup = { people = 2 } }
  world.reset()
  grid.fill("land", "meadow")
  local troops = {}
  for index, troop in ipairs { ... } do
    troops[index] = battle.muster(troop[1], troop[2], troop[3], world.players()[troop[4]])
  end
  return table.unpack(troops)
end

test("a move ends beside spears, but not beside archers or after a feint", function(t)
  local riders, foe = meadow(t, { "riders", 2, 4, 1 }, { "spears", 4, 4, 2 })
  t:equal({ #turns.route(riders, 3, 4), #turns.route(riders, 5, 4) }, { 1, 0 })
  foe:become "archers"
  t:equal(#turns.route(riders, 5, 4), 4)
  foe:become "spears"
  world.players()[1].side.hand[1] = prototypes.get "feint"
  t:pick_up "Feint"
  t:drop(2, 4)
  t:equal(#turns.route(riders, 5, 4), 4)
  t:refused("play", { slot = 1, x = 2, y = 4 }, "played")
end)

test("a friend beside the foe adds to a blow, cover takes from it, and a wood stops arrows", function(t)
  local spears, archers = meadow(t, { "spears", 3, 4, 1 }, { "archers", 4, 6, 1 }, { "riders", 5, 4, 1 })
  local foe = battle.muster("spears", 4, 4, world.players()[2])
  t:equal({ battle.blow(spears, foe) }, { 3, 2 })
  grid.set("land", 4, 4, "palisade")
  t:equal({ battle.blow(archers, foe) }, { 2, 0 })
  grid.fill("screens", 1)
  t:refused("strike", { unit = archers, foe = foe }, "far")
end)

test("clicks take a village and break a troop, which is news in each language", function(t)
  local _, foe = meadow(t, { "riders", 2, 3, 1 }, { "archers", 5, 3, 2 }, { "spears", 9, 9, 2 })
  grid.set("land", 4, 3, "village")
  foe.troop.lost = 1
  t:click(2, 3)
  t:click(4, 3)
  t:ticks(9)
  t:click(5, 3)
  t:shows "2 orders left"
  t:equal(t:read(t:state("banners").news[1].text, "es"), "Jinetes contra Arqueros: 3 bajas.")
  t:press "End turn"
  t:press "End turn"
  t:shows "3 of 50, 1 village"
end)

test("two bots fight to an end", function(t)
  t:bots()
  t:wait(9000, world.outcome)
  t:shows "wins in round"
end)
