-- Carrying a screen's own state over a restore, and tying a screen to one seat of a network match.
local code = require "save.code"
local cues = require "scene.cues"
local frames = require "scene.frames"
local keeper = require "scene.me"
local graph_handles = require "save.graph_handles"
local phase = require "sandbox.phase"
local restore = require "save.restore"
local screen = require "view.screen"

local carrying = {}

---@param number integer
function carrying.fix(number)
  keeper.fixed = number
  keeper.seat()
end

---@param graph_handle GraphHandle
---@return table
local function open_for_view(graph_handle)
  local kept, _, tables = restore.quietly(function()
    return graph_handles.open_saved(graph_handle)
  end)
  for _, made in ipairs(tables) do
    if not table.isfrozen(made) then phase.give_to_view(made) end
  end
  return kept
end

--- For a reload or a rewind.
---@return GraphHandle
function carrying.export()
  return code.capture_view(keeper.kept(), graph_handles.origin_of)
end

---@param graph_handle GraphHandle
function carrying.import(graph_handle)
  frames.reset(open_for_view(graph_handle))
  screen.attached = false
end

--- For a prediction that is undone, through which cues play on.
---@return GraphHandle
function carrying.export_with_cues()
  return code.capture_view { me = keeper.kept(), cues = cues.export() }
end

---@param graph_handle GraphHandle
function carrying.import_with_cues(graph_handle)
  local kept = open_for_view(graph_handle)
  keeper.relink(kept.me)
  cues.import(kept.cues)
end

return carrying
