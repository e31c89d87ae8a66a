-- Waits that could never be resumed, reported once loading has shown that they are the engine's and not the mod's own.
local conditions = require "scripts.conditions"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"

---@class NotedWait
---@field global fun(): any gives what its name means
---@field where Where
---@field message string?

local misplaced = {}

---@type NotedWait[]
local waits = {}
---@type table<function, NotedWait> the first wait of each function that no script runs
local functions = {}

---@param global fun(): any
---@param line integer
---@param message string
function misplaced.note_wait(global, line, message)
  if phase.now ~= "load" then return end
  table.insert(waits, { global = global, where = { file = native.caller(), line = line }, message = message })
end

---@param run function
---@param global fun(): any
---@param line integer
function misplaced.note_function(run, global, line)
  functions[run] = { global = global, where = { file = native.caller(), line = line } }
end

---@param run function a script's
function misplaced.allow(run)
  functions[run] = nil
end

---@param run any
---@param role string
---@param definition Definition
local function note_callback(run, role, definition)
  local wait = functions[run]
  if not wait or wait.message then return end
  wait.message = ('only a script can wait, and this is %s of %s "%s"\n'):format(
    role,
    definition.kind,
    definition.name
  ) .. 'move the steps into a script "name" { run = … }, and start it from here'
  table.insert(waits, wait)
end

--- Any other function with a wait fails when it gets there.
function misplaced.report()
  for _, kind in ipairs(next(functions) and registry.kinds() or {}) do
    for _, definition in ipairs(kind ~= "prototype" and registry.all(kind) or {}) do
      for _, option in ipairs(native.sorted_keys(definition.spec or {})) do
        note_callback(definition.spec[option], "the `" .. native.text(option) .. "`", definition)
      end
      for _, handler in ipairs(kind == "event" and definition.handlers or {}) do
        note_callback(handler.run, "a handler", definition)
      end
    end
  end
  for _, wait in ipairs(waits) do
    if conditions.readers[wait.global()] then problems.report(wait.where, wait.message) end
  end
end

return misplaced
