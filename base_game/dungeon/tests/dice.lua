local board = require "dungeon.tests.lib.board"
local combat = require "dungeon.rules.combat"
local dice = require "dungeon.rules.dice"
local figures = require "dungeon.rules.figures"
local health = require "core.rules.health"

for _, case in ipairs { { "a monster's", 1, 0.75, 1.22 }, { "a hero's", 2, 0.625, 0.96 } } do
  local whose, blocking, chance, mean = unpack(case)
  test("3 dice against " .. whose .. " 2 match the stated odds, worked out and rolled", function(t)
    local worked_chance, worked_mean = dice.odds(3, 2, blocking)
    t:near(worked_chance, chance, 0.0005)
    t:near(worked_mean, mean, 0.005)

    local hero, dummy = board.draw(t, "B d")
    dummy:configure("creature", { defence = 2, blocks = blocking })
    local damage, blows = 0, 4000
    local wounded = board.share(blows, function()
      health.restore(dummy)
      combat.strike(hero, dummy)
      damage = damage + 100 - dummy.health.left
      return dummy.health.left < 100
    end)
    t:near(wounded, chance, 0.025)
    t:near(damage / blows, mean, 0.05)
  end)
end

test("a die has 3 hits, 2 faces that block for heroes and 1 for monsters", function(t)
  local faces = { 1, 2, 3, 4, 5, 6 }
  t:equal({ dice.hits(faces), dice.blocks(faces, 2), dice.blocks(faces, 1) }, { 3, 2, 1 })
end)

test("the log keeps the dice of a blow, and they add up to its damage", function(t)
  local _, dummy = board.draw(t, "B d")
  dummy:configure("creature", { defence = 2 })
  board.order(t, 1, 0)
  local roll = board.logged("Dummy").roll
  t:equal({ #roll.attack, #roll.defence }, { 3, 2 })
  t:equal(100 - dummy.health.left, math.max(0, dice.hits(roll.attack) - dice.blocks(roll.defence, 1)))
end)

test("creatures start with the figures of the rule book", function(t)
  board.draw(t, "B .")
  for name, want in pairs {
    barbarian = { 2, 0, 3, 2, 8, 2 },
    dwarf = { 2, 0, 2, 2, 7, 3 },
    elf = { 2, 0, 2, 2, 6, 4 },
    wizard = { 2, 0, 1, 2, 4, 6 },
    goblin = { 0, 10, 2, 1, 1, 1 },
    orc = { 0, 8, 3, 2, 1, 2 },
    bog_fiend = { 0, 6, 3, 3, 2, 3 },
    skeleton = { 0, 6, 2, 2, 1, 0 },
    zombie = { 0, 5, 2, 3, 1, 0 },
    mummy = { 0, 4, 3, 4, 2, 0 },
    black_knight = { 0, 7, 4, 4, 3, 3 },
    gargoyle = { 0, 6, 4, 5, 3, 4 },
  } do
    local who, get = board.put(name, 1, 0), figures.get
    local got = { get(who, "move_dice"), get(who, "move"), get(who, "attack"), get(who, "defence") }
    got[5], got[6] = who.health.max, get(who, "mind")
    t:equal(got, want, name)
    who:despawn()
  end
end)
