-- Shots, deaths and banners. A shot has already landed when it is drawn, so each is quick.

local run = require "tower.rules.run"

---@param shot table A cue with the target in its data.
---@param share number
---@return number x
---@return number y
local function along(shot, share)
  share = math.min(math.max(share, 0), 1)
  return shot.x + (shot.data.x - shot.x) * share, shot.y + (shot.data.y - shot.y) * share
end

visual "bolt" {
  sound = "bolt",
  seconds = 0.22,
  draw = function(_, board, shot)
    local share = shot.progress * 1.4
    local x, y = along(shot, share)
    local tail_x, tail_y = along(shot, share - 0.55)
    board:line(tail_x, tail_y, x, y, shot.data.colour, 6)
    board:line(tail_x, tail_y, x, y, "white", 2)
    board:light(x, y, 3, shot.data.colour, { glow = 0.6 })
    board:disc(x, y, 0.2, shot.data.colour)
    board:disc(x, y, 0.12, "white")
  end,
}

visual "arrows" {
  sound = "core:arrow",
  seconds = 0.24,
  draw = function(_, board, shot)
    for arrow = 1, shot.data.missiles do
      local share, spread = shot.progress * 1.3 - arrow * 0.06, (arrow - (shot.data.missiles + 1) / 2) * 0.13
      local x, y = along(shot, share)
      local tail_x, tail_y = along(shot, share - 0.22)
      board:line(tail_x + spread, tail_y + spread, x + spread, y + spread, "#dfc088", 3)
      board:disc(x + spread, y + spread, 0.05, "white")
    end
  end,
}

visual "zap" {
  sound = "zap",
  seconds = 0.2,
  draw = function(_, board, shot)
    local bends = { { x = shot.x, y = shot.y + 0.5 } }
    for bend = 1, 5 do
      local x, y = along(shot, bend / 5)
      local shake = bend < 5 and 0.35 or 0
      bends[bend + 1] =
        { x = x + (math.random() - 0.5) * shake, y = y + (5 - bend) / 10 + (math.random() - 0.5) * shake }
    end
    board:light(shot.data.x, shot.data.y, 3, shot.data.colour, { glow = 0.6, brightness = 1 - shot.progress })
    board:path(bends, shot.data.colour, 7)
    board:path(bends, "white", 2)
  end,
}

visual "owl" {
  sound = "core:arrow",
  seconds = 0.4,
  draw = function(_, board, swoop)
    local x, y = along(swoop, 1 - math.abs(swoop.progress * 2 - 1))
    local beat = math.sin(swoop.progress * 25) * 0.25
    board:path(
      { { x = x - 0.35, y = y + beat }, { x = x, y = y }, { x = x + 0.35, y = y + beat } },
      "#dfc088",
      5
    )
    board:disc(x, y, 0.13, "white")
  end,
}

visual "drain" {
  doc = "Mana flows from the cue to the `x` and `y` of its data.",
  seconds = 0.5,
  draw = function(_, board, flow)
    for drop = 0, 2 do
      local x, y = along(flow, (flow.progress + drop) / 3)
      board:light(x, y, 0.8, "mana", { glow = 0.6 })
      board:disc(x, y, 0.08, "mana")
    end
  end,
}

visual "slain" {
  sound = "core:fall",
  seconds = 1,
  start = function(me, death)
    if death.data.bounty > 0 then me:play("core:coins", death.x, death.y) end
  end,
  particles = { count = 14, colour = "#86c04c", speed = 2.6, size = 1, gravity = 9 },
  draw = function(_, board, death)
    if death.data.bounty == 0 then return end
    board:text(
      "+" .. death.data.bounty,
      death.x + 0.35,
      death.y + death.progress * 0.7,
      { colour = "gold", size = 15 }
    )
  end,
}

visual "fallen" {
  doc = "A soldier dies. Its data is the `soldier`'s prototype.",
  sound = "core:fall",
  seconds = 0.9,
  particles = { count = 10, colour = "#c23a36", speed = 2.2, size = 1, gravity = 9 },
  draw = function(_, board, death)
    local fading = ("#b5f0f2%02x"):format(math.floor(200 * (1 - death.progress)))
    if not death.data.soldier.look then return end
    board:sprite(death.data.soldier, death.x, death.y + death.progress * 0.8, { tint = fading })
  end,
}

on("core:died", function(_, who)
  if not who.soldier then return end
  local x, y = who:position()
  cue("fallen", x, y, { soldier = who.prototype })
end)

visual "built" {
  doc = "A piece is put in place, with its corner at the cue. Its data is the `piece`'s prototype.",
  sound = "masonry",
  seconds = 0.4,
  particles = { count = 12, colour = "#a7adbbb0", speed = 1.6, size = 2, gravity = 2, offset = { 0, 6 } },
  draw = function(_, board, built)
    local body, left = built.data.piece.body, 1 - built.progress
    board:rect(
      built.x,
      built.y,
      body.width,
      body.height,
      ("#fff4d0%02x"):format(math.floor(170 * left * left))
    )
  end,
}

visual "collapse" {
  sound = "core:crumble",
  seconds = 0.9,
  particles = { count = 22, colour = "#7d8296", speed = 3, size = 2, gravity = 10 },
  draw = function(_, board, fall)
    local y = math.max(fall.y - 6 * fall.progress * fall.progress, 0)
    local fading = ("#ffffff%02x"):format(math.floor(255 * (1 - fall.progress)))
    board:sprite(fall.data.room, fall.x, y, { tint = fading })
  end,
}

visual "banner" {
  doc = "Its data is `text`, `colour`, and optionally a `sound`.",
  seconds = 1.8,
  start = function(me, banner)
    if banner.data.sound then me:play(banner.data.sound) end
  end,
  draw = function(me, board, banner)
    -- The star chart takes the top of the screen.
    local down = run.phase() == "map" and me.screen.height * 0.67 or 44
    local x, y = me:to_board(me.screen.x + me.screen.width / 2, me.screen.y + down - banner.progress * 12)
    board:text(banner.data.text, x, y, { colour = banner.data.colour, size = 34 })
  end,
}
