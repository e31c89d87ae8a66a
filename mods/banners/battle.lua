-- Where troops may go, and what their blows do.
local battle = {}

layer "land" { holds = "prototypes" }
layer "held" { drawn = false }
layer "screens" { drawn = false }
vision "arrows" { blocked_by = "screens" }

local saved = state { news = {} }
local TROOPS = query { with = "troop" }

---@type fun(x: integer, y: integer): Entity?
function battle.troop_at(x, y)
  return world.at(x, y, TROOPS)[1]
end

--- The troops within some steps of a hex that are, or are not, on a side.
---@type fun(x: integer, y: integer, steps: integer, side: integer, are_friends: boolean): Entity[]
function battle.near(x, y, steps, side, are_friends)
  local found = {}
  for _, other in ipairs(world.within(TROOPS, x, y, steps)) do
    if (other.team == side) == are_friends then found[#found + 1] = other end
  end
  return found
end

--- Whether a hex is in a foe's zone of control.
---@type fun(unit: Entity, x: integer, y: integer): boolean
function battle.must_stop(unit, x, y)
  for _, foe in ipairs(battle.near(x, y, 1, unit.team, false)) do
    if foe.troop.zone and not unit.troop.unseen then return true end
  end
  return false
end

--- The hexes on which a troop may end its move, its own first. It passes through friends.
---@type fun(unit: Entity): Cell[]
function battle.moves(unit)
  local x, y = unit:cell()
  local function cost(from_x, from_y, to_x, to_y)
    local land, other = grid.get("land", to_x, to_y), battle.troop_at(to_x, to_y)
    local is_held = (from_x ~= x or from_y ~= y) and battle.must_stop(unit, from_x, from_y)
    if is_held or other and other.team ~= unit.team then return nil end
    return land and land.ground.cost > 0 and land.ground.cost
  end
  local moves, pace = {}, unit.troop.moved and 0 or unit.troop.pace + (unit.troop.spurred and 2 or 0)
  for _, cell in ipairs(grid.reach(x, y, { cost = cost, limit = pace })) do
    if not (cell.from and battle.troop_at(cell.x, cell.y)) then moves[#moves + 1] = cell end
  end
  return moves
end

--- What a blow would deal and take back, from the troop's own hex or another, or nil if it cannot be struck.
---@type fun(unit: Entity, foe: Entity, from: Cell?): integer?, integer
function battle.blow(unit, foe, from)
  local x, y = unit:cell()
  x, y = from and from.x or x, from and from.y or y
  local to_x, to_y = foe:cell()
  local steps, troop = grid.distance(x, y, to_x, to_y), unit.troop
  local range = troop.range + (troop.range > 1 and grid.get("land", x, y).short == "hill" and 1 or 0)
  if steps > range or not grid.sees("arrows", x, y, to_x, to_y) then return nil, 0 end
  local dealt = troop.strength + (troop.spurred and 2 or 0) - grid.get("land", to_x, to_y).ground.cover
  for _, friend in ipairs(battle.near(to_x, to_y, 1, unit.team, true)) do
    if friend ~= unit and friend.troop.zone then dealt = dealt + 1 end
  end
  dealt = math.max(dealt, 1)
  return dealt, steps == 1 and dealt < battle.men(foe) and foe.troop.riposte or 0
end

---@type fun(unit: Entity): integer
function battle.men(unit)
  return unit.troop.men - unit.troop.lost
end

--- Takes men from a troop, or gives them back.
---@type fun(unit: Entity, men: integer)
function battle.wound(unit, men)
  local x, y = unit:cell()
  men = math.clamp(men, -unit.troop.lost, battle.men(unit))
  unit.troop.lost = unit.troop.lost + men
  if men ~= 0 then cue(men > 0 and "blow" or "boon", x, y, ("%+d"):format(-men)) end
  if battle.men(unit) > 0 then return end
  local victor = world.players()[3 - unit.team]
  victor.side.points = victor.side.points + unit.troop.worth
  battle.tell(message("broken", { troop = message(unit.prototype.short), points = unit.troop.worth }), victor)
  unit:despawn()
end

--- The news is kept as messages, so each player reads it in their own language.
---@type fun(text: string, player: Entity)
function battle.tell(text, player)
  table.insert(saved.news, { text = text, side = player.team })
  if #saved.news > 30 then table.remove(saved.news, 1) end
end

---@type fun(kind: Name, x: integer, y: integer, player: Entity): Entity
function battle.muster(kind, x, y, player)
  local facing = { face_x = 3 - 2 * player.team, face_y = 0 }
  return world.spawn(kind, { x = x, y = y, owner = player, look = facing })
end

return battle
