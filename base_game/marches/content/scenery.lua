prototype "beacon" {
  info = { name = "Beacon", description = "Each can be seen from the next, all the way to the King." },
  body = { width = 2, height = 2, blocks = { "rts:footprints" } },
  marches_beacon = {},
  look = {
    sheet = "art/beacon.png",
    size = { 128, 160 },
    cell = { 0, 0 },
    in_fog = true,
    animations = { lit = { cell = { 1, 0 }, frames = 4, fps = 8 } },
  },
}

prototype "cage" {
  info = { name = "Cage", description = "Somebody is inside." },
  body = { width = 1, height = 1, blocks = { "rts:footprints" } },
  look = { sheet = "art/cage.png", size = { 64, 64 }, cell = { 0, 0 }, in_fog = true },
}

prototype "granary" {
  extends = "rts:stable",
  info = { name = "Granary", description = "A winter's feed for the Margrave's horses." },
  health = { max = 200 },
  producer = remove,
}
