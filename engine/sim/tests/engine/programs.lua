-- What every random program starts with: definitions to use, and a way to hold and read whatever it is given.
-- selene: allow(unscoped_variables)
kit = {}

local saved = state { held = {}, things = {}, seen = {}, said = "" }
kit.saved = saved

kit.MOOD = { calm = {}, angry = {}, ways = { { 0, 1 }, { 1, 0 }, { 1, 0 } } }
kit.WEAK = { __mode = "v" }
kit.Box = class "box"

layer "rock" { remembered = true }
layer "edge" {}
layer "ground" { holds = "prototypes", remembered = true }
vision "eyes" { blocked_by = "rock", edges = "edge" }
navigation "walk" { blocked_by = "rock", directions = 8 }
navigation "creep" { blocked_by = "rock", edges = "edge" }
navigation "wade" {
  reads = "rock",
  radius = 2,
  params = { mud = 2 },
  leaps = { { 2, 0 } },
  step = function(_, _, x, y, params)
    return grid.get("rock", x, y) == 0 or params.mud
  end,
}

event "ping" {}
event "echo" { fields = { n = 0 } }
trait "gun" {
  config = { damage = 1, range = field.integer { 2, max = 9 }, kinds = { "shot" } },
  state = { heat = 0, target = false },
  tick = function(self)
    self.gun.heat = self.gun.damage
  end,
}
trait "frail" { on = {
  ping = function(self)
    self:despawn()
  end,
} }
trait "bag" {
  config = { size = 3 },
  state = { items = {} },
  on = {
    ping = function(self, data)
      data.size = self.bag.size
    end,
  },
}
prototype "archer" {
  gun = {},
  mover = { navigation = "walk", speed = 30, radius = 0.3 },
  sight = { vision = "eyes" },
}
prototype "knight" {
  extends = "archer",
  gun = { damage = 4 },
  bag = {},
  mover = { navigation = "creep", radius = 0 },
}
prototype "frog" { frail = {}, bag = {}, mover = { navigation = "wade", speed = 9 } }
prototype "hall" { body = { width = 2, height = 2, blocks = "rock" }, sight = { radius = 3 }, gun = {} }
prototype "cart" { body = { blocks = "rock" }, mover = { navigation = "walk", speed = 12 } }
prototype "captain" { seat = {}, bag = {} }
kit.ARMED, kit.FOES = query { with = "gun" }, query { team = "other", visible = true }

command "fire" {
  args = { at = field.entity(), power = field.number { 1, min = 0 } },
  check = function(_, args)
    if args.power > 3 then return "too_much" end
  end,
  apply = function(_, args)
    if args.at then args.at:emit "ping" end
  end,
}
bot "idler" {
  state = { turns = 0 },
  think = function(memory)
    memory.turns = memory.turns + 1
  end,
}
visual "spark" {}

kit.pair = memo(function(key)
  return { key, {} }, {}
end)
kit.counter = memo(function()
  local count = 0
  return function()
    count = count + 1
    return count
  end
end)
kit.words = memo(function()
  return ("a b c d e f"):gmatch "%a"
end)
kit.chain = memo(function(n)
  return n > 0 and { kit.chain(n - 1) } or {}
end)
kit.inverse = memo(function(n)
  return 1 / n
end)

-- Some programs bring the libraries in libraries/lib.
if pcall(require, "kinds") then
  kit.Kind, kit.Alarms, kit.Maze = require "kinds", require "alarms", require "maze"
  kit.Fish, kit.maze, kit.school = kit.Kind:extend "fish", kit.Maze.new(8), kit.Kind:new { {}, {} }
  kit.meddle = function(from, to)
    kit.Alarms.after(1, type)
    return tostring(kit.Fish:new().count) .. table.concat({ kit.maze:search(from, to) }, " ")
  end
  kit.pondered = memo(function(from, to)
    return kit.meddle(from, to) .. (from > 1 and kit.pondered(from - 1, to) or ""), kit.Fish:new()
  end)
  command "ponder" {
    args = { from = 1, to = 1 },
    check = function(_, args)
      return "pondered", kit.meddle(args.from, args.to)
    end,
    apply = function() end,
  }
  navigation "roam" {
    reads = "rock",
    step = function()
      return 1 + kit.Fish:new().count
    end,
  }
