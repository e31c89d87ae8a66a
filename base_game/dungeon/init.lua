local levels = require "dungeon.rules.levels"
local match = require "dungeon.rules.match"
local seats = require "dungeon.rules.seats"
local turns = require "dungeon.rules.turns"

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
