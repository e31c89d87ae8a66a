-- Each win opens the next rank. They add up, in this order.

prototype "hardened" {
  info = { name = "Hardened", description = "Enemies have a tenth more health." },
  tower_rank = { health = 1.1 },
}

prototype "old_wounds" {
  info = { name = "Old wounds", description = "The wizard regains only 8 health between waves." },
  tower_rank = { mends = 8 },
}

prototype "lean_years" {
  info = { name = "Lean years", description = "Each wave pays 4 gold less." },
  tower_rank = { tithe = 4 },
}

prototype "long_memories" {
  info = { name = "Long memories", description = "The horde answers your tactic with twice as many." },
  tower_rank = { answers = 2 },
}

prototype "two_crowns" {
  info = { name = "Two crowns", description = "A second boss, half grown, comes in wave 7." },
  tower_rank = { herald = 7, herald_health = 0.5 },
}
