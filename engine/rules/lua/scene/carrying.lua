-- Carrying a screen's own state over a restore, and tying a screen to one seat of a network match.
local code = require "save.code"
local cues = require "scene.cues"
local frames = require "scene.frames"
local keeper = require "scene.me"
local parcels = require "save.parcels"
local phase = require "sandbox.phase"
local restore = require "save.restore"
local screen = require "view.screen"

local carrying = {}

---@param number integer
function carrying.fix(number)
  keeper.fixed = number
  keeper.seat()
end

---@param parcel Parcel
---@return table
local function open_for_view(parcel)
  local kept, _, tables = restore.quietly(function()
    return parcels.open_saved(parcel)
  end)
  for _, made in ipairs(tables) do
    if not table.isfrozen(made) then phase.give_to_view(made) end
  end
  return kept
end

--- For a reload or a rewind.
---@return Parcel
function carrying.export()
  return code.capture_view(keeper.kept(), parcels.origin_of)
end

---@param parcel Parcel
function carrying.import(parcel)
  frames.reset(open_for_view(parcel))
  screen.attached = false
end

--- For a prediction that is undone, through which cues play on.
---@return Parcel
function carrying.export_with_cues()
  return code.capture_view { me = keeper.kept(), cues = cues.export() }
end

---@param parcel Parcel
function carrying.import_with_cues(parcel)
  local kept = open_for_view(parcel)
  keeper.relink(kept.me)
  cues.import(kept.cues)
end

return carrying
