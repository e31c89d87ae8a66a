local log = {}

local function noting(word)
  return function()
    table.insert(log, word)
  end
end

local function taken()
  local text = table.concat(log, " ")
  log = {}
  return text
end

system "late" { after = "third", run = noting "late" }
system "first" { run = noting "first" }
trait "second" {
  state = { prey = false },
  tick = function(self)
    table.insert(log, "second")
    if self.second.prey then self.second.prey:despawn() end
  end,
}
system "third" { every = 2, run = noting "third" }
system "early" { before = "first", run = noting "early" }
prototype "ticker" { second = {} }

test("systems and traits run in order of declaration, unless they say otherwise", function(t)
  world.spawn "ticker"
  t:ticks(2)
  t:equal(taken(), "early first second late early first second third late")
end)

test("an entity that dies in a tick does not get its turn", function(t)
  world.spawn("ticker").second.prey = world.spawn "ticker"
  t:ticks(1)
  t:equal(taken(), "early first second late")
end)

event "bite" { fields = { depth = 1 }, phases = { "aim", "land" } }
on("bite", noting "landed")
trait "slippery" {
  on = {
    bite = {
      phase = "aim",
      run = function(_, bite)
        bite.depth = bite.depth * 2
        bite.cancelled = bite.depth > 5
      end,
    },
  },
}

test("handlers run by phase, and may change or cancel an event", function(t)
  local eel = world.spawn("carp", { slippery = {} })
  t:equal({ emit("bite").depth, eel:emit("bite").depth, taken() }, { 1, 2, "landed landed" })
  t:equal({ eel:emit("bite", { depth = 3 }).cancelled, taken() }, { true, "" })
end)

test("a timer fires once, unless it is cancelled or its entity dies", function(t)
  local fish, doomed = world.spawn "carp", world.spawn "carp"
  fish:after(2, "bite")
  doomed:after(2, "bite")
  world.cancel(world.after(2, "bite"))
  doomed:despawn()
  t:ticks(3)
  t:equal(taken(), "early first late landed early first third late early first late")
end)

command "feed" {
  args = { fish = field.entity { with = "fish", required = true } },
  check = function(_, args)
    if args.fish.fish.hunger == 0 then return "full", "It is not hungry." end
  end,
  apply = function(_, args)
    args.fish.fish.hunger = args.fish.fish.hunger - 1
  end,
}

bot "feeder" {
  state = { tries = 0 },
  think = function(self, player)
    self.tries = self.tries + 1
    player:command("feed", { fish = world.all("fish")[1] })
  end,
}

test("a command is checked before it is applied", function(t)
  local fish, dead = world.spawn("carp", { fish = { hunger = 1 } }), world.spawn "carp"
  dead:despawn()
  t:command("feed", { fish = fish })
  t:equal(t:refused("feed", { fish = fish }, "full"), "It is not hungry.")
  for _, args in ipairs {
    {},
    { fish = 1 },
    { fish = dead },
    { fish = world.spawn "weed" },
    { fish = fish, x = 1 },
  } do
    t:refused("feed", args, "bad_argument")
  end
end)

test("a bot's commands pass the same check on the next tick", function(t)
  local fish = world.spawn("carp", { fish = { hunger = 2 } })
  t:bots()
  t:ticks(1)
  t:equal(fish.fish.hunger, 2)
  t:ticks(5)
  t:equal({ fish.fish.hunger, world.players()[1].seat.memory.tries }, { 0, 6 })
end)

test("a game that has ended runs no more ticks", function(t)
  world.finish { winner = "carp" }
  t:ticks(3)
  t:equal({ world.tick(), world.outcome() }, { 0, { winner = "carp" } })
end)
