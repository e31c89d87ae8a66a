-- Enemies with round figures, which never dodge and join no wave.

prototype "dummy" {
  extends = "enemy",
  info = { name = "Dummy" },
  health = { max = 1000 },
  enemy = { attack = 4, speed = 3, bounty = 7 },
  look = { sheet = "art/goblin.png" },
}

prototype "breaker" { extends = "dummy", enemy = { profile = "attack_overhang", attack = 20 } }
prototype "climber" { extends = "dummy", enemy = { profile = "surface_climb", attack = 20 } }
prototype "glider" { extends = "dummy", enemy = { profile = "fly" } }
