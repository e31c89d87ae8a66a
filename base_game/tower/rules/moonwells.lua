-- Rooms that deepen the pool of mana.

local lists = require "core.rules.lists"
local pieces = require "tower.rules.pieces"
local run = require "tower.rules.run"
local site = require "tower.rules.site"
local wizard = require "tower.rules.wizard"

local moonwells = {}

trait "tower_moonwell" {
  doc = "Deepens the pool of mana, unless a room stands right on it.",
  config = { mana = field.integer { 8, min = 0 }, per_storey = field.integer { 1, min = 0 } },
}

---@param room Entity|Prototype
---@param x integer
---@param y integer
---@return integer mana What it adds to the pool here.
function moonwells.depth(room, x, y)
  local _, height = pieces.size(room)
  return site.solid(x, y + height) and 0 or room.tower_moonwell.mana + room.tower_moonwell.per_storey * y
end

---@param room Entity
---@return string? warning
function moonwells.warning(room)
  local x, y = room:cell()
  if not room.tower_moonwell or not site.solid(x, y + select(2, pieces.size(room))) then return nil end
  return "It gathers nothing under another room."
end

on(pieces.CHANGED, { phase = "price" }, function()
  local mage = wizard.get()
  if not (mage.mana and mage:alive()) then return end
  local mana = lists.sum(pieces.all "tower_moonwell", function(room)
    return moonwells.depth(room, room:cell())
  end)
  mage:unmodify "moonwells"
  if mana > 0 then mage:modify("mana.most", { key = "moonwells", add = mana }) end
  wizard.gain_mana(run.phase() == "attack" and 0 or math.huge)
end)

return moonwells
