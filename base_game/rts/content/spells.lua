prototype "heal" {
  info = { name = "Heal", description = "Restores 10 health to a friendly unit." },
  spell = { mana = 10, range = 4, heals = 10, unbidden = true, visual = "heal", key = "e" },
}

prototype "lightning" {
  info = { name = "Lightning", description = "Deals 15 damage to an enemy, ignoring armour." },
  spell = { mana = 25, range = 6, damage = 15, visual = "bolt", key = "l" },
}
