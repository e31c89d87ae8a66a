local levels = require "dungeon.rules.levels"
local match = require "dungeon.rules.match"
local seats = require "dungeon.rules.seats"
local turns = require "dungeon.rules.turns"

---Why a campaign cannot be played, as a sentence for a player.
---@param campaign table
---@param number integer the level to start on
---@return string?
local function refusal(campaign, number)
  if #campaign.levels == 0 then return "That campaign has no levels yet. Choose another." end
  if #campaign.teams == 0 then return "That campaign has no teams yet. Choose another." end
  local first = campaign.levels[math.min(number, #campaign.levels)].level
  if not (first.map or first.generator) then return "That level has no map yet. Choose another." end
end

game {
  title = "The Hollow Crown",
  tick_rate = 10,
  bot = "adventurer",
  setup = {
    campaign = field.prototype { "hollow_crown", with = "campaign", doc = "Which campaign to play." },
    level = field.integer { 1, min = 1, doc = "The level to start on." },
    players = field.integer {
      1,
      min = 1,
      max = 8,
      doc = "Seats at this screen. Each rival team has one at least.",
    },
    bots = field.integer { 0, min = 0, max = 8, doc = "How many of the last seats the computer plays." },
    sight = field.choice {
      "campaign",
      of = { "campaign", "team", "player", "creature" },
      doc = "Who shares fog and memory.",
    },
    gear = field.choice {
      "campaign",
      of = { "campaign", "worn", "spares" },
      doc = "Gear is worn as it is picked up; or spares may be carried, and equipped by an action.",
    },
    varied = field.boolean { true, doc = "The seed changes the monsters, traps, loot and shops." },
    animated = field.boolean { true, doc = "Moves take time, so that people can follow them." },
  },
  start = function(setup)
    local campaign = setup.campaign.campaign
    local refused = refusal(campaign, setup.level)
    if refused then error(refused, 0) end
    match.campaign = setup.campaign
    match.options = {
      sight = setup.sight == "campaign" and campaign.sight or setup.sight,
      spares = setup.gear == "spares" or setup.gear == "campaign" and campaign.spares,
      animated = setup.animated,
    }
    grid.resize(1, 1)
    seats.fill(setup.players, setup.bots)
    levels.begin_number(campaign.endless and setup.level or math.min(setup.level, #campaign.levels))
    turns.advance()
  end,
}
