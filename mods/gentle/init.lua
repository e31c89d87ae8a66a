patch "tower:spire" { piece = { cost = 2 } }
patch "tower:gold_mine" { mine = { gold = scale(1.5) } }

-- This reaches other mods' enemies too, whichever mod loads first.
patch_all("enemy", function(enemy)
  return enemy.health and enemy.health.max > 1 and { health = { max = scale(0.75) } } or nil
end)
