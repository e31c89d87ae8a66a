-- A nocturne to build by, and a gallop for the waves.

local band = require "core.view.band"
local run = require "tower.rules.run"

music "moonlight" {
  tempo = 84,
  echo = 0.5,
  voices = {
    band.flute [[
      -:3 | -:3 | -:3 | -:2 a4 | d5:2 e5 | f5:1.5 e5:0.5 d5 | c5:2 a4 | g4:2 e4
      f4 a4 d5 | bb4:2 d5 | e5:1.5 d5:0.5 c#5 | d5:3 | a5:2 f5 | g5:1.5 f5:0.5 e5 | f5 e5 d5 | c5:2 a4
      bb4 d5 g5 | f5:2 d5 | e5 g5 e5 | c#5:3 | d5:2 a4 | bb4 a4 g4 | e4:2 c#5 | d5:3 ]],
    band.harp(
      [[
      d3 a3 d4 f4 d4 a3 | bb2 f3 bb3 d4 bb3 f3 | g2 d3 g3 bb3 g3 d3 | a2 e3 a3 c#4 a3 e3
      d3 a3 d4 f4 d4 a3 | bb2 f3 bb3 d4 bb3 f3 | f2 c3 f3 a3 f3 c3 | c3 g3 c4 e4 c4 g3
      d3 a3 d4 f4 d4 a3 | g2 d3 g3 bb3 g3 d3 | a2 e3 a3 c#4 a3 e3 | d3 a3 d4 f4 d4 a3
      f2 c3 f3 a3 c4 a3 | c3 g3 c4 e4 c4 g3 | bb2 f3 bb3 d4 bb3 f3 | f2 c3 f3 a3 f3 c3
      g2 d3 g3 bb3 g3 d3 | d3 a3 d4 f4 d4 a3 | c3 g3 c4 e4 c4 g3 | a2 e3 a3 c#4 a3 e3
      d3 a3 d4 f4 d4 a3 | g2 d3 g3 bb3 g3 d3 | a2 e3 a3 c#4 a3 e3 | d3 a3 d4 f4 a4 d5 ]],
      { step = 0.5 }
    ),
    band.strings(
      [[
      -:4 | d3+f4 bb2+d4 f3+c4 c3+e4 | d3+f4 g3+d4 a3+e4 d3+f4
      f3+a4 c3+g4 bb2+f4 f3+c4 | g3+d4 d3+f4 c3+e4 a3+e4 | d3+f4 g3+d4 a3+e4 d3+f4 ]],
      { step = 3 }
    ),
    band.bells "a5:3 f5:3 d5:3 e5:3 -:33 a5:3 -:9 e6:3 -:9 d6:3",
  },
}

music "siege" {
  tempo = 138,
  echo = 0.25,
  when = function()
    return run.phase() == "attack"
  end,
  voices = {
    band.horn [[
      -:4 | -:4 | -:4 | -:3 a3 | d4:1.5 d4:0.5 f4 a4 | bb4:1.5 a4:0.5 f4:2 | g4:1.5 g4:0.5 e4 c4 | e4:3 a3
      d4:1.5 e4:0.5 f4 a4 | d5:1.5 c5:0.5 bb4:2 | c5 g4 e4 g4 | a4:4
      f5:1.5 e5:0.5 d5 a4 | bb4 d5 f5:2 | e5:1.5 d5:0.5 c5 g4 | a4 c#5 e5:2 ]],
    band.bass(
      [[
      d2 d2 d3 d2 d2 d3 c3 a2 | bb1 bb1 bb2 bb1 bb1 bb2 a2 f2
      c2 c2 c3 c2 c2 c3 bb2 g2 | a1 a1 a2 a1 a1 a2 c#3 e3 ]],
      { step = 0.5, wave = "pluck", decay = 0.5, volume = 0.34 }
    ),
    band.strings("d3+a3+f4 d3+bb3+f4 e3+c4+g4 e3+c#4+a4", { step = 4, attack = 0.2, release = 0.3 }),
    band.drum "d3:1.5 d3:0.5 d3:2 | d3:1.5 d3:0.5 d3 d3",
    band.snare "- a4 - a4 | - a4 - a4:0.5 a4:0.25 a4:0.25",
  },
}

music "victory" {
  tempo = 112,
  echo = 0.5,
  once = true,
  voices = band.VICTORY,
  when = function()
    return run.phase() == "victory"
  end,
}

music "defeat" {
  tempo = 84,
  echo = 0.5,
  once = true,
  voices = band.DEFEAT,
  when = function()
    return run.phase() == "defeat"
  end,
}
