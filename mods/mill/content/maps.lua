map "cellar" { file = "maps/cellar.json" }

map "tomb" { file = "maps/tomb.json" }
