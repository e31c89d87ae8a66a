prototype "chaff_storm" {
  extends = "dungeon:any_spell",
  info = { name = "Chaff storm", description = "Deals 1 to every foe in sight." },
  spell = {
    school = "air",
    colour = "#e8d8a0",
    on_use = {
      {
        target = "sight",
        pick = "all",
        relation = "foe",
        effects = { { effect = "dungeon:damage", amount = 1 } },
      },
    },
  },
  look = { cell = { 2, 1 } },
}
