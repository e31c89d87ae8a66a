local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"

local function logged(text)
  return lists.find(match.log, function(entry)
    return entry.text:find(text, 1, true)
  end)
end

test("the player moves a monster, and the heroes fight back by themselves", function(t)
  t:start { setup = { animated = false } }
  t:equal(match.turn.creature.info.name, "Gargoyle")
  t:command("dungeon:order", { x = 3, y = 3, edge = "right" })
  t:command("dungeon:order", { x = 7, y = 3 })
  t:ok(logged "Gargoyle wounds Barbarian" or logged "Gargoyle fails to wound Barbarian")
  for _ = 1, 3 do
    t:command "dungeon:end_turn"
  end
  t:ok(logged "Barbarian uses Whirlwind")
  t:ok(logged "Wizard casts")
end)

test("the bot plays the monsters to an end", function(t)
  t:start { setup = { animated = false } }
  t:bots()
  t:wait(5000, world.outcome)
end)
