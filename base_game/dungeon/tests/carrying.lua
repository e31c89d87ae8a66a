local board = require "dungeon.tests.lib.board"
local combat = require "dungeon.rules.combat"
local figures = require "dungeon.rules.figures"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"
local trade = require "dungeon.rules.trade"
local treasure = require "dungeon.rules.treasure"

test("a stack is 100 coins or 6 potions, and what does not fit goes in a sack", function(t)
  local hero = board.draw(t, "B .")
  board.give(hero, "healing_potion", 7)
  t:equal(#hero.pack.stacks, 3)
  board.give(hero, "coin", 650)
  t:equal({ board.count(hero, "coin"), board.count(tiles.get("furniture", 0, 0), "coin") }, { 600, 50 })
end)

test("what does not fit stays in the furniture", function(t)
  local hero = board.draw(t, "B c")
  board.give(hero, "coin", 780)
  board.order(t, 1, 0)
  t:equal({ board.count(hero, "coin"), board.count(tiles.get("furniture", 1, 0), "coin") }, { 800, 40 })
end)

test("gear works once picked up, so a second for the same slot means choosing", function(t)
  local hero = board.draw(t, "B c")
  local chest = tiles.get("furniture", 1, 0)
  board.give(chest, "helmet")
  board.give(chest, "battle_axe")
  board.order(t, 1, 0)
  t:equal({ figures.get(hero, "defence"), figures.get(hero, "attack") }, { 3, 3 })
  t:command("take", { item = "battle_axe" })
  t:equal(
    { figures.get(hero, "attack"), board.count(hero, "broadsword"), board.count(chest, "broadsword") },
    { 4, 0, 1 }
  )
end)

test("with spares allowed, gear is carried, and equipped by an action", function(t)
  local hero = board.draw(t, "B .", { setup = { gear = "spares" } })
  board.give(hero, "battle_axe")
  t:equal(figures.get(hero, "attack"), 3)
  t:command("equip", { item = "battle_axe" })
  t:equal({ figures.get(hero, "attack"), board.count(hero, "broadsword") }, { 4, 1 })
  t:refused("equip", { item = "broadsword" }, "acted")
end)

test("the wizard may carry armour but not wear it", function(t)
  local wizard = board.draw(t, "W .")
  board.give(wizard, "helmet")
  t:equal({ board.count(wizard, "helmet"), figures.get(wizard, "defence") }, { 1, 2 })
  t:refused("equip", { item = "helmet" }, "cannot_wear")
end)

test("each piece of gear has its price and its figures", function(t)
  local hero = board.draw(t, "B .")
  for name, want in pairs {
    dagger = { 25, 1, 2, 1 },
    staff = { 100, 2, 2, 1.5 },
    short_sword = { 150, 2, 2, 1 },
    broadsword = { 250, 3, 2, 1 },
    long_sword = { 350, 3, 2, 1.5 },
    crossbow = { 350, 2, 2, 12 },
    battle_axe = { 450, 4, 2, 1 },
    helmet = { 125, 1, 3, 1 },
    shield = { 150, 1, 3, 1 },
    chain_mail = { 500, 1, 3, 1 },
    plate_armour = { 850, 1, 4, 1 },
    tools = { 250, 1, 2, 1 },
  } do
    hero.pack.stacks = {}
    board.give(hero, name)
    local get = figures.get
    local price = prototypes.get(name).equipment.price
    t:equal({ price, get(hero, "attack"), get(hero, "defence"), get(hero, "range") }, want, name)
  end
end)

test("team-mates swap items for free, while they stand side by side", function(t)
  local hero, dwarf = board.draw(t, "B . . D")
  t:refused("give", { item = "broadsword" }, "no_partner")
  board.order(t, 3, 0)
  t:command("give", { item = "broadsword" })
  t:equal(
    { board.count(hero, "short_sword"), board.count(dwarf, "broadsword"), match.turn.acted },
    { 1, 1, false }
  )
  board.order(t, 0, 0)
  t:refused("take", { item = "broadsword" }, "no_partner")
end)

test("a merchant sells from the bank, takes the old in part exchange, and buys at half price", function(t)
  local hero = board.draw(t, "B . m")
  board.order(t, 2, 0)
  t:refused("buy", { item = "battle_axe" }, "too_dear")
  t:refused("buy", { item = "helmet" }, "not_sold")
  t:refused("take", { item = "dagger" }, "no_partner")
  match.teams[1].bank = 400
  t:command("buy", { item = "battle_axe" })
  t:equal({ match.teams[1].bank, board.count(hero, "broadsword") }, { 400 - 450 + 125, 0 })
  t:command("sell", { item = "battle_axe" })
  t:equal({ match.teams[1].bank, hero.pack.stacks }, { 75 + 225, {} })
end)

test("the dead leave a sack, which goes when it is emptied", function(t)
  local hero, chief = board.draw(t, "B . S", { legend = { S = "snagtooth" } })
  combat.wound(chief, 9)
  board.order(t, 2, 0)
  t:equal({ board.count(hero, "coin"), board.name("furniture", 2, 0) }, { 75 })
end)

test("furniture is searched once, and not with an enemy in sight", function(t)
  local hero, dummy = board.draw(t, "c B . d")
  t:refused("order", { x = 0, y = 0 }, "enemy_in_sight")
  combat.wound(dummy, 100)
  board.order(t, 0, 0)
  t:equal(match.turn.acted, true)
  board.end_turn(t)
  board.order(t, 0, 0)
  t:equal({ board.count(hero, "coin"), match.turn.acted }, { 60, false })
end)

test("the deck is 8 of gold, 6 potions, 4 hazards and 6 monsters, and only bad cards go back", function(t)
  local kinds = { gold = 0, potion = 0, hazard = 0, monster = 0 }
  for _, card in ipairs(match.deck) do
    local gives = card.treasure.gives[1]
    local kind = gives and (gives.item.equipment.currency and "gold" or "potion")
      or card.short == "wandering_monster" and "monster"
      or "hazard"
    kinds[kind] = kinds[kind] + 1
  end
  t:equal(kinds, { gold = 8, potion = 6, hazard = 4, monster = 6 })
  for _ = 1, 300 do
    treasure.draw()
  end
  t:equal(#match.deck, 10)
end)

test("every treasure can be placed by hand, and does something", function(t)
  board.draw(t, "B")
  for _, card in ipairs(prototypes.with "treasure") do
    local hero = board.redraw "B . . .|."
    board.put("barrel", 1, 0, { furniture = { treasure = card } })
    board.order(t, 1, 0)
    local felt = #hero.pack.stacks > 1 or hero.health.left ~= 8 or #hero.creature.borne > 0
    t:ok(felt or #world.all "creature" > 1 or grid.explored(1, 4, 0), card.short)
    t:equal(#match.deck, 24)
  end
end)

test("a fountain heals once", function(t)
  local hero = board.draw(t, "B F", { legend = { F = "fountain" } })
  hero.health.left = 1
  board.order(t, 1, 0)
  t:equal(hero.health.left, 5)
  t:refused("order", { x = 1, y = 0 }, "blocked")
end)

local function inventory()
  local counts = { coin = match.teams[1].bank }
  for _, holder in ipairs(world.all "pack") do
    for _, stack in ipairs(holder.pack.stacks) do
      counts[stack.item.short] = (counts[stack.item.short] or 0) + stack.count
    end
  end
  return counts
end

local function any(list)
  return list[math.random(#list)]
end

local function check_pack(t, who, spares)
  t:ok(#who.pack.stacks <= figures.get(who, "capacity"), "over capacity")
  local used = {}
  for _, stack in ipairs(who.pack.stacks) do
    t:ok(stack.count >= 1 and stack.count <= stack.item.equipment.stack, "a bad stack")
    for _, slot in ipairs(stack.worn and stack.item.equipment.slots or {}) do
      t:ok(not used[slot], "two things worn on " .. slot .. (spares and ", with spares" or ""))
      used[slot] = true
    end
  end
end

for _, gear in ipairs { "worn", "spares" } do
  test(
    "no item or coin is made or lost by trading, dropping, leaving or dying, with gear " .. gear,
    function(t)
      local items, moved = prototypes.with "equipment", 0
      for seed = 1, 12 do
        local heroes =
          { board.draw(t, "B D . >\nE W f .\n. c . .", { seed = seed, setup = { gear = gear } }) }
        for _ = 1, 45 do
          local item = any(items)
          board.give(any(heroes), item.name, math.random(item.equipment.stack))
        end
        local before = inventory()
        tiles.get("furniture", 1, 2).furniture.searched = true
        for _ = 1, 120 do
          if not match.turn then break end
          local who, partner, player = match.turn.creature, trade.partner(), world.players()[1]
          local name = any { "order", "order", "give", "give", "take", "take", "drop", "equip", "end_turn" }
          local stacks = (name == "take" and partner or who).pack.stacks
          local args = name == "order" and { x = math.random(0, 3), y = math.random(0, 2) } or {}
          if name ~= "order" and name ~= "end_turn" and #stacks > 0 then args.item = any(stacks).item end
          if name == "give" or name == "drop" then args.count = math.random(120) end
          if player:can(name, args) then
            t:command(name, args)
            moved = moved + (args.item and 1 or 0)
          end
          local victims = lists.filter(sight.creatures(), function(other)
            return other ~= match.turn.creature
          end)
          if #victims > 0 and math.random(60) == 1 then combat.wound(any(victims), 99) end
          t:equal(inventory(), before, "seed " .. seed .. ", after " .. name)
          for _, hero in ipairs(sight.creatures()) do
            check_pack(t, hero, gear == "spares")
          end
        end
      end
      t:ok(moved > 100, "too few items changed hands to show anything")
    end
  )
end
