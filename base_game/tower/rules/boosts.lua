-- Where a room stands matters: some rooms better those beside them, and the seed lays deposits under some columns.

local chance = require "core.rules.chance"
local lists = require "core.rules.lists"
local pieces = require "tower.rules.pieces"
local site = require "tower.rules.site"

-- Deposits lie within this many columns of the site's middle.
local SPREAD = 5

local saved = state { deposits = {} }

local boosts = {}

trait "tower_boosts" {
  doc = "Changes a figure of the rooms beside this room, or over this deposit. Two of a kind do no more than one.",
  config = {
    with = field.text { required = true, doc = "Only rooms with this trait are changed." },
    field = field.text { required = true, doc = "The `trait.field` that it changes." },
    add = field.number { 0 },
    times = field.number { 1 },
  },
}

trait "tower_deposit" {
  doc = "Lies under a column that the seed picks. It also needs `tower_boosts`.",
  config = { count = field.integer { 1, min = 0, doc = "How many there are in a run." } },
}

function boosts.lay_deposits()
  local columns = {}
  for x = site.MIDDLE - SPREAD, site.MIDDLE + SPREAD - 1 do
    columns[#columns + 1] = x
  end
  columns = chance.shuffled(columns, chance.stream "deposits")
  for _, kind in ipairs(prototypes.with "tower_deposit") do
    for _ = 1, math.min(kind.tower_deposit.count, #columns) do
      saved.deposits[table.remove(columns)] = kind
    end
  end
end

---@return table<integer, Prototype> deposits By column.
function boosts.deposits()
  return saved.deposits
end

---@param room Entity|Prototype
---@param x integer
---@param y integer
---@return Prototype[] kinds The deposits and the kinds of room that would boost it here.
function boosts.at(room, x, y)
  local found, width, height = {}, pieces.size(room)
  ---@param kind Prototype?
  local function consider(kind)
    if kind and kind.tower_boosts and room[kind.tower_boosts.with] and not lists.contains(found, kind) then
      found[#found + 1] = kind
    end
  end
  for column = x, x + width - 1 do
    consider(saved.deposits[column])
  end
  for _, other in ipairs(pieces.all "tower_boosts") do
    local left, bottom = other:cell()
    local columns, rows = pieces.size(other)
    local across = math.max(left - (x + width - 1), x - (left + columns - 1), 0)
    local up = math.max(bottom - (y + height - 1), y - (bottom + rows - 1), 0)
    if across + up == 1 then consider(other.prototype) end
  end
  return found
end

on(pieces.CHANGED, { phase = "shape" }, function()
  for _, room in ipairs(pieces.all "room") do
    local kinds = boosts.at(room, room:cell())
    for _, kind in ipairs(room.room.boosted) do
      room:unmodify(kind)
    end
    for _, kind in ipairs(kinds) do
      room:modify(
        kind.tower_boosts.field,
        { key = kind, add = kind.tower_boosts.add, times = kind.tower_boosts.times }
      )
    end
    if #kinds + #room.room.boosted > 0 then room.room.boosted = kinds end
  end
end)

return boosts
