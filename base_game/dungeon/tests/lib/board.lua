-- Boards drawn in text. A tile is every second character, and the wall on its right is the one after it.
-- A line of nothing but `-`, `=` and `~` holds the bottom walls of the line above.
local levels = require "dungeon.rules.levels"
local lists = require "core.rules.lists"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local objects = require "dungeon.rules.objects"
local packs = require "dungeon.rules.packs"
local tiles = require "dungeon.rules.tiles"
local turns = require "dungeon.rules.turns"

local board = {}

prototype "test_level" { info = { name = "Test" }, level = { wanderer = "goblin" } }
prototype "test_dummy" {
  extends = "any_creature",
  info = { name = "Dummy" },
  health = { max = 100 },
  creature = { attack = 0, defence = 0 },
  look = { cell = { 0, 1 } },
}

local THINGS = {
  B = "barbarian",
  D = "dwarf",
  E = "elf",
  W = "wizard",
  g = "goblin",
  a = "goblin_archer",
  o = "orc",
  k = "skeleton",
  d = "test_dummy",
  m = "smith",
  c = "chest",
  b = "barrel",
  T = "table",
  I = "pillar",
  p = "pit",
  O = "open_pit",
  s = "spear_trap",
  f = "falling_block",
  l = "lever",
  ["<"] = "arrival",
  [">"] = "exit",
}
local RIGHT = {
  ["|"] = "wall",
  ["+"] = "door",
  [":"] = "secret_door",
  ["!"] = "bars",
  [")"] = "curtain",
  ["]"] = "window",
  ["H"] = "portcullis",
  ["L"] = "locked_door",
}
local BOTTOM = { ["-"] = "wall", ["="] = "door", ["~"] = "secret_door" }

function board.layout(text, legend)
  local things, width, y = {}, 0, -1
  local function put(name, x)
    local wanted = type(name) == "table" and name or { name }
    local prototype = prototypes.get(wanted[1])
    local plays = prototype.creature and prototype.creature.controller == "player"
    table.insert(things, { prototype = prototype, x = x, y = y, team = wanted.team or plays and 1 or nil })
  end
  local indent = #text:match "^ *"
  for line in text:gmatch "[^\n]*%S" do
    line = line:sub(indent + 1)
    local walls = not line:find "[^-=~ ]"
    if not walls then y = y + 1 end
    for x = 0, math.floor((#line - 1) / 2) do
      local tile, edge = line:sub(2 * x + 1, 2 * x + 1), line:sub(2 * x + 2, 2 * x + 2)
      if walls then
        if BOTTOM[tile] then put(BOTTOM[tile] .. "_bottom", x) end
      elseif tile ~= "#" then
        put("flagstones", x)
        if tile ~= "." then put(legend and legend[tile] or assert(THINGS[tile], tile), x) end
        if RIGHT[edge] then put(RIGHT[edge] .. "_right", x) end
      end
      width = math.max(width, x + 1)
    end
  end
  return { width = width, height = y + 1, things = things }
end

-- Starts a game on the board, and returns its creatures in reading order. The first hero has 12 moves.
function board.draw(t, text, options)
  options = options or {}
  local setup = options.setup or {}
  if setup.animated == nil then setup.animated = false end
  t:start { seed = options.seed or 1, setup = setup }
  return board.redraw(text, options)
end

-- Another board in the same game, so that the dice go on from where they were.
function board.redraw(text, options)
  options = options or {}
  for _, team in ipairs(match.teams) do
    team.members = {}
  end
  levels.begin(prototypes.get(options.level or "test_level"), board.layout(text, options.legend))
  local creatures = world.all "creature"
  for _, who in ipairs(creatures) do
    if who.owner then table.insert(match.teams[who.team].members, who) end
  end
  turns.advance()
  board.moves(12)
  return unpack(creatures)
end

function board.moves(count)
  if match.turn then match.turn.rolled = count > 6 and { 6, count - 6 } or { count } end
end

function board.order(t, x, y, extra)
  extra = extra or {}
  t:command("order", { x = x, y = y, edge = extra.edge, how = extra.how }, match.turn.creature.owner)
end

function board.use(t, power, target)
  t:command("use", { power = prototypes.get(power), target = target }, match.turn.creature.owner)
end

function board.end_turn(t)
  t:command("end_turn", {}, match.turn.creature.owner)
  board.moves(12)
end

function board.at(thing)
  return { thing:cell() }
end

function board.put(name, x, y, traits)
  return objects.place { prototype = prototypes.get(name), x = x, y = y, traits = traits }
end

function board.give(holder, name, count)
  objects.give(holder, prototypes.get(name), count or 1)
end

function board.count(holder, name)
  return packs.count(holder, prototypes.get(name))
end

-- The short name of what is in a place of a tile.
function board.name(place, x, y)
  local thing
  if place == "right" or place == "bottom" then
    thing = tiles.wall(place, x, y)
  else
    thing = tiles.get(place, x, y)
  end
  return thing and (thing.prototype or thing).short
end

function board.conditions(who)
  return lists.map(who.creature.borne, function(borne)
    return borne.condition.short
  end)
end

function board.logged(text, fog)
  return lists.find(log.read(fog or 1), function(entry)
    return entry.text:find(text, 1, true)
  end)
end

-- How often a trial comes true.
function board.share(count, trial)
  local hits = 0
  for _ = 1, count do
    if trial() then hits = hits + 1 end
  end
  return hits / count
end

return board
