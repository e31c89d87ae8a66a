-- How heroes' spells, levels and finds are shown, and gates, landings and splashes.

--- A colour that fades out as a visual goes on.
---@param colour string
---@param cue table
---@param most integer? Its alpha at first.
---@return string
local function waning(colour, cue, most)
  return ("%s%02x"):format(colour, math.floor((most or 255) * (1 - cue.progress)))
end

--- Draws a ring that spreads to the spell's radius.
---@param colour string
---@return fun(me: Me, board: Board, cue: table)
local function wave(colour)
  return function(_, board, cue)
    local radius = math.max(cue.data and cue.data.radius or 1, 1) * math.sqrt(cue.progress)
    board:disc(cue.x, cue.y, radius, waning(colour, cue, 90))
    board:circle(cue.x, cue.y, radius, waning(colour, cue), 3)
  end
end

visual "blessing" {
  doc = "Wounds are healed all round. Its data, as for every spell, is the caster's `x` and `y`, and a `radius`.",
  sound = "core:magic",
  seconds = 0.9,
  particles = { count = 30, colour = "#d8f8a8", speed = 1.8, size = 2, gravity = -4, offset = { 0, -8 } },
  draw = wave "#b8f090",
}

visual "rousing" { doc = "An army takes heart.", sound = "horn", seconds = 0.9, draw = wave "#f0c850" }

visual "quake" {
  doc = "The ground shakes.",
  sound = "quake",
  seconds = 0.6,
  particles = { count = 30, colour = "#b8946a", speed = 3, size = 3, gravity = 4 },
  draw = wave "#c9955a",
}

visual "judgement" {
  doc = "A shaft of light strikes.",
  sound = "core:thunder",
  seconds = 0.7,
  particles = { count = 24, colour = "#fff4c0", speed = 2.5, size = 2, gravity = 1, offset = { 0, -10 } },
  draw = function(me, board, cue)
    -- Taking the same from x and y lifts a point up the screen.
    board:line(cue.x - 7, cue.y - 7, cue.x, cue.y, waning("#ffe070", cue, 150), 26 * me.zoom)
    board:line(cue.x - 7, cue.y - 7, cue.x, cue.y, waning("#ffffff", cue), 9 * me.zoom)
    board:disc(cue.x, cue.y, 1, waning("#ffe070", cue, 150))
  end,
}

local FIRE = { sheet = "rts:art/effects.png", size = { 32, 48 }, cell = { 0, 0 }, frames = 4, fps = 9 }
local FLAMES = 14

visual "firestorm" {
  doc = "Fire breaks out all round.",
  sound = "core:crumble",
  seconds = 1.2,
  particles = { count = 40, colour = "#f8a038", speed = 2.5, size = 2, gravity = -3 },
  draw = function(_, board, cue)
    local radius = cue.data and cue.data.radius or 1
    board:disc(cue.x, cue.y, radius, waning("#e05020", cue, 110))
    for flame = 1, math.min(math.ceil(cue.progress * 3 * FLAMES), FLAMES) do
      local out, angle = radius * math.sqrt(flame / FLAMES), flame * 2.4
      local tint = waning("#ffffff", cue)
      board:sprite(FIRE, cue.x + out * math.cos(angle), cue.y + out * math.sin(angle), { tint = tint })
    end
  end,
}

visual "levelled" {
  doc = "A hero gains a level.",
  sound = "fanfare",
  seconds = 1.1,
  particles = { count = 28, colour = "#f8dc78", speed = 0.9, size = 2, gravity = -6, offset = { 0, -10 } },
  draw = wave "#f8dc78",
}

visual "took" {
  doc = "A hero picks something up.",
  sound = "core:chime",
  seconds = 0.6,
  particles = { count = 12, colour = "#f8dc78", speed = 1, size = 2, gravity = -3, offset = { 0, -10 } },
}

visual "gate" { doc = "A gate opens or shuts.", sound = "creak", seconds = 0.1 }

visual "landed" {
  doc = "Troops come ashore.",
  sound = "wading",
  seconds = 0.6,
  particles = { count = 18, colour = "#d0ecf4", speed = 1.6, size = 2, gravity = 4 },
}

visual "splash" {
  doc = "A blow hits all round its target. Its data is the `radius`.",
  seconds = 0.35,
  z = -1,
  draw = wave "#c9b48a",
}
