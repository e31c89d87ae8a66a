-- Seats as a server sees them: who holds each, and what a seat may send.
local api = require "sandbox.api"
local game = require "world.game"
local native = require "native"
local graph_handles = require "save.graph_handles"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local state = require "world.state"
local values = require "sandbox.values"

local seating = {}

--- Gives a seat to the game's bot or to a person. A seat just after the last is made, as the first one's ally.
---@param number integer
---@param name string?
---@param to_bot boolean
function seating.assign(number, name, to_bot)
  local players = state.root.players
  if number == #players + 1 then api.world.add_player(players[1].prototype, { team = players[1].team }) end
  local seat = (players[number] or problems.fail("there is no seat " .. number)).seat
  seat.name = name or seat.name
  seat.bot = to_bot and (seat.bot or game.bot()) or nil
end

---@return GraphHandle
function seating.list()
  local seats = {}
  for number, player in ipairs(state.root.players) do
    seats[number] = { name = native.text(player.seat.name), team = player.team, bot = player.seat.bot ~= nil }
  end
  return graph_handles.plain(seats)
end

---@param kind string
---@param name string
---@return boolean
function seating.is_declared(kind, name)
  return table.find(registry.kinds(), kind) ~= nil and registry.lookup(kind)[name] ~= nil
end

--- Why commands may not come from this seat, if so.
---@param sent GraphHandle
---@param number integer
---@param developer boolean
---@return string?
function seating.refusal(sent, number, developer)
  for _, item in pairs((graph_handles.open(sent))) do
    local named = values.is_plain(item) and native.kind(item.command) == "handle"
    local command = named and registry.find("command", item.command)
    if not (command and values.is_plain(item.args)) then return "That is not a command." end
    if item.player ~= state.root.players[number] then return "That seat is not yours." end
    if command.spec.developer and not developer then return "Only the host may use developer mode." end
  end
  return nil
end

---@param value any
---@return string
local function as_text(value)
  if value == nil then return "" end
  if native.kind(value) == "handle" then
    return value.mod == game.definition.mod and value.short or value.name
  end
  if not values.is_plain(value) then return native.text(value) end
  local items = {}
  for index, item in ipairs(value) do
    items[index] = as_text(item)
  end
  return table.concat(items, ", ")
end

---@param member Field
---@return any[]
local function choices(member)
  local found = {}
  if member.type == "choice" then return member.of end
  if member.type == "boolean" then return { true, false } end
  if member.type == "integer" and member.min and member.max and member.max - member.min < 16 then
    for number = member.min, member.max do
      found[#found + 1] = number
    end
  end
  for _, definition in ipairs(member.type == "reference" and registry.all(member.kind) or {}) do
    found[#found + 1] = definition.handle
  end
  for _, definition in ipairs(member.type == "prototype" and registry.all "prototype" or {}) do
    local handle = definition.handle
    if not handle.abstract and (not member.with or handle[member.with]) then found[#found + 1] = handle end
  end
  return found
end

--- The game's title, and its `setup` with every value as text.
---@return GraphHandle
function seating.form()
  local setup, settings = game.definition.setup, {}
  for index, name in ipairs(setup.names) do
    local member, options = setup.fields[name], {}
    for place, option in ipairs(choices(member)) do
      options[place] = as_text(option)
    end
    local default = as_text(game.checked_setup({})[name])
    settings[index] = { name = name, doc = member.doc or "", default = default, options = options }
  end
  local title = game.definition.spec.title or game.definition.mod
  return graph_handles.plain { title = title, game = game.definition.mod, settings = settings }
end

return seating
