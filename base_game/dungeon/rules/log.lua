-- What has happened, and who saw it.
local match = require "dungeon.rules.match"
local messages = require "core.rules.log"

local log = {}
local LENGTH = 40

---@class dungeon.Entry: core.Message
---@field tone "plain"|"good"|"bad"|"story"
---@field roll { attack: integer[], defence: integer[], blocking: integer }?

---@param text string
---@param where Entity? only those who see this object read the entry
---@param tone string?
---@return dungeon.Entry
function log.add(text, where, tone)
  local entry = { text = text, tone = tone or "plain" }
  if where then
    entry.seen = {}
    for _, fog in ipairs(match.fogs) do
      entry.seen[fog] = where:visible_to(fog) or nil
    end
  end
  messages.write(match.log, entry, LENGTH)
  return entry
end

---@param fog integer
---@return dungeon.Entry[]
function log.read(fog)
  return messages.read(fog, match.log) --[[@as dungeon.Entry[] ]]
end

---@param item Prototype
---@param count integer
---@return string
function log.items(item, count)
  return count == 1 and item.info.name or item.info.name .. " x" .. count
end

return log
