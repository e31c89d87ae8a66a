local lists = require "core.rules.lists"

local RADIUS, SOLDIERS = 4, query { with = "soldier" }
local chosen = settings { seconds = field.integer { 90, min = 1, doc = "How long the hill must be held." } }
local saved = state { held = {}, king = false }

---@return integer, integer
local function hill()
  local width, height = grid.size()
  return math.floor(width / 2), math.floor(height / 2)
end

system "holding" {
  before = "rts:victory",
  run = function()
    local x, y = hill()
    local soldiers = world.within(SOLDIERS, x, y, RADIUS)
    saved.king = soldiers[1] and soldiers[1].team or false
    for _, soldier in ipairs(soldiers) do
      if soldier.team ~= saved.king then saved.king = false end
    end
    if saved.king then saved.held[saved.king] = (saved.held[saved.king] or 0) + 1 end
  end,
}

on("rts:judging", function(verdict)
  local has_won = saved.king and saved.held[saved.king] >= world.ticks(chosen.seconds)
  if has_won and not verdict.decided then
    verdict.decided, verdict.winner = true, saved.king
  end
end)

local function think(inner, mind, player)
  inner(mind, player)
  local x, y = hill()
  local idle = lists.filter(world.all "soldier", function(unit)
    return unit.owner == player and unit.unit and not unit.unit.order and unit:distance(x, y) > RADIUS
  end)
  if #idle >= 3 then player:command("rts:attack_move", { units = idle, x = x, y = y }) end
end
patch.bot "rts:general" { think = wrap(think) }

overlay "hill" {
  draw = function(me, board)
    local x, y = hill()
    board:circle(x, y, RADIUS, saved.king and me:team_colour(saved.king) or "white", 3)
  end,
}

panel "scores" {
  dock = "bottom_left",
  view = function(me)
    return lists.map(world.players(), function(player)
      local left = math.ceil(chosen.seconds - (saved.held[player.team] or 0) / world.ticks(1))
      local text = ("%s: %d s on the hill to win"):format(player.seat.name, left)
      return ui.label { text, colour = me:team_colour(player) }
    end)
  end,
}
