-- What a room gains or loses by where it stands, for the ghost and the inspector.

local boosts = require "tower.rules.boosts"
local garrison = require "tower.rules.garrison"
local moonwells = require "tower.rules.moonwells"
local pieces = require "tower.rules.pieces"

local siting = {}

---@param room Entity|Prototype
---@param x integer
---@param y integer
---@return string[]
function siting.notes(room, x, y)
  local notes = {}
  if room.slot and room.weapon and garrison.vantage(room, y) > 1 then
    notes[#notes + 1] = ("Height adds %d%% to its volleys"):format(
      math.floor(garrison.vantage(room, y) * 100 - 99.5)
    )
  end
  if room.mine and room.mine.loses * y > 0 then
    notes[#notes + 1] = ("Pays %d less, so far above the ground"):format(
      math.min(room.mine.loses * y, room.mine.gold)
    )
  end
  if room.tower_moonwell then
    notes[#notes + 1] = ("Gathers %d mana here"):format(moonwells.depth(room, x, y))
  end
  local below = room.room and pieces.at("room", x, y - 1)
  if below and below.tower_moonwell then notes[#notes + 1] = "Covers a moonwell" end
  for _, kind in ipairs(boosts.at(room, x, y)) do
    notes[#notes + 1] = ("Bettered by: %s"):format(kind.info.name)
  end
  return notes
end

return siting
