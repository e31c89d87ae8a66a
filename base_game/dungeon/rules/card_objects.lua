-- The kinds of object that are held, cast or drawn, and never spawned.
local fields = require "dungeon.rules.fields"

trait "equipment" {
  doc = "Lies in a creature's pack or in furniture.",
  config = {
    stack = field.integer { 1, min = 1, doc = "How many take up one place in a pack." },
    slots = field.list { of = field.text {}, doc = "The parts of the body that it takes up when worn." },
    price = field.integer { 0, min = 0, doc = "What a merchant asks. At 0 it cannot be sold." },
    currency = field.boolean { false, doc = "It goes to the team's bank, at its price, on leaving." },
    passives = fields.passives "What it changes while worn, or while carried if it has no slots.",
    on_use = fields.event "What happens when it is used.",
    consumed = field.boolean { true, doc = "Using it uses one up." },
    free = field.boolean { false, doc = "Using it does not take the turn's action." },
  },
}

trait "spell" {
  doc = "Cast once a level, as the turn's action.",
  config = {
    school = field.text { "", doc = "Creatures know whole schools." },
    colour = field.colour { "white", doc = "The colour of its light." },
    on_use = fields.event "What happens when it is cast.",
  },
}

trait "condition" {
  doc = "Something that a creature bears for a while, or an ability that it always has.",
  config = {
    passives = fields.passives "What it changes while borne.",
    on_use = fields.event "What its bearer can do, once a level, as the turn's action.",
    on_turn = fields.event "What happens as each turn of its bearer starts.",
    ends = field.choice {
      "level",
      of = { "level", "turn", "move", "step", "attack", "hurt", "resisted" },
      doc = "It ends with the level, the bearer's turn, its next move or step, its next blow or wound, "
        .. "or when its mind blocks at the start of a turn.",
    },
  },
}

trait "treasure" {
  doc = "A card that is found by searching furniture.",
  config = {
    weight = field.integer { 0, min = 0, doc = "Copies in the deck. At 0 it is only placed by hand." },
    returns = field.boolean { false, doc = "It goes back in the deck when drawn." },
    gives = fields.items "The equipment found.",
    event = fields.event "What else happens.",
  },
}

trait "effect" {
  doc = "Something that an event can do. Mods add their own.",
  config = {
    uses = field.list { of = field.text {}, doc = "The values of an effect that it reads, for forms." },
    needs = field.text { "", doc = "The trait that a target must have to be affected." },
    what = field.text {
      "",
      doc = "The trait that `what` must have; `*` for any object. Empty if it is optional.",
    },
    run = field.callback {
      required = true,
      doc = "function(target, effect, context). Returns `skip` to spare this target the rest, or `stop` to end the event.",
    },
  },
}
