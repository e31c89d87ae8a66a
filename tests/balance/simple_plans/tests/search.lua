-- A plan is played from seed 1 on, until it has lost a fifth of the seeds: it can then win no more than 80% of them.

local SEEDS = 50

for _, name in ipairs(require "simple_plans.init") do
  test(name .. " wins at most four runs in five", function(t)
    local played, lost = 0, 0
    while played < SEEDS and lost < SEEDS / 5 do
      played = played + 1
      t:start { seed = played, setup = { plan = name } }
      t:bots()
      t:ticks(60000)
      t:ok(world.outcome(), "the run ends")
      if world.outcome().result ~= "victory" then lost = lost + 1 end
    end
    print(("%s won %d of %d"):format(name, played - lost, played))
    t:ok(lost >= SEEDS / 5)
  end)
end
