prototype "stone" {}
prototype "moss" {}
prototype "orc" { health = { max = 3 } }

return map "hall" { file = "hall.json" }
