-- Effects that look right under any camera.

visual "number" {
  doc = "Text that floats up and away. Its data is `text`, and optionally `colour` and `size`.",
  seconds = 0.9,
  start = function(_, cue)
    -- So that two on one spot come apart.
    cue.drift = math.random(-10, 10)
  end,
  draw = function(_, board, cue)
    local data = cue.data
    local rise = 1 - (1 - cue.progress) * (1 - cue.progress)
    board:text(tostring(data.text), cue.x, cue.y, {
      colour = data.colour or "white",
      size = data.size or 16,
      offset = { cue.drift * rise, -8 - 16 * rise },
    })
  end,
}

visual "sparks" {
  doc = "A small burst, for a blow that lands.",
  sound = "blow",
  seconds = 0.35,
  particles = { count = 7, colour = "gold", speed = 2.5, size = 1, gravity = 4 },
}

visual "dust" {
  doc = "A slow puff, for what is built or broken.",
  sound = "thud",
  seconds = 0.6,
  particles = { count = 12, colour = "#a7adbbb0", speed = 1.2, size = 2, gravity = 0 },
}
