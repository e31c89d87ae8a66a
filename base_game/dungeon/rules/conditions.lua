-- Conditions that come and go.
local log = require "dungeon.rules.log"

local conditions = {}

---@param who Entity
---@param condition Prototype
---@return boolean
function conditions.has(who, condition)
  for _, borne in ipairs(who.creature.borne) do
    if borne.condition == condition then return true end
  end
  return false
end

---@param who Entity
---@param condition Prototype
function conditions.add(who, condition)
  if conditions.has(who, condition) then return end
  table.insert(who.creature.borne, { condition = condition, used = false })
  log.add(who.info.name .. ": " .. condition.info.name .. ".", who)
end

---@param who Entity
---@param over fun(borne: { condition: Prototype, used: boolean }): boolean
local function lift(who, over)
  local all = who.creature.borne
  for i = #all, 1, -1 do
    if over(all[i]) then
      log.add(who.info.name .. ": " .. table.remove(all, i).condition.info.name .. " ends.", who)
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
  if #who.creature.borne == 0 then return end
  lift(who, function(borne)
    local ends = borne.condition.condition.ends
    -- One that lasts a move is only spent by a turn in which its bearer walked with it.
    if happening == "step" then borne.used = true end
    return ends == happening or ends == "move" and happening == "turn" and borne.used
  end)
end

return conditions
