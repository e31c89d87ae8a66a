-- The camera, which keeps whoever is moving in sight, and the colours.
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local screen = require "dungeon.view.screen"

local CELL = 24
-- How near the edge of the screen, in tiles, the action may come before the camera follows it.
local MARGIN = 3.5
-- A board with more pixels than this from top to bottom starts closer in.
local TALL_SCREEN = 950
-- Too short a time to have read an introduction in.
local GLANCE_SECONDS = 5

locals { watched = "", watched_visit = 0, glide_to = false, grabbed = false }

---@param me Me
---@return number, number
local function centre(me)
  return me:to_board(me.screen.x + me.screen.width / 2, me.screen.y + me.screen.height / 2)
end

---@param me Me
local function watch(me)
  local who, fog = match.turn and match.turn.creature, screen.fog(me)
  if not (who and who:alive() and not who:suspended() and who:visible_to(fog)) then return end
  local x, y = who:cell()
  local watched = string.format("%d,%d,%d,%d", match.visits, who.id, x, y)
  -- A phone shows so little that the hero stays in the middle, also when the phone is turned.
  if me.screen.compact then watched = ("%s,%d"):format(watched, me.screen.width) end
  if watched == me.watched then return end
  me.watched = watched
  local at_x, at_y = centre(me)
  local span_x = me.screen.width / me.zoom / CELL / 2 - MARGIN
  local span_y = me.screen.height / me.zoom / CELL / 2 - MARGIN
  if me.watched_visit ~= match.visits then
    me.watched_visit, me.glide_to = match.visits, false
    -- A level opens with a little more room on the side where the rest of it lies.
    local width, height = grid.size()
    me:look_at(x + math.max(-3, math.min(3, width / 2 - x)), y + math.max(-2, math.min(2, height / 2 - y)))
  elseif math.abs(x - at_x) > span_x or math.abs(y - at_y) > span_y then
    me.glide_to = { x = x, y = y }
  end
  if me.screen.compact then me.glide_to = { x = x, y = y } end
end

---Whether this screen's player has met the level before. A few ticks may pass before a new match is first drawn,
---and any number before a guest sees a network match.
---@param me Me
---@return boolean
local function is_resumed(me)
  if match.round > 1 or not me.fixed and world.tick() > world.ticks(GLANCE_SECONDS) then return true end
  local turn = match.turn
  local begun = turn and (turn.steps > 0 or turn.acted) and turn.creature
  return lists.find(world.all "creature", function(who)
    return who.owner == me.player and (who == begun or who.creature.played > 0)
  end) ~= nil
end

camera {
  cell = { CELL, CELL },
  zoom = 2,
  min_zoom = 1,
  max_zoom = 4,
  background = "#0d0b18",
  fog = screen.fog,
  start = function(me)
    me.viewer, me.viewer_fog, me.watched, me.watched_visit, me.dungeon_giving_up = false, 0, "", 0, false
    me.briefed = is_resumed(me) and match.visits or 0
    screen.forget(me)
    me:set_zoom(me.screen.height > TALL_SCREEN and 3 or 2)
    watch(me)
  end,
  update = function(me, seconds)
    watch(me)
    local goal = me.glide_to --[[@as Cell?]]
    if not goal then return end
    local x, y = centre(me)
    local dx, dy, share = goal.x - x, goal.y - y, math.min(1, seconds * 6)
    me:look_at(x + dx * share, y + dy * share)
    if math.abs(dx) + math.abs(dy) < 0.2 then me.glide_to = false end
  end,
}

input "pan" {
  doc = "Dragging moves the board, so that touch needs no keys.",
  on_drag = function(me, drag)
    if drag.phase == "start" then
      local x, y = centre(me)
      me.grabbed, me.glide_to = { x = x, y = y }, false
    end
    if not me.grabbed then return end
    local scale = me.zoom * CELL
    local dx, dy = drag.screen_x - drag.from.screen_x, drag.screen_y - drag.from.screen_y
    me:look_at(me.grabbed.x - dx / scale, me.grabbed.y - dy / scale)
  end,
}

theme {
  panel = "#1b1824",
  border = "#4d4236",
  text = "#eee4d0",
  accent = "#f0c050",
  button = "#352e40",
  colours = {
    good = "#9fd060",
    bad = "#f07860",
    story = "#d6b0f0",
    plain = "#c8c0b4",
    reach = "#1478ff66",
    reach_edge = "#8fd4ff",
  },
  colour_blind = { good = "#64c0f8", bad = "#f8902c" },
  teams = { "#62c6e3", "#e04a40", "#a270d4", "#7fb24c" },
}
