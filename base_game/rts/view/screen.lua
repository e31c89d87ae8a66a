-- The camera, the colours, and what this screen remembers.

local footprint = require "rts.rules.footprint"
local lists = require "core.rules.lists"

local screen = {}

--- How far a sprite reaches from its cell, in pixels of art.
local MARGIN = 140

locals {
  selection = {},
  groups = {},
  recalled = false, -- the control group that was last called up, and when
  aim = false, -- the order or the building that waits for a click
  page = "orders", -- of the command card
  rts_formation = false, -- whether troops are sent in ranks
  rts_line = false, -- where a drag that lays walls began
  box = false,
  mark = false, -- where the last order was given
  help = false, -- "open", or "resigning" while it asks whether the player means it
  graph = "Army",
  reviewing = false, -- whether the closing screen has been put aside
}

theme {
  panel = "#33251b",
  texture = "art/panel.png",
  border = "#7d6238",
  text = "#f0e4c8",
  dim = "#b09c7c",
  accent = "#e8bc54",
  button = "#54402a",
  teams = { "#3f6fc0", "#b8402f", "#30b888", "#d0a830" }, -- as the seats are named
  colours = { friend = "#6fdc5c", ally = "#e8d860", foe = "#f0553f", mana = "#5c9cf0", timber = "#c9955a" },
  colour_blind = { friend = "#64c0f8", ally = "#ffffff", foe = "#f8802c" },
}

--- Whether this screen only looks on, and so sees through no fog. In a network match a bot's seat may be a
--- person's on Autopilot, so it keeps its fog.
---@param me Me
---@return boolean
function screen.onlooker(me)
  local watches_bots = me.player.seat.bot ~= nil and not me.fixed
  return watches_bots or me.player.commander.out or world.outcome() ~= nil
end

---@param me Me
---@param entity Entity
---@return boolean
function screen.sees(me, entity)
  return entity.team == me.player.team or entity:visible_to(me.player.team) or screen.onlooker(me)
end

--- Whether a place is near enough to the window for something drawn there to show.
---@param me Me
---@param place { x: number, y: number }
---@return boolean
function screen.in_view(me, place)
  local room, margin, x, y = me.screen, MARGIN * me.zoom, me:to_screen(place.x, place.y)
  return x > room.x - margin
    and x < room.x + room.width + margin
    and y > room.y - margin
    and y < room.y + room.height + margin
end

--- The colour of an entity's standing with this screen's player.
---@param me Me
---@param entity Entity
---@return string
function screen.standing(me, entity)
  if entity.owner == me.player then return "friend" end
  return ((entity.owner or entity.unit and entity.team) and entity.team ~= me.player.team) and "foe" or "ally"
end

---@param ticks integer
---@return string
function screen.clock(ticks)
  local seconds = math.floor(ticks / world.ticks(1))
  return ("%d:%02d"):format(math.floor(seconds / 60), seconds % 60)
end

camera {
  projection = "isometric",
  cell = { 64, 32 },
  zoom = 1,
  min_zoom = 0.5,
  max_zoom = 3,
  wheel = "zoom",
  edge_scroll = true,
  background = "#000000",
  fog = function(me)
    return not screen.onlooker(me) and me.player.team or nil
  end,
  start = function(me)
    ---@param entity Entity
    ---@return boolean
    local function own(entity)
      return entity.owner == me.player and not entity.rts_wall
    end
    local home = lists.find(world.all "building", own) or lists.find(world.all "unit", own)
    if home then me:look_at(footprint.centre(home)) end
  end,
}

return screen
