-- The kinds of object that take a place on a tile. Each also has core's `info`, and may have `tags` for keywords.
local fields = require "dungeon.rules.fields"

trait "floor" { doc = "Ground to stand on. A tile with none is solid rock." }

trait "wall" {
  doc = "Stands on an edge between two tiles. A door is a wall that turns into another.",
  config = {
    edge = field.choice { "right", of = { "right", "bottom" }, doc = "Which edge of its tile it stands on." },
    blocks_walking = field.boolean { true, doc = "Nothing steps or strikes across it." },
    blocks_sight = field.boolean { true, doc = "Nothing is seen through it." },
    blocks_shots = field.boolean { true, doc = "Nothing is shot through it." },
    hidden = field.boolean { false, doc = "Unknown until it is searched for." },
    disguise = field.prototype { with = "wall", doc = "What it looks like while it is hidden." },
    door = field.boolean { false, doc = "Monsters that open doors expect to get through by working it." },
    opens_from_inside = field.boolean {
      false,
      doc = "From the side that it shuts off from the stairs, working it takes no item.",
    },
    on_use = fields.event "What happens when it is worked.",
  },
}

trait "trigger" {
  doc = "Lies on a tile and answers those who step on it or work it.",
  config = {
    roles = field.list {
      of = field.choice { "trap", of = { "arrival", "exit", "trap", "reveal" } },
      doc = "Teams arrive here; leave here; routes avoid it; stepping on it reveals the map.",
    },
    teams = field.list {
      of = field.integer { 1, min = 1 },
      doc = "The numbers of the teams that set it off. With none, every team but the natives.",
    },
    hidden = field.boolean { false, doc = "Unknown until it is searched for." },
    disarmable = field.boolean { true, doc = "Whether, as a trap, it can be disarmed." },
    on_enter = fields.event "What happens when a creature steps on it, or opens the furniture above it.",
    on_leave = fields.event "What happens when a creature steps off it.",
    on_use = fields.event "What happens when it is worked.",
  },
}

trait "furniture" {
  doc = "Covers the footprint of its `body`, and keeps its contents in its `pack`.",
  config = {
    blocks_walking = field.boolean { true, doc = "Nothing steps on it." },
    blocks_sight = field.boolean { false, doc = "Nothing is seen or shot past it." },
    searchable = field.boolean { true, doc = "It can be searched, once." },
    draws = field.boolean { true, doc = "Searching it draws a treasure card, unless one is placed by hand." },
    treasure = field.prototype { with = "treasure", doc = "A treasure placed by hand." },
    loose = field.boolean { false, doc = "Like a sack: it needs no search, and goes when it is empty." },
    on_use = fields.event "What happens when it is worked. Furniture with this is not searched.",
  },
  state = { searched = false },
}

trait "pack" {
  doc = "Holds the equipment of a creature or a piece of furniture.",
  config = { contents = fields.items "What it starts with." },
  state = { stacks = {} },
}

trait "creature" {
  doc = "Takes turns. Heroes, monsters and merchants differ only in these values. Its body is its `health`.",
  config = {
    move = field.integer { 0, min = 0, doc = "Tiles a turn, besides those rolled." },
    move_dice = field.integer { 0, min = 0, doc = "Six-sided dice rolled for movement." },
    attack = field.integer { 1, min = 0, doc = "Dice rolled to strike." },
    defence = field.integer { 2, min = 0, doc = "Dice rolled when struck." },
    mind = field.integer { 0, min = 0, doc = "Dice rolled to resist magic." },
    range = field.number {
      1,
      min = 1,
      doc = "How far it strikes: 1 along sides, 1.5 diagonally, more to shoot.",
    },
    blocks = field.integer { 1, min = 0, max = 3, doc = "Faces of a die that block for it." },
    capacity = field.integer { 0, min = 0, doc = "Stacks that it can carry." },
    disarm = field.integer { 0, min = 0, max = 6, doc = "Times in six that it disarms a trap." },
    passes_creatures = field.integer { 0, min = 0, doc = "Above 0, it walks through enemies." },
    passes_rock = field.integer { 0, min = 0, doc = "Above 0, it walks through walls, furniture and rock." },
    helpless = field.integer { 0, min = 0, doc = "Above 0, it loses its turns." },
    eyesight = field.integer { 20, min = 1, doc = "How many tiles it sees." },
    controller = field.choice {
      "dungeon",
      of = { "player", "dungeon", "nobody" },
      doc = "Who takes its turns. With nobody, it joins no team.",
    },
    reveals_map = field.boolean { false, doc = "What it sees lifts the fog." },
    opens_doors = field.boolean { false, doc = "It can work doors and levers." },
    can_leave = field.boolean { false, doc = "It can take an exit, and goes on to the next level." },
    merchant = field.boolean { false, doc = "It sells its wares, and buys at half price." },
    wares = field.list { of = field.prototype { with = "equipment" }, doc = "What it sells." },
    scarce = field.list {
      of = field.prototype { with = "equipment" },
      doc = "Of these wares, the seed leaves half out of stock on each visit.",
    },
    schools = field.list { of = field.text {}, doc = "It knows every spell of these schools." },
    spells = field.list { of = field.prototype { with = "spell" }, doc = "Further spells that it knows." },
    conditions = field.list {
      of = field.prototype { with = "condition" },
      doc = "Its abilities, which never end.",
    },
    refuses = field.list { of = field.text {}, doc = "Keywords of gear that it cannot wear." },
    on_death = fields.event "What happens as it dies.",
  },
  state = {
    awake = false,
    borne = {}, -- passing conditions, as { condition, used }
    changes = {}, -- figure -> what events have added to it for good
    spent = {}, -- the spells and abilities used on this level
    played = 0, -- the last round in which it had its turn
    fog = 0, -- whose memory it shares; 0 for none
    rolled = false, -- its movement dice, from the start of its turn to the end
    came_from = false,
    perks = {}, -- the conditions that it has chosen to keep
    offered = {}, -- the perks that it may choose one of
    sold_out = {}, -- the wares that it lacks on this visit
    enlisted = false, -- its prototype, team and owner, and whether it was away, when the rules last looked
  },
}
