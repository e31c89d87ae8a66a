-- The bot that plays the campaign. It goes by the objectives and their marks, as a person does, and sends ordinary commands.

local army = require "marches.bot.army"
local dialogue = require "core.rules.dialogue"
local fleet = require "marches.bot.fleet"
local lists = require "core.rules.lists"
local objectives = require "core.rules.objectives"
local places = require "core.rules.places"
local plan = require "marches.bot.plan"
local run_town = require "marches.bot.town"
local sight = require "marches.bot.sight"
local terrain = require "rts.rules.terrain"
local use_powers = require "marches.bot.sorcery"

local PONDER_SECONDS = 4

--- Answers a question at random, unless a person is there to.
---@param player Entity
local function answer(player)
  local line = dialogue.current()
  if not (line and line.choices) or world.tick() - line.began < world.ticks(PONDER_SECONDS) then return end
  local person = lists.find(world.players(), function(other)
    return not other.seat.bot
  end)
  if not person then
    sight.try(player, "core:reply", { line = line.number, answer = math.random(#line.choices) })
  end
end

--- The mark of the newest objective that must be done.
---@return Cell?
local function goal()
  local found
  for _, objective in ipairs(objectives.all()) do
    if objective.status == "open" and objective.at and not objective.optional then
      local x, y = places.cell(objective.at)
      found = x and { x = x, y = y } or found
    end
  end
  return found
end

--- Whether the team's army is large enough to leave its town. Once out, it stays out until few are left.
---@param mind table
---@param player Entity
---@return boolean
local function is_mustered(mind, player)
  local count, has_town = 0, false
  for _, unit in ipairs(world.all "unit") do
    if unit.team == player.team and unit.soldier then count = count + 1 end
    has_town = has_town or unit.worker and unit.owner and unit.owner.seat.number == 1
  end
  local wanted = has_town and plan().army or 0
  mind.marching = count >= (mind.marching and wanted / 3 or wanted)
  return mind.marching
end

---@param unit Entity
---@param mark Cell
---@return boolean
local function can_walk_to(unit, mark)
  local x, y = unit:cell()
  local to_x, to_y = grid.nearest_open(terrain.LAND, mark.x, mark.y)
  return to_x ~= nil and grid.reachable(terrain.LAND, x, y, to_x, to_y)
end

--- Sees to the ships, and gives the soldiers who have no water to cross.
---@param player Entity
---@param soldiers Entity[]
---@param mark Cell
---@return Entity[]
local function cross_water(player, soldiers, mark)
  if grid.get(terrain.GROUND, mark.x, mark.y).terrain.navigable then
    fleet.attack(player, mark)
    return {}
  end
  local across, waiting = {}, {}
  for _, unit in ipairs(soldiers) do
    table.insert(can_walk_to(unit, mark) and across or waiting, unit)
  end
  fleet.ferry(player, waiting, mark)
  return across
end

---@param mind table
---@param player Entity
---@param soldiers Entity[]
local function lead(mind, player, soldiers)
  local mark, ward = goal(), plan().escorts and places.things(plan().escorts)
  if mark and sight.own(player, "rts_ship")[1] then soldiers = cross_water(player, soldiers, mark) end
  if not soldiers[1] then return end
  if mark and objectives.status(plan().flees) == "open" then
    return army.advance(player, soldiers, mark, true)
  end
  local is_out = is_mustered(mind, player)
  local guarded = lists.filter(ward or world.all "producer", function(entity)
    return entity.team == player.team
  end)
  local threat = (ward or not is_out) and army.threat(guarded) or not ward and army.threat(soldiers)
  if threat then return army.send(player, soldiers, threat) end
  if not is_out then
    local x, y = places.cell "refuge"
    return x
      and mark
      and army.send(
        player,
        soldiers,
        { x = math.round(x + (mark.x - x) / 5), y = math.round(y + (mark.y - y) / 5) }
      )
  end
  if mark and (ward or not army.needs_rest(soldiers)) then
    army.advance(player, soldiers, mark, plan().hurries)
  end
end

bot "warden" {
  doc = "Plays either player's seat of any mission.",
  state = { built = 0, trained = 0, marching = false },
  every = 10,
  think = function(self, player)
    answer(player)
    local hall = lists.find(sight.own(player, "depot"), function(building)
      return building.depot.gold
    end)
    if hall then run_town(self, player, hall) end
    local casting = use_powers(player)
    lead(
      self,
      player,
      lists.filter(sight.own(player, "soldier"), function(unit)
        return not (unit.rts_ship or casting[unit])
      end)
    )
  end,
}

bot "sentry" {
  doc = "Holds a seat whose units take their orders from triggers.",
  every = 10,
  think = function(_, player)
    use_powers(player)
  end,
}
