-- Everything saved that is not an entity or a layer, and the events that other mods can hear.

---@class dungeon.Team
---@field side Prototype
---@field bank integer
---@field members Entity[] those who go from level to level
---@field sightings { foe: Entity, x: integer, y: integer }[] where its monsters last saw each enemy
---@field reached table<string, boolean> the goal tiles that it has stood on

---@class dungeon.Turn
---@field creature Entity
---@field rolled integer[] the movement dice
---@field steps integer
---@field acted boolean
---@field halted boolean it moved and then acted, so it cannot move again
---@field over boolean
---@field walk dungeon.Walk|false
---@field partner Entity|false the merchant, team-mate or furniture that it is dealing with
---@field dealings integer how many times it has begun to deal with one
---@field decisions integer
---@field finish dungeon.Finish? when it is to end by itself

event "level_started" {
  doc = "A level has been laid out.",
  fields = { level = field.prototype { with = "level" } },
}
event "turn_started" { doc = "Addressed to the creature whose turn it is." }

return state {
  campaign = false,
  options = {}, -- sight, spares and animated, as the campaign and the setup give them
  teams = {}, -- dungeon.Team, by number
  flags = {},

  level = false,
  number = 0, -- of the level in the campaign, leaving out interludes
  interlude = false,
  rumour = "", -- what is said of this level's twist, or in an interlude of the next one's
  visits = 0, -- levels begun, interludes too
  deck = {},
  fogs = {},
  fixtures = {}, -- dungeon.Fixture
  creatures = 0, -- how many there were at the last roll call

  round = 0,
  team = 0, -- whose turn it is
  turn = false, -- dungeon.Turn
  resume = 0, -- the tick at which play goes on, so that people can follow it
  unjudged = false, -- something has happened that may have decided the level

  chain = {}, -- the events that are running now, outermost first
  runaway = false,
  log = {},
}
