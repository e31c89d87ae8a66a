-- A lament for the halls, drums while a foe is in sight, and a dance for the town.

local band = require "core.view.band"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local screen = require "dungeon.view.screen"

-- The drums go on for this long after the last foe was seen, so that they do not come and go with each step.
local ALERT_SECONDS = 6

locals { foe_seen = false }

music "halls" {
  tempo = 63,
  echo = 0.8,
  voices = {
    band.strings(
      "e2+b2+g3 f2+c3+a3 e2+b2+g3 d2+a2+f3 c2+g2+e3 a2+e3+c4 f2+c3+a3 e2+b2+g#3",
      { step = 4, attack = 1.4, volume = 0.085, bright = 650 }
    ),
    band.harp [[
      e3 b3 e4:2 | f3 c4 f4:2 | e3 b3 g4 e4 | d3 a3 f4:2
      c3 g3 e4:2 | a2 e3 c4 a3 | f3 a3 c4 f4 | e3 g#3 b3:2 ]],
    band.flute(
      [[
      -:32 | b4:3 g4 | a4:2 c5 a4 | b4:3 e4 | f4:2 a4:2
      g4:1.5 a4:0.5 g4 e4 | a4:2 c5:2 | c5 a4 f4:2 | e4:4 ]],
      { volume = 0.16 }
    ),
    band.bells "-:7 f5:8 a5:9 -:6 e5:2 -:32",
  },
}

music "steel" {
  tempo = 116,
  echo = 0.45,
  when = function(me)
    local fog, team = screen.fog(me), (me.viewer or me.player).team
    local foe = lists.find(world.all "creature", function(who)
      return who.team and who.team ~= team and not who:suspended() and who:visible_to(fog)
    end)
    if foe then me.foe_seen = me.time end
    return me.foe_seen and me.time - me.foe_seen < ALERT_SECONDS
  end,
  voices = {
    band.lute(
      "e2 e3 e2 f3 e2 e3 g3 f3 | e2 e3 e2 f3 e2 e3 d3 b2 | c2 c3 c2 e3 c2 c3 g3 e3 | f2 f3 f2 a3 f2 f3 d3 f3",
      { step = 0.5, volume = 0.32 }
    ),
    band.reed [[
      -:16 | e4:3 f4:0.5 g4:0.5 | b4:2 a4 g4 | e4:3 g4 | f4:4
      b4:1.5 c5:0.5 b4 g4 | e5:2 d5 b4 | c5:1.5 b4:0.5 g4 e4 | f4:2 a4 f4 | e4:4 -:12 ]],
    band.strings("e3+b3:2 e3+c4 f3+c4", { step = 4, attack = 0.4 }),
    band.drum "c3:1.5 c3:1.5 c3 | c3:1.5 c3:1.5 f3:0.5 f3:0.5",
  },
}

music "hearth" {
  tempo = 132,
  echo = 0.25,
  when = function()
    return match.level.level.peaceful
  end,
  voices = {
    band.flute [[
      d5:2 b4 | g4 a4 b4 | c5:2 e5 | d5:3 | e5 d5 c5 | b4:2 g4 | a4 b4 c5 | a4:3
      d5:2 b4 | g4 b4 d5 | g5:2 e5 | d5:3 | c5 e5 c5 | b4 d5 b4 | a4:1.5 g4:0.5 f#4 | g4:3 ]],
    band.lute(
      [[
      g2 b3+d4 b3+d4 | e3 g3+b3 g3+b3 | c3 g3+e4 g3+e4 | g2 b3+d4 b3+d4
      c3 g3+e4 g3+e4 | g2 b3+d4 b3+d4 | a2 a3+c4 a3+c4 | d3 a3+f#4 a3+f#4
      g2 b3+d4 b3+d4 | e3 g3+b3 g3+b3 | c3 g3+e4 g3+e4 | g2 b3+d4 b3+d4
      c3 g3+e4 g3+e4 | g2 b3+d4 b3+d4 | d3 a3+c4 a3+c4 | g2 g3+b3+d4:2 ]],
      { volume = 0.18 }
    ),
  },
}

for name, result in pairs { victory = "won", defeat = "lost" } do
  music(name) {
    tempo = result == "won" and 112 or 84,
    echo = 0.6,
    once = true,
    voices = result == "won" and band.VICTORY or band.DEFEAT,
    when = function()
      return world.outcome() and (world.outcome().result == "won") == (result == "won")
    end,
  }
end
