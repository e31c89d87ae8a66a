-- A playtest of a map is its mission, with the heroes wherever it was started.

local campaign = require "core.rules.campaign"
local mission = require "marches.rules.mission"

editor {
  kinds = {
    {
      name = "Mission",
      with = "core_mission",
      from = "any_mission",
      doc = "On its map and in its triggers, 1 is Maren's seat, 2 Sir Odo's, 3 the enemy's and 4 the friendly folk's.",
    },
  },
  playtest = function(map)
    for number, each in ipairs(campaign.missions()) do
      if each.core_mission.map == map then return { mission = number } end
    end
    return {}
  end,
}

patch.handler "rts:editor.playtest" { enabled = false }

on("engine:playtest", function(test)
  if test.map ~= mission.current().core_mission.map then
    world.reset()
    mission.lay(test.map)
  end
  for _, hero in ipairs(test.x and world.all "marches_warden" or {}) do
    local x, y = grid.nearest_open(hero.mover.navigation, test.x, test.y)
    if x then hero:set_position(x, y) end
  end
  grid.look()
end)
