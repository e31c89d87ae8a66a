-- Several people at one screen. The keyboard plays the first person's seat and each gamepad the next, going round,
-- so one person alone has every device.

local lists = require "core.rules.lists"

local couch = {}

---The players that this screen acts for; or the one that it watches, if all are bots.
---@param me Me
---@return Entity[]
function couch.players(me)
  local people = lists.filter(world.players(), function(player)
    return not player.seat.bot
  end)
  return not me.fixed and people[1] and people or { me.player }
end

---Makes a device's seat the screen's own, so that `me:command` is sent for it.
---@param me Me
---@param device integer
---@return Entity player
function couch.take_seat(me, device)
  local players = couch.players(me)
  me.player = players[device % #players + 1]
  return me.player
end

return couch
