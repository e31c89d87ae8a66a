-- Conditions that come and go.
local info = require "core.rules.info"
local log = require "dungeon.rules.log"

local conditions = {}

---@param who Entity
---@return { condition: Prototype, used: boolean }[]
local function borne_by(who)
  return who.creature and who:alive() and who.creature.borne or {}
end

---@param who Entity
---@param condition Prototype
---@return boolean
function conditions.has(who, condition)
  for _, borne in ipairs(borne_by(who)) do
    if borne.condition == condition then return true end
  end
  return false
end

---@param who Entity
---@param condition Prototype
function conditions.add(who, condition)
  if not who.creature or conditions.has(who, condition) then return end
  table.insert(who.creature.borne, { condition = condition, used = false })
  log.add(info.name(who) .. ": " .. condition.info.name .. ".", who)
end

---@param who Entity
---@param over fun(borne: { condition: Prototype, used: boolean }): boolean
local function lift(who, over)
  local all = borne_by(who)
  for i = #all, 1, -1 do
    if over(all[i]) then
      log.add(info.name(who) .. ": " .. table.remove(all, i).condition.info.name .. " ends.", who)
    end
  end
end

---@param who Entity
---@param condition Prototype
function conditions.remove(who, condition)
  lift(who, function(borne)
    return borne.condition == condition
  end)
end

---Ends the conditions that were waiting for this to happen.
---@param who Entity
---@param happening "turn"|"step"|"attack"|"hurt"|"resisted"
function conditions.after(who, happening)
  if #borne_by(who) == 0 then return end
  lift(who, function(borne)
    local ends = borne.condition.condition.ends
    -- One that lasts a move is only spent by a turn in which its bearer walked with it.
    if happening == "step" then borne.used = true end
    return ends == happening or ends == "move" and happening == "turn" and borne.used
  end)
end

return conditions
