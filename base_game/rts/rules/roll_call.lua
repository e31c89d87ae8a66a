-- The engine tells nobody when a mod changes an entity's owner, prototype or traits, so the rules look for
-- themselves: each tick in a small match, and less often as the armies grow, so that the cost stays flat.

local owners = require "rts.rules.owners"
local pose = require "rts.rules.pose"
local supply = require "rts.rules.supply"

local ENTITIES_A_TICK, LONGEST_WAIT = 20, 50

local saved = state { next_roll_call = 0 }

---@param trait "unit"|"building"
---@return integer count
local function call(trait)
  local all = world.all(trait)
  for _, entity in ipairs(all) do
    local held = entity[trait]
    if held and held.keeper ~= (entity.owner or false) and entity:alive() then owners.notice(entity, held) end
  end
  return #all
end

system "roll_call" {
  before = "supply",
  run = function()
    local now = world.tick()
    if now < saved.next_roll_call then return end
    local count = call "unit" + call "building"
    saved.next_roll_call = now + math.min(math.ceil(count / ENTITIES_A_TICK), LONGEST_WAIT)
    -- `site` was added, so `become` keeps it.
    for _, entity in ipairs(world.all "site") do
      if not entity.building then
        entity:remove "site"
        pose.stage(entity)
      end
    end
    supply.changed()
  end,
}
