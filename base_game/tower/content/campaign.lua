prototype "campaign" {
  campaign = {
    waves = 10,
    spawn_seconds = 0.8,
    reward = 3,
    reward_per_wave = 3,
    toughening = 0.15,
    threats = { 0, 35, 60, 100, 170, 260, 350, 440, 540, 600 },
    hardening = { 1, 1, 1, 1, 1.1, 1.25, 1.4, 1.55, 1.65, 1.4 },
    rabble = { "goblin", "brute", "wisp" },
  },
}
