-- The fish, smallest first.

local HEAVY = 40

map "cove" { file = "maps/cove.json" }

prototype "minnow" {
  fish = { name = "Minnow", weight = 0.5, words = { "small", "quick" }, prices = { market = 1 } },
}

prototype "perch" {
  extends = "minnow", -- they grow up
  fish = {
    name = "Perch",
    weight = 2, -- in pounds
    -- Never the young of its own kind.
    eats = "minnow",
    words = append { "striped" },
    mouth = { teeth = 12 },
    moods = {
      { at = 6, says = { "morning" } },
      { at = 20 },
    },
  },
}

prototype "pike" { extends = "perch", fish = { weight = HEAVY / 2, eats = "perch" }, glows = {} }

for count = 1, 2 do
  prototype("fry_" .. count) { fish = { fins = count } }
end
