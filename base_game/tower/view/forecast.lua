-- The preview of the next wave: who comes, and by which way.

local enemies = require "tower.rules.enemies"
local figures = require "tower.view.figures"
local lists = require "core.rules.lists"
local run = require "tower.rules.run"
local waves = require "tower.rules.waves"

local SIDES = { "left", "right" }

---Dots that march along a route.
---@param me Me
---@param board Board
---@param route Cell[]
---@param colour string
local function trail(me, board, route, colour)
  local drift = me.time % 1 / 2
  for index = 2, #route do
    local from, to = route[index - 1], route[index]
    for share = drift, 0.999, 0.5 do
      board:disc(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, 0.06, colour)
    end
  end
end

overlay "routes" {
  z = 15,
  draw = function(me, board)
    if run.phase() ~= "build" or me.hidden_layers.routes then return end
    local drawn = {}
    for _, entry in ipairs(waves.roster(run.wave())) do
      local profile = entry.kind.enemy.profile
      for _, side in ipairs(drawn[profile] and {} or SIDES) do
        local route = enemies.route(entry.kind, enemies.entrance(entry.kind, side))
        trail(me, board, route or {}, profile.profile.airborne and "#d6b0f0b0" or "#ee7052c0")
      end
      drawn[profile] = true
    end
  end,
}

---@return Widget
return function()
  local number = run.wave()
  local extra = math.floor((waves.toughness(number) - 1) * 100 + 0.5)
  return ui.column {
    ui.heading(run.phase() == "build" and "Next wave" or "This wave"),
    lists.map(waves.roster(number), function(entry)
      local card = figures.card(entry.kind)
      return ui.row {
        ui.image { sprite = entry.kind, scale = 2, tooltip = card },
        ui.label { ("%d × %s"):format(entry.count, entry.kind.info.name), tooltip = card },
      }
    end),
    extra > 0 and ui.label { ("They have %d%% more health."):format(extra), colour = "warning" },
    ui.label { ("Holding it pays %d gold."):format(waves.reward(number)), colour = "dim" },
  }
end
