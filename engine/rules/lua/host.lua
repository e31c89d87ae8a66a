-- What Rust calls. Values cross as graphs, which the natives `capture` and `rebuild` hand over.
local commands = require "world.commands"
local config = require "world.config"
local definitions = require "tooling.dump"
local editing = require "definitions.editing"
local entities = require "world.entities"
local game = require "world.game"
local loader = require "sandbox.loader"
local maps = require "definitions.maps"
local memos = require "sandbox.memo"
local native = require "native"
local origins = require "save.origins"
local patchable = require "sandbox.patchable"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local restore = require "save.restore"
local schedule = require "world.schedule"
local state = require "world.state"
local testing = require "tooling.testing"
local tracing = require "tooling.tracing"
local traits = require "definitions.traits"
local transcript = require "tooling.transcript"
local values = require "sandbox.values"
local view = require "view.init"

local host = {}

---@type string[] in load order
local mods = {}

---@param value table
---@param mode "state"|"message"|"lenient"
local function export(value, mode)
  native.capture(value, phase.constants, mode)
end

--- What a load needs to tell that a table is the source's or a memo's, or to give a trait its config again.
---@param held table
---@return table?
local function origin_of(held)
  if phase.constants[held] then return origins.of_constant(held) end
  return config.origin_of(held) or memos.origin_of(held)
end

---@return table root, Entity[] entities, table[] tables
local function import()
  return native.rebuild(restore)
end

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
  mods = names
  patchable.expect(patched)
  loader.load(names, files, test_file)
  game.choose(played)
  registry.finish_loading()
  phase.end_loading()
  if problems.any_errors() then return 0, {} end
  return game.definition.spec.tick_rate, restore.schema()
end

function host.validate()
  traits.warn_of_plain_names(function(mod)
    -- An add-on is loaded after a game, and is none itself.
    local place, game_place = table.find(mods, mod), table.find(mods, game.definition.mod)
    return place ~= nil and game_place ~= nil and place > game_place
  end)
  maps.validate(game.definition.mod)
  problems.refuse_stand_ins()
end

function host.definitions()
  export({ definitions.all() }, "lenient")
end

---@param map string?
---@param prototype string?
function host.playtest_setup(map, prototype)
  export({ state.without("memo", {}, editing.playtest_setup, map, prototype) }, "lenient")
end

function host.check_setup()
  game.checked_setup((import()))
end

---@param seed integer
function host.start(seed)
  game.start(seed, (import()))
end

---@return integer tick, boolean ended
function host.progress()
  return state.root.tick, state.root.outcome ~= nil
end

function host.setup()
  export({ state.root.setup }, "lenient")
end

function host.outcome()
  export({ state.root.outcome }, "lenient")
end

function host.capture()
  local root = table.clone(state.root)
  root.living = entities.all()
  native.capture(root, phase.constants, "state", origin_of)
end
tracing.capture = host.capture

--- Lets go of the state, ahead of a restore.
function host.forget()
  game.clear()
  for _, own in pairs(state.mods) do
    table.clear(own.saved)
  end
end

---@param provenance { mods: table<string, string>, schema: Schema }
function host.restore(provenance)
  local versions, added = restore.begin(provenance.mods), {}
  for _, mod in ipairs(mods) do
    added[#added + 1] = not versions[mod] and mod or nil
  end
  for _, mod in ipairs(native.sorted_keys(versions)) do
    if not table.find(mods, mod) then
      local hint = "what it saved lies dormant, and wakes if the mod comes back"
      problems.warn(nil, 'this match was played with mod "' .. mod .. '", which is not loaded now', hint)
    end
  end
  local root, all = import()
  root.living = nil
  restore.finish(root, all, provenance.schema, added)
end

--- The screen's own state, to carry over a reload or a rewind.
function host.export_view()
  native.capture(view.export(), phase.constants, "lenient", origin_of)
end

function host.import_view()
  local kept, _, tables = restore.quietly(import)
  for _, made in ipairs(tables) do
    if not table.isfrozen(made) then phase.give_to_view(made) end
  end
  view.import(kept)
end

function host.take_outbox()
  local sent = commands.take_outbox()
  if sent[1] then export(sent, "message") end
end

---@param seat integer
---@param name string
function host.command(seat, name)
  local player = state.root.players[seat] or problems.fail("there is no seat " .. seat)
  local command = game.find("command", name) or registry.resolve("command", name, game.definition.mod)
  export({ { player = player, command = command.handle, args = (import()) } }, "message")
end

---@return string[]
function host.perform()
  return commands.perform_all((import()))
end

function host.transcribe()
  transcript.commands((import()))
end

---@param on boolean
function host.set_developer(on)
  commands.developer = on
end

---@param source string
---@return string
function host.evaluate(source)
  local mod = game.definition.mod == "engine" and mods[#mods] or game.definition.mod
  local file, saved = mod .. "/console", state.mods[mod] and state.mods[mod].saved or {}
  local is_expression = pcall(native.load, file, {}, "return " .. source)
  local results =
    table.pack(loader.run(file, "local saved = ... " .. (is_expression and "return " or "") .. source, saved))
  for index = 1, results.n do
    results[index] = values.show(results[index])
  end
  return table.concat(results, ", ")
end

---@param on boolean
function host.take_profile(on)
  local rows = {}
  for definition, seconds in pairs(schedule.profile or {}) do
    rows[#rows + 1] = { definition.name, definition.kind, seconds }
  end
  schedule.profile = on and {} or nil
  export({ rows }, "lenient")
end

--- Carries on from a save among the mod's files.
---@param path string
function testing.methods:load(path)
  local provenance, refusal = native.open_save(registry.mod_of(native.caller()) .. ":" .. path)
  if not provenance then problems.fail(refusal) end
  host.restore(provenance)
  testing.started(self)
end

---@param source string
---@return string
function testing.methods.evaluate(_, source)
  return host.evaluate(source)
end

return host
