-- Asking the window for sounds, and choosing the music.
local faults = require "scene.faults"
local registry = require "definitions.registry"
local screen = require "view.screen"

local audio = {}

--- A sound fades to nothing this far beyond the edge of the board, in halves of the board.
local EARSHOT = 0.8

---@type table<string, number> when each was last played
local played = {}

--- Plays a sound at a place on the board, or with none in the middle of the screen.
---@param me Me
---@param sound Definition?
---@param x number?
---@param y number?
function audio.play(me, sound, x, y)
  if not (sound and sound.score) then return end
  local spec, volume, pan = sound.spec, 1, 0
  if x and y and not spec.everywhere then
    local room, across, down = me.screen, screen.from_board(x, y)
    across = 2 * (across - room.x) / math.max(room.width, 1) - 1
    down = 2 * (down - room.y) / math.max(room.height, 1) - 1
    volume = math.min(1 - (math.max(math.abs(across), math.abs(down)) - 1) / EARSHOT, 1)
    pan = 0.6 * math.clamp(across, -1, 1)
  end
  if volume > 0 and math.abs(me.time - (played[sound.name] or -math.huge)) >= spec.gap then
    played[sound.name] = me.time
    screen.ask { kind = "sound", score = sound.score, volume = volume, pan = pan, vary = spec.vary }
  end
end

--- The score of the music that should be playing.
---@param me Me
---@return table?
function audio.choose_music(me)
  local all = registry.all "music"
  for index = #all, 1, -1 do
    local music = all[index]
    if not music.spec.when or select(2, faults.call(music, music.spec.when, me)) then return music.score end
  end
  return nil
end

function audio.forget()
  table.clear(played)
end

return audio
