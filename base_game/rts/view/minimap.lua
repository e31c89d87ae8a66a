-- The minimap: a left click looks there or aims an order, and a right click gives the obvious one.

local memory = require "rts.rules.memory"
local objectives = require "core.view.objectives"
local orders = require "rts.view.orders"
local screen = require "rts.view.screen"

local minimap = {}

local ALARM_SECONDS = 6
local WILD = "#e8e0d0"

--- The attack that the player is being warned of, if any.
---@param me Me
---@return Cell?
function minimap.alarm(me)
  local attacked = me.player.journal.attacked
  return attacked and world.tick() - attacked.tick < world.ticks(ALARM_SECONDS) and attacked or nil
end

---@param me Me
---@param entity Entity
---@return string?
local function dot(me, entity)
  if entity.mine then return "gold" end
  if not entity.health then return nil end
  return entity.owner and me:team_colour(entity.owner) or entity.rts_wild and WILD or nil
end

--- Objectives, remembered mines and buildings, and a pulse where there is an attack.
---@param me Me
---@return table[]
local function marks(me)
  local list, alarm = objectives.marks(), minimap.alarm(me)
  for _, seen in pairs(screen.onlooker(me) and {} or memory.of(me.player.team)) do
    local side = seen.prototype.body and seen.prototype.body.width or 1
    local x, y = seen.x + (side - 1) / 2, seen.y + (side - 1) / 2
    local colour = seen.owner and me:team_colour(seen.owner) or seen.prototype.rts_camp and WILD or "gold"
    list[#list + 1] = { x = x, y = y, size = seen.prototype.rts_camp and 2 or side, colour = colour }
  end
  if alarm then
    local side = grid.size() / 5 * (1 - me.time * 1.5 % 1)
    list[#list + 1] = { x = alarm.x, y = alarm.y, size = side, colour = "#ff5040b0" }
  end
  return list
end

---@param me Me
---@param click Click
function minimap.click(me, click)
  local aim = orders.aim(me)
  if click.button == "right" then
    if aim then return orders.put_away(me) end
    orders.obvious(me, { x = click.x, y = click.y })
  elseif aim and not aim.item then
    orders.aimed(me, { x = click.x, y = click.y })
  else
    me:look_at(click.x, click.y)
  end
end

---@param me Me
---@return Widget
function minimap.view(me)
  return ui.minimap {
    layer = "rts:terrain",
    size = 242,
    dot = dot,
    marks = marks(me),
    on_click = minimap.click,
  }
end

return minimap
