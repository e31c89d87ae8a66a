-- Each level's map, story and goals, and what the seed may change in it.

map "cellars" { file = "maps/cellars.json" }
map "gaol" { file = "maps/gaol.json" }
map "barrow" { file = "maps/barrow.json" }
map "garrison" { file = "maps/garrison.json" }
map "hollow_throne" { file = "maps/hollow_throne.json" }
map "town" { file = "maps/town.json" }
map "idol_shrine" { file = "maps/idol_shrine.json" }
map "chapel" { file = "maps/chapel.json" }

-- New levels extend this, and the editor plays a bare map as it.
prototype "any_level" {
  abstract = true,
  info = { name = "Playtest" },
  level = { goals = { { goal = "leave" } } },
}

prototype "cellars" {
  info = {
    name = "The Goblin Cellars",
    description = "Goblins have broken into the cellars of Marrowgate, fleeing something further down. The town will pay for their chief, Snagtooth.",
  },
  level = {
    map = "cellars",
    wanderer = "goblin",
    reward = 200,
    goals = { { goal = "kill", keyword = "chief", text = "Kill Snagtooth" }, { goal = "leave" } },
    traps = { "pit", "spear_trap" },
    finds = { "helmet", "shield", "staff", "short_sword", "tools" },
    twists = {
      {
        rumour = "The goblins have raided a fletcher's.",
        swaps = { { what = "goblin", by = { "goblin_archer", "goblin_archer" }, most = 3 } },
      },
      {
        rumour = "Orcs have come to take the cellars for themselves.",
        swaps = { { what = "goblin", by = { "orc" }, most = 3 } },
      },
      {
        rumour = "A shaman has Snagtooth's ear.",
        swaps = { { what = "orc", by = { "orc_shaman", "goblin" }, most = 2 } },
      },
    },
  },
}

prototype "gaol" {
  info = {
    name = "The Drowned Gaol",
    description = "The goblins were running from a dead king. Only the silver bell opens the barrow of his line, and the orcs of the old gaol have it under lock and key.",
  },
  level = {
    map = "gaol",
    wanderer = "orc",
    reward = 300,
    goals = { { goal = "hold", item = "silver_bell", text = "Find the silver bell" }, { goal = "leave" } },
    traps = { "pit", "spear_trap", "alarm" },
    finds = { "shield", "helmet", "broadsword", "long_sword", "tools" },
    twists = {
      {
        rumour = "The water has risen, and things with long arms swim in it.",
        perks = { "long_arm" },
        swaps = { { what = "orc", by = { "bog_fiend" }, most = 4 } },
      },
      {
        rumour = "Cultists have sung the whole gaol into a frenzy.",
        perks = { "frenzied" },
        swaps = { { what = "orc", by = { "cultist" }, most = 2 } },
      },
      {
        rumour = "A black knight is drilling the gaolers with throwing knives.",
        perks = { "knives" },
        swaps = {
          { what = "orc", by = { "black_knight" }, most = 1 },
          { what = "goblin", by = { "orc" }, most = 2 },
        },
      },
    },
  },
}

prototype "barrow" {
  info = {
    name = "The Barrow of Kings",
    description = "The bell rings and the barrow opens. A seal in its deepest tomb wards Morvane's throne. The builders loved traps and false walls, so look before you tread.",
  },
  level = {
    map = "barrow",
    wanderer = "zombie",
    reward = 350,
    goals = { { goal = "reach", x = 14, y = 2, text = "Stand on the kings' seal" }, { goal = "leave" } },
    traps = { "pit", "spear_trap", "alarm" },
    finds = { "warding_cloak", "chain_mail", "battle_axe" },
    twists = {
      {
        rumour = "The kings' archers have risen with them, and they are angry.",
        perks = { "frenzied" },
        swaps = { { what = "skeleton", by = { "skeleton_archer" }, most = 5 } },
      },
      {
        rumour = "The embalmed have woken, and they are no longer slow.",
        perks = { "fleet", "frenzied" },
        swaps = {
          { what = "zombie", by = { "mummy" }, most = 4 },
          { what = "skeleton", by = { "mummy" }, most = 2 },
        },
      },
      {
        rumour = "Grave robbers in black armour went in, and their knives went with them.",
        perks = { "knives" },
        swaps = { { what = "skeleton", by = { "black_knight" }, most = 3 } },
      },
    },
  },
}

