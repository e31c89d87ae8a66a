local run = require "tower.rules.run"
local site = require "tower.rules.site"

local X = site.LEFT + 2

test("the tutorial, followed to the letter, holds the first wave and recruits a soldier", function(t)
  t:start { seed = 1, setup = { map = false } }
  t:hides "Tutorial"
  t:press "Begin"
  t:shows "Take the Spire"
  t:press "Spire"
  t:shows "three rooms high"
  t:drag(X, 0, X, 2)
  t:hears "masonry"
  t:shows "Take the Turret"
  t:press "Turret"
  t:click(X, 3)
  t:shows "press Start wave or Space"
  t:equal(t:music(), "tower:moonlight")
  t:key "space"
  t:hears "war_horn"
  t:equal(t:music(), "tower:siege")
  t:shows "take a spell"
  t:wait(6000, function()
    return run.phase() ~= "attack"
  end)
  t:hears "bolt"
  t:hears "wave_held"
  t:shows "Build a Barracks"
  t:press "Barracks"
  t:click(X + 1, 0)
  t:press "Slot"
  t:click(X + 2, 0)
  t:press "Select"
  t:click(X + 1, 0)
  t:press "Recruit"
  t:shows "barracks stay near the ground"
  t:press "Next step"
  t:press "Got it"
  t:hides "Tutorial"
end)

test("the tutorial can be skipped", function(t)
  t:press "Begin"
  t:press "Skip all"
  t:hides "Tutorial"
end)

test("a refusal is heard", function(t)
  t:press "Begin"
  t:key "space"
  t:hears "core:refusal"
end)
