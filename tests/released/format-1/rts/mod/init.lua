map "ford" { file = "maps/ford.json" }

prototype "guard" { extends = "rts:footman", info = { name = "Guard" }, health = { max = 77 } }
