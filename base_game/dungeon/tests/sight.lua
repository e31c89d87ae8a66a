local board = require "dungeon.tests.lib.board"
local levels = require "dungeon.rules.levels"
local match = require "dungeon.rules.match"
local memory = require "dungeon.rules.memory"
local plans = require "dungeon.rules.plans"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"
local turns = require "dungeon.rules.turns"

local function sees(x1, y1, x2, y2)
  return grid.sees(tiles.EYES, x1, y1, x2, y2)
end

test("walls block walking, sight and shots, each separately", function(t)
  for wall, want in pairs {
    [" "] = { true, true, true },
    ["|"] = { false, false, false },
    ["!"] = { false, true, true },
    ["]"] = { false, true, false },
    [")"] = { true, false, true },
  } do
    board.draw(t, "B ." .. wall .. ". .")
    t:equal({ tiles.joined(1, 0, 2, 0), sees(0, 0, 3, 0), grid.sees(tiles.AIM, 0, 0, 3, 0) }, want, wall)
  end
end)

test("grazing one corner passes, and a closed corner blocks", function(t)
  board.draw(t, "B #\n. .")
  t:equal(sees(0, 0, 1, 1), true)
  board.redraw "B #\n# ."
  t:equal(sees(0, 0, 1, 1), false)
end)

test("creatures block shots but not the view", function(t)
  local hero, _, far = board.draw(t, "B d . d\n. . . .")
  hero.pack.stacks = {}
  board.give(hero, "crossbow")
  t:equal({ far:visible_to(1), sight.can_strike(hero, far) }, { true, false })
  board.order(t, 1, 1)
  t:equal(sight.can_strike(hero, far), true)
end)

test("half of a table may be seen", function(t)
  board.draw(t, "B T .\n-   -\n. . .", {})
  board.put("wall_bottom", 1, 0)
  t:equal({ grid.visible(1, 1, 0), grid.visible(1, 2, 1) }, { true, false })
  t:ok(memory.at(1, "furniture", 2, 1))
end)

test("sight belongs to the team, the player or the creature, as the setting says", function(t)
  for setting, want in pairs { team = { true, true }, player = { false, true }, creature = { false, false } } do
    t:start { setup = { sight = setting, players = 2, animated = false } }
    local barbarian, dwarf, elf = unpack(match.teams[1].members)
    levels.begin(prototypes.get "test_level", board.layout "< . . .|.|.")
    dwarf:set_position(4, 0)
    elf:set_position(5, 0)
    t:equal({ sight.notices(barbarian, dwarf), sight.notices(barbarian, elf) }, want, setting)
  end
end)

local SIZE = 7

local function maze()
  local lines = {}
  for y = 0, SIZE - 1 do
    local line, under = "", ""
    for x = 0, SIZE - 1 do
      local special = x == 0 and y == 0 and "B" or x == 3 and y == 3 and "g"
      local tile, wall = math.random(12), math.random(14)
      line = line
        .. (special or tile == 1 and "#" or tile == 2 and "I" or ".")
        .. (("||!)]"):sub(wall, wall) .. " "):sub(1, 1)
      under = under .. (math.random(6) == 1 and "- " or "  ")
    end
    lines[#lines + 1] = line .. "\n" .. under
  end
  return table.concat(lines, "\n")
end

local function blocks(what, a, b)
  if not (grid.get(tiles.FLOOR, a.x, a.y) and grid.get(tiles.FLOOR, b.x, b.y)) then return true end
  local wall = tiles.wall(tiles.edge(a, b))
  return wall ~= nil and wall.wall[what]
end

-- Whether the line between two centres passes through the inside of an edge that blocks sight.
local function pierces(x1, y1, x2, y2)
  for axis = 1, 2 do
    local u1, v1, u2, v2 = x1, y1, x2, y2
    if axis == 2 then
      u1, v1, u2, v2 = y1, x1, y2, x2
    end
    for u = math.min(u1, u2), math.max(u1, u2) - 1 do
      local crossing = v1 + (v2 - v1) * (u + 0.5 - u1) / (u2 - u1)
      local v = math.floor(crossing + 0.5)
      local a, b = { x = u, y = v }, { x = u + 1, y = v }
      if axis == 2 then
        a, b = { x = v, y = u }, { x = v, y = u + 1 }
      end
      if math.abs(crossing - v) < 0.499 and blocks("blocks_sight", a, b) then return true end
    end
  end
  return false
end

test("on random boards, sight is the same both ways and never passes a blocking edge", function(t)
  local seen, hidden = 0, 0
  board.draw(t, "B")
  for _ = 1, 25 do
    local text = maze()
    board.redraw(text)
    for a = 0, SIZE * SIZE - 1 do
      local x1, y1 = a % SIZE, math.floor(a / SIZE)
      for b = a + 1, tiles.standable(x1, y1) and SIZE * SIZE - 1 or 0 do
        local x2, y2 = b % SIZE, math.floor(b / SIZE)
        local clear = sees(x1, y1, x2, y2)
        if tiles.standable(x2, y2) then t:equal(sees(x2, y2, x1, y1), clear, text) end
        if clear then t:equal(pierces(x1, y1, x2, y2), false, text) end
        if a == 0 then t:equal(grid.visible(1, x2, y2), clear, text) end
        seen, hidden = seen + (clear and 1 or 0), hidden + (clear and 0 or 1)
      end
    end
  end
  t:ok(seen > 1000 and hidden > 1000, "the boards were too open or too closed to show anything")
end)

test("on random boards, neither hero nor monster walks through a blocking edge", function(t)
  local steps = { hero = 0, monster = 0 }
  board.draw(t, "B", { setup = { animated = true } })
  for _ = 1, 40 do
    local text = maze()
    local hero, goblin = board.redraw(text)
    goblin:configure("creature", { attack = 0 })
    hero:configure("creature", { attack = 0 })
    hero.pack.stacks = {}
    for _ = 1, 60 do
      local order = { x = math.random(0, SIZE - 1), y = math.random(0, SIZE - 1) }
      if not turns.waiting() then
        t:ticks(1)
      elseif plans.make(order) then
        t:command("order", order)
      elseif math.random(6) == 1 then
        t:command "end_turn"
      end
      local walk = match.turn and match.turn.walk
      for i = 2, walk and walk.at or 0 do
        local from, to = walk.route[i - 1], walk.route[i]
        t:equal(math.abs(from.x - to.x) + math.abs(from.y - to.y), 1, text)
        t:equal({ blocks("blocks_walking", from, to), board.name("furniture", to.x, to.y) }, { false }, text)
      end
      local mover = walk and (match.turn.creature == hero and "hero" or "monster")
      if mover then steps[mover] = steps[mover] + 1 end
    end
  end
  t:ok(steps.hero > 200 and steps.monster > 20, "too little walking to show anything")
end)
