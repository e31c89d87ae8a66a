language-name = Polski
ruby = { $count ->
    [one] rubin
    [few] { $count } rubiny
   *[many] { $count } rubinów
}
found = { $who } znajduje { $what }.
