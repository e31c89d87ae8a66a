-- Carrying a screen's own state over a restore, and tying a screen to one seat of a network match.
local cues = require "scene.cues"
local frames = require "scene.frames"
local keeper = require "scene.me"
local native = require "native"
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

---@param kept table
---@param tables table[]
---@return table
local function give_to_view(kept, _, tables)
  for _, made in ipairs(tables) do
    if not table.isfrozen(made) then phase.give_to_view(made) end
  end
  return kept
end

--- For a reload or a rewind.
---@return Parcel
function carrying.export()
  return native.capture(keeper.kept(), phase.constants, "lenient", parcels.origin_of)
end

---@param parcel Parcel
function carrying.import(parcel)
  frames.reset(give_to_view(restore.quietly(function()
    return parcels.open(parcel)
  end)))
  screen.attached = false
end

--- For a prediction that is undone, through which cues play on.
---@return Parcel
function carrying.export_with_cues()
  return native.capture({ me = keeper.kept(), cues = cues.export() }, phase.constants, "lenient")
end

---@param parcel Parcel
function carrying.import_with_cues(parcel)
  local kept = give_to_view(parcels.open(parcel))
  keeper.relink(kept.me)
  cues.import(kept.cues)
end

return carrying
