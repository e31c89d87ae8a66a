-- A player with no buildings but walls is out, and the last team with a player in wins. One who began with no base
-- stays in with units alone. What is suspended cannot be attacked, so it keeps a player in only for a while.

local deaths = require "rts.rules.deaths"
local journal = require "rts.rules.journal"
local lists = require "core.rules.lists"

local victory = {}

local ELIMINATING = event "eliminating" {
  doc = "A question, once a second to a player with no buildings: are they out? Cancel it to keep them in.",
}

local ELIMINATED =
  event "eliminated" { doc = "Addressed to a player who has just been put out of the match." }

local JUDGING = event "judging" {
  doc = "A question, at the end of each tick: is the match decided, and who has won?",
  fields = {
    decided = field.boolean { false, doc = "True at first if only one team is left." },
    winner = field.integer { min = 1, doc = "A team that is still in. With none, a decided match is a draw." },
  },
}

local GRACE_SECONDS, LOOK_TICKS = 60, 10

local saved = state { building_lost = false }

---@param _ table
---@param entity Entity
local function note_loss(_, entity)
  if entity.building then saved.building_lost = true end
end

on("despawned", note_loss)
on("changed_hands", note_loss)

---@param player Entity
---@param with string
local function disband(player, with)
  for _, entity in ipairs(world.all(with)) do
    if entity.owner == player then deaths.remove(entity) end
  end
end

---@param player Entity
---@return boolean
local function has_building(player)
  local commander, now, suspended = player.commander, world.tick(), false
  local holdings = world.all "building"
  if commander.baseless and not commander.resigned then lists.extend(holdings, world.all "unit") end
  for _, building in ipairs(holdings) do
    if building.owner == player and not building.rts_wall then
      if not building:suspended() then
        commander.stood = now
        return true
      end
      suspended = true
    end
  end
  if suspended then commander.stood = commander.stood or now end
  return suspended and now - commander.stood < world.ticks(GRACE_SECONDS)
end

--- Whether a player's last building has gone with no event: by `become`, `remove` or `suspend`.
---@return boolean
local function quiet_loss()
  return lists.find(world.players(), function(player)
    return not player.commander.out and not has_building(player) and player.commander.stood
  end) ~= nil
end

---@return Entity[]
local function standing()
  return lists.filter(world.players(), function(player)
    return not player.commander.out
  end)
end

--- 100 for each faction or personality that only the winners had, and 0 for each that only the losers had, so that
--- the mean which `moonkeep sweep` takes is its win rate against the others.
---@param team integer The winners.
---@param choice "faction"|"personality"
---@return table<string, integer>
local function scores(team, choice)
  local won, lost, result = {}, {}, {}
  for _, player in ipairs(world.players()) do
    local side = player.team == team and won or lost
    if choice == "faction" or player.seat.bot then side[player.commander[choice].short] = true end
  end
  for name in pairs(won) do
    result[name] = not lost[name] and 100 or nil
  end
  for name in pairs(lost) do
    result[name] = not won[name] and 0 or nil
  end
  return result
end

---@param survivors Entity[] All of one team.
---@return table
local function outcome(survivors)
  local first = survivors[1]
  if not first then return { draw = true } end
  return {
    team = first.team,
    seat = first.seat.number,
    winner = first.seat.name,
    faction = first.commander.faction.short,
    personality = first.seat.bot and first.commander.personality.short or "person",
    score = { faction = scores(first.team, "faction"), personality = scores(first.team, "personality") },
    seats = lists.map(world.players(), function(player)
      return player.team == first.team and player.seat.number or nil
    end),
  }
end

--- Puts a player out of the match, and takes what they own off the map.
---@param player Entity
function victory.eliminate(player)
  if player.commander.out then return end
  player.commander.out = true
  disband(player, "unit")
  for _, building in ipairs(world.all "building") do
    if building.owner == player and not building:suspended() then deaths.remove(building) end
  end
  journal.announce(player.seat.name .. " is out.")
  saved.building_lost = true
  player:emit(ELIMINATED, {})
end

--- Ends the match as the game would, closing screen and all.
---@param team integer? With none, it is a draw.
function victory.declare(team)
  journal.sample()
  world.finish(outcome(lists.filter(standing(), function(player)
    return player.team == team
  end)))
end

---@param player Entity
---@return boolean
local function is_beaten(player)
  if player.commander.out or has_building(player) then return false end
  return player.commander.resigned or not ask(ELIMINATING, {}, player).cancelled
end

system "victory" {
  before = "sight",
  run = function()
    local has_loss = saved.building_lost or world.tick() % LOOK_TICKS == 0 and quiet_loss()
    if not (has_loss or world.heard(JUDGING)) then return end
    for _, player in ipairs(has_loss and world.players() or {}) do
      if is_beaten(player) then victory.eliminate(player) end
    end
    saved.building_lost = false
    local survivors = standing()
    local contested = lists.find(survivors, function(player)
      return player.team ~= survivors[1].team
    end)
    local decided = not contested and (has_loss or #survivors < #world.players())
    local verdict =
      ask(JUDGING, { decided = decided, winner = decided and survivors[1] and survivors[1].team or nil })
    if verdict.decided then victory.declare(verdict.winner) end
  end,
}

command "resign" {
  doc = "Give up: your buildings fall, and you are out.",
  check = function(player)
    if player.commander.out then return "out", "You are out already." end
  end,
  apply = function(player)
    disband(player, "building")
    player.commander.resigned, saved.building_lost = true, true
  end,
}

return victory
