-- The ground, the troops and the battlefields. Names and descriptions are messages, in lang/.
local TILES, TROOPS = "art/ground.png", "art/troops.png"

trait "ground" {
  config = {
    cost = field.integer { 1, min = 0, doc = "To enter it. With 0, nobody can." },
    cover = field.integer { 0, doc = "Taken from each blow on whoever stands here." },
    hides = field.boolean { false, doc = "Whether it stops arrows." },
    prize = field.boolean { false, doc = "Whether it scores for whoever was here last." },
  },
}

---@class Entity: { troop: table, side: table }
trait "troop" {
  config = {
    men = 5,
    pace = 2,
    strength = 2,
    range = 1,
    riposte = field.integer { 1, doc = "What it deals back to a neighbour that strikes it." },
    zone = field.boolean { true, doc = "Whether a foe who comes beside it must stop." },
    worth = field.integer { 2, doc = "Points for breaking it." },
  },
  state = { lost = 0, ordered = false, moved = false, struck = false, spurred = false, unseen = false },
}

for row, kind in ipairs {
  { "meadow", {} },
  { "wood", { cost = 2, cover = 1, hides = true } },
  { "hill", { cost = 2, cover = 1, hides = true } },
  { "river", { cost = 0 } },
  { "ford", { cost = 2, cover = -1 } },
  { "village", { cover = 1, prize = true } },
  { "palisade", { cover = 2 } },
} do
  local look = { sheet = TILES, cell = { 0, row - 1 }, variants = 3, z = -1 }
  prototype(kind[1]) { ground = kind[2], look = look }
end

for row, kind in ipairs {
  { "spears", { men = 6, riposte = 2 } },
  { "archers", { men = 4, range = 3, riposte = 0, zone = false } },
  { "riders", { pace = 4, strength = 3 } },
  { "captain", { men = 8, pace = 3, strength = 3, riposte = 2, worth = 6 } },
} do
  local look = { sheet = TROOPS, cell = { 0, row - 1 }, frames = 2, fps = 2, directions = 2, glide = 0.15 }
  look.team_colour = true
  prototype(kind[1]) { troop = kind[2], look = look }
end

for _, name in ipairs { "fords", "heights", "greenwood" } do
  map(name) { file = "maps/" .. name .. ".json" }
end

local WEST, EAST = { name = "west", with = "troop" }, { name = "east", with = "troop" }
editor {
  layers = { { name = "land", with = "ground" }, WEST, EAST },
  playtest = function(open)
    return { field = open }
  end,
}
