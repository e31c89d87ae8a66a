-- How bots cross the map: by any path, buying what they can afford, and taking the first choice that is open.

local omens = require "tower.rules.omens"
local run = require "tower.rules.run"

local traveller = {}

---@param player Entity
function traveller.think(player)
  if run.phase() == "map" then
    local ahead = omens.ahead()
    player:command("follow", { lane = ahead[math.random(#ahead)].lane })
  elseif run.phase() == "shop" then
    local args = { relic = omens.wares()[1] }
    if player:can("buy", args) then return player:command("buy", args) end
    player:command "leave_shop"
  elseif run.phase() == "dilemma" then
    for choice in ipairs(assert(omens.current()).omen.choices) do
      if player:can("choose", { choice = choice }) then
        return player:command("choose", { choice = choice })
      end
    end
  end
end

return traveller
