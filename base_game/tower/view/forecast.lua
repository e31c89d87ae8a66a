-- The preview of the next wave: who comes, and by which way.

local enemies = require "tower.rules.enemies"
local figures = require "tower.view.figures"
local lists = require "core.rules.lists"
local omens = require "tower.rules.omens"
local run = require "tower.rules.run"
local tactics = require "tower.rules.tactics"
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
    for _, group in ipairs(waves.muster(run.wave()).groups) do
      local profile = group.kind.enemy.profile
      for _, side in ipairs(group.side and { group.side } or SIDES) do
        local route = not drawn[profile.name .. side]
          and enemies.route(group.kind, enemies.entrance(group.kind, side))
        trail(me, board, route or {}, profile.profile.airborne and "#d6b0f0b0" or "#ee7052c0")
        drawn[profile.name .. side] = true
      end
    end
  end,
}

---@param group tower.Group
---@return Widget
local function entry(group)
  local card = figures.card(group.kind)
  local note = group.against and ("Their answer to: %s"):format(group.against.info.name)
    or group.lured and "Lured by your income"
    or group.side and (group.side == "left" and "From the left" or "From the right")
  return ui.row {
    ui.image { sprite = group.kind, height = 28, tooltip = card },
    ui.column {
      ui.label { ("%d × %s"):format(group.count, group.kind.info.name), tooltip = card },
      note and ui.label { note, colour = group.side and "dim" or "warning", size = 12, tooltip = card },
      gap = 0,
    },
  }
end

---@return Widget[]
local function last_wave()
  local bars = lists.map(tactics.shares(), function(part)
    local text = ("%s: %d%%"):format(part.tactic.info.name, math.floor(part.share * 100 + 0.5))
    return part.share >= 0.05
        and ui.bar {
          part.share,
          text = text,
          colour = part.tactic.tower_tactic.colour,
          height = 15,
          tooltip = ("From wave %d, the horde answers a tactic that does more than 60%% of the damage."):format(
            run.campaign().learns_from
          ),
        }
      or nil
  end)
  return #bars > 0 and { ui.label { "Your damage in the last wave", colour = "dim", size = 12 }, bars } or {}
end

---@return Widget?
local function boss()
  local omen, last = omens.last(), run.campaign().waves
  local leader = omen and run.wave() < last and omen.omen.brings[1]
  if not leader then return nil end
  local card = figures.card(leader.enemy)
  return ui.row {
    ui.image { sprite = omen, height = 20, tooltip = card },
    ui.label { ("Wave %d: %s"):format(last, leader.enemy.info.name), colour = "dim", tooltip = card },
  }
end

---@return Widget
return function()
  local wave = waves.muster(run.wave())
  local extra = math.floor((wave.toughness - 1) * 100 + 0.5)
  return ui.column {
    ui.heading(run.phase() == "build" and "Next wave" or "This wave"),
    lists.map(wave.groups, entry),
    extra > 0 and ui.label { ("They have %d%% more health."):format(extra), colour = "warning" },
    ui.label { ("Holding it pays %d gold."):format(wave.reward), colour = "dim" },
    boss() or false,
    run.phase() == "build" and last_wave(),
    gap = 4,
  }
end
