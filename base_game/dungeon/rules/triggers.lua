-- Whom a trigger answers, and what it does when stepped on.
local events = require "dungeon.rules.events"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local memory = require "dungeon.rules.memory"

local triggers = {}

---@param thing Entity|Prototype
---@param team integer?
---@return boolean
function triggers.answers(thing, team)
  if not thing.trigger then return false end
  local teams = thing.trigger.teams
  if #teams > 0 then return lists.contains(teams, team) end
  return match.teams[team] ~= nil and not match.teams[team].side.side.native
end

---Whether a trigger has this role for this team.
---@param thing Entity|Prototype
---@param role string
---@param team integer?
---@return boolean
function triggers.is(thing, role, team)
  return thing.trigger ~= nil and lists.contains(thing.trigger.roles, role) and triggers.answers(thing, team)
end

---Whether a creature remembers a fixture as a trigger with this role for its team.
---@param fixture dungeon.Fixture
---@param role string
---@param who Entity
---@return boolean
function triggers.known_as(fixture, role, who)
  local known = memory.recall(fixture, who.creature.fog)
  return known ~= nil and triggers.is(known, role, who.team)
end

---@param thing Entity
---@param who Entity
---@return boolean sprung whether it was a trap
function triggers.enter(thing, who)
  if not (who.creature and triggers.answers(thing, who.team)) then return false end
  local fog, trap = who.creature.fog, triggers.is(thing, "trap", who.team)
  if trap then
    log.add(info.name(who) .. " sets off a trap: " .. info.name(thing) .. ".", who, "bad")
    cue("trap", who:cell())
    if fog > 0 then memory.note(memory.of(thing), fog) end
  end
  if fog > 0 and triggers.is(thing, "reveal", who.team) then memory.chart(fog, 0, 0, math.huge) end
  events.set_off(thing.trigger.on_enter, thing, who)
  return trap
end

return triggers
