local enemies = require "tower.rules.enemies"
local health = require "core.rules.health"
local lists = require "core.rules.lists"

local WARLORD = prototype "warlord" {
  extends = "tower:enemy",
  info = { name = "Warlord", description = "Fell his guard first. Wounded, he charges." },
  health = { max = 90 },
  fighter = {},
  enemy = { attack = 9, speed = 1.2, bounty = 25, waves = { 0, 0, 0, 0, 1, 0, 0, 0, 0, 1 } },
  look = { sheet = "tower:art/ogre_king.png", size = { 24, 24 }, tint = "#ff9a8a" },
}

---@param text string
local function announce(text)
  cue("tower:banner", 0, 0, { text = text, colour = "red", sound = "tower:war_horn" })
end

local fight = script "fight" {
  ---@param boss Entity
  run = function(boss)
    wait_any({ struck = { "core:hit", boss }, late = world.ticks(4) }, "advance")

    announce "The warlord calls his guard"
    boss:modify("enemy.speed", { key = "guarded", times = 0 })
    boss:modify("fighter.defence", { key = "guarded", add = 100 })
    local guards = {}
    for place, side in ipairs { "left", "right", "left" } do
      wait(world.ticks(1), "call")
      local x, y = enemies.entrance(prototypes.get "tower:goblin", side)
      guards[place] = world.spawn("tower:goblin", { x = x, y = y })
    end
    wait_until(function()
      return not lists.find(guards, boss.alive)
    end, "guarded")
    boss:unmodify "guarded"

    while health.fraction(boss) > 0.5 do
      wait_for("core:hit", boss, "wounded")
    end
    announce "The warlord charges"
    while true do
      boss:modify("enemy.speed", { key = "pace", times = 3 })
      wait(world.ticks(1.5), "charge")
      boss:modify("enemy.speed", { key = "pace", times = 0 })
      wait(world.ticks(2), "rest")
    end
  end,
}

on("spawned", function(_, entity)
  if entity.prototype == WARLORD then fight:start_for(entity) end
end)

return fight
