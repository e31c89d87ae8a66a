require "tower.tests.lib.sparring"
local board = require "tower.tests.lib.board"
local health = require "core.rules.health"
local lists = require "core.rules.lists"
local wizard = require "tower.rules.wizard"

local function cast(t, spell, column, y)
  t:command("cast", board.at(column, y, { spell = spell }))
end

-- Dummies that stand on the ground in these columns.
local function line_up(t, columns)
  board.learn_everything()
  return {
    board.attack(
      t,
      lists.map(columns, function(column)
        return { "dummy", column, 0, still = true }
      end)
    ),
  }
end

local function harms(dummies)
  return lists.map(dummies, function(dummy)
    return 1000 - dummy.health.left
  end)
end

test("a spell needs a wave, its research, its mana and its cooldown", function(t)
  board.draw(t, "I")
  local fireball = board.at(5, 0, { spell = "fireball" })
  t:refused("cast", fireball, "wrong_phase")
  board.attack(t, { { "dummy", 15, 0, still = true } })
  t:refused("cast", board.at(5, 0, { spell = "gust" }), "locked")
  t:command("cast", fireball)
  t:ticks(239)
  t:refused("cast", fireball, "cooling")
  t:ticks(1)
  wizard.spend_mana(13)
  t:refused("cast", fireball, "no_mana")
end)

test("a fireball hits all in its radius, and cannot be dodged", function(t)
  board.draw(t, "I")
  local dummies = line_up(t, { 5, 6, 8 })
  dummies[1]:add("fighter", { dexterity = 50 })
  cast(t, "fireball", 6, 0)
  t:ticks(30)
  t:equal(harms(dummies), { 12, 12, 0 })
end)

test("a flame wall burns for its whole time, and a meteor lands late", function(t)
  board.draw(t, "I")
  local dummies = line_up(t, { 5, 12 })
  cast(t, "flame_wall", 5, 0)
  cast(t, "meteor", 12, 0)
  t:ticks(59)
  t:equal(harms(dummies), { 12, 0 })
  t:ticks(600)
  t:equal({ harms(dummies), #world.all "spell" }, { { 80, 36 }, 0 })
end)

test("lightning strikes the nearest four", function(t)
  board.draw(t, "I")
  local dummies = line_up(t, { 5, 7, 8, 9, 10 })
  cast(t, "lightning", 8, 0)
  t:ticks(1)
  t:equal(harms(dummies), { 0, 9, 9, 9, 9 })
end)

test("a blizzard slows, until a little after it ends", function(t)
  board.draw(t, "I")
  board.learn_everything()
  local dummy = board.attack(t, { { "dummy", 15, 0 } })
  cast(t, "blizzard", 14, 0)
  t:ticks(2)
  t:near(dummy.enemy.speed, 1.2)
  t:ticks(500)
  t:equal(dummy.enemy.speed, 3)
end)

test("a gust drops climbers to the ground", function(t)
  board.draw(t, "I I I I I I I")
  board.learn_everything()
  local dummy = board.attack(t, { { "dummy", 1, 3 } })
  cast(t, "gust", 1, 3)
  t:wait(60, function()
    return board.where(dummy)[2] == 0
  end)
end)

test("mend heals friends, and rally hastens them", function(t)
  board.draw(t, "T")
  line_up(t, { 15 })
  health.hit(wizard.get(), { damage = 20 })
  cast(t, "mend", 0, 0)
  cast(t, "rally", 0, 0)
  t:ticks(1)
  t:equal({ wizard.get().health.left, board.room(0, 0).weapon.reload }, { 22, 0.45 })
end)

test("frost slows a crowd, flame burns one, and a storm forks to three", function(t)
  for name, wanted in pairs {
    frost_turret = { 2, 2, 0, 0 },
    flame_turret = { 8, 8, 0, 0 },
    storm_turret = { 9, 9, 9, 0 },
  } do
    board.draw(t, "")
    board.add(name, 0, 0)
    board.settle()
    local dummies = line_up(t, { 2, 3, 4, 5 })
    t:ticks(2)
    t:equal(harms(dummies), wanted, name)
    t:equal(dummies[2].enemy.chilled_until ~= nil, name == "frost_turret")
  end
end)

test("a spell is taken from the spellbook and cast with a click", function(t)
  board.draw(t, "I")
  local dummies = line_up(t, { 5 })
  for _, spell in ipairs(prototypes.with "spell") do
    t:press(spell.info.name)
    wizard.get().mana.left = 20
    t:click(dummies[1]:cell())
    t:ticks(2)
    t:shows(spell.info.name .. " (")
  end
  t:ok(harms(dummies)[1] >= 12 + 4 + 9)
end)
