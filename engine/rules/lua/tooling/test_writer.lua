-- Writes down a stretch of play as the text of a test, while it is run again.
local commands = require "world.commands"
local entities = require "world.entities"
local game = require "world.game"
local native = require "native"
local graph_handles = require "save.graph_handles"
local state = require "world.state"
local values = require "sandbox.values"

local transcript = {}

local MOST_CHECKS = 16
local KEYWORDS = {}
for word in
  string.gmatch(
    "and break do else elseif end false for function if in local nil not or repeat return then true until while",
    "%a+"
  )
do
  KEYWORDS[word] = true
end

---@type string[]
local lines = {}
---@type table<string, string> what each readable value was at the beginning, by the Lua that reads it
local before = {}

---@param key any
---@return boolean
local function is_name(key)
  return type(key) == "string" and key:find "^[%a_][%w_]*$" ~= nil and not KEYWORDS[key]
end

--- Lua that gives this value.
---@param value any
---@return string
local function literal(value)
  local kind = native.kind(value)
  if kind == "entity" then return "world.entity(" .. value.id .. ")" end
  if kind == "handle" then
    return value.kind == "prototype" and "prototypes.get " .. literal(value.name) or literal(value.name)
  end
  if type(value) == "number" and math.abs(value) == math.huge then
    return value > 0 and "math.huge" or "-math.huge"
  end
  if type(value) == "string" then
    return '"'
      .. value:gsub('[%c"\\]', function(character)
        return character:find '["\\]' and "\\" .. character or string.format("\\%03d", character:byte())
      end)
      .. '"'
  end
  if type(value) ~= "table" then return native.text(value) end
  local parts = {}
  for index, key in ipairs(native.sorted_keys(value)) do
    local name = key == index and "" or (is_name(key) and key or "[" .. literal(key) .. "]") .. " = "
    parts[index] = name .. literal(value[key])
  end
  return parts[1] and "{ " .. table.concat(parts, ", ") .. " }" or "{}"
end

--- The numbers, text and booleans at the top of each mod's state and of each entity's traits.
---@return string[] readers, table<string, string> literals
local function readings()
  local readers, literals = {}, {}
  local function note(holder, saved)
    for _, key in ipairs(native.sorted_keys(saved)) do
      if type(saved[key]) ~= "table" and is_name(key) then
        readers[#readers + 1] = holder .. "." .. key
        literals[readers[#readers]] = literal(saved[key])
      end
    end
  end
  for _, mod in ipairs(native.sorted_keys(state.mods)) do
    note("t:state(" .. literal(mod) .. ")", state.mods[mod].saved)
  end
  for _, entity in ipairs(entities.all()) do
    for _, trait in ipairs(entities.shape(entity).traits) do
      if trait ~= "look" then note(literal(entity) .. "." .. trait, entity[trait]) end
    end
  end
  return readers, literals
end

function transcript.begin()
  lines, before = {}, select(2, readings())
end

---@param text string
function transcript.line(text)
  lines[#lines + 1] = "  " .. text
end

---@param count integer
function transcript.ticks(count)
  if count > 0 then transcript.line("t:ticks(" .. count .. ")") end
end

---@param source string
function transcript.console(source)
  transcript.line("t:evaluate " .. literal(source))
end

--- Performs the commands, and writes each down as accepted or refused.
---@param sent GraphHandle
function transcript.commands(sent)
  for _, item in ipairs((graph_handles.open(sent))) do
    local call = literal(item.command.name) .. ", " .. literal(item.args)
    local player = item.player.seat.number > 1 and ", world.players()[" .. item.player.seat.number .. "]"
      or ""
    local refused = commands.perform_all({ item })[1]
    transcript.line(
      refused and "t:refused(" .. call .. ", nil" .. player .. ")" or "t:command(" .. call .. player .. ")"
    )
  end
end

---@param title string
---@param save string
---@return string
function transcript.finish(title, save)
  local readers, literals = readings()
  local checks = { "  t:equal(world.tick(), " .. state.root.tick .. ")" }
  if state.root.outcome ~= nil then
    checks[2] = "  t:equal(world.outcome(), " .. literal(values.copy(state.root.outcome)) .. ")"
  end
  for _, reader in ipairs(readers) do
    if literals[reader] ~= before[reader] and #checks < MOST_CHECKS then
      checks[#checks + 1] = "  t:equal(" .. reader .. ", " .. literals[reader] .. ")"
    end
  end
  return table.concat({
    "-- Recorded from a match of " .. game.definition.mod .. ". Keep the checks that matter.",
    "test(" .. literal(title) .. ", function(t)",
    "  t:load " .. literal(save),
    table.concat(lines, "\n"),
    "",
    table.concat(checks, "\n"),
    "end)\n",
  }, "\n")
end

return transcript
