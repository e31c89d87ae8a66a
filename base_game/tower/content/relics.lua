prototype "spyglass" {
  info = { name = "Spyglass", description = "Rooms shoot half a cell further." },
  relic = { price = 24, field = "weapon.range", with = "room", add = 0.5 },
  look = { sheet = "art/emblems.png", cell = { 0, 1 } },
}

prototype "whetstone" {
  info = { name = "Whetstone", description = "Every shot and volley deals 1 more." },
  relic = { price = 24, field = "weapon.damage", add = 1 },
  look = { sheet = "art/emblems.png", cell = { 1, 1 } },
}

prototype "moonstone" {
  info = { name = "Moonstone", description = "The pool holds 10 more mana." },
  relic = { price = 20, field = "mana.most", add = 10 },
  look = { sheet = "art/emblems.png", cell = { 2, 1 } },
}

prototype "troll_heart" {
  info = { name = "Troll's heart", description = "The wizard has 15 more health." },
  relic = { price = 16, field = "health.max", with = "wizard", add = 15 },
  look = { sheet = "art/emblems.png", cell = { 3, 1 } },
}

prototype "winged_boots" {
  info = { name = "Winged boots", description = "Stairs are climbed twice as fast." },
  relic = { price = 14, field = "soldier.climb_speed", times = 2 },
  look = { sheet = "art/emblems.png", cell = { 4, 1 } },
}

prototype "war_drum" {
  info = { name = "War drum", description = "Slots reload in four fifths of the time." },
  relic = { price = 28, field = "weapon.reload", with = "slot", times = 0.8 },
  look = { sheet = "art/emblems.png", cell = { 5, 1 } },
}

prototype "dowsing_rod" {
  info = { name = "Dowsing rod", description = "Each gold mine pays 1 more." },
  relic = { price = 16, field = "mine.gold", add = 1 },
  look = { sheet = "art/emblems.png", cell = { 6, 1 } },
}

prototype "shadow_cloak" {
  info = { name = "Shadow cloak", description = "The wizard has 5 more dexterity." },
  relic = { price = 14, field = "fighter.dexterity", with = "wizard", add = 5 },
  look = { sheet = "art/emblems.png", cell = { 7, 1 } },
}

-- These change a rule. Their traits are in rules/relic_rules.lua.

prototype "treadwheel" {
  info = { name = "Treadwheel", description = "Height adds nothing to the price of a room." },
  relic = { price = 26 },
  tower_hoists_free = {},
  look = { sheet = "art/emblems.png", cell = { 0, 3 } },
}

prototype "hammocks" {
  info = { name = "Hammocks", description = "Barracks may be built at any height." },
  relic = { price = 18 },
  tower_lodges_aloft = {},
  look = { sheet = "art/emblems.png", cell = { 1, 3 } },
}

prototype "masons_bond" {
  info = { name = "Mason's bond", description = "Rooms that fall are refunded in full." },
  relic = { price = 12 },
  tower_insures = {},
  look = { sheet = "art/emblems.png", cell = { 2, 3 } },
}

prototype "brass_compasses" {
  info = { name = "Brass compasses", description = "Take two of the blueprints after each wave." },
  relic = { price = 28 },
  tower_drafts_more = { picks = 1 },
  look = { sheet = "art/emblems.png", cell = { 3, 3 } },
}

prototype "night_lantern" {
  info = { name = "Night lantern", description = "Soldiers begin each wave in their slots." },
  relic = { price = 22 },
  tower_posts_early = {},
  look = { sheet = "art/emblems.png", cell = { 4, 3 } },
}

prototype "salamander_wool" {
  info = { name = "Salamander wool", description = "Steam does not cool in its pipes." },
  relic = { price = 22 },
  tower_lags_pipes = {},
  look = { sheet = "art/emblems.png", cell = { 5, 3 } },
}

prototype "steam_whistle" {
  info = { name = "Steam whistle", description = "Steam blows each enemy off the wall, once." },
  relic = { price = 24 },
  tower_steam_topples = {},
  look = { sheet = "art/emblems.png", cell = { 6, 3 } },
}

prototype "soul_jar" {
  info = { name = "Soul jar", description = "Each kill gives 1 mana." },
  relic = { price = 26 },
  tower_reaps_mana = { mana = 1 },
  look = { sheet = "art/emblems.png", cell = { 7, 3 } },
}

prototype "bloodstone" {
  info = {
    name = "Bloodstone",
    description = "When a turret finds the pool dry, the wizard gives 1 health for 3 mana. He keeps his last 10.",
  },
  relic = { price = 18 },
  tower_bleeds_for_mana = { mana = 3, spares = 10 },
  look = { sheet = "art/emblems.png", cell = { 0, 4 } },
}

prototype "echo_shell" {
  info = { name = "Echo shell", description = "Each spell is cast again a second later, for nothing." },
  relic = { price = 28 },
  tower_echoes = { seconds = 1 },
  look = { sheet = "art/emblems.png", cell = { 1, 4 } },
}

prototype "ember_heart" {
  info = { name = "Ember heart", description = "The slain burst, and deal 3 to those around them." },
  relic = { price = 26 },
  tower_bursts_the_dead = { damage = 3, radius = 1.3 },
  look = { sheet = "art/emblems.png", cell = { 2, 4 } },
}

prototype "headsmans_axe" {
  info = {
    name = "Headsman's axe",
    description = "An enemy with less than a fifth of its health dies at once.",
  },
  relic = { price = 28 },
  tower_executes = { share = 0.2 },
  look = { sheet = "art/emblems.png", cell = { 3, 4 } },
}

prototype "winters_tooth" {
  info = { name = "Winter's tooth", description = "Slowed enemies take two fifths more." },
  relic = { price = 22 },
  tower_shatters = { times = 1.4 },
  look = { sheet = "art/emblems.png", cell = { 4, 4 } },
}

prototype "motley_banner" {
  info = {
    name = "Motley banner",
    description = "A blow deals 3 more if the last on its victim was of another tactic.",
  },
  relic = { price = 24 },
  tower_rewards_variety = { damage = 3 },
  look = { sheet = "art/emblems.png", cell = { 5, 4 } },
}

prototype "goose_fat" {
  info = { name = "Goose fat", description = "Enemies take 4 for each storey that they fall." },
  relic = { price = 16 },
  tower_hardens_falls = { damage = 4 },
  look = { sheet = "art/emblems.png", cell = { 6, 4 } },
}

prototype "phoenix_feather" {
  info = {
    name = "Phoenix feather",
    description = "Once, the wizard rises again, and throws every enemy off the tower.",
  },
  relic = { price = 30 },
  tower_revives = {},
  look = { sheet = "art/emblems.png", cell = { 7, 4 } },
}

prototype "leaden_moon" {
  info = { name = "Leaden moon", description = "Flyers must climb like the rest." },
  relic = { price = 20 },
  tower_grounds_flyers = {},
  look = { sheet = "art/emblems.png", cell = { 0, 5 } },
}

prototype "cursed_crown" {
  info = { name = "Cursed crown", description = "Each bounty is 1 more, and enemies have 15% more health." },
  relic = { price = 10 },
  tower_raises_stakes = { health = 1.15, bounty = 1 },
  look = { sheet = "art/emblems.png", cell = { 1, 5 } },
}

prototype "veil_of_mist" {
  info = { name = "Veil of mist", description = "The horde never answers your tactic." },
  relic = { price = 22 },
  tower_hides_tactics = {},
  look = { sheet = "art/emblems.png", cell = { 2, 5 } },
}
