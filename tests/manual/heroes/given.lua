trait "heroes_unique" {}
patch "rts:footman" { heroes_unique = {} }

-- selene: allow(unscoped_variables, unused_variable)
function has_hero(player)
  for _, hero in ipairs(world.all "heroes_unique") do
    if hero.owner == player then return true end
  end
  return false
end
