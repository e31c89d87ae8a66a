prototype "under_the_mill" {
  extends = "dungeon:any_campaign",
  info = { name = "Under the Mill", description = "A short quest for four heroes." },
  campaign = { levels = { "the_mill_cellar", "the_millers_tomb" } },
}