prototype "garrison" {
  info = {
    name = "The Black Garrison",
    description = "Morvane's sworn knights still keep his gate, with archers behind the bars. Two gargoyles hold the last stair shut while they live.",
  },
  level = {
    map = "garrison",
    wanderer = "orc",
    reward = 450,
    goals = { { goal = "kill", keyword = "warden", text = "Destroy both gargoyles" }, { goal = "leave" } },
    traps = { "pit", "spear_trap", "alarm" },
    finds = { "crossbow", "chain_mail", "battle_axe", "long_sword", "warding_cloak" },
    twists = {
      {
        rumour = "Orc levies have joined the garrison, with pikes and a grudge.",
        perks = { "long_arm" },
        swaps = { { what = "orc", by = { "orc", "orc" }, most = 3 } },
      },
      {
        rumour = "Morvane's priests have blessed every blade at the gate.",
        perks = { "frenzied" },
        swaps = { { what = "orc", by = { "cultist", "orc_shaman" }, most = 2 } },
      },
      {
        rumour = "The dead stand watch beside the knights, and care nothing for wounds.",
        perks = { "reckless" },
        swaps = { { what = "orc", by = { "mummy", "skeleton_archer" }, most = 3 } },
      },
    },
  },
}

prototype "hollow_throne" {
  info = {
    name = "The Hollow Throne",
    description = "Morvane sits where he has sat for three hundred years, under a crown with nothing in it. When he falls, his dead fall with him.",
  },
  level = {
    map = "hollow_throne",
    wanderer = "mummy",
    goals = { { goal = "kill", keyword = "king", text = "Destroy Morvane" } },
    traps = { "pit", "spear_trap", "alarm" },
    twists = {
      {
        rumour = "The king has called in his knights, and they fight like madmen.",
        perks = { "reckless" },
        swaps = { { what = "mummy", by = { "black_knight" }, most = 2 } },
      },
      {
        rumour = "The court is full of the hungry dead, who reach from every side.",
        perks = { "long_arm" },
        swaps = { { what = "skeleton", by = { "zombie", "skeleton_archer" }, most = 2 } },
      },
      {
        rumour = "The king's choir sings day and night, and his court is in a frenzy.",
        perks = { "frenzied" },
        swaps = {
          { what = "bog_fiend", by = { "cultist" }, most = 2 },
          { what = "skeleton", by = { "orc_shaman" }, most = 2 },
        },
      },
    },
  },
}

prototype "town" {
  info = {
    name = "Marrowgate",
    description = "The survivors rest, and the bank holds their coins. Walk each of them up to the merchants, then take the road.",
  },
  level = { map = "town", peaceful = true, goals = { { goal = "leave", text = "Take the road east" } } },
}

prototype "idol_shrine" {
  info = {
    name = "The Jade Idol",
    description = "Two companies took the same purse for the same idol. Bring it out by your own stairs, whoever has to be robbed.",
  },
  level = {
    map = "idol_shrine",
    wanderer = "skeleton",
    goals = {
      { goal = "hold", item = "jade_idol", text = "Hold the jade idol" },
      { goal = "leave", text = "Leave by your own stairs" },
    },
  },
}

-- Its story is in triggers/chapel.lua.
prototype "chapel" {
  info = {
    name = "The Abbot's Wake",
    description = "The abbot was buried on Monday, and has preached every night since. His sexton would like some sleep.",
  },
  level = {
    map = "chapel",
    wanderer = "skeleton",
    goals = { { goal = "kill", keyword = "abbot", text = "Lay the abbot to rest" }, { goal = "leave" } },
  },
}

prototype "depths" {
  info = {
    name = "The Endless Stair",
    description = "Each level is larger and worse than the last. Find the stairs.",
  },
  level = { generator = "chambers", wanderer = "orc", reward = 100, goals = { { goal = "leave" } } },
}

prototype "chambers" {
  info = { name = "Chambers" },
  generator = {
    floors = {
      { what = "flagstones" },
      { what = "bricks" },
      { what = "moss" },
      { what = "planks" },
      { what = "sand", from = 2 },
      { what = "crypt", from = 3 },
      { what = "marble", from = 4 },
    },
    monsters = {
      { what = "goblin" },
      { what = "goblin_archer" },
      { what = "skeleton" },
      { what = "orc", cost = 2 },
      { what = "zombie", from = 2, cost = 2 },
      { what = "skeleton_archer", from = 2, cost = 2 },
      { what = "orc_shaman", from = 2, cost = 3 },
      { what = "bog_fiend", from = 3, cost = 3 },
      { what = "cultist", from = 3, cost = 3 },
      { what = "mummy", from = 4, cost = 4 },
      { what = "black_knight", from = 5, cost = 5 },
      { what = "gargoyle", from = 6, cost = 6 },
    },
    furniture = {
      { what = "chest", cost = 2 },
      { what = "barrel" },
      { what = "crate" },
      { what = "brazier" },
      { what = "bookcase" },
      { what = "bench" },
      { what = "statue" },
      { what = "fountain" },
      { what = "tomb", from = 3 },
    },
    traps = {
      { what = "pit" },
      { what = "spear_trap" },
      { what = "alarm", from = 2 },
      { what = "falling_block", from = 3 },
    },
    walls = { "wall_right", "wall_bottom" },
    doors = { "door_right", "door_bottom" },
    secret_doors = { "secret_door_right", "secret_door_bottom" },
    arrival = "arrival",
    exit = "exit",
  },
}
