-- Instruments for `music`. Each takes notes, and options that differ from its own, and gives a voice.

---@param tone table
---@return fun(notes: string, options: table?): table
local function instrument(tone)
  return function(notes, options)
    local voice = table.clone(tone)
    for key, value in pairs(options or {}) do
      voice[key] = value
    end
    voice.notes = notes
    return voice
  end
end

local band = {
  harp = instrument { wave = "pluck", volume = 0.2, decay = 2.2, release = 0.9, bright = 2600, pan = -0.3 },
  lute = instrument { wave = "pluck", volume = 0.24, decay = 1.1, release = 0.25, pan = -0.25 },
  bells = instrument { wave = "bell", volume = 0.12, decay = 2.6, release = 1.5, pan = 0.35 },
  flute = instrument {
    wave = "triangle",
    volume = 0.2,
    attack = 0.06,
    release = 0.2,
    vibrato = 0.14,
    pan = 0.2,
  },
  reed = instrument {
    wave = "square",
    volume = 0.15,
    attack = 0.03,
    release = 0.1,
    vibrato = 0.1,
    bright = 1900,
    pan = 0.2,
  },
  horn = instrument {
    wave = "saw",
    volume = 0.22,
    attack = 0.05,
    release = 0.14,
    vibrato = 0.06,
    bright = 1300,
    pan = 0.15,
  },
  strings = instrument {
    wave = "saw",
    volume = 0.055,
    attack = 0.7,
    release = 1,
    vibrato = 0.07,
    bright = 900,
  },
  bass = instrument { wave = "triangle", volume = 0.26, decay = 4, release = 0.12 },
  drum = instrument { wave = "sine", volume = 0.45, decay = 0.35, slide = -70, release = 0.2 },
  snare = instrument { wave = "noise", volume = 0.13, decay = 0.16, bright = 5500, pan = -0.15 },
}

band.VICTORY = {
  band.horn("g3:0.5 c4:0.5 e4:0.5 g4:1.5 e4:0.5 a4:1 b4:1 c5:4", { bright = 2000 }),
  band.strings("c3+g3+e4:3.5 f3+a3+c4:1 g3+b3+d4:1 c3+g3+e4+g4:4", { attack = 0.1 }),
  band.bells "-:5.5 c5:0.25 e5:0.25 g5:0.25 c6:3.25",
  band.drum "c3:1.5 c3:2 c3:1 c3:1 c3:4",
}

band.DEFEAT = {
  band.horn("a3:1.5 g3:0.5 f3:1.5 e3:0.5 d3:1 c#3:1 d3:4", { bright = 800, volume = 0.3 }),
  band.strings("d3+f3:2 bb2+d3:2 a2+e3:2 d2+a2+f3:4", { attack = 0.2, volume = 0.08 }),
  band.bells "-:6 d4:4",
}

return band
