-- A piece or a spell with `locked = { by = … }` waits for its subject.

prototype "fortification" { info = { name = "Fortification" }, research = { lore = 2 } }
prototype "commerce" { info = { name = "Commerce" }, research = { lore = 2 } }
prototype "engineering" { info = { name = "Engineering" }, research = { lore = 3 } }
prototype "steamworks" { info = { name = "Steamworks" }, research = { lore = 3 } }
prototype "crystals" { info = { name = "Crystal lore" }, research = { lore = 3 } }
prototype "blessings" { info = { name = "Blessings" }, research = { lore = 2 } }
prototype "weather" { info = { name = "Weather magic" }, research = { lore = 3 } }
prototype "pyromancy" { info = { name = "Pyromancy" }, research = { lore = 4 } }
