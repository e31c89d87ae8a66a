local boosts = require "tower.rules.boosts"
local budget = require "tower.rules.budget"
local hosts = require "tower.rules.hosts"
local omens = require "tower.rules.omens"
local run = require "tower.rules.run"
local site = require "tower.rules.site"
local wizard = require "tower.rules.wizard"

game {
  title = "The Wizard's Tower",
  tick_rate = 60,

  setup = {
    gold = field.integer { run.STARTING_GOLD, min = 0, doc = "Gold at the start of the run." },
    map = field.boolean { true, doc = "Choose a path between waves, with shops, relics and a boss." },
    rank = field.integer {
      0,
      min = 0,
      doc = "How many hardships are added. The title screen offers those that are won.",
    },
    menu = field.boolean { true, doc = "Open on the title screen." },
    plan = field.prototype { "garrison_plan", with = "plan", doc = "What the bot builds, if it plays." },
    endless = field.boolean { false, doc = "Go straight on after the last wave, until the wizard falls." },
  },
  start = function(setup)
    world.add_player()
    site.make_room(0)
    if setup.map then
      omens.cast()
      hosts.draw()
      boosts.lay_deposits()
    end
    wizard.summon()
    budget.earn(setup.gold)
    if not setup.menu then run.enter "build" end
  end,
}
