-- The start of a campaign: its teams, their members, and the seats of those who play them.
local match = require "dungeon.rules.match"
local objects = require "dungeon.rules.objects"

local seats = {}

---@param side Prototype
---@return integer
local function playable(side)
  local count = 0
  for _, member in ipairs(side.side.members) do
    if member.creature.controller == "player" then count = count + 1 end
  end
  return count
end

---Deals the seats round the teams. Each team that has a creature to play gets at least one.
---@param campaign table
---@param players integer
---@return integer[] # the team of each seat
local function deal(campaign, players)
  local dealt = {}
  for round = 1, campaign.players do
    for number, side in ipairs(campaign.teams) do
      local wanted = round == 1 or #dealt < math.min(players, campaign.players)
      if wanted and playable(side) >= round then dealt[#dealt + 1] = number end
    end
  end
  return dealt
end

---@param players integer
---@param bots integer how many of the last seats the bot takes
function seats.fill(players, bots)
  local campaign, by_team = match.campaign.campaign, {}
  for number, side in ipairs(campaign.teams) do
    match.teams[number] = { side = side, bank = side.side.bank, members = {}, sightings = {}, reached = {} }
    by_team[number] = {}
  end
  local dealt = deal(campaign, players)
  for seat, team in ipairs(dealt) do
    local bot = seat > #dealt - bots and "adventurer" or nil
    table.insert(by_team[team], world.add_player(nil, { name = "Player " .. seat, team = team, bot = bot }))
  end
  for number, team in ipairs(match.teams) do
    for i, member in ipairs(team.side.side.members) do
      local own = by_team[number]
      local owner = own[(i - 1) % math.max(1, #own) + 1]
      team.members[i] = assert(objects.add({ prototype = member, x = 0, y = 0, team = number }, owner))
      if team.members[i].creature then team.members[i].creature.awake = true end
    end
  end
end

return seats
