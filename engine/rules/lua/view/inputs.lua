-- `input` and `legend`, with their keys checked.
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local keys = require "view.keys"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"

local field = fields.of

declarations.named("input", {
  key = field.list { of = field.text(), or_one = true, doc = "The key, or keys, that `on_key` hears." },
  on_key = field.callback(),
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

registry.on_loaded(function()
  for _, input in ipairs(all) do
    input.chords = {}
    for _, written in ipairs(input.spec.key) do
      local chord, message, hint = keys.read(written)
      if not chord then problems.fail_at(input.where, { "key" }, message, hint) end
      table.insert(input.chords, chord)
    end
    if (input.spec.on_key ~= nil) ~= (input.chords[1] ~= nil) then
      problems.fail_at(
        input.where,
        {},
        'input "' .. input.name .. '" needs both a key and on_key, or neither'
      )
    end
  end
end)
