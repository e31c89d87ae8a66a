-- Keys, buttons and sticks that are held: `me:is_held`, `me:direction`, `on_release` and `on_hold`.
local camera = require "view.camera"
local faults = require "scene.faults"
local game = require "world.game"
local inputs = require "scene.inputs"
local keeper = require "scene.me"
local keys = require "view.keys"
local panels = require "scene.panels"
local phase = require "sandbox.phase"
local registry = require "definitions.registry"

---@class Controls what is held on one device
---@field device integer 0 for the keyboard and the mouse, or a gamepad's number
---@field keys string[]
---@field sticks number[][]

local me, all = keeper.me, registry.all "input"
local holding = {}

local STICKS, IDLE = { left = 1, right = 2 }, { keys = {}, sticks = { { 0, 0 }, { 0, 0 } } }
--- After a stall, `on_hold` makes up for this many ticks at most.
local MOST_REPEATS = 8

---@type Controls[]
local held = {}
--- The ticks' worth of time since `on_hold` last ran. All inputs share it, so that their commands travel together.
local beat = 0

--- The first of some keys, as a mod wrote them, that is down.
---@param chords string[]
---@param controls Controls
---@return string?
local function first_down(chords, controls)
  for _, written in ipairs(chords) do
    local bound = keys.bound_to(written)
    local modifiers, name = bound:match "^(.-)([^+]+)$"
    local lacks_modifier = modifiers:find "ctrl" and not me.control
      or modifiers:find "shift" and not me.shift
      or modifiers:find "alt" and not me.alt
    if table.find(controls.keys, name) and not lacks_modifier and keys.meant_by(bound) == written then
      return written
    end
  end
  return nil
end

--- Right and down the screen.
---@param input Definition
---@param controls Controls
---@return number, number
local function lean(input, controls)
  local ways = input.ways
  if not ways then return 0, 0 end
  local stick = controls.sticks[STICKS[input.spec.direction.stick]] or IDLE.sticks[1]
  local function axis(less, more)
    return (first_down(more, controls) and 1 or 0) - (first_down(less, controls) and 1 or 0)
  end
  return stick[1] + axis(ways.left, ways.right), stick[2] + axis(ways.up, ways.down)
end

--- A direction on the screen as one on the grid, no longer than 1.
---@param x number
---@param y number
---@return number, number
local function on_grid(x, y)
  if camera.spec.projection == "isometric" then
    x, y = (y + x) / math.sqrt(2), (y - x) / math.sqrt(2)
  end
  local length = math.max(math.sqrt(x * x + y * y), 1)
  return x / length, (camera.spec.y_up and 0 - y or y) / length
end

---@param input Definition
---@param controls Controls
---@return boolean
local function is_held(input, controls)
  local x, y = lean(input, controls)
  return x ~= 0 or y ~= 0 or first_down(input.chords, controls) ~= nil
end

---@param list Controls[]
---@param device integer
---@return Controls
local function of_device(list, device)
  for _, controls in ipairs(list) do
    if controls.device == device then return controls end
  end
  return IDLE
end

--- The devices that an input hears: one, or all.
---@param input Definition
---@param device integer?
---@return Controls[]
local function heard_by(input, device)
  if panels.is_modal or not input.chords then return {} end
  return device and { of_device(held, device) } or held
end

keeper.add_method("is_held", function(name, device)
  local input = registry.resolve("input", name)
  for _, controls in ipairs(heard_by(input, device)) do
    if is_held(input, controls) then return true end
  end
  return false
end)

keeper.add_method("direction", function(name, device)
  local input, x, y = registry.resolve("input", name), 0, 0
  for _, controls in ipairs(heard_by(input, device)) do
    local across, down = lean(input, controls)
    x, y = x + across, y + down
  end
  return on_grid(x, y)
end)

--- A release is heard under a modal panel too, since its press may have opened that.
---@param was Controls
local function release(was)
  local now = of_device(held, was.device)
  for index = #all, 1, -1 do
    local input = all[index]
    if input.spec.on_release and is_held(input, was) and not is_held(input, now) then
      faults.call(input, input.spec.on_release, me, first_down(input.chords, was), was.device)
    end
  end
end

---@param controls Controls
---@param was Controls
---@param beats integer
local function press_and_repeat(controls, was, beats)
  for _, name in ipairs(controls.keys) do
    if keys.is_button(name) and not table.find(was.keys, name) then inputs.key(name, controls.device) end
  end
  for index = #all, 1, -1 do
    local input = all[index]
    if input.spec.on_hold and not (me.paused or panels.is_modal) and is_held(input, controls) then
      local x, y = on_grid(lean(input, controls))
      for _ = 1, is_held(input, was) and beats or 1 do
        faults.call(
          input,
          input.spec.on_hold,
          me,
          phase.give_to_view { x = x, y = y, device = controls.device }
        )
      end
    end
  end
end

--- Takes what was held in the last frame, and what is now.
---@param before Controls[]
---@param now Controls[]
---@param seconds number
function holding.hold(before, now, seconds)
  local ticks = seconds * game.definition.spec.tick_rate * (type(me.speed) == "number" and me.speed or 1)
  held, beat = now, before[1] and beat + ticks or 0
  -- Rounding must not put a beat off to the next frame.
  local beats = math.floor(beat + 1e-4)
  beat = beat - beats
  for _, was in ipairs(before) do
    release(was)
  end
  for _, controls in ipairs(now) do
    press_and_repeat(controls, of_device(before, controls.device), math.min(beats, MOST_REPEATS))
  end
end

--- Whether the game would now hear a key or "stick_left". If not, a gamepad uses it on the panels.
---@param name string
---@return boolean
function holding.hears(name)
  local written = keys.meant_by(name)
  ---@type any
  local has_key = written and panels.find(function(widget)
    return widget.key == written
  end)
  for _, input in ipairs(panels.is_modal and {} or all) do
    local stick = input.ways and input.spec.direction.stick
    has_key = has_key or stick and name == "stick_" .. stick or written and table.find(input.chords, written)
    for _, chords in pairs(input.ways or {}) do
      has_key = has_key or written and table.find(chords, written)
    end
  end
  return not not has_key
end

return holding
