-- What is selected: any number of the player's units, some of their buildings of one kind, or one thing of another's.

local lists = require "core.rules.lists"
local presence = require "core.rules.presence"
local screen = require "rts.view.screen"

local selection = {}

--- What is selected, still alive, and in sight.
---@param me Me
---@return Entity[]
function selection.all(me)
  return lists.filter(me.selection, function(entity)
    return presence.on_board(entity) and screen.sees(me, entity)
  end)
end

--- The selected things with a trait that the player can order.
---@param me Me
---@param with string
---@return Entity[]
function selection.own(me, with)
  return lists.filter(me.selection, function(entity)
    return entity.owner == me.player and presence.on_board(entity, with)
  end)
end

--- The selected units with a trait that the player can order.
---@param me Me
---@param with string
---@return Entity[]
function selection.units(me, with)
  return lists.filter(selection.own(me, with), function(entity)
    return entity.unit
  end)
end

--- All that the player owns on the board with a trait, selected or not.
---@param me Me
---@param with string
---@return Entity[]
function selection.owned(me, with)
  return lists.filter(world.all(with), function(entity)
    return entity.owner == me.player and not entity:suspended()
  end)
end

---@param me Me
---@param entities Entity[]
function selection.set(me, entities)
  me.selection, me.aim, me.page = entities, false, "orders"
  if entities[1] then me:play "selected" end
end

---@param me Me
---@param one Entity
---@param other Entity
---@return boolean
local function go_together(me, one, other)
  if one.owner ~= me.player or other.owner ~= me.player then return false end
  return (one.unit and other.unit) ~= nil or one.prototype == other.prototype
end

--- Selects these, and with Shift keeps whatever can be selected along with them.
---@param me Me
---@param entities Entity[]
function selection.take(me, entities)
  if not me.shift then return selection.set(me, entities) end
  if #entities == 0 then return end
  local kept = lists.filter(selection.all(me), function(entity)
    return go_together(me, entity, entities[1]) and not lists.contains(entities, entity)
  end)
  for _, entity in ipairs(entities) do
    kept[#kept + 1] = entity
  end
  selection.set(me, kept)
end

--- Selects one thing; with Shift, adds it or takes it away.
---@param me Me
---@param entity Entity
function selection.toggle(me, entity)
  local selected = selection.all(me)
  if not (me.shift and lists.contains(selected, entity)) then return selection.take(me, { entity }) end
  lists.remove(selected, entity)
  selection.set(me, selected)
end

--- Selects all the player's things of this one's kind that are on screen.
---@param me Me
---@param entity Entity
function selection.alike(me, entity)
  if entity.owner ~= me.player then return selection.set(me, { entity }) end
  local left, top, right, bottom = me:bounds()
  selection.take(
    me,
    lists.filter(selection.owned(me, entity.unit and "unit" or "building"), function(other)
      local x, y = other:cell()
      local near = x >= left and x <= right and y >= top and y <= bottom
      return other == entity or near and other.prototype == entity.prototype
    end)
  )
end

--- Selects the player's units in a box, given by two corners in cells.
--- The box is upright on the screen, where across is x - y and down is x + y.
---@param me Me
---@param from Cell
---@param to Cell
function selection.box(me, from, to)
  local left, right = math.min(from.x - from.y, to.x - to.y), math.max(from.x - from.y, to.x - to.y)
  local top, bottom = math.min(from.x + from.y, to.x + to.y), math.max(from.x + from.y, to.x + to.y)
  local boxed = lists.filter(selection.owned(me, "unit"), function(unit)
    local x, y = unit:position()
    -- A figure stands about two rows tall, and the box need only touch it.
    return x - y >= left - 0.3 and x - y <= right + 0.3 and x + y >= top - 0.2 and x + y <= bottom + 2
  end)
  if #boxed > 0 then selection.take(me, boxed) end
end

return selection
