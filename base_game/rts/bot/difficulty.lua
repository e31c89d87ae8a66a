-- How much a bot holds back against people. Against other bots it never does.

trait "difficulty" {
  doc = "How hard bots try when an enemy is a person.",
  config = {
    workers = field.integer { 100, min = 10, doc = "The percentage that they train of the workers they want." },
    troops = field.number {
      min = 0,
      doc = "How many their army may grow by each minute. By default, any number.",
    },
    truce = field.number { 0, min = 0, doc = "Seconds before they first attack." },
  },
}

---@alias rts.Difficulty { workers: integer, troops: number?, truce: number }

local FULL_TILT = { workers = 100, truce = 0 }

---@param player Entity
---@return rts.Difficulty
return function(player)
  local chosen = world.setup().difficulty
  for _, other in ipairs(world.players()) do
    if chosen and other.team ~= player.team and not other.seat.bot then return chosen.difficulty end
  end
  return FULL_TILT
end
