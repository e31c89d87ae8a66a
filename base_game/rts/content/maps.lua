-- Drawn maps for skirmishes. Each is the same when turned about its centre, so its starts are equally rich.

map "two_fords" { file = "maps/two_fords.json", doc = "For two, with a river between them." }
map "old_wood" { file = "maps/old_wood.json", doc = "For two, in the glades and lanes of a forest." }
map "high_pass" { file = "maps/high_pass.json", doc = "For two, behind passes that a wall can close." }
map "twin_isles" { file = "maps/twin_isles.json", doc = "For two, on islands: ferry or fly." }
map "crossroads" { file = "maps/crossroads.json", doc = "For up to four, with ogres where the roads meet." }
map "black_mere" {
  file = "maps/black_mere.json",
  doc = "For up to four, round a lake with treasure on its isle.",
}
