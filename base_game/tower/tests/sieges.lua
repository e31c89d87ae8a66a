local board = require "tower.tests.lib.board"
local budget = require "tower.rules.budget"
local pieces = require "tower.rules.pieces"
local run = require "tower.rules.run"
local support = require "tower.rules.support"
local waves = require "tower.rules.waves"
local wizard = require "tower.rules.wizard"

local function any(list)
  return list[math.random(#list)]
end

local function try(t, name, args)
  if world.players()[1]:can(name, args) then t:command(name, args) end
end

local function build_at_random(t)
  for _ = 1, 250 do
    local column, y = math.random(0, 6), math.random(0, 6)
    if not board.room(column, y) then try(t, "place", board.piece(any(prototypes.with "room"), column, y)) end
    try(t, "place", board.piece(any { "elevator", "elevator", "stair", "pipe" }, column, y))
    try(t, "recruit", { barracks = board.room(column, y) })
  end
  while #support.faults() > 0 do
    local x, y = support.faults()[1].room:cell()
    t:command("remove", { x = x, y = y })
  end
end

test("whatever the tower, a siege by every enemy ends, and leaves nothing in the air", function(t)
  local broken = 0
  for seed = 1, 6 do
    t:start { seed = seed, setup = { menu = false, map = false, gold = 2000 } }
    board.learn_everything()
    wizard.get():configure("health", { max = 100000 })
    wizard.get():configure("weapon", { damage = 30 })
    build_at_random(t)
    for _, kind in ipairs(prototypes.with "enemy") do
      waves.reinforce(kind, 2)
    end
    local standing = #pieces.all "room"
    t:command "start_wave"
    t:wait(20000, function()
      if world.tick() % 60 == 0 then
        try(
          t,
          "cast",
          board.at(math.random(0, 6), math.random(0, 6), { spell = any(prototypes.with "spell") })
        )
      end
      return run.phase() == "build"
    end)
    for _, fault in ipairs(support.faults()) do
      t:equal(fault.code, "disconnected", "seed " .. seed)
    end
    t:equal(#pieces.loose_fittings(), 0)
    t:ok(budget.left() >= 0)
    broken = broken + standing - #pieces.all "room"
  end
  t:ok(broken > 0, "some rooms fell")
end)
