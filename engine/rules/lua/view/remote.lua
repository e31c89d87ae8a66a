-- A screen whose match is run elsewhere: it is tied to one seat, and keeps its cues when a prediction is undone.
local keeper = require "view.me"
local native = require "native"
local phase = require "sandbox.phase"
local restore = require "save.restore"
local visuals = require "view.visuals"

local remote = {}

---@param number integer
function remote.fix(number)
  keeper.fixed = number
  keeper.seat()
end

function remote.export()
  native.capture({ me = keeper.keepsakes(), cues = visuals.export() }, phase.constants, "lenient")
end

--- Takes back what `export` gave, now pointing at the restored entities.
function remote.import()
  local kept, _, tables = native.rebuild(restore)
  for _, made in ipairs(tables) do
    if not table.isfrozen(made) then phase.give_to_view(made) end
  end
  keeper.relink(kept.me)
  visuals.import(kept.cues)
end

return remote
