-- What a bot may look at: its own things, and the enemies that its team sees.

local lists = require "core.rules.lists"
local presence = require "core.rules.presence"

local sight = {}

local FOES = query { with = "health", without = "rts_wall", team = "other", visible = true }

---@param player Entity
---@param trait string
---@return Entity[]
function sight.own(player, trait)
  return lists.filter(world.all(trait), function(entity)
    return entity.owner == player and presence.on_board(entity)
  end)
end

--- The nearest enemy that is not a wall.
---@param entity Entity
---@param radius number
---@param accept (fun(foe: Entity): any)?
---@return Entity?
function sight.foe(entity, radius, accept)
  return entity:nearest(FOES, radius, accept)
end

--- Sends a command if it would be accepted.
---@param player Entity
---@param name string
---@param args table
---@return boolean sent
function sight.try(player, name, args)
  local can = player:can(name, args)
  if can then player:command(name, args) end
  return can
end

return sight
