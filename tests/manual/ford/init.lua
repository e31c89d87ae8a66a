map "crossing" { file = "crossing.json" }
