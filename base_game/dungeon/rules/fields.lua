-- The shapes that several kinds of object share: events and passive effects.
local lists = require "core.rules.lists"

local fields = {}

---@class dungeon.Effect
---@field effect Prototype
---@field amount integer
---@field dice integer
---@field against "nothing"|"defence"|"mind"
---@field figure string
---@field what Prototype?
---@field flag string
---@field text string
---@field x integer?
---@field y integer?

---@class dungeon.Step
---@field target "self"|"user"|"tile"|"adjacent"|"range"|"sight"|"map"
---@field range number
---@field pick "one"|"all"
---@field place "creature"|"wall"|"trigger"|"furniture"
---@field relation "any"|"friend"|"foe"
---@field keyword string
---@field without string
---@field effects dungeon.Effect[]

-- The numbers of a creature that gear, conditions and events may change.
local FIGURES = {
  "attack",
  "defence",
  "mind",
  "move",
  "move_dice",
  "range",
  "blocks",
  "capacity",
  "disarm",
  "passes_creatures",
  "passes_rock",
  "helpless",
}

---@return table
local function effect()
  local changeable = lists.copy(FIGURES)
  table.insert(changeable, "body")
  return field.record {
    doc = "One thing that happens to each target.",
    fields = {
      effect = field.prototype { with = "effect", required = true, doc = "What happens." },
      amount = field.integer { 0, doc = "Points, items or tiles, as the effect says." },
      dice = field.integer { 0, min = 0, doc = "Combat dice, whose hits are added to the amount." },
      against = field.choice { "nothing", of = { "nothing", "defence", "mind" }, doc = "What blocks it." },
      figure = field.choice { "attack", of = changeable, doc = "The figure to change." },
      what = field.prototype { doc = "The condition, item or type of object." },
      flag = field.text { "", doc = "The name of a flag. Flags last for the whole campaign." },
      text = field.text { "", doc = "Words to show." },
      x = field.integer { min = 0, doc = "The column of a tile." },
      y = field.integer { min = 0, doc = "The row of a tile." },
      options = field.map { of = field.any {}, doc = "Further values, for the effects that mods add." },
    },
  }
end

---An event: a list of targets, each with its effects.
---@param doc string
---@return table
function fields.event(doc)
  return field.list {
    doc = doc,
    of = field.record {
      doc = "Whom to affect, and how.",
      fields = {
        target = field.choice {
          "user",
          of = { "self", "user", "tile", "adjacent", "range", "sight", "map" },
          doc = "The object itself, whoever set it off, or what is on its tile, beside it, in its line of fire, "
            .. "in its sight or anywhere.",
        },
        range = field.number { 12, min = 1, doc = "How far `range` and `sight` reach, in tiles." },
        pick = field.choice { "one", of = { "one", "all" }, doc = "The chosen or nearest one, or every one." },
        place = field.choice {
          "creature",
          of = { "creature", "wall", "trigger", "furniture" },
          doc = "The kind of object to look for.",
        },
        relation = field.choice { "any", of = { "any", "friend", "foe" }, doc = "How it stands to the user." },
        keyword = field.text { "", doc = "Only objects with this keyword." },
        without = field.text { "", doc = "No objects with this keyword." },
        effects = field.list { of = effect(), doc = "What happens, in order." },
      },
    },
  }
end

---@param doc string
---@return table
function fields.passives(doc)
  return field.list {
    doc = doc,
    of = field.record {
      doc = "A change to one figure. All adds come first, then all multipliers, then the floors.",
      fields = {
        figure = field.choice { "attack", of = FIGURES, doc = "The figure to change." },
        add = field.integer { 0, doc = "Added to it." },
        times = field.number { 1, min = 0, doc = "Multiplies it." },
        at_least = field.number { 0, min = 0, doc = "It does not fall below this." },
      },
    },
  }
end

---@param doc string
---@return table
function fields.items(doc)
  return field.list {
    doc = doc,
    of = field.record {
      doc = "Some of one item.",
      fields = {
        item = field.prototype { with = "equipment", required = true, doc = "Which item." },
        count = field.integer { 1, min = 1, doc = "How many." },
      },
    },
  }
end

return fields
