-- Modifications: improvements to one room, bought a level at a time.

local budget = require "tower.rules.budget"
local draft = require "tower.rules.draft"
local lists = require "core.rules.lists"
local pieces = require "tower.rules.pieces"
local prices = require "tower.rules.prices"
local run = require "tower.rules.run"

local modifications = {}

trait "modification" {
  doc = "Can be bought for a room.",
  config = {
    fits = field.text { "room", doc = "The trait that a room must have." },
    costs = field.list { of = field.integer { min = 0 }, doc = "Gold for each level." },
    adds = field.map { of = field.number {}, doc = "What each level adds to the room's `trait.field`." },
  },
}

---@param room Entity
---@param kind Prototype
---@return integer level 0 if it has none.
function modifications.level(room, kind)
  return room.room and room.room.levels[kind] or 0
end

---@param room Entity
---@return Prototype[]
function modifications.offered(room)
  return lists.filter(prototypes.with "modification", function(kind)
    return room[kind.modification.fits]
  end)
end

---@param room Entity
---@param kind Prototype
---@param by integer 1 or -1.
local function change_level(room, kind, by)
  local old, levels = modifications.level(room, kind), {}
  for _, other in ipairs(modifications.offered(room)) do
    levels[other] = room.room.levels[other]
  end
  levels[kind] = old + by
  local cost = prices.modification(kind, math.max(old, old + by)) or 0
  draft.edit(function()
    draft.set(room, "room", "levels", levels)
    draft.set(room, "piece", "paid", math.max(pieces.paid(room) + by * cost, 0))
  end)
end

local ARGS = {
  room = field.entity { with = "room", required = true },
  modification = field.prototype { with = "modification", required = true },
}

command "modify" {
  doc = "Buys the next level of a modification.",
  args = ARGS,
  check = run.only_in("build", function(args)
    local room, kind = args.room, args.modification
    if room:suspended() then return draft.gone(room) end
    if not room[kind.modification.fits] then return "does_not_fit", "That does not fit this room." end
    local cost = prices.modification(kind, modifications.level(room, kind) + 1)
    if not cost then return "highest_level", "It cannot be improved further." end
    return budget.refusal(cost)
  end),
  apply = function(_, args)
    change_level(args.room, args.modification, 1)
    cue("core:sparks", args.room:position())
  end,
}

command "strip" {
  doc = "Takes off one level of a modification, for a full refund.",
  args = ARGS,
  check = run.only_in("build", function(args)
    if modifications.level(args.room, args.modification) == 0 then return "not_fitted", "It has none." end
    return draft.gone(args.room)
  end),
  apply = function(_, args)
    change_level(args.room, args.modification, -1)
  end,
}

-- Levels are what is saved and undone; the modifiers only follow them.
on(pieces.CHANGED, { phase = "shape" }, function()
  for _, room in ipairs(pieces.all "room") do
    for _, kind in ipairs(modifications.offered(room)) do
      local level = modifications.level(room, kind)
      room:unmodify(kind.name)
      for path, amount in pairs(level > 0 and kind.modification.adds or {}) do
        room:modify(path, { key = kind.name, add = amount * level })
      end
    end
  end
end)

return modifications
