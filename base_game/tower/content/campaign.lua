prototype "campaign" {
  campaign = { waves = 10, spawn_seconds = 0.8, reward = 3, reward_per_wave = 3, toughening = 0.15 },
}
