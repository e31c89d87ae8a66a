-- What the seed changes, and how a party grows between levels.
local board = require "dungeon.tests.lib.board"
local combat = require "dungeon.rules.combat"
local figures = require "dungeon.rules.figures"
local levels = require "dungeon.rules.levels"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local tiles = require "dungeon.rules.tiles"
local trade = require "dungeon.rules.trade"
local turns = require "dungeon.rules.turns"

local function listing(trait, describe)
  return table.concat(lists.map(world.all(trait), describe), " ")
end

local function placed(thing)
  return ("%s@%d,%d"):format(thing.prototype.short, thing:cell())
end

local function contents(piece)
  return piece.pack.stacks[1] and piece.pack.stacks[1].item.short
end

local function wares(who)
  return table.concat(lists.map(trade.wares(who), function(item)
    return item.short
  end))
end

local function count(set)
  local total = 0
  for _ in pairs(set) do
    total = total + 1
  end
  return total
end

local function to_town()
  levels.conclude(1)
  turns.advance()
end

test("monsters, traps, loot and shops differ by seed, and not without `varied`", function(t)
  for _, varied in ipairs { true, false } do
    local seen = { monsters = {}, traps = {}, loot = {}, shops = {} }
    for seed = 1, 8 do
      t:start { seed = seed, setup = { level = 2, varied = varied } }
      seen.monsters[listing("creature", placed)], seen.traps[listing("trigger", placed)] = true, true
      seen.loot[listing("furniture", contents)] = true
      to_town()
      seen.shops[listing("creature", wares)] = true
    end
    for name, set in pairs(seen) do
      t:ok(varied and count(set) >= 3 or not varied and count(set) == 1, name)
    end
  end
end)

test("whatever the seed, everything has a tile of its own and the quest's things are there", function(t)
  for seed = 1, 30 do
    t:start { seed = seed, setup = { level = seed % 5 + 1 } }
    for _, place in ipairs { "creature", "trigger" } do
      for _, thing in ipairs(world.all(place)) do
        t:equal(tiles.get(place, thing:cell()), thing)
        t:ok(place == "trigger" or tiles.standable(thing:cell()))
      end
    end
    local wanted = ({ "snagtooth", "gaoler", "mummy", "gargoyle", "morvane" })[match.number]
    t:ok(listing("creature", placed):find(wanted), wanted)
  end
end)

test("the town's rumour is true of the next level, however the dice have fallen", function(t)
  t:start { seed = 4, setup = { level = 3 } }
  local told, monsters = match.rumour, listing("creature", placed)
  t:start { seed = 4, setup = { level = 2 } }
  t:command("end_turn", {})
  to_town()
  t:shows("Rumour: " .. told)
  levels.conclude(1)
  t:equal({ match.rumour, listing("creature", placed) }, { told, monsters })
end)

test("what is out of stock cannot be bought", function(t)
  local _, smith = board.draw(t, "B m")
  match.teams[1].bank, smith.creature.sold_out = 999, { prototypes.get "crossbow" }
  board.order(t, 1, 0)
  t:refused("buy", { item = "crossbow" }, "not_sold")
  t:command("buy", { item = "battle_axe" })
end)

test("after a level each survivor chooses one of three perks, and keeps it", function(t)
  to_town()
  local hero = match.turn.creature
  t:equal(#hero.creature.offered, 3)
  t:refused("choose_perk", { perk = "frenzied" }, "not_offered")
  hero.creature.offered[1] = prototypes.get "reckless"
  t:press "Begin"
  t:press "Reckless"
  t:equal(hero.creature.perks, {})
  t:press "Reckless"
  t:refused("choose_perk", { perk = "reckless" }, "not_offered")
  levels.conclude(1)
  t:equal({ figures.get(hero, "attack"), figures.get(hero, "defence") }, { 4, 1 })
  for _ = 1, 3 do
    levels.conclude(1)
    t:ok(not lists.contains(hero.creature.offered, prototypes.get "reckless"))
  end
end)

test("the town replaces a fallen hero, for the player who lost it", function(t)
  t:start { setup = { players = 4, animated = false } }
  t:refused("hire", { member = "wizard" }, "no_vacancy")
  combat.wound(match.teams[1].members[4], 99)
  t:refused("hire", { member = "wizard" }, "no_vacancy")
  to_town()
  t:refused("hire", { member = "wizard" }, "too_dear")
  t:refused("hire", { member = "dwarf" }, "no_vacancy")
  match.teams[1].bank = 300
  t:press "Hire a new Wizard: 250"
  local recruit = match.teams[1].members[4]
  t:equal({ recruit.owner.seat.number, match.teams[1].bank, board.count(recruit, "dagger") }, { 4, 50, 1 })
  t:hides "Hire a new"
  board.order(t, 17, 6)
  t:equal({ match.level.short, recruit:suspended() }, { "gaol", false })
end)
