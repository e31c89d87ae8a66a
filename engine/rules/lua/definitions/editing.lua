-- What a game tells the editor: its kinds of thing, its map layers, and how to start a playtest.
local api = require "sandbox.api"
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local registry = require "definitions.registry"

local field = fields.of
local editing = {}

local WITH =
  field.list { or_one = true, of = field.reference { kind = "trait" }, doc = "Any of these traits." }
local WHERE = field.map { doc = 'Values that its prototypes must have, or have in a list, by "trait.field".' }

local KIND = field.record {
  fields = {
    name = field.text { required = true, doc = "What people call one." },
    with = WITH,
    where = WHERE,
    from = field.prototype { doc = "What a new one extends. With none, it has only the first trait." },
    doc = field.text { doc = "How a new one gets into play." },
  },
}

local LAYER = field.record {
  fields = {
    name = field.text { required = true, doc = "The layer's name in map files." },
    with = WITH,
    where = WHERE,
    edge = field.choice { of = { "right", "bottom" }, doc = "Its things stand on this edge of their cell." },
    teams = field.boolean { false, doc = "Whether its things are given a team." },
  },
}

local CHOOSER = field.record {
  fields = {
    shows = field.text { doc = "The trait's field that lists which of the record's other fields matter." },
    narrows = field.map {
      of = field.text(),
      doc = "By the record's field: the trait's field that names a trait.",
    },
  },
}

declarations.single("editor", {
  title = field.text { doc = 'The "trait.field" that holds the name by which people know a prototype.' },
  kinds = field.list { of = KIND, doc = "What can be made. A prototype is of the first kind that takes it." },
  layers = field.list {
    of = LAYER,
    doc = "The layers of a map, lowest first. A cell of each holds one thing.",
  },
  background = field.prototype { doc = "What the game lays where a map has nothing, for the editor to show." },
  choosers = field.map { of = CHOOSER, doc = "By trait: its prototypes decide what else a record needs." },
  cases = field.map {
    of = field.map { of = field.list { of = field.text() } },
    doc = "By a record's choice field, and then by option: the fields that matter only for that option.",
  },
  distinct = field.list {
    of = field.text(),
    doc = 'Each "trait.field", such as a hotkey, in which a prototype should differ from those listed with it.',
  },
  playtest = field.callback {
    doc = "function(map, prototype), given what is open. Returns values for the setup.",
  },
})

api.event "playtest" {
  doc = "The editor has started a match on this map. With a cell, play should begin there.",
  fields = { map = field.reference { kind = "map" }, x = field.integer(), y = field.integer() },
}

api.event "playtest_prototype" {
  doc = "The editor has started a match with this prototype open, and no map.",
  fields = { prototype = field.prototype() },
}

--- The setup that the last mod with a `playtest` asks for.
---@param map string?
---@param prototype string?
---@return table
function editing.playtest_setup(map, prototype)
  local playtest
  for _, editor in ipairs(registry.all "editor") do
    playtest = editor.spec.playtest or playtest
  end
  if not playtest then return {} end
  return playtest(
    map and registry.resolve("map", map).handle,
    prototype and registry.resolve("prototype", prototype).handle
  ) or {}
end

return editing
