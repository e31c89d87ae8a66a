-- The bot weighs every order that it could give, and gives the best.
local battle = require "banners.battle"
local turns = require "banners.turns"

navigation "march" {
  reads = "land",
  step = function(_, _, x, y)
    local land = grid.get("land", x, y)
    return land and land.ground.cost > 0 and land.ground.cost
  end,
}

--- What it is worth to a troop to stand on a hex; the same of the best blow from there, and whom that strikes.
---@type fun(unit: Entity, cell: Cell, goals: Cell[]): number, number, Entity?
local function worth(unit, cell, goals)
  local x, y, best, target, nearest = cell.x, cell.y, 0, nil, 20
  local ground = grid.get("land", x, y).ground
  local value = ground.prize and (grid.get("held", x, y) == unit.team and 1.5 or 7) or 0
  for _, foe in ipairs(battle.near(x, y, 4, unit.team, false)) do
    local dealt, taken = battle.blow(unit, foe, cell)
    local gain = dealt and 1.5 * dealt - taken / 2 + (dealt >= battle.men(foe) and 3 * foe.troop.worth or 0)
    if gain and gain > best and taken < battle.men(unit) then
      best, target = gain, foe
    end
    value = value - (foe:distance(x, y) <= foe.troop.range + 1 and 2 - ground.cover or 0) / battle.men(unit)
  end
  for _, goal in ipairs(goals) do
    nearest = math.min(nearest, select(2, grid.path("march", x, y, goal.x, goal.y)) or nearest)
  end
  return value - 0.5 * nearest, best, target
end

bot "marshal" {
  every = 12,
  think = function(_, player)
    if turns.refusal(player) then return end
    local goals, cards = {}, {}
    for _, hex in ipairs(world.setup().field.things) do
      local is_prize = hex.prototype.ground and hex.prototype.ground.prize
      if is_prize and grid.get("held", hex.x, hex.y) ~= player.team then table.insert(goals, hex) end
      for slot = 1, battle.near(hex.x, hex.y, 3, player.team, false)[1] and #player.side.hand or 0 do
        local args = { slot = slot, x = hex.x, y = hex.y }
        if player:can("play", args) then table.insert(cards, args) end
      end
    end
    if cards[1] then return player:command("play", cards[math.random(#cards)]) end
    local best, name, args = 0, "end_turn", {}
    for _, unit in ipairs(world.all "troop") do
      local now
      for _, cell in ipairs(turns.refusal(player, { unit = unit }) and {} or battle.moves(unit)) do
        local value, blow, foe = worth(unit, cell, goals)
        now = now or value
        local gain = value + blow - now + math.random() / 2 + (unit.troop.ordered and 100 or 0)
        if gain > best and cell.from then
          best, name, args = gain, "move", { unit = unit, x = cell.x, y = cell.y }
        elseif gain > best and foe then
          best, name, args = gain, "strike", { unit = unit, foe = foe }
        end
      end
    end
    player:command(name, args)
  end,
}
