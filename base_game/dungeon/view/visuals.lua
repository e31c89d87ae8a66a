-- Blows, shots and magic.

visual "blow" {
  doc = "A slash across the victim. Its data is where the attacker stands.",
  sound = "core:clash",
  seconds = 0.25,
  z = 90,
  draw = function(_, board, cue)
    local slash =
      { sheet = "art/marks.png", size = { 32, 32 }, cell = { math.min(2, math.floor(cue.progress * 3)), 1 } }
    board:sprite(slash, cue.x, cue.y, { z = 90, flip = cue.data.x > cue.x, offset = { 0, 2 } })
  end,
}

visual "shot" {
  doc = "A streak from the shooter. Its data is where the shooter stands, and a colour.",
  sound = "core:arrow",
  seconds = 0.25,
  z = 90,
  draw = function(_, board, cue)
    local from, head, tail = cue.data, cue.progress, math.max(0, cue.progress - 0.3)
    local dx, dy = cue.x - from.x, cue.y - from.y
    board:line(from.x + dx * tail, from.y + dy * tail, from.x + dx * head, from.y + dy * head, from.colour, 3)
    board:disc(from.x + dx * head, from.y + dy * head, 0.08, "white")
  end,
}

visual "magic" {
  doc = "Motes that circle and rise. Its data is a colour.",
  sound = "core:magic",
  seconds = 0.7,
  z = 90,
  draw = function(_, board, cue)
    local radius = 0.55 - 0.3 * cue.progress
    board:light(cue.x, cue.y, 4, cue.data.colour, { glow = 0.4, brightness = 1 - cue.progress })
    for i = 1, 8 do
      local angle = i * math.pi / 4 + cue.progress * 4
      local x, y = cue.x + math.cos(angle) * radius, cue.y + 0.3 + math.sin(angle) * radius / 2 - cue.progress
      board:disc(x, y, 0.09 * (1 - cue.progress) + 0.02, cue.data.colour)
    end
  end,
}

visual "wound" {
  sound = "core:blow",
  seconds = 0.4,
  z = 90,
  particles = { count = 9, colour = "#c23a36", speed = 2.5, size = 2, gravity = 5 },
}

visual "death" {
  doc = "The fallen fades. Its data is its prototype.",
  sound = "core:fall",
  seconds = 0.7,
  z = 68,
  draw = function(_, board, cue)
    if not cue.data.prototype.look then return end
    local tint = string.format("#ff8070%02x", math.floor(255 * (1 - cue.progress)))
    board:sprite(cue.data.prototype, cue.x, cue.y, { tint = tint })
  end,
}

visual "shift" {
  doc = "A door opens, or something else turns into another thing.",
  sound = "door",
  seconds = 0.6,
  z = 90,
  particles = { count = 10, colour = "#a89c88b0", speed = 1.1, size = 2, gravity = 1 },
}

visual "trap" {
  sound = "trap",
  seconds = 0.5,
  z = 90,
  draw = function(_, board, cue)
    board:rect(cue.x, cue.y, 1, 1, string.format("#ff5040%02x", math.floor(170 * (1 - cue.progress))))
    board:text("!", cue.x, cue.y, { colour = "bad", size = 30, offset = { 0, -22 } })
  end,
}

visual "search" {
  sound = "search",
  seconds = 0.6,
  z = 45,
  draw = function(_, board, cue)
    board:circle(
      cue.x,
      cue.y,
      0.5 + cue.progress * 5,
      string.format("#f7c646%02x", math.floor(200 * (1 - cue.progress))),
      3
    )
  end,
}

visual "card" {
  doc = "A treasure rises from the furniture. Its data is the card.",
  sound = "treasure",
  seconds = 1.6,
  z = 90,
  draw = function(_, board, cue)
    local card, rise = cue.data.card, -14 - 14 * math.min(1, cue.progress * 3)
    if card.look then board:sprite(card, cue.x, cue.y, { z = 90, offset = { 0, rise } }) end
    local colour = card.treasure.returns and "bad" or "accent"
    board:text(card.info.name, cue.x, cue.y, { colour = colour, size = 15, offset = { 0, rise - 10 } })
  end,
}
