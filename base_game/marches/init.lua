-- The Marches, a campaign on top of `rts`. maps/ and triggers/ hold the missions, content/ lists them and their cast,
-- rules/ starts and ends one, and bot/ plays.

local mission = require "marches.rules.mission"

game {
  extends = "rts",
  title = "The Marches",
  setup = replace {
    mission = field.integer { min = 1, doc = "With none, the first that you have not won." },
    difficulty = field.prototype {
      "rts:normal",
      with = "marches_odds",
      doc = "How many the enemy brings, and how tough they are.",
    },
    players = field.integer {
      1,
      min = 1,
      max = 2,
      doc = "A second player leads Sir Odo and half of the troops.",
    },
  },
  bot = "warden",
  start = mission.start,
}

-- Triggers decide who wins.
patch.system "rts:victory" { enabled = false }
