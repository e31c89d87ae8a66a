-- Broken rooms fall, with all that they held up, and there is no refund. Damaged ones mend between waves.

local health = require "core.rules.health"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local log = require "core.rules.log"
local pieces = require "tower.rules.pieces"
local run = require "tower.rules.run"
local support = require "tower.rules.support"

local collapse = {}

collapse.FALLING =
  event "falling" { doc = "A room is about to fall, broken or with nothing under it; addressed to it." }

---@return Entity[]
local function unsupported()
  local footprints = support.footprints()
  local survey = support.survey(footprints)
  return lists.map(footprints, function(footprint)
    return support.flaw(survey, footprint) and footprint.room
  end)
end

on("core:died", function(_, broken)
  if not broken.room then return end
  local falling, lost = { broken }, 0
  while #falling > 0 do
    for _, room in ipairs(falling) do
      local x, y = room:cell()
      cue("collapse", x, y, { room = room.prototype })
      if room:alive() then room:emit(collapse.FALLING, {}) end
      if room:alive() then room:despawn() end
    end
    lost, falling = lost + #falling, unsupported()
  end
  for _, fitting in ipairs(pieces.loose_fittings()) do
    fitting:despawn()
  end
  local others = lost > 1 and (", and %d more fell with it"):format(lost - 1) or ""
  log.add(("A %s was broken%s."):format(info.name(broken):lower(), others), { colour = "red" })
  emit(pieces.CHANGED, {})
end)

on(run.PHASE_BEGAN, function(began)
  if began.phase == "defeat" then return end
  for _, room in ipairs(pieces.all "room") do
    health.restore(room)
  end
end)

return collapse
