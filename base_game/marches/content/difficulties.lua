patch "rts:easy" { marches_odds = { rank = 1, numbers = 70, health = 75 } }

patch "rts:normal" { marches_odds = { rank = 2 } }

patch "rts:hard" { marches_odds = { rank = 3, numbers = 150, health = 140, attack = 125 } }
