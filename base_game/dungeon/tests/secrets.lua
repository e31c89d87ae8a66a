-- Two worlds that differ only in what a team has not seen must give it the same routes, hints and bot.
local board = require "dungeon.tests.lib.board"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local objects = require "dungeon.rules.objects"
local plans = require "dungeon.rules.plans"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"

local PLAIN = [[
  . . . .|. . .
  B D . .|. . .
  . . c .|. . .
  - = - - - - -
  . . . . . . .]]
local FULL_OF_SECRETS = [[
  . . p .:. o >
  B D . s|c # .
  f . c .|. g .
  - = ~ - - - -
  . . O . k . l]]

local function every_hint()
  local hints, width, height = {}, grid.size()
  for y = 0, height - 1 do
    for x = 0, width - 1 do
      for _, extra in ipairs {
        {},
        { edge = "right" },
        { edge = "bottom" },
        { how = "jump" },
        { how = "disarm" },
      } do
        local plan, code, message = plans.make { x = x, y = y, edge = extra.edge, how = extra.how }
        hints[#hints + 1] = plan and { plan.verb, plan.text, plan.route, plan.beyond } or { code, message }
      end
    end
  end
  return hints
end

test("no route, hint or refusal gives away a hidden trap, a secret door or an unseen room", function(t)
  board.draw(t, PLAIN)
  local plain = every_hint()
  board.draw(t, FULL_OF_SECRETS)
  t:equal(every_hint(), plain)

  board.order(t, 0, 1)
  board.end_turn(t)
  board.end_turn(t)
  t:fails(function()
    t:equal(every_hint(), plain)
  end, "but wanted")
end)

test("what changes out of sight is remembered as it was", function(t)
  local hero = board.draw(t, ". . B . c\n  - - -\n.|. . . .\n")
  board.put("curtain_right", 2, 0)
  hero:set_position(4, 1)
  sight.look(hero)
  hero:set_position(1, 1)
  board.put("curtain_right", 1, 1)
  local before = every_hint()
  t:equal(grid.visible(1, 0, 0) or grid.visible(1, 4, 0) or grid.visible(1, 3, 1), false)
  board.put("rubble", 3, 1)
  board.put("goblin", 4, 1)
  objects.remove(tiles.get("furniture", 4, 0))
  t:equal(every_hint(), before)
end)

test("a door that a rival opens out of sight is still shut to the team", function(t)
  local options =
    { setup = { campaign = "rivals" }, legend = { D = { "dwarf", team = 2 }, R = "scrying_rune" } }
  board.draw(t, ".)R . B .+D", options)
  board.order(t, 1, 0)
  board.order(t, 0, 0, { how = "walk" })
  board.end_turn(t)
  board.order(t, 4, 0, { edge = "right" })
  board.end_turn(t)
  t:equal(board.name("right", 4, 0), "open_door_right")
  t:equal(plans.make({ x = 4, y = 0, edge = "right" }).text, "Walk 4, then open the door")
end)

test("the bot plays two such worlds alike until it has seen them differ", function(t)
  local function trail(secrets)
    local top = secrets and "B . . . . . . . . . . . . . . .|c >" or "B . . . . . . . . . . . . . . .|. ."
    local walls = "- - - - - - - - - - - - - - - =    "
    local bottom = secrets and "> c c g . . . . . . . . . . .|. . ." or ". . . . . . . . . . . . . . .|. . ."
    local hero = board.draw(t, top .. "\n" .. walls .. "\n" .. bottom, { setup = { animated = true } })
    t:bots()
    local cells = {}
    t:wait(500, function()
      cells[#cells + 1] = { match.round, hero:cell() }
      return board.name("bottom", 15, 0) ~= "door_bottom"
    end)
    return cells
  end
  local plain = trail(false)
  t:ok(#plain > 15)
  t:equal(trail(true), plain)
end)

test("the bot walks into a hidden trap like anyone else", function(t)
  local hero = board.draw(t, "B p . .+.\n. . . . #")
  t:bots()
  t:wait(20, function()
    return lists.contains(board.conditions(hero), "in_pit")
  end)
end)

test("the screen shows nothing of a hidden trap", function(t)
  board.draw(t, "B . p . d")
  t:click(2, 0)
  t:shows "Walk 2"
  t:hides "Pit"
end)
