-- What `bench runaways` runs: a random world, and a loop of one call with random arguments.
local saved = state { world = "", side = 0, text = "", count = 0, call = 1, seed = 0, turns = 0 }

layer "rock" { remembered = true }
vision "eyes" { blocked_by = "rock" }
navigation "walk" { blocked_by = "rock", directions = 8 }
navigation "creep" { blocked_by = "rock" }
navigation "wade" {
  reads = "rock",
  params = { mud = 2 },
  step = function(_, _, x, y, params)
    return grid.get("rock", x, y) == 0 or params.mud
  end,
}
event "ping" {}
visual "spark" {}
command "go" { args = { list = field.list { of = field.number() } }, apply = function() end }
trait "fish" { config = { size = 1 } }
trait "gun" {}
prototype "carp" { fish = {}, mover = { navigation = "creep", speed = 0 } }
prototype "owl" { extends = "carp", sight = { vision = "eyes", radius = 60 } }
prototype "hall" { extends = "owl", body = { width = 20, height = 20, blocks = "rock" } }
local ALL, FOES, SEEN = query {}, query { team = "other" }, query { visible = true }

local remembered = memo(function(number)
  return { number }
end)

local function never() end

--- Each has a name, and a function of the arguments and the turn.
-- selene: allow(unscoped_variables)
calls = {
  {
    "e:nearest",
    function(it, _)
      it.e:nearest(FOES, it.radius)
    end,
  },
  {
    "world.nearest",
    function(it, _)
      world.nearest(ALL, it.x, it.y, it.radius)
    end,
  },
  {
    "nearest with a test",
    function(it, _)
      it.e:nearest(ALL, it.radius, never)
    end,
  },
  {
    "e:within",
    function(it, _)
      it.e:within(FOES, it.radius)
    end,
  },
  {
    "world.inside",
    function(it, _)
      world.inside(SEEN, 0, 0, it.x, it.y, 1)
    end,
  },
  {
    "world.at",
    function(it, _)
      world.at(it.x, it.y)
    end,
  },
  {
    "world.all",
    function(_, _)
      world.all "fish"
    end,
  },
  {
    "spawn and despawn",
    function(it, _)
      world.spawn(it.kind, { x = it.x, y = it.y, team = 1 }):despawn()
    end,
  },
  {
    "add and remove",
    function(it, _)
      it.e:add "gun"
      it.e:remove "gun"
    end,
  },
  {
    "e:become",
    function(it, turn)
      it.e:become(turn % 2 == 0 and it.kind or "carp")
    end,
  },
  {
    "e:modify",
    function(it, turn)
      it.e:modify("fish.size", { key = 1, add = turn })
    end,
  },
  {
    "modify_owned",
    function(_, turn)
      world.players()[1]:modify_owned("fish.size", { key = 1, add = turn })
    end,
  },
  {
    "e:configure",
    function(it, turn)
      it.e:configure("fish", { size = turn })
    end,
  },
  {
    "a change of team",
    function(it, turn)
      it.e.team = turn % 2 + 1
    end,
  },
  {
    "set_position and visible",
    function(it, turn)
      it.e:set_position(turn % 7, it.y)
      grid.visible(1, it.x, it.y)
    end,
  },
  {
    "suspend and resume",
    function(it, _)
      it.e:suspend()
      it.e:resume()
    end,
  },
  {
    "e:move_to",
    function(it, _)
      it.e:move_to(it.x, it.y, { partial = true })
    end,
  },
  {
    "move_group",
    function(it, _)
      world.move_group(world.all "mover", it.x, it.y)
    end,
  },
  {
    "grid.path",
    function(it, _)
      grid.path(it.navigation, 0, 0, it.x, it.y, { partial = true })
    end,
  },
  {
    "grid.flood",
    function(it, _)
      grid.flood(it.navigation, 0, 0, { limit = it.radius })
    end,
  },
  {
    "grid.reachable",
    function(it, _)
      grid.reachable(it.navigation, 0, 0, it.x, it.y)
    end,
  },
  {
    "grid.nearest_open",
    function(it, _)
      grid.nearest_open(it.navigation, it.x, it.y, 0, 0)
    end,
  },
  {
    "set and reachable",
    function(it, turn)
      grid.set("rock", 0, 1, turn % 2)
      grid.reachable(it.navigation, 0, 0, it.x, it.y)
    end,
  },
  {
    "fill and open",
    function(it, turn)
      grid.fill("rock", turn % 2)
      grid.open(it.navigation, 0, 0)
    end,
  },
  {
    "grid.set",
    function(it, turn)
      grid.set("rock", it.x, it.y, turn % 2)
    end,
  },
  {
    "grid.resize",
    function(_, turn)
      grid.resize(saved.side + turn % 2, saved.side)
    end,
  },
  {
    "tune and open",
    function(_, turn)
      grid.tune("wade", { mud = turn % 9 + 1 })
      grid.open("wade", 0, 0)
    end,
  },
  {
    "link and reachable",
    function(it, turn)
      grid.link("walk", it.x, it.y, turn % saved.side, math.floor(turn / saved.side) % saved.side, 1)
      grid.reachable("walk", 0, 0, it.x, it.y)
    end,
  },
  {
    "set and look",
    function(_, turn)
      grid.set("rock", 1, 1, turn % 2)
      grid.look()
    end,
  },
  {
    "grid.noise",
    function(_, turn)
      grid.noise("rock", { octaves = 1 + turn % 2, high = 1 })
    end,
  },
  {
    "grid.flood_fill",
    function(_, turn)
      grid.flood_fill("rock", 0, 0, 2 + turn % 2, 8)
    end,
  },
  {
    "count and convert",
    function()
      grid.count_neighbours("rock", "rock", 0)
      grid.copy("rock", "rock", math.abs)
    end,
  },
  {
    "fill and look",
    function(_, turn)
      grid.fill("rock", turn % 2)
      grid.look()
    end,
  },
  {
    "grid.sees",
    function(it, _)
      grid.sees("eyes", 0, 0, it.x, it.y)
    end,
  },
  {
    "field_of_view",
    function(it, _)
      grid.field_of_view("eyes", it.x, it.y, it.radius)
    end,
  },
  {
    "grid.reveal",
    function(it, turn)
      grid.reveal(turn % 3 + 1, it.x, it.y)
    end,
  },
  {
    "e:after",
    function(it, _)
      it.e:after(1, "ping")
    end,
  },
  {
    "e:emit",
    function(it, _)
      it.e:emit("ping", {})
    end,
  },
  {
    "can",
    function(it, _)
      world.players()[1]:can("go", { list = it.list })
    end,
  },
  {
    "cue",
    function(it, _)
      cue("spark", it.x, it.y, it.list)
    end,
  },
  {
    "a new memo entry",
    function(_, turn)
      remembered(turn + world.tick() * 1e8)
    end,
  },
  {
    "a mistake in a name",
    function(_, _)
      pcall(world.spawn, "karp")
    end,
  },
  {
    "a caught error",
    function(it, _)
      pcall(error, it.text)
    end,
  },
  {
    "pairs",
    function(it, _)
      return pairs(it.list)
    end,
  },
  {
    "next",
    function(it, _)
      next(it.list)
    end,
  },
  {
    "a loop over pairs",
    function(it, _)
      for _ in pairs(it.list) do
        return
      end
    end,
  },
  {
    "text as a number",
    function(_, _)
      pcall(math.floor, saved.text)
    end,
  },
  {
    "insert and remove",
    function(it, _)
      table.insert(it.list, 1, 0)
      table.remove(it.list, 1)
    end,
  },
  {
    "table.sort",
    function(it, _)
      table.sort(it.list)
    end,
  },
  {
    "table.concat",
    function(it, _)
      return table.concat(it.list)
    end,
  },
  {
    "table.find",
    function(it, _)
      table.find(it.list, -1)
    end,
  },
  {
    "table.clone",
    function(it, _)
      table.clone(it.list)
    end,
  },
  {
    "table.move",
    function(it, _)
      table.move(it.list, 1, #it.list, 1, {})
    end,
  },
  {
    "unpack",
    function(it, _)
      pcall(unpack, it.list)
    end,
  },
  {
    "table.maxn",
    function(it, _)
      return table.maxn(it.list)
    end,
  },
  {
    "new tables",
    function(_, turn)
      local _ = { { turn }, { x = turn } }
    end,
  },
  {
    "joining text",
    function(it, turn)
      local _ = it.text .. turn
    end,
  },
  {
    "sub",
    function(it, _)
      it.text:sub(2)
    end,
  },
  {
    "byte",
    function(it, _)
      it.text:byte(1, 5000)
    end,
  },
  {
    "upper",
    function(it, _)
      it.text:upper()
    end,
  },
  {
    "rep",
    function(it, _)
      it.text:rep(2)
    end,
  },
  {
    "plain find",
    function(it, _)
      it.text:find("aab", 1, true)
    end,
  },
  {
    "find",
    function(it, _)
      it.text:find "[a-z(]*%d"
    end,
  },
  {
    "match",
    function(it, _)
      it.text:match "^[^z]*()"
    end,
  },
  {
    "balanced match",
    function(it, _)
      it.text:match "%b()"
    end,
  },
  {
    "gsub",
    function(it, _)
      it.text:gsub(".", "%0")
    end,
  },
  {
    "gmatch",
    function(it, _)
      it.text:gmatch "z"()
    end,
  },
  {
    "split",
    function(it, _)
      it.text:split ""
    end,
  },
  {
    "format",
    function(it, turn)
      ("%.99f %s"):format(it.radius * 1e200, turn)
    end,
  },
  {
    "tostring",
    function(_, turn)
      return tostring(turn / 7)
    end,
  },
  {
    "tonumber",
    function(it, _)
      return tonumber(it.text)
    end,
  },
  {
    "utf8.len",
    function(it, _)
      utf8.len(it.text)
    end,
  },
  {
    "sin",
    function(it, turn)
      return math.sin(it.radius * turn * 1e200)
    end,
  },
  {
    "a power",
    function(_, turn)
      local _ = turn ^ 1.7
    end,
  },
  {
    "noise",
    function(it, turn)
      math.noise(turn / 7, it.x, it.y)
    end,
  },
  {
    "fmod",
    function(_, turn)
      return math.fmod(1e300, turn)
    end,
  },
}

---@generic T
---@param options T[]
---@return T
local function pick(options)
  return options[math.random(#options)]
end

local GROUNDS = {
  bare = function()
    return false
  end,
  maze = function(x, y)
    return x % 2 == 1 and y ~= (x % 4 == 1 and saved.side - 1 or 0)
  end,
  rubble = function(x, y)
    return x + y > 2 and math.random() < 0.3
  end,
}

game {
  start = function()
    local side, ground = pick { 8, 64, 400 }, pick { "bare", "maze", "rubble" }
    local count, spread = pick { 2, 300, 10000 }, pick { 0, 4, side, 5000 }
    local unit = pick { "a", "(", "1", "é" }
    saved.side, saved.count, saved.text = side, pick { 1, 100, 100000 }, unit:rep(pick { 1, 300, 1e6 })
    grid.resize(side, side)
    for place = 0, side * side - 1 do
      local x, y = place % side, math.floor(place / side)
      grid.set("rock", x, y, GROUNDS[ground](x, y) and 1 or 0)
    end
    local owner = world.add_player()
    for number = 1, count do
      local x, y = math.random(0, spread), math.random(0, spread)
      world.spawn(
        number <= 20 and "owl" or "carp",
        { x = x, y = y, team = number == count and 2 or 1, owner = owner }
      )
    end
    local words = "%s of side %d, %d entities over %d cells, %d items, %d bytes of %s"
    saved.world = words:format(ground, side, count, spread, saved.count, #saved.text, unit)
  end,
}

system "loop" {
  run = function()
    local seed, side = saved.seed, saved.side
    local it = {
      e = world.entity(2),
      x = seed % 2 * (side - 1),
      y = seed % 3 == 0 and 0 or side - 1,
      radius = ({ 1, 12, 100, 1e6, 3 })[seed % 5 + 1],
      kind = ({ "carp", "owl", "hall" })[seed % 7 % 3 + 1],
      navigation = ({ "walk", "creep", "wade" })[seed % 11 % 3 + 1],
      text = saved.text,
      list = table.create(saved.count, 1 / 3),
    }
    local call = calls[saved.call][2]
    for turn = 1, saved.turns do
      call(it, turn)
    end
  end,
}
