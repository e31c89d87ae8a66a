-- A tune for the fields, and a march while the player is under attack.

local band = require "core.view.band"

local BATTLE_SECONDS = 25

music "fields" {
  tempo = 96,
  echo = 0.35,
  voices = {
    band.lute(
      [[
      d3 a3 d4 a3 f#4 a3 d4 a3 | c3 g3 c4 g3 e4 g3 c4 g3 | g2 d3 g3 d3 b3 d3 g3 d3 | d3 a3 d4 a3 f#4 a3 d4 a3
      b2 f#3 b3 f#3 d4 f#3 b3 f#3 | g2 d3 g3 d3 b3 d3 g3 d3 | c3 g3 c4 g3 e4 g3 c4 g3 | a2 e3 a3 e3 c#4 e3 a3 e3
    ]],
      { step = 0.5, volume = 0.2 }
    ),
    band.flute [[
      a4:1.5 d5:0.5 f#5 d5 | e5:1.5 d5:0.5 c5:2 | b4 d5 g5 f#5:0.5 e5:0.5 | d5:3 a4
      b4:1.5 d5:0.5 f#5:2 | g5 f#5:0.5 e5:0.5 d5 b4 | c5 e5 g5 e5 | e5:4 | -:64 ]],
    band.horn(
      [[
      -:32 | d4:2 f#4 a4 | g4:3 e4 | d4:2 b3 d4 | a3:4
      f#4:2 b4 a4 | g4:1.5 f#4:0.5 d4:2 | e4:2 g4 e4 | c#4:2 e4:2 | -:32 ]],
      { volume = 0.18 }
    ),
    band.bass("d2 c2 g2 d2 b1 g2 c2 a1", { step = 4, volume = 0.2 }),
    band.drum("-:32 " .. ("c3:2 c3:1.5 c3:0.5 "):rep(8) .. "-:32", { volume = 0.25 }),
  },
}

music "battle" {
  tempo = 126,
  echo = 0.3,
  when = function(me)
    local attacked = me.player.journal.attacked
    return attacked and world.tick() - attacked.tick < world.ticks(BATTLE_SECONDS)
  end,
  voices = {
    band.horn [[
      g3:0.75 g3:0.25 g3 d4:2 | eb4:0.75 d4:0.25 eb4 g4:2 | f4:1.5 eb4:0.5 c4 a3 | d4:4
      g4:0.75 g4:0.25 g4 bb4:2 | bb4:0.75 a4:0.25 g4 eb4:2 | f4 a4 c5 a4 | a4:2 f#4:2
      d5:1.5 c5:0.5 bb4 g4 | eb5:2 bb4 g4 | c5:1.5 bb4:0.5 a4 f4 | d4 f#4 a4:2 | -:16 ]],
    band.bass(
      [[
      g2 g2:0.5 g2:0.5 g2 d2 | eb2 eb2:0.5 eb2:0.5 eb2 bb1 | f2 f2:0.5 f2:0.5 f2 c2 | d2 d2:0.5 d2:0.5 d2 f#2
    ]],
      { wave = "pluck", decay = 0.7, volume = 0.36 }
    ),
    band.strings("g3+bb3+d4 g3+bb3+eb4 f3+a3+c4 f#3+a3+d4", { step = 4, attack = 0.25, release = 0.3 }),
    band.drum "c3:2 c3 c3",
    band.snare("a4:2 a4 a4 a4:2 a4:2 a4:2 a4 a4 a4 a4 a4:2", { step = 0.25, volume = 0.1 }),
  },
}

---@param me Me
---@return boolean
local function has_won(me)
  local outcome = world.outcome()
  return outcome ~= nil
    and (outcome.team == me.player.team or outcome.result == "won" or me.player.seat.bot ~= nil)
end

music "defeat" { tempo = 84, echo = 0.5, once = true, voices = band.DEFEAT, when = world.outcome }
music "victory" { tempo = 112, echo = 0.5, once = true, voices = band.VICTORY, when = has_won }
