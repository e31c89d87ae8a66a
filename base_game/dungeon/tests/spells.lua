local board = require "dungeon.tests.lib.board"
local figures = require "dungeon.rules.figures"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local movement = require "dungeon.rules.movement"
local powers = require "dungeon.rules.powers"

test("the wizard knows three schools of three, and the elf one", function(t)
  local wizard, elf = board.draw(t, "W E")
  local function spells(who)
    return #lists.filter(powers.of(who), function(power)
      return power.spell
    end)
  end
  t:equal({ spells(wizard), spells(elf) }, { 9, 3 })
  t:refused("use", { power = "stone_skin", target = wizard }, "unknown")
end)

test("a spell is the turn's action, is cast once a level, and needs a target in sight", function(t)
  local wizard, near, far = board.draw(t, "W d|d")
  t:refused("use", { power = "ember", target = far }, "bad_target")
  t:refused("use", { power = "ember", target = wizard }, "bad_target")
  board.use(t, "ember", near)
  t:refused("use", { power = "fire_bolt", target = near }, "acted")
  board.end_turn(t)
  t:refused("use", { power = "ember", target = near }, "spent")
end)

test("ember deals 1 whatever the mind", function(t)
  local _, dummy = board.draw(t, "W . d")
  dummy:configure("creature", { mind = 9, blocks = 3 })
  board.use(t, "ember", dummy)
  t:equal(dummy.health.left, 99)
end)

test("fire bolt deals 3, less what the mind blocks", function(t)
  local _, dummy = board.draw(t, "W . d")
  board.use(t, "fire_bolt", dummy)
  t:equal(dummy.health.left, 97)
  _, dummy = board.redraw "W . d"
  dummy:configure("creature", { mind = 30, blocks = 3 })
  board.use(t, "fire_bolt", dummy)
  t:equal(dummy.health.left, 100)
end)

test("courage adds 2 attack dice to one blow", function(t)
  local _, hero = board.draw(t, "W B d")
  board.use(t, "courage", hero)
  board.end_turn(t)
  board.order(t, 2, 0)
  t:equal({ #board.logged("Dummy").roll.attack, figures.get(hero, "attack") }, { 5, 3 })
end)

test("slumber takes turns and defence until the mind resists, and does not touch the undead", function(t)
  local _, orc, skeleton = board.draw(t, "W . . o!k")
  t:refused("use", { power = "slumber", target = skeleton }, "bad_target")
  orc:configure("creature", { mind = 0 })
  board.use(t, "slumber", orc)
  board.end_turn(t)
  board.end_turn(t)
  t:equal({ board.at(orc), figures.get(orc, "defence") }, { { 3, 0 }, 0 })
  orc:configure("creature", { mind = 30, blocks = 3 })
  board.end_turn(t)
  t:equal({ board.at(orc), board.conditions(orc) }, { { 1, 0 }, {} })
end)

for caster, spell in pairs { W = "mending_waters", E = "earths_balm" } do
  test(spell .. " heals 4, and no more than is lost", function(t)
    for wounds, left in pairs { [6] = 6, [1] = 8 } do
      local _, hero = board.draw(t, caster .. " . B")
      hero.health.left = 8 - wounds
      board.use(t, spell, hero)
      t:equal(hero.health.left, left)
    end
  end)
end

test("mist form passes through creatures for one move", function(t)
  local wizard = board.draw(t, "W d . .")
  board.use(t, "mist_form", wizard)
  board.end_turn(t)
  board.order(t, 3, 0)
  t:equal(board.at(wizard), { 3, 0 })
  board.end_turn(t)
  t:refused("order", { x = 0, y = 0 }, "no_route")
end)

test("stone skin adds 2 defence until hurt", function(t)
  local elf = board.draw(t, "E p")
  board.use(t, "stone_skin", elf)
  board.end_turn(t)
  t:equal(figures.get(elf, "defence"), 4)
  board.order(t, 1, 0)
  t:equal(board.conditions(elf), { "in_pit" })
end)

test("rock walk passes through rock, but a move cannot end there", function(t)
  local elf = board.draw(t, "E . # # .|.")
  board.use(t, "rock_walk", elf)
  board.order(t, 3, 0)
  t:equal(board.at(elf), { 1, 0 })
  board.order(t, 5, 0)
  t:equal(board.at(elf), { 5, 0 })
end)

test("tailwind doubles one move", function(t)
  local wizard = board.draw(t, "W .")
  board.use(t, "tailwind", wizard)
  t:equal(movement.left(), 24)
  board.order(t, 1, 0)
  board.end_turn(t)
  t:equal(movement.left(), 12)
end)

test("squall makes a foe lose one turn, unless its mind resists", function(t)
  local _, skeleton = board.draw(t, "W . . k")
  board.use(t, "squall", skeleton)
  board.end_turn(t)
  t:equal(board.at(skeleton), { 3, 0 })
  board.end_turn(t)
  t:equal(board.at(skeleton), { 1, 0 })
  local _, dummy = board.redraw "W d"
  dummy:configure("creature", { mind = 30, blocks = 3 })
  board.use(t, "squall", dummy)
  t:equal(board.conditions(dummy), {})
end)

test("far hand opens a door in sight, but not one that is still secret", function(t)
  board.draw(t, ".:W . . .+.")
  local secret, door = unpack(world.all "wall")
  t:refused("use", { power = "far_hand", target = secret }, "bad_target")
  board.use(t, "far_hand", door)
  t:equal(board.name("right", 4, 0), "open_door_right")
end)

test("whirlwind strikes every foe alongside, and no friend", function(t)
  board.draw(t, "d B d\nd D .")
  board.use(t, "whirlwind")
  t:equal(#lists.filter(match.log, function(entry)
    return entry.roll
  end), 2)
end)

test("potions are free, are used up, and do what they say", function(t)
  local hero = board.draw(t, "B c")
  board.put("needle", 1, 0)
  board.order(t, 1, 0)
  hero.health.left = 1
  for _, potion in ipairs {
    "healing_potion",
    "antidote",
    "strength_potion",
    "stoneskin_potion",
    "haste_potion",
  } do
    board.give(hero, potion)
    board.use(t, potion)
    t:equal(board.count(hero, potion), 0)
  end
  t:equal({ hero.health.left, board.conditions(hero) }, { 6, { "emboldened", "stone_skinned", "hasted" } })
end)

test("a dagger can be thrown, once", function(t)
  local wizard, dummy = board.draw(t, "W . . d")
  board.use(t, "dagger", dummy)
  t:equal({ #board.logged("Dummy").roll.attack, board.count(wizard, "dagger") }, { 2, 0 })
end)
