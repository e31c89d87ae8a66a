-- Where the camera starts, and whose colours are whose.

local lists = require "core.rules.lists"

theme { teams = { "#3f6fc0", "#30b888", "#b8402f", "#d0a830" } }

camera {
  start = function(me)
    local wardens = world.all "marches_warden"
    local own = lists.find(wardens, function(hero)
      return hero.owner == me.player
    end) or wardens[1]
    if own then me:look_at(own:position()) end
  end,
}

-- The first mission is the tutorial.
patch.panel "rts:tutorial" { enabled = false }