end

--- A closure that shares a local with another.
---@param held any
---@return function, function
function kit.callbacks(held)
  local calls = 0
  return function()
    calls = calls + 1
  end, function()
    saved.held[calls % 8 + 1] = type(held) == "table" and held or { calls }
  end
end

local function note(text)
  saved.said = saved.said:sub(-300) .. " " .. tostring(text)
end

for _, name in ipairs { "entered_cell", "arrived", "blocked", "spawned", "despawned", "ping", "echo" } do
  on(name, function(data, entity)
    note(name .. tostring(entity) .. tostring(rawget(data, "x")))
  end)
end

-- Scripts keep what they are given in their locals, and note it once they have waited.
kit.nap = script "nap" {
  run = function(held, ticks)
    wait(ticks)
    note(held)
    return held
  end,
}
kit.ear = script "ear" {
  run = function(entity, event)
    for turn = 1, 3 do
      local data, addressed = wait_for(event, entity)
      note(turn .. tostring(addressed) .. tostring(rawget(data, "n")))
    end
  end,
}
kit.rummage = script "rummage" {
  run = function(over, ...)
    for key, value in pairs(over) do
      local first, result = wait_any {
        late = 3,
        ping = "ping",
        woke = kit.nap:start(value, 2),
        gone = function()
          return rawget(over, key) == nil
        end,
      }
      note(first .. tostring(key) .. tostring(result) .. select("#", ...))
    end
  end,
}
kit.follow = script "follow" {
  run = function(_, other)
    local result = wait_for(other)
    note(result)
  end,
}

---@param place integer
---@param run function
function kit.try(place, run)
  local results = table.pack(pcall(run))
  for index = 1, results.n do
    local value = results[index]
    note(value)
    if getmetatable(value) == "entity" then
      saved.things[place] = value
    elseif type(value) == "table" then
      saved.held[(place + index) % 8 + 1] = value
    end
  end
end

local READ = { "damage", "range", "heat", "kinds", "size", "speed", "width", "radius", "team", "owner" }

local function describe(value, depth, out)
  out[#out + 1] = tostring(value) .. ":" .. tostring(getmetatable(value))
  if type(value) ~= "table" or depth == 0 or getmetatable(value) == "handle" then return end
  local known = { kit.MOOD.calm, kit.MOOD.angry, kit.MOOD.ways[3], kit.pair(1)[2], kit.chain(2), kit.pair(1) }
  out[#out + 1] = #value .. tostring(table.find(known, value)) .. tostring(table.isfrozen(value))
  for _, name in ipairs(READ) do
    out[#out + 1] = tostring(value[name])
  end
  for key, item in pairs(value) do
    out[#out + 1] = tostring(key)
    describe(item, depth - 1, out)
  end
  if getmetatable(value) == "entity" then
    local x, y = value:position()
    out[#out + 1] = ("%s %s %s %s"):format(x, y, value:moving(), value:visible_to(1))
  end
end

--- Notes all that can be read of what is held, so that a load that changes any of it changes the hash.
function kit.observe()
  for _, list in ipairs { saved.held, saved.things } do
    for place = 1, 8 do
      local out = {}
      describe(list[place], 2, out)
      saved.seen[place + (list == saved.held and 0 or 8)] = table.concat(out, " ")
    end
  end
end

game {
  bot = "idler",
  start = function()
    grid.resize(8, 8)
    saved.things[7], saved.things[8] =
      world.add_player("captain", { team = 1 }), world.add_player { bot = "idler" }
    for place, name in ipairs { "archer", "knight", "frog", "hall", "cart", "archer" } do
      saved.things[place] =
        world.spawn(name, { x = place, y = place % 3 * 3, owner = saved.things[7 + place % 2] })
      saved.held[place] = { place }
    end
  end,
}
