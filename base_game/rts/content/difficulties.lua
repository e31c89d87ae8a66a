prototype "easy" { info = { name = "Easy" }, difficulty = { workers = 40, troops = 2, truce = 360 } }

prototype "normal" { info = { name = "Normal" }, difficulty = { workers = 65, troops = 5, truce = 180 } }

prototype "hard" { info = { name = "Hard" }, difficulty = { workers = 100, truce = 0 } }
