-- What the room does, and the command that its panel sends.
local draft = require "tower.rules.draft"
local poison = require "venom.poison"
local run = require "tower.rules.run"

trait "venom_brews" {
  doc = "Poisons the enemies that its weapon hits.",
  state = {
    strain = field.prototype { with = "venom_strain", doc = "What it brews now." },
    dealt = field.integer { 0, doc = "All the damage that its shots and its venom have done." },
  },
  on = {
    ["tower:pulse"] = function(self, pulse)
      for _, enemy in ipairs(pulse.enemies) do
        poison.dose(enemy, self.venom_brews.strain, self)
      end
    end,
    ["core:dealt_hit"] = function(self, hit)
      self.venom_brews.dealt = self.venom_brews.dealt + hit.damage
    end,
  },
}

command "brew" {
  doc = "Changes the strain that a room brews, between waves.",
  args = {
    room = field.entity { with = "venom_brews", required = true },
    strain = field.prototype { with = "venom_strain", required = true },
  },
  check = run.only_in("build", function(args)
    return draft.gone(args.room)
  end),
  -- A change that goes through the draft is one that Undo and Revert take back.
  apply = function(_, args)
    draft.edit(function()
      draft.set(args.room, "venom_brews", "strain", args.strain)
    end)
  end,
}
