prototype "base" { abstract = true, fish = { speed = 4, hunger = 1 }, shiny = {} }
local KOI = prototype "koi" {
  extends = "base",
  fish = { likes = append { "sun" }, fears = { cat = 3, pike = remove } },
}
local EEL = prototype "eel" {
  extends = "base",
  fish = { likes = { "dark" }, fears = replace { net = 1 }, bite = scale(1.5) },
  shiny = remove,
}
patch "api:base" { fish = { speed = scale(2) } }
patch_all("fish", function(prototype)
  return prototype.shiny and { fish = { bite = scale(10) } }
end)

test("maps merge and lists replace, unless marked", function(t)
  t:equal(KOI.fish.fears, { cat = 3, heron = 2 })
  t:equal(KOI.fish.likes, { "mud", "sun" })
  t:equal({ EEL.fish.fears, EEL.fish.likes, EEL.fish.bite, EEL.shiny }, { { net = 1 }, { "dark" }, 4 })
end)

test("children see a patch, and patch_all reaches each prototype once", function(t)
  t:equal({ KOI.fish.speed, KOI.fish.bite }, { 8, 30 })
end)

test("families leave out abstract prototypes", function(t)
  t:equal(prototypes.with "shiny", { KOI })
  t:equal({ KOI:is "base", KOI:is(EEL), KOI.name, "a " .. KOI }, { true, false, "api:koi", "a api:koi" })
end)

test("each entity has its own copy of the starting state", function(t)
  local a, b = world.spawn(KOI), world.spawn "koi"
  table.insert(a.fish.meals, "fly")
  t:equal({ a.fish.hunger, b.fish.meals, a.prototype == KOI }, { 1, {}, true })
end)

test("setup holds the defaults and what was given", function(t)
  t:start { setup = { mood = "wild" } }
  t:equal(world.setup(), { depth = 2, mood = "wild" })
end)

local COVE = map "cove" { file = "maps/cove.json" }

test("a map lists its things", function(t)
  local weed, carp = prototypes.get "weed", prototypes.get "carp"
  t:equal({ COVE.width, COVE.height }, { 4, 2 })
  t:equal(COVE.things, {
    { prototype = weed, x = 1, y = 0, layer = "bed" },
    { prototype = carp, x = 0, y = 1, layer = "bed" },
    { prototype = carp, x = 3, y = 1, team = 2, traits = { fish = { hunger = 5 } } },
  })
end)
