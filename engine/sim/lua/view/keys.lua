-- The names of keys. `engine/view/src/keys.rs` gives the same ones to the keyboard's.
local problems = require "problems"
local values = require "values"

local keys = {}

local NAMES = string.split(
  "backspace delete down end enter escape home insert left page_down page_up pause right space tab up",
  " "
)
local MODIFIERS = { ctrl = true, shift = true, alt = true }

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
  if not (name:find "^[%w%-=,./\\;'%[%]`]$" or table.find(NAMES, name)) then
    return nil, message, problems.suggest(name, NAMES)
  end
  return keys.chord(name, held.ctrl, held.shift, held.alt), name, held
end

return keys
