-- While no enemy is about, a player's creatures go together: one leads, as far as it likes, and the rest follow.
local figures = require "dungeon.rules.figures"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local movement = require "dungeon.rules.movement"
local powers = require "dungeon.rules.powers"
local presence = require "core.rules.presence"
local routes = require "dungeon.rules.routes"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"

local party = {}

---The leader, and the creatures of its player and team that are on the board.
---@param leader Entity
---@return Entity[]
function party.of(leader)
  return lists.filter(world.all "creature", function(who)
    return who.owner == leader.owner and who.team == leader.team and not who:suspended()
  end)
end

---Whether an enemy that is awake could do anything to a creature: from afar if it is in sight, or else by coming.
---@param foe Entity
---@param who Entity
---@return boolean
local function threatens(foe, who)
  if foe.owner then return true end
  local seen, team, x, y = sight.notices(who, foe), match.teams[foe.team], foe:cell()
  local armed = seen
    and lists.find(powers.of(foe), function(power)
      return not foe.creature.spent[power]
    end)
  if armed or seen and figures.get(foe, "range") >= 2 then return true end
  local navigation = foe.creature.opens_doors and tiles.PROWL or tiles.WALK
  return (seen or team ~= nil and #team.sightings > 0) and grid.reachable(navigation, x, y, who:cell())
end

---Whether no enemy is about, for any of a leader's team.
---@param leader Entity
---@return boolean
function party.is_calm(leader)
  local creatures = sight.creatures()
  for _, foe in ipairs(creatures) do
    for _, who in ipairs(foe.creature.awake and sight.hostile(leader, foe) and creatures or {}) do
      if who.team == leader.team and threatens(foe, who) then return false end
    end
  end
  return true
end

---Whether no other player waits for a turn, so that the party may start a new round when it likes.
---@param leader Entity
---@return boolean
function party.is_alone(leader)
  return not lists.find(sight.creatures(), function(who)
    return who.owner and who.owner ~= leader.owner
  end)
end

---Why the creature whose turn it is cannot lead the party just now.
---@param leader Entity
---@return string? code, string? message
function party.refusal(leader)
  if match.level.level.peaceful then return "peaceful", "Here, each walks freely." end
  if not party.is_calm(leader) then
    return "enemy_about", "An enemy is about, so each moves in its own turn."
  end
  local charmed = lists.find(leader.creature.borne, function(borne)
    return borne.condition.condition.ends == "move"
  end)
  if charmed then return "own_move", "This move is under a spell, and is made alone." end
  if match.turn.halted and not party.is_alone(leader) then
    return "no_moves", "There are not enough moves left this turn."
  end
end

---The way to the leader from each known tile, searched no further than the followers, and round known traps.
---@param leader Entity
---@param followers Entity[]
---@return table<integer, number> steps by `y * width + x`
local function trail(leader, followers)
  local survey, x, y = routes.survey(leader), leader:cell()
  local width, wanted, missing = survey.width, {}, #followers
  for _, who in ipairs(followers) do
    local at_x, at_y = who:cell()
    wanted[at_y * width + at_x] = (wanted[at_y * width + at_x] or 0) + 1
  end
  local steps = {}
  grid.search(x, y, {
    goal = function(at_x, at_y, taken)
      local key = at_y * width + at_x
      steps[key], missing = taken, missing - (wanted[key] or 0)
      return missing == 0
    end,
    step = function(at_x, at_y, to_x, to_y)
      local key, to = at_y * width + at_x, to_y * width + to_x
      -- One who stands on a trap can step off it, but nobody is led across.
      if steps[key] > 0 and survey.traps[key] or survey.traps[to] and not wanted[to] then return false end
      local open = tiles.joined(at_x, at_y, to_x, to_y) and tiles.standable(to_x, to_y)
      if not open or survey.barred[to] or not grid.explored(survey.fog, to_x, to_y) then return false end
      steps[to] = steps[key] + 1
      return true
    end,
  })
  -- The half keeps others from taking a trap for their next step.
  for key in pairs(survey.traps) do
    if steps[key] then steps[key] = steps[key] + 0.5 end
  end
  return steps
end

---The followers who have a way to the leader, nearest first, and the trail.
---@param leader Entity
---@return { who: Entity, steps: number }[], table<integer, number>
local function file(leader)
  local width = grid.size()
  local followers = lists.filter(party.of(leader), function(who)
    return who ~= leader
      and figures.get(who, "helpless") == 0
      and figures.get(who, "move", figures.get(who, "move_dice")) > 0
  end)
  local steps = trail(leader, followers)
  local found = lists.map(followers, function(who)
    local x, y = who:cell()
    return steps[y * width + x] and { who = who, steps = steps[y * width + x] }
  end)
  table.sort(found, function(a, b)
    return a.steps < b.steps
  end)
  return found, steps
end

---Those who could walk to the leader in so many steps.
---@param leader Entity
---@param most number
---@return Entity[]
function party.followers(leader, most)
  return lists.map(file(leader), function(follower)
    return follower.steps <= most and follower.who or nil
  end)
end

---The next free tile on the way to the leader, which may lie beyond some friends.
---@param steps table<integer, number>
---@param x integer
---@param y integer
---@param kept Cell the tile that the leader is making for
---@return integer?, integer?
local function next_tile(steps, x, y, kept)
  local width = grid.size()
  local queue, queued = { { x = x, y = y } }, {}
  for _, cell in ipairs(queue) do
    local nearer = math.floor(steps[cell.y * width + cell.x]) - 1
    for _, side in ipairs(nearer > 0 and tiles.SIDES or {}) do
      local to_x, to_y = cell.x + side.x, cell.y + side.y
      local key = to_y * width + to_x
      if steps[key] == nearer and not queued[key] and tiles.joined(cell.x, cell.y, to_x, to_y) then
        if tiles.free(to_x, to_y) and not (to_x == kept.x and to_y == kept.y) then return to_x, to_y end
        queued[key], queue[#queue + 1] = true, { x = to_x, y = to_y }
      end
    end
  end
end

---Has each follower take a step toward the leader.
---@param leader Entity
---@param kept Cell the tile that the leader is making for
---@return "closed"|"moved"|"upset" # none could come closer; some did; or one met with a trap
function party.close_up(leader, kept)
  local followers, steps = file(leader)
  local result = "closed"
  for _, follower in ipairs(followers) do
    local who, from_x, from_y = follower.who, follower.who:cell()
    local x, y = nil, nil
    if presence.on_board(who, "creature") and steps[from_y * grid.size() + from_x] then
      x, y = next_tile(steps, from_x, from_y, kept)
    end
    if x and y then
      if movement.put(who, x, y) or not presence.on_board(who) or who:distance(x, y) > 0 then
        return "upset"
      end
      result = "moved"
    end
  end
  return result
end

return party
