prototype "flour_goblin" {
  extends = "dungeon:goblin",
  info = { name = "Flour goblin", description = "It has been at the sacks, and is too full to dodge." },
  creature = { defence = 0 },
}

prototype "the_old_miller" {
  extends = "dungeon:mummy",
  info = { name = "The Old Miller", description = "He never stopped grinding." },
  health = { max = 4 },
  tags = { list = append { "miller" } },
}
