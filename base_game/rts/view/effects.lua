-- What the rules cue, and what burns and flies.

local footprint = require "rts.rules.footprint"
local health = require "core.rules.health"
local screen = require "rts.view.screen"

local BUILDINGS = query { with = { "building", "health", "body" }, without = { "site", "rts_wall" } }
local LOBBED = query { with = { "missile", "lobbed" } }

local FIRE = { sheet = "rts:art/effects.png", size = { 32, 48 }, cell = { 0, 0 }, frames = 4, fps = 9 }
local SMOKE = { sheet = "rts:art/effects.png", size = { 32, 48 }, cell = { 4, 0 }, frames = 4, fps = 4 }
local RUBBLE = {
  small = { sheet = "rts:art/small_buildings.png", size = { 136, 144 }, cell = { 0, 4 } },
  large = { sheet = "rts:art/large_buildings.png", size = { 200, 200 }, cell = { 0, 5 } },
}

--- Where fires break out on a building, in pixels for each cell of its width, and below what share of its health.
local BLAZES = { { -9, -16, below = 0.66 }, { 11, -12, below = 0.45 }, { 1, -24, below = 0.25 } }
local DEATH_SECONDS = 6

--- A tint that fades out over the last part of a visual.
---@param progress number
---@param colour string? White by default.
---@return string
local function fading(progress, colour)
  return ("%s%02x"):format(colour or "#ffffff", math.floor(255 * math.min((1 - progress) * 4, 1)))
end

visual "hit" {
  doc = "A blow lands.",
  seconds = 0.3,
  start = function(me, cue)
    me:play(
      cue.data.building and "core:thud" or math.random(3) == 1 and "core:blow" or "core:clash",
      cue.x,
      cue.y
    )
  end,
  particles = { count = 5, colour = "#ffe9b0", speed = 1.6, size = 2, gravity = 3, offset = { 0, -22 } },
}

---@param board Board
---@param cue table
local function collapse(board, cue)
  local body, seconds = cue.data.prototype.body, cue.progress * DEATH_SECONDS
  if body.width == 1 then
    board:sprite(
      cue.data.prototype,
      cue.x,
      cue.y,
      { animation = "site", z = -2, tint = fading(cue.progress, "#8c8078") }
    )
    if seconds > 2.5 then return end
    return board:sprite(
      SMOKE,
      cue.x,
      cue.y,
      { offset = { 0, -20 - 22 * seconds }, tint = fading(seconds / 2.5) }
    )
  end
  local options = { width = body.width, height = body.height, z = -2, tint = fading(cue.progress) }
  board:sprite(body.width > 2 and RUBBLE.large or RUBBLE.small, cue.x, cue.y, options)
  if seconds > 2.5 then return end
  for y = cue.y, cue.y + body.height - 1 do
    for x = cue.x, cue.x + body.width - 1 do
      if seconds < 0.6 + (x * 3 + y * 5) % 4 * 0.3 then
        board:sprite(FIRE, x, y, { offset = { 0, -10 }, z = 0 })
      end
      board:sprite(SMOKE, x, y, { offset = { 0, -20 - 22 * seconds }, tint = fading(seconds / 2.5) })
    end
  end
end

--- Plays a unit's `die` animation, and leaves its last frame lying.
---@param board Board
---@param cue table
local function fall(board, cue)
  local dead = cue.data
  local look, seconds = dead.prototype.look, cue.progress * DEATH_SECONDS
  if not (look and look.animations.die) then return end
  board:sprite(dead.prototype, cue.x, cue.y, {
    animation = "die",
    seconds = seconds,
    face_x = dead.face_x or 1,
    face_y = dead.face_y,
    team = dead.owner,
    tint = fading(cue.progress, seconds > 0.5 and "#8c8078" or nil),
    z = seconds < 0.5 and 0 or -2,
  })
end

visual "death" {
  doc = "A unit falls, or a building or a mine collapses. Its data is `prototype`, `owner`, `face_x` and `face_y`.",
  seconds = DEATH_SECONDS,
  lazy = true,
  start = function(me, cue)
    local dead = cue.data.prototype
    me:play(
      dead.body and "core:crumble"
        or dead.rts_ship and "sinking"
        or dead.rts_flying and "screech"
        or "core:fall",
      cue.x,
      cue.y
    )
  end,
  draw = function(me, board, cue)
    if not screen.in_view(me, cue) then return end
    if cue.data.prototype.body then return collapse(board, cue) end
    fall(board, cue)
  end,
}

