-- The Kingdom against the Horde. content/ holds the figures, rules/ gives them meaning, and bot/ plays.

local match = require "rts.rules.match"

local setup = {
  size = field.integer { 64, min = 48, max = 192, doc = "The length of a generated map's side, in cells." },
  map = field.reference { kind = "map", doc = "A drawn map. With none, one is made from the seed." },
  camps = field.boolean { true, doc = "Whether a generated map has neutral camps." },
  difficulty = field.prototype { "normal", with = "difficulty", doc = "How hard bots try against people." },
  players = field.integer { 2, min = 2, max = 4, doc = "How many play." },
  people = field.integer {
    1,
    min = 0,
    max = 4,
    doc = "How many of the first seats are people; bots take the rest.",
  },
}

for seat = 1, 4 do
  setup["team_" .. seat] = field.integer { seat, min = 1, max = 4, doc = "Players on one team are allies." }
  setup["faction_" .. seat] = field.prototype { with = "faction", doc = "With none, one is drawn." }
  setup["personality_" .. seat] =
    field.prototype { with = "personality", doc = "How a bot plays this seat. With none, one is drawn." }
end

game {
  title = "The Kingdom against the Horde",
  tick_rate = 10,
  setup = setup,
  bot = "general",
  start = match.start,
}
