-- Each object of the content that no test of a rule already uses.
local board = require "dungeon.tests.lib.board"
local combat = require "dungeon.rules.combat"
local figures = require "dungeon.rules.figures"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local memory = require "dungeon.rules.memory"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"

local function words(text)
  local found = {}
  for word in text:gmatch "%S+" do
    found[#found + 1] = word
  end
  return found
end

-- Whether walking, sight and shots pass between (0, 0) and a neighbour.
local function passes(x, y)
  return { tiles.joined(0, 0, x, y), grid.sees(tiles.EYES, 0, 0, x, y), grid.sees(tiles.AIM, 0, 0, x, y) }
end

for edge, beyond in pairs { right = { 1, 0 }, bottom = { 0, 1 } } do
  test("each wall on a " .. edge .. " edge stops what it should", function(t)
    for names, want in pairs {
      ["wall door secret_door locked_door"] = { false, false, false },
      ["open_door passage raised_portcullis"] = { true, true, true },
      ["portcullis bars"] = { false, true, true },
      curtain = { true, false, true },
      window = { false, true, false },
    } do
      for _, name in ipairs(words(names)) do
        board.draw(t, "B .\n. .")
        board.put(name .. "_" .. edge, 0, 0)
        t:equal(passes(unpack(beyond)), want, name)
      end
    end
  end)

  test("each door on a " .. edge .. " edge opens in its own way", function(t)
    for name, opened in pairs { door = "open_door", secret_door = "passage", locked_door = "open_door" } do
      local hero = board.draw(t, "B .\n. .")
      board.give(hero, "iron_key")
      board.put(name .. "_" .. edge, 0, 0)
      if name == "secret_door" then board.order(t, 0, 0) end
      board.order(t, 0, 0, { edge = edge })
      t:equal(board.name(edge, 0, 0), opened .. "_" .. edge)
      t:equal(board.count(hero, "iron_key"), name == "locked_door" and 0 or 1)
    end
    board.draw(t, "B .\n. l")
    board.put("portcullis_" .. edge, 0, 0)
    board.order(t, 1, 1)
    t:equal(board.name(edge, 0, 0), "raised_portcullis_" .. edge)
  end)
end

test("every floor can be walked on, and a tile with none is rock", function(t)
  for _, floor in ipairs(prototypes.with "floor") do
    local hero = board.draw(t, "B . #")
    board.put(floor.name, 1, 0)
    board.order(t, 1, 0)
    t:equal({ board.at(hero), tiles.standable(2, 0) }, { { 1, 0 }, false }, floor.short)
  end
end)

test("each piece of furniture covers its footprint, and only tall ones block the view", function(t)
  local sizes = { table = 4, bookcase = 2, tomb = 2, altar = 2, bench = 2, stall = 2, sack = 0 }
  local tall = { bookcase = true, pillar = true, rubble = true }
  for _, piece in ipairs(prototypes.with "furniture") do
    board.draw(t, "B . . .\n. . . .")
    board.put(piece.name, 1, 0)
    local covered = 0
    for cell = 0, 7 do
      if not tiles.standable(cell % 4, math.floor(cell / 4)) then covered = covered + 1 end
    end
    local hides = not grid.sees(tiles.EYES, 0, 0, 3, 0) or nil
    t:equal({ covered, hides }, { sizes[piece.short] or 1, tall[piece.short] }, piece.short)
  end
end)

test("furniture holds its contents, draws a card, or is only scenery", function(t)
  local function search(name)
    local hero = board.draw(t, "B . .\n. . .")
    hero.pack.stacks, match.deck = {}, { prototypes.get "hoard" }
    board.put(name, 1, 0)
    if world.players()[1]:can("order", { x = 1, y = 0 }) then board.order(t, 1, 0) end
    return lists.map(hero.pack.stacks, function(stack)
      return stack.count .. " " .. stack.item.short
    end)
  end
  for names, want in pairs {
    chest = { "60 coin" },
    weapon_rack = { "1 dagger" },
    bench = { "1 healing_potion" },
    ["barrel crate table bookcase throne tomb altar"] = { "100 coin" },
    ["pillar rubble dry_fountain brazier statue stall tree well anvil"] = {},
  } do
    for _, name in ipairs(words(names)) do
      t:equal(search(name), want, name)
    end
  end
end)

local function find(t, treasure, picture)
  local creatures = { board.draw(t, picture or "B . . .") }
  board.put("barrel", 1, 0, { furniture = { treasure = treasure } })
  board.order(t, 1, 0)
  return unpack(creatures)
end

test("each card of gold or potion gives what it says", function(t)
  for card, want in pairs {
    loose_change = { "coin", 25 },
    fat_purse = { "coin", 50 },
    hoard = { "coin", 100 },
    red_flask = { "healing_potion", 1 },
    amber_flask = { "strength_potion", 1 },
    grey_flask = { "stoneskin_potion", 1 },
    blue_flask = { "haste_potion", 1 },
  } do
    t:equal(board.count(find(t, card), want[1]), want[2], card)
  end
end)

test("a dart wounds, spores poison, and a blessing adds to the body", function(t)
  t:equal(find(t, "hidden_dart").health.left, 7)
  t:equal(board.conditions(find(t, "foul_spores")), { "poisoned" })
  t:equal(find(t, "kings_blessing").health.max, 9)
end)

test("a field kit serves the friends nearby, and an old chart shows far rooms and their traps", function(t)
  local party = { find(t, "field_kit", "B . D . . . . E") }
  t:equal(
    lists.map(party, function(hero)
      return board.count(hero, "healing_potion")
    end),
    { 1, 1, 0 }
  )
  local hero = find(t, "old_chart", "B . .|. p")
  local pit = memory.recall(memory.of(tiles.get("trigger", 4, 0)), hero.creature.fog)
  t:equal({ grid.explored(hero.creature.fog, 3, 0), pit and pit.info.name }, { true, "Pit trap" })
end)

test("the king's blade adds 3 attack, and a wizard can wear the warding cloak", function(t)
  local hero, wizard = board.draw(t, "B W")
  hero.pack.stacks = {}
  board.give(hero, "kings_blade")
  board.give(wizard, "warding_cloak")
  t:equal({ figures.get(hero, "attack"), figures.get(wizard, "defence") }, { 4, 3 })
end)

test("a waystone carries its user across the barrow", function(t)
  t:start { setup = { level = 3, animated = false } }
  local hero = match.turn.creature
  local stone = lists.find(world.all "trigger", function(trigger)
    return trigger.prototype.short == "waystone"
  end)
  hero:set_position(stone:cell())
  sight.look(hero)
  board.order(t, board.at(stone)[1], board.at(stone)[2], { how = "underfoot" })
  t:ok(hero:distance(25, 4) <= 1)
end)

test("the kings' seal raises two skeletons, once", function(t)
  local hero = board.draw(t, "B S . .\n. . . .", { legend = { S = "kings_seal" } })
  for _, want in ipairs { 2, 0 } do
    board.order(t, 1, 0)
    local raised = lists.filter(world.all "creature", function(who)
      return who ~= hero
    end)
    t:equal(#raised, want)
    for _, skeleton in ipairs(raised) do
      combat.wound(skeleton, 9)
    end
    board.order(t, 0, 0)
  end
end)

test("the armourer and the apothecary sell their wares", function(t)
  for merchant, ware in pairs { armourer = "plate_armour", apothecary = "antidote" } do
    local hero = board.draw(t, "B M", { legend = { M = merchant } })
    match.teams[1].bank = 1000
    board.order(t, 1, 0)
    t:command("buy", { item = ware })
    t:equal(board.count(hero, ware), 1)
  end
end)

test("a skeleton archer shoots from afar, and a cultist casts", function(t)
  board.draw(t, "B . .!. A", { legend = { A = "skeleton_archer" } })
  board.end_turn(t)
  t:ok(
    board.logged "Skeleton archer wounds Barbarian" or board.logged "Skeleton archer fails to wound Barbarian"
  )
  board.draw(t, "B . .!. C", { legend = { C = "cultist" } })
  board.end_turn(t)
  t:ok(board.logged "Cultist casts")
end)

test("every level of every campaign opens, with the team on the board and the screen drawn", function(t)
  for _, campaign in ipairs(prototypes.with "campaign") do
    for number, level in ipairs(campaign.campaign.levels) do
      t:start { setup = { campaign = campaign, level = number } }
      t:equal({ match.level, match.turn.creature:suspended() }, { level, false })
      t:shows(level.info.name)
    end
  end
end)
