-- The names of keys. `engine/view/src/keys.rs` gives the same ones to the keyboard's.
local problems = require "sandbox.problems"
local values = require "sandbox.values"

local keys = { WAYS = { "up", "left", "down", "right" } }

local NAMES = string.split(
  "backspace delete down end enter escape home insert left page_down page_up pause right space tab up",
  " "
)
--- Those of the mouse, and those of a gamepad but for Start.
local BUTTONS = string.split(
  "mouse_left mouse_right pad_a pad_b pad_x pad_y pad_lb pad_rb pad_lt pad_rt pad_ls pad_rs pad_back "
    .. "pad_up pad_down pad_left pad_right",
  " "
)
table.move(BUTTONS, 1, #BUTTONS, #NAMES + 1, NAMES)
local MODIFIERS = { ctrl = true, shift = true, alt = true }

---@param name string
---@return boolean
function keys.is_button(name)
  return table.find(BUTTONS, name) ~= nil
end

--- The one spelling of a key with its modifiers.
---@param name string
---@param control boolean?
---@param shift boolean?
---@param alt boolean?
---@return string
function keys.chord(name, control, shift, alt)
  return (control and "ctrl+" or "") .. (shift and "shift+" or "") .. (alt and "alt+" or "") .. name
end

--- Reads a key as a mod wrote it. It returns the chord, the key and its modifiers; or nil, a message and a hint.
---@param written any
---@return string?, string, any
function keys.read(written)
  local message = "there is no key " .. values.show(written)
  if type(written) ~= "string" then return nil, message, 'write it in quotes, such as "a" or "ctrl+1"' end
  local parts, held = written:lower():split "+", {}
  local name = table.remove(parts)
  for _, part in ipairs(parts) do
    if not MODIFIERS[part] then return nil, message, "the modifiers are ctrl+, shift+ and alt+" end
    held[part] = true
  end
  if name:find "^f%d+$" then return nil, message, "the function keys are the engine's" end
  if name == "pad_start" then return nil, message, "Start opens the engine's menu" end
  if not (name:find "^[%w%-=,./\\;'%[%]`]$" or table.find(NAMES, name)) then
    return nil, message, problems.suggest(name, NAMES)
  end
  return keys.chord(name, held.ctrl, held.shift, held.alt), name, held
end

---@type table<string, string>, table<string, string>
local chosen_for, written_for = {}, {}

--- Takes the keys that the person uses, by those that the mods wrote.
---@param bindings table<string, string>
function keys.bind(bindings)
  chosen_for, written_for = bindings, {}
  for written, chosen in pairs(bindings) do
    written_for[chosen] = written
  end
end

---@param written string
---@return string
function keys.bound_to(written)
  return chosen_for[written] or written
end

--- The key that the mods know a pressed one as; nil if its job has been moved to another.
---@param pressed string
---@return string?
function keys.meant_by(pressed)
  return written_for[pressed] or not chosen_for[pressed] and pressed or nil
end

--- "ctrl+page_up" is "Ctrl+Page Up".
---@param chord string
---@return string
function keys.title(chord)
  return (chord:gsub("_[lr][bts]$", string.upper):gsub("_", " "):gsub("%f[%w]%l", string.upper))
end

return keys
