ruby = { $count ->
    [one] a ruby
   *[other] { $count } rubies
}
found = { $who } finds { $what }.
