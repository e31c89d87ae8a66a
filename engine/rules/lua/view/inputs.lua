-- `input` and `legend`, with their keys checked.
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local keys = require "view.keys"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"

local field = fields.of

local KEYS = field.list { of = field.text(), or_one = true }

declarations.named("input", {
  key = field.list { of = field.text(), or_one = true, doc = "The key, or keys, that it hears." },
  direction = field.record {
    doc = "Keys and a stick that give a direction.",
    fields = {
      up = KEYS,
      left = KEYS,
      down = KEYS,
      right = KEYS,
      stick = field.any { doc = '"left" or "right".' },
    },
  },
  on_key = field.callback(),
  on_hold = field.callback { doc = "Runs at once, and then once for each tick while it is held." },
  on_release = field.callback(),
  on_wheel = field.callback(),
  on_click = field.callback(),
  on_drag = field.callback(),
  on_pick_up = field.callback { doc = "Returns what a drag from the board carries, and its picture." },
  on_drop = field.callback { doc = "Hears of what is dropped on the board." },
})

declarations.named("legend", {
  keys = field.any {
    required = true,
    doc = "A list of `{ key, what it does }`, or a function that returns one.",
  },
})

local all = registry.all "input"

---@param input Definition
---@param path string[]
---@param list string[]
---@return string[]
local function chords_of(input, path, list)
  local chords = {}
  for index, written in ipairs(list) do
    local chord, message, hint = keys.read(written)
    chords[index] = chord or problems.fail_at(input.where, path, message, hint)
  end
  return chords
end

registry.on_loaded(function()
  for _, input in ipairs(all) do
    local spec = input.spec
    input.chords, input.ways = chords_of(input, { "key" }, spec.key), spec.direction and {}
    for _, way in ipairs(spec.direction and keys.WAYS or {}) do
      input.ways[way] = chords_of(input, { "direction", way }, spec.direction[way])
    end
    local stick = spec.direction and spec.direction.stick
    if stick and stick ~= "left" and stick ~= "right" then
      problems.fail_at(input.where, { "direction", "stick" }, 'a stick is "left" or "right"')
    end
    local is_deaf = spec.on_key or (spec.on_hold or spec.on_release) and not spec.direction
    if is_deaf and not input.chords[1] then
      problems.fail_at(input.where, {}, 'input "' .. input.name .. '" has no key to hear', 'add key = "a"')
    end
  end
end)
