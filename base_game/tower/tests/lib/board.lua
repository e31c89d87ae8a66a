-- Boards drawn in text, top row first, from column 0 of the site. Columns here count from 0 at its left edge.

local pieces = require "tower.rules.pieces"
local run = require "tower.rules.run"
local shell = require "tower.rules.shell"
local site = require "tower.rules.site"
local wizard = require "tower.rules.wizard"

local ROOMS = {
  I = "spire",
  ["["] = "buttress",
  ["<"] = "wide_buttress",
  T = "turret",
  M = "gold_mine",
  B = "barracks",
  S = "slot",
}

local board = {}

-- A new game in which this tower stands, already paid for. A small letter is a room with a stair.
function board.draw(t, picture, gold)
  t:start { seed = 1, setup = { menu = false, map = false, gold = gold or 500 } }
  local rows = {}
  for row in picture:gmatch "%S+" do
    table.insert(rows, 1, row)
  end
  for y, row in ipairs(rows) do
    for column = 0, #row - 1 do
      local letter = row:sub(column + 1, column + 1)
      if ROOMS[letter:upper()] then board.add(ROOMS[letter:upper()], column, y - 1) end
      if letter:find "%l" then board.add("stair", column, y - 1) end
    end
  end
  board.settle()
end

function board.add(name, column, y)
  return pieces.spawn(prototypes.get(name), site.LEFT + column, y)
end

function board.learn_everything()
  wizard.get().learning.known = prototypes.with "research"
  wizard.get().learning.blueprints = prototypes.with "tower_rare"
end

-- Begins the build phase again, so that what has been added is no part of the draft.
function board.settle()
  run.enter "build"
end

-- The tower as `draw` would take it.
function board.picture()
  local shapes = { buttress = "[]", wide_buttress = "<=>" }
  for letter, name in pairs(ROOMS) do
    shapes[name] = shapes[name] or letter
  end
  local rows, _, top = {}, wizard.perch()
  for y = top - 1, 0, -1 do
    local row = ""
    for x = site.LEFT, site.RIGHT do
      local room = pieces.at("room", x, y)
      local part = room and x - room:cell() + 1
      local letter = room and shapes[room.prototype.short]:sub(part, part) or "."
      row = row .. (grid.get(site.STAIRS, x, y) ~= 0 and letter:lower() or letter)
    end
    rows[#rows + 1] = row:match "^(.-)%.*$"
  end
  return table.concat(rows, " ")
end

-- From the wizard's row down: `o` can be crawled, `#` is a room.
function board.shell(columns)
  local rows, _, top = {}, wizard.get():cell()
  for y = top, 0, -1 do
    local row = ""
    for x = site.LEFT, site.LEFT + columns - 1 do
      row = row .. (site.solid(x, y) and "#" or shell.contains(x, y) and "o" or ".")
    end
    rows[#rows + 1] = row
  end
  return rows
end

function board.at(column, y, more)
  local args = more or {}
  args.x, args.y = site.LEFT + column, y
  return args
end

function board.piece(name, column, y)
  return board.at(column, y, { piece = name })
end

function board.room(column, y)
  return pieces.at("room", site.LEFT + column, y)
end

function board.where(entity)
  local x, y = entity:cell()
  return { x - site.LEFT, y }
end

-- Steps to the wizard by a navigation, or nil.
function board.steps(navigation, column, y)
  local route = grid.path(navigation, site.LEFT + column, y, wizard.get():cell())
  return route and #route - 1
end

-- Starts an attack in which these are the only enemies: { name, column, y }, each of which stands still if `still` is set.
function board.attack(t, attackers)
  local spawned = {}
  for index, attacker in ipairs(attackers) do
    spawned[index] = world.spawn(attacker[1], board.at(attacker[2], attacker[3]))
    if attacker.still then spawned[index]:configure("enemy", { speed = 0 }) end
  end
  t:ok(run.phase() == "build")
  run.enter "attack"
  return unpack(spawned)
end

return board
