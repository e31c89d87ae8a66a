-- `panel`: where each docks, and which others join it.
local changes = require "tooling.patch_report"
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local native = require "native"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local skins = require "view.skins"

local field = fields.of

declarations.named("panel", {
  dock = field.choice {
    "top_left",
    of = string.split(
      "left right top bottom centre top_left top_right bottom_left bottom_right top_centre bottom_centre",
      " "
    ),
  },
  width = field.number { min = 1, max = 10000, doc = "Of its content, in pixels." },
  height = field.number { min = 1, max = 10000 },
  into = field.reference { kind = "panel", doc = "Another panel, to the end of which this one is added." },
  after = field.reference { kind = "panel", doc = "Another guest of that panel, which this one follows." },
  modal = field.boolean { false, doc = "Darkens all else, and keeps clicks and keys from it." },
  pauses = field.boolean { false, doc = "The match waits while it shows, unless it is a shared one." },
  frame = field.boolean { true, doc = "Without one, a floating panel's widgets lie straight on the board." },
  skin = field.text { doc = "One of the theme's skins." },
  title = field.text { doc = "Names a side panel's drawer on a compact screen." },
  open = field.callback { doc = "On a compact screen, a side panel's drawer opens when this turns true." },
  view = field.callback { required = true, doc = "Returns a widget, or nothing to hide the panel." },
})

local all, by_handle = registry.all "panel", registry.lookup "panel"

registry.on_loaded(function()
  for _, panel in ipairs(all) do
    local skin = panel.spec.skin
    if skin and not skins.all()[skin] then
      local hint = problems.suggest(skin, native.sorted_keys(skins.all()))
      problems.fail_at(panel.where, { "skin" }, 'there is no skin "' .. skin .. '"', hint)
    end
    local host, steps = by_handle[panel.spec.into], 0
    if host then
      changes.note(panel.where, host, nil, "join")
      host.guests = host.guests or {}
      local after = panel.spec.after and table.find(host.guests, by_handle[panel.spec.after])
      table.insert(host.guests, (after or #host.guests) + 1, panel)
    end
    while host and steps <= #all do
      host, steps = by_handle[host.spec.into], steps + 1
    end
    if host then
      problems.fail_at(panel.where, { "into" }, 'panel "' .. panel.name .. '" goes into itself')
    end
  end
end)
