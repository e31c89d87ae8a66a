-- What has happened, and who saw it.
local match = require "dungeon.rules.match"

local log = {}
local LENGTH = 40

---@class dungeon.Entry
---@field text string
---@field tone "plain"|"good"|"bad"|"story"
---@field tick integer
---@field seen table<integer, boolean>? the fogs that saw it; nil for all
---@field roll { attack: integer[], defence: integer[], blocking: integer }?

---@param text string
---@param where Entity? only those who see this object read the entry
---@param tone string?
---@return dungeon.Entry
function log.add(text, where, tone)
  local entry = { text = text, tone = tone or "plain", tick = world.tick() }
  if where then
    entry.seen = {}
    for _, fog in ipairs(match.fogs) do
      entry.seen[fog] = where:visible_to(fog) or nil
    end
  end
  table.insert(match.log, entry)
  if #match.log > LENGTH then table.remove(match.log, 1) end
  return entry
end

---@param fog integer
---@return dungeon.Entry[]
function log.read(fog)
  local entries = {}
  for _, entry in ipairs(match.log) do
    if not entry.seen or entry.seen[fog] then entries[#entries + 1] = entry end
  end
  return entries
end

---@param item Prototype
---@param count integer
---@return string
function log.items(item, count)
  return count == 1 and item.info.name or item.info.name .. " x" .. count
end

return log
