-- Walls and doors, each for the right edge of a tile and for the bottom edge.

prototype "any_wall" {
  abstract = true,
  wall = {},
  look = { sheet = "art/walls.png", size = { 48, 48 }, offset = { 0, 12 }, z = 60 },
}

prototype "wall_right" {
  extends = "any_wall",
  info = { name = "Wall" },
  wall = { edge = "right" },
  look = { cell = { 0, 0 } },
}

prototype "wall_bottom" {
  extends = "any_wall",
  info = { name = "Wall" },
  wall = { edge = "bottom" },
  look = { cell = { 1, 0 } },
}

prototype "door_right" {
  extends = "any_wall",
  info = { name = "Door" },
  tags = { list = { "door" } },
  wall = {
    edge = "right",
    door = true,
    on_use = { { target = "self", effects = { { effect = "become", what = "open_door_right" } } } },
  },
  look = { cell = { 0, 1 } },
}

prototype "door_bottom" {
  extends = "any_wall",
  info = { name = "Door" },
  tags = { list = { "door" } },
  wall = {
    edge = "bottom",
    door = true,
    on_use = { { target = "self", effects = { { effect = "become", what = "open_door_bottom" } } } },
  },
  look = { cell = { 1, 1 } },
}

prototype "open_door_right" {
  extends = "any_wall",
  info = { name = "Open door" },
  wall = { edge = "right", blocks_walking = false, blocks_sight = false, blocks_shots = false },
  look = { cell = { 0, 2 } },
}

prototype "open_door_bottom" {
  extends = "any_wall",
  info = { name = "Open door" },
  wall = { edge = "bottom", blocks_walking = false, blocks_sight = false, blocks_shots = false },
  look = { cell = { 1, 2 } },
}

prototype "secret_door_right" {
  extends = "any_wall",
  info = { name = "Secret door" },
  tags = { list = { "door" } },
  wall = {
    edge = "right",
    hidden = true,
    disguise = "wall_right",
    on_use = { { target = "self", effects = { { effect = "become", what = "passage_right" } } } },
  },
  look = { cell = { 0, 3 } },
}

prototype "secret_door_bottom" {
  extends = "any_wall",
  info = { name = "Secret door" },
  tags = { list = { "door" } },
  wall = {
    edge = "bottom",
    hidden = true,
    disguise = "wall_bottom",
    on_use = { { target = "self", effects = { { effect = "become", what = "passage_bottom" } } } },
  },
  look = { cell = { 1, 3 } },
}

prototype "passage_right" {
  extends = "any_wall",
  info = { name = "Secret passage" },
  wall = { edge = "right", blocks_walking = false, blocks_sight = false, blocks_shots = false },
  look = { cell = { 0, 4 } },
}

prototype "passage_bottom" {
  extends = "any_wall",
  info = { name = "Secret passage" },
  wall = { edge = "bottom", blocks_walking = false, blocks_sight = false, blocks_shots = false },
  look = { cell = { 1, 4 } },
}

prototype "locked_door_right" {
  extends = "any_wall",
  info = { name = "Locked door", description = "An iron key opens it. From inside, it needs none." },
  wall = {
    edge = "right",
    opens_from_inside = true,
    on_use = {
      { effects = { { effect = "take_item", what = "iron_key", text = "It is locked. Find an iron key." } } },
      { target = "self", effects = { { effect = "become", what = "open_door_right" } } },
    },
  },
  look = { cell = { 0, 5 } },
}

prototype "locked_door_bottom" {
  extends = "any_wall",
  info = { name = "Locked door", description = "An iron key opens it. From inside, it needs none." },
  wall = {
    edge = "bottom",
    opens_from_inside = true,
    on_use = {
      { effects = { { effect = "take_item", what = "iron_key", text = "It is locked. Find an iron key." } } },
      { target = "self", effects = { { effect = "become", what = "open_door_bottom" } } },
    },
  },
  look = { cell = { 1, 5 } },
}

prototype "portcullis_right" {
  extends = "any_wall",
  info = { name = "Portcullis", description = "A lever raises it." },
  tags = { list = { "portcullis_right" } },
  wall = { edge = "right", blocks_sight = false, blocks_shots = false },
  look = { cell = { 0, 6 } },
}

prototype "portcullis_bottom" {
  extends = "any_wall",
  info = { name = "Portcullis", description = "A lever raises it." },
  tags = { list = { "portcullis_bottom" } },
  wall = { edge = "bottom", blocks_sight = false, blocks_shots = false },
  look = { cell = { 1, 6 } },
}

prototype "raised_portcullis_right" {
  extends = "any_wall",
  info = { name = "Raised portcullis" },
  wall = { edge = "right", blocks_walking = false, blocks_sight = false, blocks_shots = false },
  look = { cell = { 0, 7 } },
}

prototype "raised_portcullis_bottom" {
  extends = "any_wall",
  info = { name = "Raised portcullis" },
  wall = { edge = "bottom", blocks_walking = false, blocks_sight = false, blocks_shots = false },
  look = { cell = { 1, 7 } },
}

prototype "bars_right" {
  extends = "any_wall",
  info = { name = "Bars", description = "Arrows and spells pass between them." },
  wall = { edge = "right", blocks_sight = false, blocks_shots = false },
  look = { cell = { 0, 8 } },
}

prototype "bars_bottom" {
  extends = "any_wall",
  info = { name = "Bars", description = "Arrows and spells pass between them." },
  wall = { edge = "bottom", blocks_sight = false, blocks_shots = false },
  look = { cell = { 1, 8 } },
}

prototype "curtain_right" {
  extends = "any_wall",
  info = { name = "Curtain", description = "It hides what is behind it, and stops nothing." },
  wall = { edge = "right", blocks_walking = false, blocks_shots = false },
  look = { cell = { 0, 9 } },
}

prototype "curtain_bottom" {
  extends = "any_wall",
  info = { name = "Curtain", description = "It hides what is behind it, and stops nothing." },
  wall = { edge = "bottom", blocks_walking = false, blocks_shots = false },
  look = { cell = { 1, 9 } },
}

prototype "window_right" {
  extends = "any_wall",
  info = { name = "Crystal window", description = "Only sight passes." },
  wall = { edge = "right", blocks_sight = false },
  look = { cell = { 0, 10 } },
}

prototype "window_bottom" {
  extends = "any_wall",
  info = { name = "Crystal window", description = "Only sight passes." },
  wall = { edge = "bottom", blocks_sight = false },
  look = { cell = { 1, 10 } },
}
