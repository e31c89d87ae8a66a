-- What `check`, the editor and the workbench ask of the rules.
local dump = require "tooling.dump"
local editing = require "definitions.editing"
local game = require "world.game"
local loader = require "sandbox.loader"
local maps = require "definitions.maps"
local graph_handles = require "save.graph_handles"
local problems = require "sandbox.problems"
local schedule = require "world.schedule"
local state = require "world.state"
local traits = require "definitions.traits"

local queries = {}

function queries.validate()
  traits.warn_of_plain_names(function(mod)
    -- An add-on is loaded after a game, and is none itself.
    local place, game_place = table.find(loader.mods, mod), table.find(loader.mods, game.definition.mod)
    return place ~= nil and game_place ~= nil and place > game_place
  end)
  maps.validate(game.definition.mod)
  problems.refuse_stand_ins()
end

---@return GraphHandle
function queries.definitions()
  return graph_handles.plain(dump.all())
end

---@param map string?
---@param prototype string?
---@return GraphHandle
function queries.playtest_setup(map, prototype)
  return graph_handles.plain(state.without("memo", {}, editing.playtest_setup, map, prototype))
end

---@param on boolean
---@return GraphHandle
function queries.take_profile(on)
  local rows = {}
  for definition, seconds in pairs(schedule.profile or {}) do
    rows[#rows + 1] = { definition.name, definition.kind, seconds }
  end
  schedule.profile = on and {} or nil
  return graph_handles.plain(rows)
end

return queries
