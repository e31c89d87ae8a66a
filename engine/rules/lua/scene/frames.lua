-- The steps of a frame that come before drawing, for the window and for tests alike.
require "scene.camera_moves"
local audio = require "scene.audio"
local camera = require "view.camera"
local cues = require "scene.cues"
local faults = require "scene.faults"
local keeper = require "scene.me"
local problems = require "sandbox.problems"
local screen = require "view.screen"
local stream = require "scene.transfer_buffer"
local values = require "sandbox.values"

local me = keeper.me
local frames = {}

--- Forgets all that belongs to the last match.
---@param kept table? what the last `me` held
function frames.reset(kept)
  keeper.reset(kept)
  keeper.seat()
  cues.clear()
  audio.forget()
  stream.rewind(0)
  screen.fog, screen.under, screen.requests = nil, {}, {}
end

function frames.start()
  if camera.spec.start then faults.call(camera.sources.start, camera.spec.start, me) end
end

---@return integer?
local function ask_fog()
  local fog = camera.spec.fog(me)
  if fog and (type(fog) ~= "number" or fog % 1 ~= 0 or fog < 1 or fog > 255) then
    local message = "the camera's fog returned " .. values.show(fog, 1)
    problems.fail_at(
      camera.sources.fog.where,
      { "fog" },
      message,
      "return a number from 1 to 255, or nil for none"
    )
  end
  return fog or nil
end

---@param seconds number since the last frame
---@return table? music the score that should be playing
function frames.update(seconds)
  keeper.seat()
  if camera.spec.update then faults.call(camera.sources.update, camera.spec.update, me, seconds) end
  keeper.seat()
  if camera.spec.fog then
    local ok, fog = faults.call(camera.sources.fog, ask_fog)
    -- A fault must not give the map away.
    if ok then screen.fog = fog end
  end
  cues.advance(seconds * (not me.paused and type(me.speed) == "number" and me.speed or 1))
  return audio.choose_music(me)
end

--- Moves the pointer; with no place, off the board.
---@param under integer[]
---@param screen_x number?
---@param screen_y number?
function frames.point(under, screen_x, screen_y)
  screen.under, me.pointer = under, screen_x and keeper.place(screen_x, screen_y or 0)
end

return frames
