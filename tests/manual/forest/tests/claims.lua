test("the patch doubles an oak's wood, adds a tag and takes a trait away", function(t)
  local oak = world.all("regrows")[1]
  t:equal(
    { #world.all "regrows", oak.regrows.wood, oak.tags.list, oak.burns },
    { 20, 16, { "plant", "old" } }
  )
end)

test("a swing is weighed before it scars, and the wood grows back", function(t)
  local oak = world.all("regrows")[1]
  for _ = 1, 4 do
    t:command("chop", { tree = oak })
  end
  t:refused("chop", { tree = oak }, "bare")
  t:ticks(10)
  t:equal({ oak.scarred.depth, oak.regrows.wood, t:state("forest").felled }, { 16, 1, 1 })
end)

test("the bot goes from tree to tree", function(t)
  t:bots()
  t:ticks(100)
  t:ok(world.all("regrows")[3].scarred.depth > 0)
end)

test("a save of version 1.0.0 is migrated", function(t)
  t:load "tests/old.json"
  local oak = world.all("regrows")[1]
  t:equal({ oak.prototype.short, oak.regrows.wood, t:state("forest").felled }, { "oak", 6, 7 })
end)

test("a storm strips the trees once a minute", function(t)
  local oak = world.all("regrows")[1]
  t:ticks(world.ticks(60) - 1)
  t:equal(oak.regrows.wood, 16)
  t:ticks(1)
  t:equal(oak.regrows.wood, 0)
end)

test("a handle has its names, and stands for them", function(t)
  local oak = prototypes.get "oak"
  t:equal({ oak.name, oak.short, oak.mod, oak.kind }, { "forest:oak", "oak", "forest", "prototype" })
  t:equal(world.spawn(oak).prototype, oak)
end)
