local kept = progress { catches = 0, seen = {}, prize = field.prototype {} }
local saved = state { bait = 1 }

local tamper

award "catch" {
  args = { fish = field.any {} },
  apply = function(progress, args)
    progress.catches, progress.seen[args.fish] = progress.catches + 1, true
    if tamper then tamper(progress) end
  end,
}

test("an award changes the match's copy at once, and a new match starts from what it is given", function(t)
  local carp = prototypes.get "carp"
  earn("catch", { fish = carp })
  t:equal({ kept.catches, kept.seen[carp] }, { 1, true })
  t:start { progress = t:progress() }
  t:equal({ kept.catches, kept.seen[carp] }, { 1, true })
  t:start()
  t:equal({ kept.catches, kept.seen }, { 0, {} })
end)

test("nothing but an award changes progress", function(t)
  t:fails(function()
    kept.catches = 1
  end, "only an award")
  t:fails(function()
    kept.seen.pike = true
  end, "cannot change")
  t:fails(function()
    return kept.catchs
  end, 'did you mean "catches"')
end)

test("an award that looks at the match, or leaves what does not fit, changes nothing", function(t)
  local function refused(words, wrong)
    tamper = wrong
    t:fails(function()
      earn("catch", { fish = "pike" })
    end, words)
    tamper = nil
    t:equal({ kept.catches, saved.bait }, { 0, 1 })
  end
  refused("sees nothing of the match", world.tick)
  refused("not allowed", function()
    return math.random()
  end)
  refused("sees nothing of the match", function()
    return saved.bait
  end)
  refused("must be a number", function(progress)
    progress.catches = "many"
  end)
  refused("cannot be kept", function(progress)
    progress.seen.how = print
  end)
  t:fails(function()
    earn("catch", { fish = world.spawn "carp" })
  end, "cannot be kept")
end)
