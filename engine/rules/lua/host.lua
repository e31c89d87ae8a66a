-- What Rust calls to run a match. `bridge.rs` gives the types of each function.
local code = require "save.code"
local commands = require "world.commands"
local entities = require "world.entities"
local game = require "world.game"
local libraries = require "libraries.init"
local library_data = require "libraries.mutable_state"
local loader = require "sandbox.loader"
local native = require "native"
local graph_handles = require "save.graph_handles"
local patchable = require "sandbox.patchable"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local restore = require "save.restore"
local state = require "world.state"
local values = require "sandbox.values"

local host = {}

--- Runs the mods' files only to see which functions they patch, and returns whether all of them ran.
---@param names string[]
---@param files string[]
---@param test_file string?
---@param patched table<string, integer[]>
---@return boolean
function host.survey(names, files, test_file, patched)
  patchable.surveying = true
  patchable.expect(patched)
  loader.load(names, files, test_file)
  return not problems.any_errors()
end

---@param names string[]
---@param files string[]
---@param played string
---@param test_file string?
---@param patched table<string, integer[]>
---@return integer tick_rate, Schema schema
function host.load(names, files, played, test_file, patched)
  patchable.expect(patched)
  loader.load(names, files, test_file)
  game.choose(played)
  registry.finish_loading()
  libraries.end_loading()
  if problems.any_errors() then return 0, {} end
  return game.definition.spec.tick_rate, restore.schema()
end

---@param setup GraphHandle
function host.check_setup(setup)
  game.checked_setup((graph_handles.open(setup)))
end

---@param seed integer
---@param setup GraphHandle
function host.start(seed, setup)
  game.start(seed, (graph_handles.open(setup)))
end

---@return integer tick, boolean ended
function host.progress()
  return state.root.tick, state.root.outcome ~= nil
end

---@return GraphHandle
function host.setup()
  return graph_handles.plain(state.root.setup)
end

---@return GraphHandle
function host.outcome()
  return graph_handles.plain(state.root.outcome)
end

---@return GraphHandle
function host.capture()
  local root = table.clone(state.root)
  root.living = entities.all()
  local changes = library_data.changes()
  root.libraries = next(changes) and changes
  local changed = library_data.is_used and changes
  return native.capture(root, phase.constants, "state", graph_handles.origin_of, code.stand_in_for, changed)
end

---@param renews boolean
function host.list_writes(renews)
  native.list_writes(entities.living, state.root, state.root.next_id, renews)
end

---@return integer? high, integer? low
function host.digest()
  if library_data.is_used then return nil, nil end
  return native.digest(state.root, entities.living)
end

--- Lets go of the state, ahead of a restore.
function host.forget()
  game.clear()
  library_data.reset()
  for _, own in pairs(state.mods) do
    table.clear(own.saved)
  end
end

---@param provenance { mods: table<string, string>, schema: Schema }
---@param saved GraphHandle
function host.restore(provenance, saved)
  local versions, added = restore.begin(provenance.mods), {}
  for _, mod in ipairs(loader.mods) do
    added[#added + 1] = not versions[mod] and mod or nil
  end
  for _, mod in ipairs(native.sorted_keys(versions)) do
    if not table.find(loader.mods, mod) then
      local hint = "what it saved lies dormant, and wakes if the mod comes back"
      problems.warn(nil, 'this match was played with mod "' .. mod .. '", which is not loaded now', hint)
    end
  end
  library_data.reset()
  local root, all = graph_handles.open_saved(saved)
  root.living = nil
  restore.finish(root, all, provenance.schema, added)
end

---@return GraphHandle?
function host.take_outbox()
  local sent = commands.take_outbox()
  return sent[1] and graph_handles.message(sent)
end

---@param seat integer
---@param name string
---@param args GraphHandle
---@return GraphHandle
function host.command(seat, name, args)
  local player = state.root.players[seat] or problems.fail("there is no seat " .. seat)
  local command = game.find("command", name) or registry.resolve("command", name, game.definition.mod)
  return graph_handles.message {
    { player = player, command = command.handle, args = (graph_handles.open(args)) },
  }
end

---@param sent GraphHandle
---@return string[]
function host.perform(sent)
  return commands.perform_all((graph_handles.open(sent)))
end

---@param on boolean
function host.set_developer(on)
  commands.developer = on
end

---@param source string
---@return string
function host.evaluate(source)
  local mod = game.definition.mod == "engine" and loader.mods[#loader.mods] or game.definition.mod
  local file, saved = mod .. "/console", state.mods[mod] and state.mods[mod].saved or {}
  local is_expression = pcall(native.load, file, {}, "return " .. source)
  local results =
    table.pack(loader.run(file, "local saved = ... " .. (is_expression and "return " or "") .. source, saved))
  for index = 1, results.n do
    results[index] = values.show(results[index])
  end
  return table.concat(results, ", ")
end

return host
