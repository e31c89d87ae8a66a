-- The events through which a mod changes a rule.
require "tower.tests.lib.sparring"
local board = require "tower.tests.lib.board"
local budget = require "tower.rules.budget"
local health = require "core.rules.health"
local run = require "tower.rules.run"
local site = require "tower.rules.site"

local rule = {}

for _, name in ipairs { "pricing", "placing", "targeting", "seeking", "mustering", "dodging", "judging" } do
  on("tower:" .. name, function(data, entity)
    if rule[name] then rule[name](data, entity) end
  end)
end

local function draw(t, picture, rules)
  rule = rules
  board.draw(t, picture, 20)
end

test("a changed price is shown, checked and paid", function(t)
  draw(t, "B", {
    pricing = function(price)
      price.cost = price.cost * 2
    end,
  })
  t:refused("place", board.piece("slot", 1, 0), "no_gold")
  t:click(site.LEFT, 0)
  t:press "Recruit (8 gold)"
  t:press "Spikes 1 (10 gold)"
  t:equal(budget.left(), 2)
end)

test("a placement can be refused, with a reason", function(t)
  draw(t, "I", {
    placing = function(verdict)
      if verdict.y > 0 then
        verdict.refusal, verdict.reason = "bylaw", "The guild forbids it."
      end
    end,
  })
  t:equal(t:refused("place", board.piece("spire", 0, 1), "bylaw"), "The guild forbids it.")
end)

test("a weapon passes over a target that is forbidden", function(t)
  draw(t, "...T", {
    targeting = function(aim)
      aim.cancelled = aim.target.prototype.short == "dummy"
    end,
  })
  local near, far = board.attack(t, { { "dummy", 1, 0, still = true }, { "breaker", 6, 0, still = true } })
  t:ticks(1)
  t:equal({ near.health.left, far.health.left }, { 1000, 995 })
end)

test("enemies can be sent elsewhere, and made to dodge", function(t)
  draw(t, "I", {
    seeking = function(goal)
      goal.x, goal.y = site.LEFT + 9, 0
    end,
    dodging = function(roll)
      roll.chance = 1
    end,
  })
  local dummy = board.attack(t, { { "dummy", 5, 0 } })
  t:ticks(200)
  t:equal({ board.where(dummy), health.hit(dummy, { damage = 5 }) }, { { 9, 0 } })
end)

test("a wave can be changed, and judged", function(t)
  draw(t, "I", {
    mustering = function(wave)
      wave.groups = { { kind = prototypes.get "troll", count = 2 } }
    end,
    judging = function(wave)
      if #world.all "enemy" == 2 then wave.verdict = "held" end
    end,
  })
  t:shows "2 × Troll"
  t:command "start_wave"
  t:ticks(60)
  t:equal({ run.phase(), run.wave() }, { "build", 2 })
end)
