-- How a party changes between levels: survivors choose perks, and a town replaces the dead.
local chance = require "core.rules.chance"
local figures = require "dungeon.rules.figures"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local objects = require "dungeon.rules.objects"
local packs = require "dungeon.rules.packs"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"
local trade = require "dungeon.rules.trade"

local growth = {}
local CHOICES = 3

local OFFERING = event "offering_perks" {
  doc = "A survivor is offered perks after a level; addressed to it. The list can be changed.",
  fields = { perks = field.list { of = field.prototype { with = "condition" } } },
}

---Offers each of a team's survivors some perks that it lacks. An offer that was not taken is replaced.
---@param team dungeon.Team
function growth.offer_perks(team)
  for _, who in ipairs(team.members) do
    if who.creature and who:alive() then
      local has, draw =
        figures.conditions(who), chance.stream(("perks/%s/%d"):format(who.prototype.name, match.number))
      local new = lists.filter(chance.shuffled(match.campaign.campaign.perks, draw), function(perk)
        return not lists.contains(has, perk)
      end)
      local offer = who:emit(OFFERING, { perks = { unpack(new, 1, math.min(#new, CHOICES)) } })
      if who.creature and who:alive() then who.creature.offered = offer.perks end
    end
  end
end

---@param who Entity
---@param perk Prototype
function growth.take_perk(who, perk)
  table.insert(who.creature.perks, perk)
  who.creature.offered = {}
  log.add(("%s learns %s."):format(info.name(who), info.name(perk)), who, "good")
  local x, y = who:cell()
  cue("magic", x, y, { colour = "gold" })
end

---The kinds of member that a team began with and now lacks, if they can be hired here.
---@param number integer
---@return Prototype[]
function growth.vacancies(number)
  local team = match.teams[number]
  if not (team and match.level.level.peaceful and match.campaign.campaign.hire > 0) then return {} end
  local missing, living = lists.copy(team.side.side.members), 0
  for _, who in ipairs(team.members) do
    if who:alive() then
      lists.remove(missing, who.prototype)
      living = living + 1
    end
  end
  -- A member that has become something else still fills its place.
  return living < #team.side.side.members and missing or {}
end

---The team's player with the fewest members, so that one whose hero has fallen plays again.
---@param number integer
---@return Entity?
local function emptiest_seat(number)
  return (
    lists.least(world.players(), function(player)
      return player.team == number
          and #lists.filter(match.teams[number].members, function(who)
            return who.owner == player and who:alive()
          end)
        or nil
    end)
  )
end

---Brings a new member to stand beside the one who pays. It has its first gear, and no perks.
---@param who Entity
---@param kind Prototype
function growth.hire(who, kind)
  local team, at_x, at_y = match.teams[who.team], who:cell()
  local x, y = tiles.nearest(at_x, at_y, tiles.free)
  packs.bank(who)
  team.bank = team.bank - trade.wage(kind)
  local recruit =
    objects.add({ prototype = kind, x = x or at_x, y = y or at_y, team = who.team }, emptiest_seat(who.team))
  ---@cast recruit Entity
  table.insert(team.members, recruit)
  log.add(("A new %s joins the party."):format(info.name(kind)), nil, "good")
  cue("coins", at_x, at_y)
  sight.look_all()
end

return growth
