local budget = require "tower.rules.budget"
local run = require "tower.rules.run"
local site = require "tower.rules.site"
local wizard = require "tower.rules.wizard"

game {
  title = "The Wizard's Tower",
  tick_rate = 60,
  bot = "captain",
  setup = {
    gold = field.integer { 48, min = 0, doc = "Gold at the start of the run." },
    menu = field.boolean { true, doc = "Open on the title screen." },
    endless = field.boolean { false, doc = "Go straight on after the last wave, until the wizard falls." },
  },
  start = function(setup)
    site.make_room(0)
    wizard.summon()
    budget.earn(setup.gold)
    if not setup.menu then run.enter "build" end
  end,
}
