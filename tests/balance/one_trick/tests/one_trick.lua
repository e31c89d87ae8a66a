local SEEDS, TICKS = 12, 9000

for _, role in ipairs { "infantry", "archer", "cavalry", "siege", "caster", "flyer" } do
  test(role .. " alone beats the hard bot at most one time in four", function(t)
    local wins, unfinished = {}, 0
    for seed = 1, SEEDS do
      local faction = seed % 2 == 1 and "rts:kingdom" or "rts:horde"
      t:start {
        seed = seed,
        setup = { difficulty = "rts:hard", faction_1 = faction, ["one_trick.role"] = role },
      }
      t:ticks(TICKS)
      if not world.outcome() then unfinished = unfinished + 1 end
      if world.outcome() and world.outcome().seat == 1 then wins[#wins + 1] = seed end
    end
    print(
      ("%s: wins %d of %d (seeds %s), %d unfinished"):format(
        role,
        #wins,
        SEEDS,
        table.concat(wins, " "),
        unfinished
      )
    )
    t:ok(#wins <= SEEDS / 4)
  end)
end
