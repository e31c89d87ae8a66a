local chance = require "core.rules.chance"
local lists = require "core.rules.lists"
local tags = require "core.rules.tags"

prototype "ghoul" { tags = { list = { "undead" } } }
prototype "ghost" { extends = "ghoul", tags = { list = append { "flying" } } }
prototype "pebble" {}

local function if_even(number)
  return number % 2 == 0 and number or nil
end

test("nil results are left out of a map and of a search for the least", function(t)
  t:equal(lists.map({ 1, 4, 3, 2 }, if_even), { 4, 2 })
  t:equal(lists.least({ 1, 4, 3, 2 }, if_even), 2)
end)

test("removing takes out one match", function(t)
  local list = { "a", "b", "a" }
  t:equal({ lists.remove(list, "a"), lists.remove(list, "z"), list }, { true, false, { "b", "a" } })
end)

test("a weighted draw follows the weights", function(t)
  local drawn = { [0] = 0, [1] = 0, [3] = 0 }
  for _ = 1, 2000 do
    local item = chance.weighted({ 1, 0, 3 }, math.abs)
    drawn[item] = drawn[item] + 1
  end
  t:equal(drawn[0], 0)
  t:near(drawn[3], 1500, 80)
  t:equal(chance.weighted({ 0 }, math.abs), nil)
end)

test("a shuffle changes the order and nothing else", function(t)
  local cards = { 1, 2, 3, 4, 5, 6, 7, 8, 9 }
  local shuffled = chance.shuffled(cards)
  t:ok(table.concat(shuffled) ~= "123456789")
  table.sort(shuffled)
  t:equal(shuffled, cards)
end)

test("tags are inherited and added to", function(t)
  local ghost = world.spawn "ghost"
  t:ok(tags.has(ghost, "undead") and tags.has(ghost, "flying"))
  t:ok(not tags.has(prototypes.get "ghoul", "flying"))
  t:ok(not tags.has(prototypes.get "pebble", "undead"))
end)

test("a stream depends on the seed and its name alone, and is even", function(t)
  local function first(seed, name)
    t:start { seed = seed }
    return chance.stream(name)(1000)
  end
  t:equal(first(5, "a"), first(5, "a"))
  t:ok(first(5, "a") ~= first(5, "b"))
  local pairs_seen = {}
  for seed = 1, 450 do
    local key = math.ceil(first(seed, "level 1") * 0.003) * 3 + math.ceil(first(seed, "level 2") * 0.003)
    pairs_seen[key] = (pairs_seen[key] or 0) + 1
  end
  for key = 4, 12 do
    t:near(pairs_seen[key], 50, 22)
  end
end)
