-- Orders, news, and the din of work and war. The rest are core's.

local WORKERS = query { with = "worker" }
local MISSILES = query { with = "missile" }
local LABOUR = { chop = "axe", build = "hammer" }

locals { alarm_heard = 0, missile_heard = 0 }

sound "axe" {
  vary = 2,
  gap = 0.55,
  echo = 0.25,
  voices = {
    { wave = "triangle", notes = "d4:0.05", decay = 0.07, slide = -90, volume = 0.22 },
    { wave = "noise", notes = "a3:0.04", decay = 0.05, bright = 2600, volume = 0.2 },
  },
}

sound "hammer" {
  vary = 1,
  gap = 0.4,
  echo = 0.25,
  voices = {
    { wave = "bell", notes = "a5:0.06", decay = 0.08, volume = 0.12 },
    { wave = "triangle", notes = "g3:0.05", decay = 0.07, slide = -60, volume = 0.25 },
  },
}

sound "selected" {
  vary = 0.5,
  gap = 0.1,
  voices = { { wave = "pluck", notes = "a4:0.1", decay = 0.25, volume = 0.3 } },
}

sound "ordered" {
  vary = 0.5,
  gap = 0.1,
  voices = { { wave = "pluck", notes = "d4:0.06 a4:0.12", decay = 0.3, volume = 0.32 } },
}

sound "charge" {
  gap = 0.3,
  voices = { { wave = "saw", notes = "a3:0.08 d4:0.22", attack = 0.02, bright = 1600, volume = 0.25 } },
}

sound "finished" {
  everywhere = true,
  echo = 0.35,
  voices = {
    {
      wave = "saw",
      notes = "d4 f#4 a3+a4:4",
      step = 0.11,
      attack = 0.02,
      bright = 1700,
      release = 0.2,
      volume = 0.2,
    },
  },
}

sound "news" {
  gap = 1,
  echo = 0.3,
  voices = { { wave = "pluck", notes = "a4:0.1 d5:0.4", release = 0.3, volume = 0.2 } },
}

sound "alarm" {
  gap = 3,
  echo = 0.5,
  voices = {
    { wave = "bell", notes = "a4+eb5 a4+eb5 a4+eb5:3", step = 0.28, decay = 1, release = 0.6, volume = 0.24 },
  },
}

sound "horn" {
  gap = 0.5,
  echo = 0.45,
  voices = {
    { wave = "saw", notes = "d3:0.14 a3:0.5", attack = 0.04, bright = 1100, release = 0.2, volume = 0.26 },
  },
}

sound "fanfare" {
  gap = 0.5,
  echo = 0.35,
  voices = {
    { wave = "bell", notes = "d5 f#5 a5 d6:3", step = 0.08, decay = 0.6, release = 0.3, volume = 0.18 },
  },
}

sound "quake" {
  vary = 1,
  gap = 0.3,
  voices = {
    { wave = "triangle", notes = "e2:0.35", decay = 0.4, slide = -20, volume = 0.45 },
    { wave = "noise", notes = "e2:0.3", decay = 0.35, bright = 500, volume = 0.3 },
  },
}

sound "creak" {
  vary = 1,
  gap = 0.6,
  echo = 0.25,
  voices = {
    { wave = "saw", notes = "g2:0.3", attack = 0.05, slide = 14, bright = 900, volume = 0.18 },
    { wave = "triangle", notes = "-:0.3 d3:0.08", decay = 0.12, slide = -60, volume = 0.3 },
  },
}

sound "wading" {
  vary = 2,
  gap = 0.4,
  voices = {
    { wave = "noise", notes = "a4:0.12 e4:0.25", attack = 0.03, decay = 0.3, bright = 2400, volume = 0.22 },
  },
}

sound "sinking" {
  vary = 1,
  gap = 0.5,
  echo = 0.3,
  voices = {
    { wave = "noise", notes = "a3:0.8", attack = 0.05, decay = 0.9, bright = 1500, volume = 0.25 },
    { wave = "saw", notes = "a2:0.5", attack = 0.04, decay = 0.6, slide = -12, bright = 700, volume = 0.18 },
  },
}

sound "screech" {
  vary = 2,
  gap = 0.4,
  echo = 0.3,
  voices = {
    {
      wave = "saw",
      notes = "e6:0.35",
      attack = 0.02,
      decay = 0.5,
      slide = -20,
      bright = 3000,
      volume = 0.14,
    },
  },
}

overlay "din" {
  doc = "Draws nothing: it plays what the things on screen are doing, and the alarm.",
  lazy = true,
  draw = function(me, board)
    if me.paused or world.outcome() then return end
    for _, worker in ipairs(board:entities(WORKERS)) do
      local labour = LABOUR[worker.look.animation or ""]
      if labour then me:play(labour, board:where(worker)) end
    end
    local heard = me.missile_heard
    for _, missile in ipairs(board:entities(MISSILES)) do
      if missile.id > heard then me:play("core:arrow", board:where(missile)) end
      me.missile_heard = math.max(me.missile_heard, missile.id)
    end

    local attacked = me.player.journal.attacked
    if attacked and attacked.tick ~= me.alarm_heard and world.tick() - attacked.tick < world.ticks(2) then
      me.alarm_heard = attacked.tick
      me:play "alarm"
    end
  end,
}