visual "built" {
  doc = "A building is finished. Its data is the `building`.",
  seconds = 0.9,
  particles = { count = 36, colour = "#e8d8b0c0", speed = 2.4, size = 3, gravity = 1, offset = { 0, -10 } },
  start = function(me, cue)
    if cue.data.building.owner == me.player then me:play "finished" end
  end,
  draw = function(_, board, cue)
    local radius = footprint.size(cue.data.building) * (0.6 + 0.5 * math.sqrt(cue.progress))
    board:circle(cue.x, cue.y, radius, fading(cue.progress, "#e8bc54"), 3)
  end,
}

on("built", function(_, building)
  local x, y = footprint.centre(building)
  cue("built", x, y, { building = building })
end)

visual "heal" {
  doc = "A wound is healed.",
  sound = "core:magic",
  seconds = 0.7,
  particles = { count = 10, colour = "#b8f090", speed = 0.7, size = 2, gravity = -4, offset = { 0, -12 } },
  draw = function(me, board, cue)
    if not screen.in_view(me, cue) then return end
    board:circle(cue.x, cue.y, 0.2 + 0.4 * cue.progress, "#b8f090c0", 2)
    board:text("+", cue.x, cue.y, { colour = "#b8f090", size = 22, offset = { 0, -36 - 18 * cue.progress } })
  end,
}

visual "bolt" {
  doc = "Lightning strikes. Its data is the caster's `x` and `y`.",
  sound = "core:thunder",
  seconds = 0.35,
  particles = { count = 12, colour = "#b5f0f2", speed = 2.5, size = 2, gravity = 2, offset = { 0, -16 } },
  draw = function(_, board, cue)
    -- Taking the same from x and y lifts a point up the screen.
    local from_x, from_y, to_x, to_y = cue.data.x - 1.2, cue.data.y - 1.2, cue.x - 0.5, cue.y - 0.5
    local x, y = from_x, from_y
    for step = 1, 8 do
      local stray = step < 8 and 0.7 or 0
      local next_x = from_x + (to_x - from_x) * step / 8 + (math.random() - 0.5) * stray
      local next_y = from_y + (to_y - from_y) * step / 8 + (math.random() - 0.5) * stray
      board:line(x, y, next_x, next_y, "#62c6e390", 6)
      board:line(x, y, next_x, next_y, "white", 2)
      x, y = next_x, next_y
    end
  end,
}

visual "delivered" {
  doc = "A worker hands in its load. Its data is `owner`, `gold` and `wood`.",
  seconds = 1,
  start = function(me, cue)
    if cue.data.owner == me.player and cue.data.gold > 0 then me:play("core:coins", cue.x, cue.y) end
  end,
  draw = function(me, board, cue)
    local load = cue.data
    if load.owner ~= me.player or load.gold + load.wood == 0 then return end
    board:text(("+%d"):format(load.gold + load.wood), cue.x, cue.y, {
      colour = load.gold > 0 and "gold" or "timber",
      size = 14,
      offset = { 0, -48 - 20 * cue.progress },
    })
  end,
}

overlay "fires" {
  z = 5,
  lazy = true,
  draw = function(_, board)
    for _, building in ipairs(board:entities(BUILDINGS)) do
      local fraction, side, x, y = health.fraction(building), building.body.width, footprint.centre(building)
      for _, blaze in ipairs(BLAZES) do
        if fraction < blaze.below then
          board:sprite(SMOKE, x, y, { offset = { blaze[1] * side + 3, blaze[2] * side - 24 } })
          board:sprite(FIRE, x, y, { offset = { blaze[1] * side, blaze[2] * side } })
        end
      end
    end
  end,
}

trait "lobbed" {
  doc = "A missile that flies in an arc. Its look is its shadow, and this is the sprite in the air.",
  config = {
    sheet = field.asset { required = true, doc = "As in a look." },
    size = field.list { of = field.integer {}, doc = "As in a look." },
    cell = field.list { of = field.integer {}, doc = "As in a look." },
    rise = field.number { 10, doc = "The arc's height, in pixels for each cell that it flies." },
  },
}

overlay "lobbed" {
  z = 10,
  draw = function(_, board)
    for _, entity in ipairs(board:entities(LOBBED)) do
      local missile, lobbed, x, y = entity.missile, entity.lobbed, board:where(entity)
      local to_x, to_y = footprint.centre(missile.target or entity)
      local length = missile.flight / world.ticks(1) * missile.speed
      local left = math.min(math.sqrt((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)) / length, 1)
      local height = 10 + 26 * left + 4 * left * (1 - left) * lobbed.rise * length
      board:sprite(
        { sheet = lobbed.sheet, size = lobbed.size, cell = lobbed.cell },
        x,
        y,
        { offset = { 0, -height } }
      )
    end
  end,
}
