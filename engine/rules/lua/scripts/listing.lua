-- A running script as the workbench shows it.
local native = require "native"
local registry = require "definitions.registry"
local running = require "scripts.running"
local state = require "world.state"

--- Where one function of a script stands.
---@class Stand
---@field text string its wait
---@field place string
---@field locals { [1]: string, [2]: any }[] names and values, in the order of their declaration

local listing = {}

local named = registry.lookup "script"

---@param frame Frame
---@param layer Layer
---@return Stand
local function stand_of(frame, layer)
  local wait, locals = layer.outline.waits[frame.at], {}
  local place = wait.scope
  while place do
    local declared = layer.outline.locals[place + 1]
    local name, value = declared.key:match "^%S+", frame.locals[declared.key]
    if value ~= nil and name ~= "for" and name ~= "_" then table.insert(locals, 1, { name, value }) end
    place = declared.outer
  end
  if frame.rest then table.insert(locals, { "...", frame.rest }) end
  return { text = wait.text, place = layer.source.file .. ":" .. wait.line, locals = locals }
end

--- Where a script waits, and then where its wrappers do. One that is dormant has none.
---@param ticket Running
---@return Stand[]
function listing.stands(ticket)
  local record, stands = running.find(ticket), {}
  for depth, frame in ipairs(record and not record.outlines and record.frames or {}) do
    stands[depth] = stand_of(frame, named[ticket.script].layers[frame.layer])
  end
  return stands
end

--- What is left of a script's wait, in words.
---@param ticket Running
---@return string
function listing.awaited(ticket)
  local record, parts = running.find(ticket), {}
  if not record or record.outlines then return "dormant" end
  for place, condition in ipairs(record.conditions) do
    local left = condition.due and condition.due - state.root.tick
    parts[place] = condition.tries and "a test"
      or left and native.text(left) .. (left == 1 and " tick" or " ticks")
      or native.text(condition.script or condition.event)
        .. (condition.entity and " to " .. native.text(condition.entity) or "")
  end
  return table.concat(parts, ", or ")
end

return listing
