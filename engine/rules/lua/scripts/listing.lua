-- Running scripts as the workbench shows them.
local frames = require "scripts.frames"
local native = require "native"
local registry = require "definitions.registry"
local running = require "scripts.wait_index"
local state = require "world.state"

--- Where one function of a script stands.
---@class Stand
---@field text string its wait
---@field place string
---@field locals { [1]: string, [2]: any }[] names and values, in the order of their declaration

local listing = {}

local named = registry.lookup "script"

---@param frame ScriptFrame
---@param layer Layer
---@return Stand
local function stand_of(frame, layer)
  local wait, locals = layer.outline.waits[frame.at], {}
  local place = wait.scope
  while place do
    local declared = layer.outline.locals[place + 1]
    local name, value = declared.key:match "^%S+", frames.value_of(frame, declared.key)
    if value ~= nil and name ~= "for" and name ~= "_" then table.insert(locals, 1, { name, value }) end
    place = declared.outer
  end
  if frame.rest then table.insert(locals, { "...", frame.rest }) end
  return { text = wait.text, place = layer.source.file .. ":" .. wait.line, locals = locals }
end

--- Where a script waits, and then where its wrappers do. One that is dormant has none.
---@param record Record
---@return Stand[]
function listing.stands(record)
  local stands = {}
  for depth, frame in ipairs(not record.outlines and record.frames or {}) do
    stands[depth] = stand_of(frame, named[record.ticket.script].layers[frame.layer])
  end
  return stands
end

--- What is left of a script's wait, in words.
---@param record Record
---@return string
function listing.awaited(record)
  local parts = {}
  for place, condition in ipairs(record.conditions) do
    local left = condition.due and condition.due - state.root.tick
    parts[place] = condition.tries and "a test"
      or left and native.text(left) .. (left == 1 and " tick" or " ticks")
      or native.text(condition.script or condition.filter or condition.event)
        .. (condition.entity and " to " .. native.text(condition.entity) or "")
  end
  return table.concat(parts, ", or ")
end

--- A list of records for each script that is running, with the script's `name`, in the order of those names.
---@return table[]
function listing.by_script()
  local by_name = {}
  for _, record in ipairs(running.all()) do
    local name = record.ticket.script.name
    by_name[name] = by_name[name] or { name = name }
    table.insert(by_name[name], record)
  end
  local groups = native.sorted_keys(by_name)
  for place, name in ipairs(groups) do
    groups[place] = by_name[name]
  end
  return groups
end

return listing
