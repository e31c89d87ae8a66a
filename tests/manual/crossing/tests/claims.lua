local campaign = require "core.rules.campaign"
local places = require "core.rules.places"

local function begin(t)
  t:start { setup = { map = "crossing:ford", people = 2 } }
  t:ticks(1)
  return places.things("hero")[1]
end

test("the hero reaches the ford, is ambushed, wins and unlocks the next mission", function(t)
  local hero = begin(t)
  t:shows "Cross the ford"
  t:command("rts:move", { units = { hero }, x = 21, y = 10 })
  t:wait(200, function()
    return places.things("raiders")[2]
  end)
  t:shows "Ambush! To arms!"
  hero:configure("armour", { value = 50 })
  t:wait(900, world.outcome)
  t:equal(world.outcome(), { result = "won", text = "The ford is ours." })
  t:shows "The ford is ours."
  t:equal(campaign.next(t:progress().crossing).short, "second")
end)

test("the toll is paid on the first answer", function(t)
  begin(t):set_position(11, 21)
  t:ticks(1)
  t:press "Pay"
  t:ticks(1)
  t:equal(world.players()[1].purse.gold, 1900)
end)

local MAULED = script "mauled" {
  run = function()
    wait_for(when "mauled" { who = "hero" })
    act "hasten" { who = "hero" }
  end,
}

test("a mod's own action, condition and event", function(t)
  local hero = begin(t)
  local speed = hero.mover.speed
  MAULED:start()
  act "core:damage" { who = "hero", amount = 19 }
  t:equal(hero.mover.speed, speed)
  act "core:damage" { who = "hero", amount = 20 }
  t:equal(hero.mover.speed, 2 * speed)
  t:equal({ holds "late" {}, holds "late" { minutes = 0 } }, { false, true })
end)
