-- Commands for developer mode.

local budget = require "tower.rules.budget"
local pieces = require "tower.rules.pieces"
local records = require "tower.rules.records"
local run = require "tower.rules.run"
local waves = require "tower.rules.waves"

command "add_gold" {
  developer = true,
  args = { amount = field.integer { 50, min = 1, max = 1000000 } },
  apply = function(_, args)
    records.disqualify()
    budget.earn(args.amount)
    emit(pieces.CHANGED, {})
  end,
}

command "skip_wave" {
  doc = "Counts this wave as cleared, with its reward and without its bounties.",
  developer = true,
  check = function()
    if run.phase() ~= "build" and run.phase() ~= "attack" then
      return "wrong_phase", "There is no wave to skip."
    end
    return nil
  end,
  apply = function()
    records.disqualify()
    waves.clear()
  end,
}
