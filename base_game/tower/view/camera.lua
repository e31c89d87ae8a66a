-- The theme, and a camera that keeps the building site in view and scrolls only up and down. In a wave it follows the
-- enemy nearest to the wizard, until the player scrolls.

local lists = require "core.rules.lists"
local run = require "tower.rules.run"
local site = require "tower.rules.site"
local wizard = require "tower.rules.wizard"

local CELL = 16
local LEAST_COLUMNS, LEAST_ROWS = 17, 12
local SOIL = 2 -- Rows of ground at the foot of the screen.

theme {
  panel = "#1b1a2e",
  border = "#4a4468",
  text = "#ece6d6",
  accent = "#f7c646",
  button = "#2f2c4a",
  colours = {
    mana = "#62c6e3",
    lore = "#c8a0f0",
    warning = "#f0a030",
    allowed = "#7fe07080",
    refused = "#ee504080",
  },
}

locals { framed = false, tower_following = true, tower_looked_at = false }

---Fits the site and the tower to the screen. A very tall tower shows its top.
---@param me Me
local function frame(me)
  local fit = math.min(me.screen.width / LEAST_COLUMNS, me.screen.height / LEAST_ROWS) / CELL
  local _, top = wizard.get():cell()
  local whole_tower = me.screen.height / (SOIL + top + 2) / CELL
  -- A finger cannot pick out a smaller cell.
  local least = me.screen.compact and 2 or 1
  local zoom = math.max(math.floor(math.min(fit, math.max(whole_tower, 2))), least)
  local half = me.screen.height / (zoom * CELL) / 2
  me:set_zoom(zoom)
  me:look_at(site.MIDDLE - 0.5, math.max(half - SOIL - 0.5, top + 1.5 - half))
end

---@param me Me
---@param y number The row at the middle of the screen.
---@param seconds number
---@return number row Nearer to the fight, if that is close to an edge of the screen.
local function follow(me, y, seconds)
  if me.tower_looked_at and math.abs(me.tower_looked_at - y) > 0.2 then me.tower_following = false end
  local foremost = me.tower_following
    and run.phase() == "attack"
    and lists.least(world.all "enemy", function(enemy)
      return enemy:distance(wizard.get())
    end)
  if not foremost then return y end
  local _, fight = foremost:position()
  local slack = math.max(me.screen.height / (me.zoom * CELL) / 2 - 4, 0)
  local wanted = math.min(math.max(y, fight - slack), fight + slack)
  return y + (wanted - y) * math.min(3 * seconds, 1)
end

camera {
  cell = { CELL, CELL },
  y_up = true,
  zoom = 3,
  wheel = "scroll",
  background = "#13132b",
  start = function(me)
    me.framed = false
  end,
  update = function(me, seconds)
    local framing = ("%d %d %d"):format(me.screen.width, me.screen.height, run.turn())
    if me.framed ~= framing then
      me.framed, me.tower_following, me.tower_looked_at = framing, true, false
      return frame(me)
    end
    local x, y = me:to_board(me.screen.x + me.screen.width / 2, me.screen.y + me.screen.height / 2)
    local _, top = wizard.get():cell()
    local lowest = me.screen.height / (me.zoom * CELL) / 2 - SOIL - 0.5
    local kept_x = math.min(math.max(x, site.MIDDLE - 4.5), site.MIDDLE + 3.5)
    local kept_y = math.max(math.min(follow(me, y, seconds), top + 1), lowest)
    local moves = math.abs(kept_x - x) + math.abs(kept_y - y) > 0.03
    if moves then me:look_at(kept_x, kept_y) end
    me.tower_looked_at = moves and kept_y or y
  end,
}

input "zoom_out" {
  key = "z",
  doc = "Step back to see more, or come close again",
  on_key = function(me)
    me.tower_looked_at = false
    if me.zoom > 1 then return me:set_zoom(me.zoom - 1) end
    frame(me)
  end,
}
