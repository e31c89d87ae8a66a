-- A tall tower does not fit the screen. Signs at its edges count the enemies beyond them, and lead there.

local enemies = require "tower.rules.enemies"
local lists = require "core.rules.lists"
local run = require "tower.rules.run"
local site = require "tower.rules.site"
local wizard = require "tower.rules.wizard"

---@param me Me
---@param way 1|-1 Above the screen, or below it.
---@return Entity[]
local function unseen(me, way)
  local _, edge = me:to_board(0, way == 1 and me.screen.y or me.screen.y + me.screen.height)
  return lists.filter(world.all "enemy", function(enemy)
    local _, y = enemy:position()
    return (y - edge) * way > 0 and enemies.is_coming(enemy)
  end)
end

---@param way 1|-1
---@return fun(me: Me): Widget?
local function sign(way)
  return function(me)
    local beyond = run.phase() == "attack" and unseen(me, way) or {}
    local foremost, distance = lists.least(beyond, function(enemy)
      return enemy:distance(wizard.get())
    end)
    if not foremost then return nil end
    return ui.row {
      ui.button {
        (way == 1 and "Enemies above: %d" or "Enemies below: %d"):format(#beyond),
        sprite = foremost.look and foremost.prototype,
        scale = 1.5,
        selected = distance < 2,
        on_click = function()
          me.tower_following = false
          me:look_at(site.MIDDLE - 0.5, select(2, foremost:position()))
        end,
      },
      distance < 2 and ui.label { "They are at the wizard!", colour = "red" },
      not me.tower_following and ui.button {
        "Follow the fight",
        on_click = function()
          me.tower_following, me.tower_looked_at = true, false
        end,
      },
    }
  end
end

panel "above" { dock = "top_centre", view = sign(1) }
panel "below" { dock = "bottom_centre", view = sign(-1) }
