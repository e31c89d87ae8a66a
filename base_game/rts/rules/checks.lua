-- The arguments and refusals that commands share.

local checks = {}

checks.UNITS = field.list { of = field.entity { with = "unit" }, doc = "The units that are ordered." }
checks.QUEUE = field.boolean { false, doc = "Whether it waits for their earlier orders." }
checks.X = field.number { required = true, doc = "Where, in cells from the left." }
checks.Y = field.number { required = true, doc = "Where, in cells from the top." }

--- The cell of the map that is nearest to a point.
---@param x number
---@param y number
---@return integer x
---@return integer y
function checks.cell(x, y)
  local width, height = grid.size()
  return math.max(0, math.min(width - 1, math.floor(x + 0.5))),
    math.max(0, math.min(height - 1, math.floor(y + 0.5)))
end

--- The units that have a trait and are on the board, each once.
---@param units Entity[]
---@param with string
---@return Entity[]
function checks.able(units, with)
  local able, listed = {}, {}
  for _, unit in ipairs(units) do
    if unit[with] and not listed[unit.id] and not unit:suspended() then able[#able + 1] = unit end
    listed[unit.id] = true
  end
  return able
end

--- Refuses unless all the units are the player's, and one of them has the trait.
---@param player Entity
---@param units Entity[]
---@param with string
---@param verb string What the trait lets a unit do.
---@return string? code
---@return string? message
function checks.units(player, units, with, verb)
  if #units == 0 then return "no_units", "Select a unit first." end
  local able = false
  for _, unit in ipairs(units) do
    if unit.owner ~= player then return "not_yours", "You can only order your own units." end
    able = able or unit[with] ~= nil and not unit:suspended()
  end
  if not able then return "unable", ("None of these units can %s."):format(verb) end
end

---@param player Entity
---@param building Entity
---@return string? code
---@return string? message
function checks.building(player, building)
  if building.owner ~= player then return "not_yours", "You can only order your own buildings." end
end

---@param player Entity
---@param target Entity
---@return string? code
---@return string? message
function checks.seen(player, target)
  if target:suspended() or target.team ~= player.team and not target:visible_to(player.team) then
    return "unseen", "You cannot see that target."
  end
end

return checks
