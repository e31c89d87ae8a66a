-- `me`: the state of this screen, which all view code shares.
local audio = require "scene.audio"
local colours = require "view.colours"
local commands = require "world.commands"
local entities = require "world.entities"
local fields = require "definitions.fields"
local game = require "world.game"
local keys = require "view.keys"
local locals = require "view.locals"
local matches = require "scene.query_filter"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local screen = require "view.screen"
local sounds = require "view.sounds"
local state = require "world.state"
local values = require "sandbox.values"

local give = phase.give_to_view

local Me = {}
local me = give(setmetatable({}, { __index = Me, __metatable = "me" }))

---@param name string
local function check_numbers(name, ...)
  for index = 1, select("#", ...) do
    local value = select(index, ...)
    if type(value) ~= "number" or value - value ~= 0 then
      problems.fail("me:" .. name .. " needs numbers, not " .. values.show(value, 1))
    end
  end
end

--- A mod's own local may hide a method, unless `locals.RESERVED` lists it.
---@param name string
---@param run function
local function add_method(name, run)
  Me[name] = function(self, ...)
    if self ~= me then problems.fail("me." .. name .. " needs a colon", "write me:" .. name .. "(…)") end
    return run(...)
  end
end

---@param name string
---@param run function
local function method(name, run)
  assert(table.find(locals.RESERVED, name), "a local could take the name of this method")
  add_method(name, run)
end

method("can", function(name, args)
  return commands.can(me.player, name, args)
end)

method("command", function(name, args)
  local ok, code, message = commands.send(me.player, name, args)
  if ok then return true end
  screen.ask { kind = "refusal", text = native.text(message) }
  audio.play(me, sounds.interface.refusal)
  return false, code, message
end)

method("toast", function(text)
  screen.ask { kind = "toast", text = native.text(text) }
end)

method("play", function(name, x, y)
  if x ~= nil then check_numbers("play", x, y) end
  audio.play(me, sounds.named(name), x, y)
end)

method("key", function(written)
  local chord, message, hint = keys.read(written)
  return keys.title(keys.bound_to(chord or problems.fail(message, hint)))
end)

method("to_screen", function(x, y)
  check_numbers("to_screen", x, y)
  return screen.from_board(x, y)
end)

method("to_board", function(x, y)
  check_numbers("to_board", x, y)
  return screen.to_board(x, y)
end)

method("bounds", function()
  local room = me.screen
  local x1, y1 = screen.to_board(room.x, room.y)
  local x2, y2 = screen.to_board(room.x + room.width, room.y)
  local x3, y3 = screen.to_board(room.x, room.y + room.height)
  local x4, y4 = screen.to_board(room.x + room.width, room.y + room.height)
  local stagger = game.definition.spec.cells == "squares" and 0 or 1
  return math.floor(math.min(x1, x2, x3, x4) + 0.5) - stagger,
    math.floor(math.min(y1, y2, y3, y4) + 0.5) - stagger,
    math.floor(math.max(x1, x2, x3, x4) + 0.5) + stagger,
    math.floor(math.max(y1, y2, y3, y4) + 0.5) + stagger
end)

method("pick", function(query)
  local accepts = matches(query, me.player.team)
  for _, id in ipairs(screen.under) do
    local entity = entities.living[id]
    if entity and accepts(entity) then return entity end
  end
  return nil
end)

method("team_colour", colours.of_team)

--- A setup as it is given from outside, with names for its handles.
---@param value any
---@return any
local function with_names(value)
  if not values.is_plain(value) then return native.kind(value) == "handle" and value.name or value end
  local copy = {}
  for key, item in pairs(value) do
    copy[key] = with_names(item)
  end
  return copy
end

method("restart", function(options)
  local checked = fields.conform(locals.RESTART, options or {}, fields.context "me:restart")
  local setup = table.clone(state.root.setup)
  for key, value in pairs(checked.setup) do
    setup[key] = value
  end
  screen.ask { kind = "restart", seed = checked.seed, setup = with_names(game.checked_setup(setup)) }
end)

method("quit", function()
  screen.ask { kind = "quit" }
end)

--- `fixed` is the number of the seat that this screen is tied to, in a network match.
---@type { me: table, fixed: integer?, [string]: any }
local keeper = { me = me, add_method = add_method, check_numbers = check_numbers }

--- Lets view code change a value and the tables in it.
---@generic T
---@param value T
---@param seen table
---@return T
function keeper.adopt(value, seen)
  -- A library's table is not frozen, and leads to the match's own.
  if values.is_plain(value) and not (seen[value] or phase.constants[value]) then
    seen[give(value)] = true
    for _, item in pairs(value) do
      keeper.adopt(item, seen)
    end
  end
  return value
end

--- Makes sure that `me.player` is a player: the first person, unless view code chose another.
function keeper.seat()
  local players = state.root.players
  me.fixed = players[keeper.fixed or 0]
  me.player = me.fixed or me.player
  if table.find(players, me.player) then return end
  me.player = players[1]
  for index = #players, 1, -1 do
    if not players[index].seat.bot then me.player = players[index] end
  end
end

--- Starts `me` again, from the locals and from what an earlier one held.
---@param kept table?
function keeper.reset(kept)
  table.clear(me)
  for key, declared in pairs(locals.declared) do
    local copies = {}
    me[key] = values.copy(declared.value, copies)
    for _, copy in pairs(copies) do
      give(copy)
    end
  end
  for key, value in pairs(kept or {}) do
    me[key] = keeper.adopt(value, {})
  end
  for key, value in pairs(locals.GIVEN) do
    me[key] = value
  end
  me.screen = { x = 0, y = 0, width = 1280, height = 800, compact = false, touch = false }
end

--- What is worth carrying to the next `me`.
---@return table
function keeper.kept()
  local kept = {}
  for key, value in pairs(me) do
    if locals.GIVEN[key] == nil and key ~= "pointer" and key ~= "screen" then kept[key] = value end
  end
  return kept
end

--- Swaps what was kept for copies that point into a restored world. Functions were not copied, and stay.
---@param kept table
function keeper.relink(kept)
  for key, value in pairs(keeper.kept()) do
    if type(value) ~= "function" then me[key] = kept[key] end
  end
  keeper.seat()
end

--- A place on the screen, with the cell there.
---@param screen_x number
---@param screen_y number
---@return table
function keeper.place(screen_x, screen_y)
  local x, y = screen.to_board(screen_x, screen_y)
  local cell_x, cell_y = screen.cell(x, y)
  return give { x = x, y = y, cell_x = cell_x, cell_y = cell_y, screen_x = screen_x, screen_y = screen_y }
end

return keeper
