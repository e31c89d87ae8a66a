prototype "the_mill_cellar" {
  extends = "dungeon:any_level",
  info = {
    name = "The Mill Cellar",
    description = "The mill turns at night with no wind. Somebody has locked the cellar.",
  },
  level = { map = "cellar" },
}

prototype "the_millers_tomb" {
  extends = "dungeon:any_level",
  info = { name = "The Miller's Tomb", description = "Below the cellar, a stone wheel is turning." },
  level = {
    map = "tomb",
    goals = { { goal = "kill", keyword = "miller", text = "Lay the Old Miller to rest" } },
  },
}
