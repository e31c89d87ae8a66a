-- Widgets that several panels show: a creature's figures, and dice.
local dice = require "dungeon.rules.dice"
local figures = require "dungeon.rules.figures"
local health = require "core.rules.health"
local health_bar = require "core.view.health_bar"
local lists = require "core.rules.lists"

local cards = {}

---A prototype's picture, if it has one.
---@param thing Entity|Prototype
---@return Entity|Prototype|nil
function cards.sprite(thing)
  return thing.look and thing or nil
end

---Whose a creature is, if there is more than one player.
---@param me Me
---@param who Entity
---@return string?
function cards.owner(me, who)
  if not who.owner or #world.players() == 1 then return nil end
  return who.owner == me.fixed and ("%s (you)"):format(who.owner.seat.name) or who.owner.seat.name
end

---@param column integer
---@param row integer
---@param scale number
---@param tint string?
---@return Widget
local function die(column, row, scale, tint)
  return ui.image {
    sprite = { sheet = "art/dice.png", size = { 16, 16 }, cell = { column, row } },
    scale = scale,
    tint = tint,
  }
end

---@param faces integer[]
---@return Widget[]
function cards.pips(faces)
  return lists.map(faces, function(face)
    return die(face - 1, 1, 1.5)
  end)
end

---Combat dice. Those that count for nothing are dimmed.
---@param faces integer[]
---@param blocking integer? nil for an attack
---@param scale number
---@return Widget[]
function cards.dice(faces, blocking, scale)
  return lists.map(faces, function(face)
    local counts = blocking and dice.is_block(face, blocking) or not blocking and dice.is_hit(face)
    return die(dice.is_hit(face) and 0 or face == 6 and 2 or 1, 0, scale, not counts and "#68647a" or nil)
  end)
end

---@param who Entity
---@param width number?
---@return Widget
function cards.body(who, width)
  local colour = health.fraction(who) > 0.4 and "#4e8a3f" or "#c23a36"
  return health_bar.widget(who, { colour = colour, width = width })
end

---@param who Entity
---@return string
function cards.figures(who)
  local get = figures.get
  return string.format(
    "Attack %d   Defence %d   Mind %d",
    get(who, "attack"),
    get(who, "defence"),
    get(who, "mind")
  )
end

---@param who Entity
---@return Widget[]
function cards.conditions(who)
  local lines = lists.map(who.creature.borne, function(borne)
    local about = borne.condition.info
    return ui.label { about.name .. ": " .. about.description, colour = "story", size = 12 }
  end)
  for _, perk in ipairs(who.creature.perks) do
    -- One that a hero uses is a button already.
    if #perk.condition.on_use == 0 or not who.owner then
      lines[#lines + 1] =
        ui.label { perk.info.name .. ": " .. perk.info.description, colour = "dim", size = 12 }
    end
  end
  return lines
end

return cards
