prototype "rusher" {
  info = { name = "Rusher", description = "Attacks early and often." },
  personality = {
    economy = 0.3,
    army = 0.9,
    expansion = 0.3,
    defence = 0.4,
    scouting = 0.5,
    aggression = 0.9,
    technology = 0.1,
  },
}

prototype "balanced" {
  info = { name = "Balanced", description = "A little of everything." },
  personality = {
    economy = 0.7,
    army = 0.5,
    expansion = 0.7,
    defence = 0.7,
    scouting = 0.5,
    aggression = 0.3,
    technology = 0.6,
  },
}

prototype "turtle" {
  info = { name = "Turtle", description = "Waits behind towers for a great army." },
  personality = {
    economy = 0.6,
    army = 0.4,
    expansion = 0.5,
    defence = 0.9,
    scouting = 0.4,
    aggression = 0.1,
    technology = 0.5,
  },
}

prototype "boomer" {
  info = { name = "Boomer", description = "Grows rich, then buys the best." },
  personality = {
    economy = 0.9,
    army = 0.3,
    expansion = 0.8,
    defence = 0.5,
    scouting = 0.4,
    aggression = 0.2,
    technology = 0.9,
  },
}
