map "harrow" { file = "maps/harrow.json" }
map "long_road" { file = "maps/long_road.json" }
map "stonebridge" { file = "maps/stonebridge.json" }
map "crows_lodge" { file = "maps/crows_lodge.json" }
map "gull_sound" { file = "maps/gull_sound.json" }
map "ravensgate" { file = "maps/ravensgate.json" }
