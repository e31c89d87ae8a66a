-- When each enemy of a wave comes.

local run = require "tower.rules.run"

---@class tower.Entrance
---@field kind Prototype
---@field seconds number
---@field side? "left"|"right"
---@field toughness? number

-- Seconds between the members of a pack, and the least over which a wave's packs are spread for each wave so far.
local PACK_SECONDS, SPREAD_SECONDS = 0.3, 2

---@param group tower.Group
---@param seconds number
---@return tower.Entrance
local function entrance(group, seconds)
  return { kind = group.kind, seconds = seconds, side = group.side, toughness = group.toughness }
end

---Those in single file take turns until each kind has run out. Packs are spread over the same time.
---@param groups tower.Group[]
---@param number integer The wave's.
---@return tower.Entrance[]
return function(groups, number)
  local entrances, round = {}, 1
  repeat
    local before = #entrances
    for _, group in ipairs(groups) do
      if not group.pack and group.count >= round then
        table.insert(entrances, entrance(group, #entrances * run.campaign().spawn_seconds))
      end
    end
    round = round + 1
  until #entrances == before
  local span = math.max(#entrances * run.campaign().spawn_seconds, SPREAD_SECONDS * number)
  for index, group in ipairs(groups) do
    local pack = group.pack
    for member = 0, pack and group.count - 1 or -1 do
      local share = (math.floor(member / pack) + index / (#groups + 1)) / math.ceil(group.count / pack)
      table.insert(entrances, entrance(group, span * share + member % pack * PACK_SECONDS))
    end
  end
  table.sort(entrances, function(a, b)
    return a.seconds < b.seconds
  end)
  return entrances
end
