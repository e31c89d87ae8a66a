-- What the rules tell a sprite: its animation and the way that it faces. Entities need not have a look.

local pose = {}

--- Plays an animation, facing a point.
---@param entity Entity
---@param animation string?
---@param x number
---@param y number
function pose.act(entity, animation, x, y)
  local look = entity.look
  if not look then return end
  local from_x, from_y = entity:position()
  if look.animation ~= animation then look.animation = animation end
  look.face_x, look.face_y = x - from_x, y - from_y
end

--- Goes back to standing or walking, with whatever is being carried.
---@param entity Entity
function pose.rest(entity)
  local look, worker = entity.look, entity.worker
  if not look then return end
  local animation = worker and (worker.gold > 0 and "carry_gold" or worker.wood > 0 and "carry_wood") or nil
  if look.animation ~= animation then look.animation = animation end
  if look.face_x then
    look.face_x, look.face_y = nil, nil
  end
end

--- Shows how far a building has got.
---@param building Entity
function pose.stage(building)
  local look, site = building.look, building.site
  if look then look.animation = site and (site.done * 2 < site.total and "site" or "frame") or nil end
end

return pose
