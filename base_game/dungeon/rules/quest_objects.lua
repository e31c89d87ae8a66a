-- The kinds of object that frame a game: campaigns, levels and teams.

trait "side" {
  doc = "A team. Every team is hostile to every other.",
  config = {
    members = field.list {
      of = field.prototype { with = "creature" },
      doc = "Who arrives on the first level.",
    },
    bank = field.integer { 0, min = 0, doc = "Coins at the start." },
    native = field.boolean {
      false,
      doc = "It lives here: it owns the map's creatures, knows where the traps are, and has no quest.",
    },
  },
}

trait "level" {
  doc = "One map and its quest. Its `info.description` is the introduction.",
  config = {
    map = field.reference { kind = "map", doc = "The map. Its triggers say where teams arrive and leave." },
    generator = field.prototype { with = "generator", doc = "Makes a map from the seed, if there is none." },
    peaceful = field.boolean { false, doc = "No dice are rolled for movement, and it has no limit." },
    wanderer = field.prototype { with = "creature", doc = "The wandering monster." },
    reward = field.integer { 0, min = 0, doc = "Coins for the team that wins." },
    need = field.choice { "all", of = { "all", "any" }, doc = "How many of the goals win the level." },
    twists = field.list {
      doc = "Ways in which its monsters may differ from the map. The seed picks one. Those near an arrival never do.",
      of = field.record {
        doc = "One twist.",
        fields = {
          rumour = field.text { "", doc = "What players are told of it, in the town before and on arriving." },
          perks = field.list { of = field.prototype { with = "condition" }, doc = "What every monster gains." },
          swaps = field.list {
            doc = "Monsters that are replaced.",
            of = field.record {
              doc = "One change.",
              fields = {
                what = field.prototype { with = "creature", required = true, doc = "Who is replaced." },
                by = field.list {
                  of = field.prototype { with = "creature" },
                  doc = "Who stand there instead.",
                },
                most = field.integer { 99, min = 1, doc = "How many are replaced, at most." },
              },
            },
          },
        },
      },
    },
    finds = field.list {
      of = field.prototype { with = "equipment" },
      doc = "Where furniture holds one of these, the seed picks any of them.",
    },
    traps = field.list {
      of = field.prototype { with = "trigger" },
      doc = "Where one of these lies on open floor, the seed picks any of them, and moves it up to two steps.",
    },
    goals = field.list {
      doc = "The victory conditions.",
      of = field.record {
        doc = "One victory condition.",
        fields = {
          goal = field.choice {
            "leave",
            of = { "leave", "kill", "hold", "reach", "survive" },
            doc = "Leave by an exit, kill, hold an item, reach a tile, or survive some rounds.",
          },
          text = field.text { "Leave by the stairs", doc = "How the goal is shown." },
          keyword = field.text { "", doc = "`kill`: every enemy with this keyword; with none, every enemy." },
          item = field.prototype { with = "equipment", doc = "`hold`: the item." },
          x = field.integer { 0, min = 0, doc = "`reach`: the column of the tile." },
          y = field.integer { 0, min = 0, doc = "`reach`: the row of the tile." },
          rounds = field.integer { 1, min = 1, doc = "`survive`: how many whole rounds." },
        },
      },
    },
  },
}

trait "campaign" {
  doc = "A whole game: who plays, which levels, and by which options.",
  config = {
    players = field.integer { 4, min = 1, max = 8, doc = "The most people who can play." },
    teams = field.list {
      of = field.prototype { with = "side" },
      doc = "The teams, in order of play, from team 1.",
    },
    levels = field.list { of = field.prototype { with = "level" }, doc = "The levels, in order." },
    endless = field.boolean { false, doc = "The last level repeats for ever." },
    interludes = field.list {
      doc = "Levels that come between the others. The first that is due is played.",
      of = field.record {
        doc = "One interlude.",
        fields = {
          level = field.prototype { with = "level", required = true, doc = "The level, such as a town." },
          every = field.integer {
            1,
            min = 1,
            doc = "It follows each level whose number is a multiple of this.",
          },
        },
      },
    },
    perks = field.list {
      of = field.prototype { with = "condition" },
      doc = "After a level, each survivor may choose one of three of these, to keep.",
    },
    hire = field.integer {
      0,
      min = 0,
      doc = "Coins to replace a fallen member, on a peaceful level. At 0 the dead stay dead.",
    },
    spares = field.boolean { false, doc = "Creatures may carry spare gear, and equip by an action." },
    sight = field.choice { "team", of = { "team", "player", "creature" }, doc = "Who shares fog and memory." },
    sack = field.prototype {
      "dungeon:sack",
      with = "furniture",
      doc = "What holds the things that are dropped.",
    },
  },
}

---@param with string
---@param doc string
---@return table
local function stock(with, doc)
  return field.list {
    doc = doc,
    of = field.record {
      doc = "One choice.",
      fields = {
        what = field.prototype { with = with, required = true, doc = "The object." },
        from = field.integer { 1, min = 1, doc = "The first level on which it appears." },
        cost = field.integer { 1, min = 1, doc = "How much of a room's danger it takes up." },
      },
    },
  }
end

trait "generator" {
  doc = "Makes maps from the seed: a block of chambers that grows with the level's number.",
  config = {
    chambers = field.integer { 6, min = 2, doc = "Chambers on the first level. Each level adds one." },
    most_chambers = field.integer { 14, min = 2, max = 30, doc = "Chambers on the largest level." },
    danger = field.number {
      1.5,
      min = 0,
      doc = "The cost of the monsters in a chamber, before the level's share.",
    },
    danger_per_level = field.number { 0.8, min = 0, doc = "What each level adds to that." },
    floors = stock("floor", "Each chamber has one of these."),
    monsters = stock("creature", "Who lives here."),
    furniture = stock("furniture", "What stands in the chambers."),
    traps = stock("trigger", "What is hidden in them."),
    walls = field.list { of = field.prototype { with = "wall" }, doc = "A plain wall for each edge." },
    doors = field.list { of = field.prototype { with = "wall" }, doc = "A door for each edge." },
    secret_doors = field.list { of = field.prototype { with = "wall" }, doc = "A secret door for each edge." },
    arrival = field.prototype { with = "trigger", doc = "Where teams arrive." },
    exit = field.prototype { with = "trigger", doc = "Where they leave." },
  },
}
