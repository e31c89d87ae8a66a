-- How bots cross the map: by any path, buying the relics that their plan likes, and taking the first choice that is open.

local blueprints = require "tower.rules.blueprints"
local lists = require "core.rules.lists"
local omens = require "tower.rules.omens"
local run = require "tower.rules.run"

local traveller = {}

---@param player Entity
function traveller.think(player)
  if run.phase() == "map" then
    local ahead = omens.ahead()
    player:command("follow", { lane = ahead[math.random(#ahead)].lane })
  elseif run.phase() == "shop" then
    local relic = lists.find(world.setup().plan.plan.likes, function(liked)
      return liked.relic and player:can("buy", { relic = liked })
    end)
    if relic then return player:command("buy", { relic = relic }) end
    player:command "leave_shop"
  elseif run.phase() == "dilemma" then
    for choice in ipairs(assert(omens.current()).omen.choices) do
      if player:can("choose", { choice = choice }) then
        return player:command("choose", { choice = choice })
      end
    end
  end
end

---Takes the blueprint that a plan likes best, or else the gold.
---@param player Entity
---@param plan Prototype
---@return boolean offered
function traveller.take_blueprint(player, plan)
  local offer, picks = blueprints.offer()
  if picks == 0 then return false end
  local best = lists.find(plan.plan.likes, function(liked)
    return lists.contains(offer, liked)
  end)
  player:command(best and "take_blueprint" or "sell_blueprints", { blueprint = best })
  return true
end

return traveller
