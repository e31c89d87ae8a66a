-- Every prototype with `modification` is offered in the inspector of the rooms that it fits.

prototype "spikes" {
  info = {
    name = "Spikes",
    description = "Hurt each enemy that climbs past this room. They blunt, and are sharpened between waves.",
  },
  modification = { fits = "room", costs = { 5, 8, 12 } },
  spikes = { damage = { 2, 4, 6 } },
}

prototype "bunks" {
  info = { name = "Bunks", description = "Five more beds." },
  modification = { fits = "barracks", costs = { 12 }, adds = { ["barracks.beds"] = 5 } },
}

prototype "gallery" {
  info = { name = "Gallery", description = "Two more places." },
  modification = { fits = "slot", costs = { 10 }, adds = { ["slot.places"] = 2 } },
}

prototype "bellows" {
  info = { name = "Bellows", description = "Each level adds 1 to the boiler's output." },
  modification = { fits = "boiler", costs = { 10, 14 }, adds = { ["boiler.output"] = 1 } },
}
