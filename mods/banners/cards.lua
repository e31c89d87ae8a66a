-- A card is played on a hex. `suits` says on which, and `play` does it; both get the troop there, if any.
local battle = require "banners.battle"

trait "card" { config = { suits = field.callback(), play = field.callback() } }

---@type fun(player: Entity, unit: Entity?): boolean?
local function is_fresh(player, unit)
  return unit and unit.owner == player and not unit.troop.ordered
end

---@type fun(name: string, x: integer, rules: table)
local function card(name, x, rules)
  prototype(name) { card = rules, look = { sheet = "art/cards.png", size = { 24, 24 }, cell = { x, 0 } } }
end

card("volley", 0, {
  suits = function(player, unit, x, y)
    return unit and unit.owner ~= player and battle.near(x, y, 3, player.team, true)[1]
  end,
  play = function(_, unit)
    battle.wound(unit, 2)
  end,
})

card("rally", 1, {
  suits = function(player, unit)
    return unit and unit.owner == player and unit.troop.lost > 0
  end,
  play = function(_, unit)
    battle.wound(unit, -3)
  end,
})

card("charge", 2, {
  suits = is_fresh,
  play = function(_, unit)
    unit.troop.spurred = true
  end,
})

card("feint", 3, {
  suits = is_fresh,
  play = function(_, unit)
    unit.troop.ordered, unit.troop.unseen = true, true
  end,
})

card("stakes", 4, {
  suits = function(player, unit, x, y)
    return unit and unit.owner == player and grid.get("land", x, y).short == "meadow"
  end,
  play = function(_, _, x, y)
    grid.set("land", x, y, "palisade")
  end,
})

card("levy", 5, {
  suits = function(player, unit, x, y)
    return not unit and grid.get("held", x, y) == player.team
  end,
  play = function(player, _, x, y)
    battle.muster("spears", x, y, player).troop.lost = 3
  end,
})
