-- The crypt, what lives in it, and what a hero can gain there. tools/art draws the sheet.

---@class Entity
---@field brazier any
---@field delver any
---@field hero any
---@field missile any
---@field monster any
---@field pickup any

---@class Prototype
---@field monster any

---@param name string
---@param traits table
---@param look table
local function drawn(name, traits, look)
  traits.look, look.sheet = look, "art/crypt.png"
  prototype(name)(traits)
end

local FIRE = { radius = 8, colour = "#ffb060", brightness = 1.2, flicker = 0.15, glow = 0.12 }
local EMBERS, BELOW = { radius = 2, colour = "#c04020" }, { radius = 5, colour = "#60b0ff", glow = 0.2 }
local FLAME, MAGIC = { colour = "#ff9040", glow = 0.3 }, { radius = 2, colour = "#a060ff", glow = 0.4 }
local GLINT = { radius = 1.5, colour = "#907050" }
local STRIDE = { walk = { cell = { 1, 3 }, frames = 4, fps = 11 } }

drawn("floor", {}, { cell = { 0, 1 }, variants = 8, z = -10 })
drawn("wall", {}, { cell = { 0, 0 }, edges = { kind = "sides" }, z = -9 })
drawn("brazier", { brazier = {} }, { cell = { 0, 2 }, in_fog = true, light = EMBERS })
drawn("fire", { brazier = { lit = true } }, { cell = { 1, 2 }, frames = 3, in_fog = true, light = FIRE })
drawn("hatch", { stairs = {} }, { cell = { 4, 2 }, z = -5, in_fog = true })
drawn("stairs", { stairs = {} }, { cell = { 5, 2 }, z = -5, in_fog = true, light = BELOW })
drawn("potion", { pickup = { health = 3 } }, { cell = { 6, 2 }, light = GLINT })
drawn("oil", { pickup = { fuel = 30 } }, { cell = { 7, 2 }, light = GLINT })
drawn("firebolt", { missile = { speed = 12 } }, { cell = { 8, 2 }, turns = true, z = 39, light = FLAME })
drawn("hex", { missile = { speed = 5 } }, { cell = { 9, 2 }, turns = true, z = 39, light = MAGIC })
local HERO = { hero = {}, health = { max = 12 }, sight = { vision = "eyes", radius = 13 } }
drawn(
  "hero",
  HERO,
  { cell = { 0, 3 }, directions = 2, team_colour = true, glide = 0.05, animations = STRIDE }
)
prototype "player" { delver = {} }

for place, kind in ipairs {
  { "rat", health = 2, speed = 4.2, { from = 1, windup = 0.35, reach = 0.9 } },
  { "skeleton", health = 6, speed = 2.6, { from = 1, damage = 2, reach = 1.4 } },
  { "cultist", health = 4, speed = 2.2, { from = 2, reach = 6, volley = 1, windup = 0.7, rest = 1.6 } },
  { "slime", health = 8, speed = 1.8, { from = 3, damage = 2, leaves = "ooze" } },
  { "knight", health = 16, speed = 2.3, { from = 5, damage = 3, reach = 2, windup = 0.65 } },
  { "shade", health = 3, speed = 3.4, { from = 6, windup = 0.4, drains = 12 } },
  { "lich", health = 70, speed = 1.8, { reach = 7, volley = 7, windup = 0.8, rest = 1.5, calls = "rat" } },
} do
  local mover = { navigation = "walk", speed = kind.speed, radius = 0.35 }
  local traits = { monster = kind[2], health = { max = kind.health }, mover = mover }
  drawn(kind[1], traits, { cell = { 2 * place - 2, 4 }, frames = 2, fps = 5, directions = 2 })
end
prototype "ooze" { extends = "rat", monster = { from = 99 }, look = { cell = { 6, 4 }, scale = 0.7 } }
patch "lich" { look = { scale = 2, pivot = { 8, 13 }, light = { radius = 5, colour = "#8040e0" } } }
prototype "king" { extends = "lich", health = { max = 220 }, monster = { volley = 18, calls = "skeleton" } }

for name, boon in pairs {
  whetstone = { text = "Whetstone: your sword does 1 more damage", path = "hero.damage", add = 1 },
  blade = { text = "Long blade: your sword reaches further", path = "hero.reach", add = 0.35 },
  boots = { text = "Swift boots: you walk faster", path = "hero.speed", add = 0.5 },
  heart = { text = "Stout heart: you have 4 more health", path = "health.max", add = 4 },
  pitch = { text = "Pitch: your torch holds 40 more fuel", path = "hero.torch", add = 40 },
  fork = { text = "Forked flame: you throw one more firebolt", path = "hero.volley", add = 1 },
  coals = { text = "Hot coals: your firebolts do 2 more damage", path = "hero.heat", add = 2 },
} do
  prototype(name) { boon = boon }
end
