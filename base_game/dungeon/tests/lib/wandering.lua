-- A campaign in which the bot's play is mixed with orders given at random, in search of a state with no end.
local match = require "dungeon.rules.match"
local packs = require "dungeon.rules.packs"
local powers = require "dungeon.rules.powers"
local turns = require "dungeon.rules.turns"

local function pick(list)
  return list[math.random(math.max(#list, 1))]
end

local function whim(who)
  local x, y = who:cell()
  x, y = x + math.random(-7, 7), y + math.random(-7, 7)
  local power, stack = pick(powers.of(who)), pick(packs.stacks(who))
  local rock_walk = prototypes.get "dungeon:rock_walk"
  return unpack(pick {
    { "order", { x = x, y = y, how = pick { "walk", "jump", "step", "disarm" } } },
    { "order", { x = x, y = y, how = "walk" } },
    { "order", { x = x, y = y, party = math.random(2) == 1, finish = pick { "never", "spent", "always" } } },
    { "order", { x = x, y = y, edge = pick { "right", "bottom" } } },
    { "march", { x = x, y = y } },
    { "use", { power = power, target = power and pick(powers.targets(who, power)) } },
    { "use", { power = rock_walk, target = who } },
    { "drop", { item = stack and stack.item } },
    { "activate", { creature = pick(match.teams[who.team].members), lead = true } },
    { "end_turn", { all = math.random(2) == 1 } },
  })
end

-- Plays to the end, with a whim on about one tick in three of each level's first rounds.
return function(t, seed, setup)
  setup.animated = false
  t:start { seed = seed, setup = setup }
  t:bots()
  while not world.outcome() and world.tick() < 20000 do
    local who = turns.waiting() and match.round < 40 and math.random(3) == 1 and match.turn.creature
    for _ = 1, who and 6 or 0 do
      local name, args = whim(who)
      if who.owner:can("dungeon:" .. name, args) then
        t:command("dungeon:" .. name, args, who.owner)
        break
      end
    end
    t:ticks(1)
  end
  t:ok(world.outcome(), "the game ends")
end
