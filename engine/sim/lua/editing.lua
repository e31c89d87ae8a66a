-- What a game tells the editor: its map layers, how to name its things, and how to start a playtest.
local api = require "api"
local declarations = require "declarations"
local fields = require "fields"
local registry = require "registry"

local field = fields.of
local editing = {}

local LAYER = field.record {
  fields = {
    name = field.text { required = true, doc = "The layer's name in map files." },
    with = field.list { or_one = true, of = field.reference { kind = "trait" }, doc = "Any of these traits." },
    where = field.map { doc = 'Values that its prototypes must have, by "trait.field".' },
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
  layers = field.list {
    of = LAYER,
    doc = "The layers of a map, lowest first. A cell of each holds one thing.",
  },
  choosers = field.map { of = CHOOSER, doc = "By trait: its prototypes decide what else a record needs." },
  playtest = field.callback { doc = "Given the open map or nil, returns values for the game's setup." },
})

api.event "playtest" {
  doc = "The editor has started a match on this map. With a cell, play should begin there.",
  fields = { map = field.reference { kind = "map" }, x = field.integer(), y = field.integer() },
}

--- The setup that the last mod with a `playtest` asks for.
---@param map string?
---@return table
function editing.playtest_setup(map)
  local playtest
  for _, editor in ipairs(registry.all "editor") do
    playtest = editor.spec.playtest or playtest
  end
  return playtest and playtest(map and registry.resolve("map", map).handle) or {}
end

return editing
