-- Sounds that suit any game.

sound "press" {
  gap = 0.03,
  echo = 0,
  voices = { { wave = "triangle", notes = "a5:0.04", decay = 0.06, slide = -80, volume = 0.3 } },
}

sound "refusal" {
  gap = 0.2,
  echo = 0,
  voices = {
    { wave = "square", notes = "d3:0.07 -:0.03 bb2:0.13", bright = 900, volume = 0.35, release = 0.02 },
  },
}

sound "chime" {
  echo = 0.3,
  voices = { { wave = "bell", notes = "g5:0.09 d6:0.5", decay = 0.7, volume = 0.22, release = 0.3 } },
}

sound "coins" {
  vary = 1,
  gap = 0.12,
  voices = {
    { wave = "bell", notes = "b6:0.05 e7:0.04 c#7:0.2", decay = 0.25, volume = 0.16, release = 0.1 },
  },
}

sound "blow" {
  vary = 2.5,
  voices = {
    { wave = "noise", notes = "d4:0.07", decay = 0.09, bright = 3500, volume = 0.35 },
    { wave = "triangle", notes = "g3:0.08", decay = 0.13, slide = -130, volume = 0.45 },
  },
}

sound "thud" {
  vary = 2,
  gap = 0.09,
  voices = {
    { wave = "sine", notes = "d3:0.16", decay = 0.24, slide = -80, volume = 0.65 },
    { wave = "noise", notes = "c2:0.14", decay = 0.2, bright = 1000, volume = 0.45 },
  },
}

sound "clash" {
  vary = 2.5,
  gap = 0.1,
  voices = {
    { wave = "bell", notes = "f6+b6:0.2", decay = 0.24, volume = 0.12 },
    { wave = "noise", notes = "a5:0.05", decay = 0.07, volume = 0.28 },
  },
}

sound "arrow" {
  vary = 2,
  gap = 0.14,
  voices = {
    { wave = "pluck", notes = "g3:0.08", decay = 0.14, slide = 30, volume = 0.35 },
    {
      wave = "noise",
      notes = "a5:0.14",
      attack = 0.04,
      decay = 0.25,
      slide = -150,
      bright = 4200,
      volume = 0.25,
    },
  },
}

sound "fall" {
  vary = 3,
  gap = 0.1,
  voices = {
    {
      wave = "saw",
      notes = "e3:0.22",
      attack = 0.015,
      decay = 0.6,
      slide = -36,
      vibrato = 0.8,
      bright = 1000,
      volume = 0.45,
    },
    { wave = "sine", notes = "-:0.2 c3:0.15", decay = 0.2, slide = -70, volume = 0.5 },
  },
}

sound "crumble" {
  vary = 2,
  gap = 0.2,
  echo = 0.3,
  voices = {
    {
      wave = "noise",
      notes = "g1:0.9",
      attack = 0.02,
      decay = 1.3,
      slide = -10,
      bright = 700,
      volume = 0.8,
      release = 0.3,
    },
    {
      wave = "noise",
      notes = "c3:0.12 g2:0.09 d3:0.17 a2:0.13 e2:0.2",
      decay = 0.13,
      bright = 2000,
      volume = 0.35,
    },
  },
}

sound "thunder" {
  vary = 2,
  gap = 0.15,
  echo = 0.4,
  voices = {
    { wave = "noise", notes = "a5:0.25", decay = 0.3, slide = -160, volume = 0.45 },
    {
      wave = "noise",
      notes = "c1:0.9",
      attack = 0.05,
      decay = 1.4,
      bright = 400,
      volume = 0.7,
      release = 0.4,
    },
  },
}

sound "magic" {
  vary = 1,
  gap = 0.15,
  echo = 0.5,
  voices = {
    { wave = "bell", notes = "e5 g5 b5 d6 f#6:4", step = 0.05, decay = 0.5, release = 0.3, volume = 0.13 },
    {
      wave = "sine",
      notes = "e4:0.3",
      attack = 0.08,
      slide = 30,
      vibrato = 0.6,
      release = 0.2,
      volume = 0.16,
    },
  },
}

theme { press_sound = "press", refusal_sound = "refusal" }
