-- Who has won or lost the level.
local tags = require "core.rules.tags"
local match = require "dungeon.rules.match"
local packs = require "dungeon.rules.packs"

local victory = {}

---A team's living creatures, those that have left too.
---@param team integer
---@return Entity[]
local function living(team)
  local found = {}
  for _, who in ipairs(world.all "creature") do
    if who.team == team then found[#found + 1] = who end
  end
  return found
end

---@type table<string, fun(goal: table, team: integer): boolean>
local MET = {}

function MET.leave(_, team)
  local left = false
  for _, who in ipairs(living(team)) do
    if who.creature.can_leave and not who:suspended() then return false end
    left = left or who:suspended()
  end
  return left
end

function MET.kill(goal, team)
  for _, who in ipairs(world.all "creature") do
    local enemy = who.team ~= nil and who.team ~= team and not who:suspended()
    if enemy and (goal.keyword == "" or tags.has(who, goal.keyword)) then return false end
  end
  return true
end

function MET.hold(goal, team)
  for _, who in ipairs(living(team)) do
    if packs.count(who, goal.item) > 0 then return true end
  end
  return false
end

function MET.reach(goal, team)
  return match.teams[team] ~= nil and match.teams[team].reached[goal.x .. "," .. goal.y] == true
end

function MET.survive(goal)
  return match.round > goal.rounds
end

---@param goal table
---@param team integer
---@return boolean
function victory.met(goal, team)
  return MET[goal.goal](goal, team)
end

---Credits a team with the goal tile that its creature stands on. It need not stay there.
---@param who Entity
function victory.note_place(who)
  for _, goal in ipairs(match.level.level.goals) do
    if goal.goal == "reach" and match.teams[who.team] and who:distance(goal.x, goal.y) == 0 then
      match.teams[who.team].reached[goal.x .. "," .. goal.y] = true
    end
  end
end

---The goal that a team must meet before its creatures may take an exit, so that none throws the quest away.
---@param team integer
---@return string?
function victory.bars_exit(team)
  local level = match.level.level
  for _, goal in ipairs(level.need == "all" and level.goals or {}) do
    if goal.goal ~= "leave" and not victory.met(goal, team) then return goal.text end
  end
end

---@param team integer
---@return boolean
local function has_won(team)
  local level = match.level.level
  for _, goal in ipairs(level.goals) do
    if victory.met(goal, team) == (level.need == "any") then return level.need == "any" end
  end
  return level.need == "all" and #level.goals > 0
end

local JUDGING = event "judging" {
  doc = "A question, after whatever may have ended the level: is it decided, and who has won?",
  fields = {
    decided = field.boolean { false },
    winner = field.integer { min = 1, doc = "A team. With none, a decided level is lost." },
  },
}

---@return boolean decided
---@return integer? winner
local function by_the_goals()
  local hopeful, played = false, false
  for _, who in ipairs(world.all "creature") do
    played = played or who.owner ~= nil and not who:suspended()
  end
  for number, team in ipairs(match.teams) do
    local creatures = team.side.side.native and {} or living(number)
    if #creatures > 0 and has_won(number) then return true, number end
    for _, who in ipairs(creatures) do
      hopeful = hopeful or not who:suspended()
    end
  end
  -- Allies whom nobody plays might never finish the quest.
  return not (hopeful and played)
end

---@return boolean decided
---@return integer? winner nil if every team with a quest has failed, or no player has a creature on the board
function victory.judge()
  local decided, winner = by_the_goals()
  local verdict = ask(JUDGING, { decided = decided, winner = winner })
  return verdict.decided, match.teams[verdict.winner or 0] and verdict.winner or nil
end

return victory
