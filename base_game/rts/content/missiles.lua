prototype "arrow" { missile = { speed = 14 } }

prototype "axe" { missile = { speed = 12 } }

prototype "bolt" { missile = { speed = 12 } }

prototype "boulder" { missile = { speed = 9 } }

prototype "spark" { missile = { speed = 10 } }
