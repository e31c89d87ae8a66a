-- Footsteps, doors, dice and traps. The rules cue these by the names of the visuals at the end.

sound "step" {
  vary = 3,
  echo = 0.35,
  voices = {
    { wave = "noise", notes = "g2:0.05", decay = 0.07, bright = 1100, volume = 0.3 },
    { wave = "sine", notes = "b2:0.05", decay = 0.08, slide = -60, volume = 0.22 },
  },
}

sound "door" {
  vary = 1.5,
  gap = 0.2,
  echo = 0.45,
  voices = {
    {
      wave = "saw",
      notes = "-:0.06 c3:0.16 g3:0.2",
      attack = 0.04,
      slide = 22,
      vibrato = 1.2,
      bright = 1500,
      volume = 0.16,
    },
    { wave = "noise", notes = "e3:0.44 c2:0.15", decay = 0.13, bright = 1400, volume = 0.55 },
  },
}

sound "dice" {
  vary = 2,
  everywhere = true,
  voices = {
    {
      wave = "triangle",
      notes = "e6:0.05 c6:0.04 g6:0.07 d6:0.04 f6:0.09 e6:0.04",
      decay = 0.03,
      volume = 0.3,
    },
    { wave = "noise", notes = "a4:0.05 a4:0.04 a4:0.07 a4:0.04 a4:0.09 a4:0.04", decay = 0.02, volume = 0.2 },
  },
}

sound "trap" {
  echo = 0.4,
  voices = {
    { wave = "noise", notes = "a5:0.09 d3:0.2", decay = 0.12, volume = 0.5 },
    { wave = "saw", notes = "-:0.09 d3+g#3:0.4", decay = 0.8, bright = 1500, volume = 0.25 },
  },
}

sound "search" {
  echo = 0.7,
  voices = { { wave = "sine", notes = "a5:0.18 e5:0.18 b5:0.4", decay = 0.7, release = 0.3, volume = 0.2 } },
}

sound "treasure" {
  echo = 0.5,
  voices = { { wave = "pluck", notes = "e4 g#4 b4 e5 g#5 b5:6", step = 0.06, release = 0.5, volume = 0.25 } },
}

visual "step" { doc = "A creature takes a step.", sound = "step" }
visual "dice" { doc = "Combat dice are rolled.", sound = "dice" }
visual "coins" { doc = "Something is picked up, bought or sold.", sound = "core:coins" }
