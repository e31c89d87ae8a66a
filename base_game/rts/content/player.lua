prototype "player" {
  commander = {},
  purse = { gold = 2000, wood = 1000 },
  supply = {},
  learning = {},
  journal = {},
  tally = {},
  history = {},
}
