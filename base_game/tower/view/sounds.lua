-- What the tower's effects sound like. The rest are core's.

sound "bolt" {
  vary = 1.5,
  gap = 0.08,
  echo = 0.25,
  voices = {
    { wave = "square", notes = "e6:0.14", decay = 0.2, slide = -170, bright = 3000, volume = 0.25 },
    { wave = "sine", notes = "b5:0.16", decay = 0.25, slide = -120, volume = 0.2 },
  },
}

sound "zap" {
  vary = 2,
  gap = 0.1,
  voices = {
    { wave = "saw", notes = "a3 f5 c4 b5 e4 g5", step = 0.02, release = 0.01, bright = 4500, volume = 0.18 },
    { wave = "noise", notes = "c6:0.12", decay = 0.16, volume = 0.14 },
  },
}

sound "blast" {
  vary = 1.5,
  echo = 0.35,
  voices = {
    {
      wave = "noise",
      notes = "c3:0.5",
      decay = 0.7,
      slide = -50,
      bright = 1800,
      volume = 0.65,
      release = 0.2,
    },
    { wave = "sine", notes = "e3:0.3", decay = 0.45, slide = -60, volume = 0.6 },
  },
}

sound "flames" {
  vary = 3,
  gap = 0.25,
  voices = {
    {
      wave = "noise",
      notes = "g2:0.3",
      attack = 0.08,
      decay = 1.2,
      bright = 1100,
      volume = 0.4,
      release = 0.2,
    },
  },
}

sound "wind" {
  vary = 4,
  gap = 0.4,
  echo = 0.4,
  voices = {
    { wave = "noise", notes = "a4:0.45", attack = 0.25, bright = 1600, volume = 0.2, release = 0.35 },
    {
      wave = "sine",
      notes = "d6:0.45",
      attack = 0.3,
      slide = 4,
      vibrato = 0.4,
      volume = 0.03,
      release = 0.3,
    },
  },
}

sound "steam" {
  vary = 2,
  gap = 0.15,
  voices = {
    {
      wave = "noise",
      notes = "c6:0.4",
      attack = 0.03,
      decay = 0.9,
      slide = -20,
      volume = 0.3,
      release = 0.15,
    },
  },
}

sound "masonry" {
  vary = 1.5,
  voices = {
    { wave = "triangle", notes = "a2:0.07 d3:0.12", decay = 0.14, slide = -40, volume = 0.6 },
    { wave = "noise", notes = "e3:0.07 a3:0.08", decay = 0.07, bright = 2400, volume = 0.35 },
  },
}

sound "war_horn" {
  everywhere = true,
  echo = 0.5,
  voices = {
    {
      wave = "saw",
      notes = "d3+a3:0.3 a3+d4:0.9",
      attack = 0.08,
      vibrato = 0.1,
      bright = 1100,
      volume = 0.3,
      release = 0.25,
    },
  },
}

sound "wave_held" {
  everywhere = true,
  echo = 0.5,
  voices = {
    { wave = "bell", notes = "d5 f#5 a5 d6:5", step = 0.12, release = 0.8, volume = 0.2 },
    { wave = "triangle", notes = "-:0.36 d4+a4:0.6", attack = 0.03, release = 0.5, volume = 0.14 },
  },
}
