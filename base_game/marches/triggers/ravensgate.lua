script "siege_walls" {
  map = "ravensgate",
  doc = "One wall after the other.",
  run = function()
    if holds "remembered" { deed = "granary_burnt" } then act "core:remove" { who = "reserve" } end
    wait_for(
      act "core:brief" {
        who = "maren",
        title = "Ravensgate",
        text = "One beacon is left between us and the King, and it stands in the Margrave's own yard, behind two walls.\n\nHis hired army is rowing up the river, and will be here in half an hour. After that he can tell the King whatever story he likes.\n\nAll the Marches have come: Harrow, Stonebridge, and the oarsmen of Gull Isle. I have never laid a siege. Odo says that it is mostly carpentry.",
      },
      "briefing"
    )
    act "core:timer" { timer = "river", text = "The hired army lands", seconds = 1800 }
    act "core:reveal" { at = "outer_gate", radius = 8, seconds = 15 }
    act "core:look" { at = "outer_gate" }
    wait_for(
      act "core:say" {
        who = "corvin",
        text = "A toll clerk's daughter, with a borrowed title and some farmers. I have been besieged by better, Mistress Ashby. They are in the moat.",
      },
      "daughter"
    )
    wait_for(
      act "core:say" {
        who = "odo",
        text = "He has no moat. But he does have towers, and ballistas outrange those. Let us build a few before we knock.",
      },
      "moat"
    )
    act "core:look" { at = "hall" }
    if holds "remembered" { deed = "granary_burnt" } then
      act "core:say" {
        who = "odo",
        text = "Half of his garrison has ridden off to look for oats. That granary was well burnt.",
      }
    end
    act "core:objective" { objective = "outer", text = "Break into the bailey", at = "outer_gate" }
    act "core:hint" {
      text = "The Stable builds ballistas. Keep soldiers in front of them, and some at home against sorties.",
    }
    wait_until(function()
      return holds "core:inside" { kind = "rts:any_unit", team = 1, region = "bailey" }
          and not holds "core:alive" { who = "outer_gate", at_least = 3 }
        or holds "core:inside" { who = "maren", region = "bailey" }
    end, "bailey")
    act "core:complete" { objective = "outer" }
    act "core:hint" {}
    act "core:spawn" { what = "rts:knight", count = 4, at = "muster", seat = 3, name = "counter" }
    act "core:spawn" { what = "rts:gryphon", count = 3, at = "steps", seat = 3, name = "counter" }
    act "rts:send" { who = "counter", to = "outer_gate" }
    act "core:reveal" { at = "inner_gate", radius = 7 }
    act "core:objective" { objective = "inner", text = "Break into the inner ward", at = "inner_gate" }
    act "core:say" {
      who = "corvin",
      text = "It was only the outer wall. I never cared for it. Loose the gryphons!",
    }
    wait_until(function()
      return holds "core:inside" { team = 1, region = "ward" }
          and not holds "core:alive" { who = "inner_gate", at_least = 3 }
        or holds "core:inside" { who = "maren", region = "ward" }
    end, "ward")
    act "core:complete" { objective = "inner" }
    if holds "core:alive" { who = "keep" } then
      act "core:objective" { objective = "keep", text = "Bring down the keep", at = "keep" }
    end
  end,
}

script "siege_margrave" {
  map = "ravensgate",
  doc = "He comes out when there is nothing left to hide in.",
  run = function()
    wait_until(function()
      return not holds "core:alive" { who = "keep" }
    end, "keep")
    act "core:complete" { objective = "outer" }
    act "core:complete" { objective = "inner" }
    act "core:complete" { objective = "keep" }
    act "core:shake" { seconds = 2 }
    act "sky" { to = "#9888b0", seconds = 30 }
    act "core:spawn" { what = "corvin", at = "steps", seat = 3, name = "corvin" }
    act "core:spawn" { what = "rts:knight", count = 3, at = "steps", seat = 3 }
    act "core:objective" { objective = "corvin", text = "Defeat the Margrave", at = "corvin" }
    act "core:say" {
      who = "corvin",
      text = "Twenty years I kept this border, and the King could not remember my name! He would have remembered the man who saved it!",
    }
    wait_until(function()
      return holds "core:hurt" { who = "corvin", percent = 10 }
    end, "beaten")
    act "core:stop_timer" { timer = "river" }
    act "surrender" {}
    act "core:complete" { objective = "corvin" }
    act "core:look" { at = "corvin" }
    local fate = wait_for(
      act "core:ask" {
        who = "odo",
        text = "He yields, Warden. Gharra would like him, and so will the King. Who is to have him?",
        choices = { "The King's judges", "Gharra" },
      },
      "fate"
    )
    if fate == 1 then
      wait_for(
        act "core:say" {
          who = "gharra",
          text = "Judges. Hm. If they are slow about it, I know the way here now.",
        },
        "judges"
      )
    else
      wait_for(
        act "core:say" {
          who = "gharra",
          text = "He will carry my son's firewood until he is old. It is a long way, and all uphill.",
        },
        "firewood"
      )
    end
    act "light" { who = "beacon" }
    act "core:look" { at = "beacon" }
    wait_for(
      act "core:say" {
        who = "wick",
        text = "That is the last of the ember. No, wait: look south. Another fire. And another behind it. Oh, they are all going up!",
      },
      "ember"
    )
    wait_for(
      act "core:say" {
        who = "maren",
        text = "Then the King knows. Somebody find Brother Wick a new pot. We are keeping them lit from now on.",
      },
      "somebody"
    )
    act "core:win" { text = "The beacons burn from Harrow to the King's own hill. The Marches are safe." }
  end,
}

script "siege_sorties" {
  map = "ravensgate",
  doc = "The garrison rides out for as long as it has a barracks or a stable, and in greater force as time goes on.",
  run = function()
    wait(world.ticks(90), "first")
    act "core:objective" {
      objective = "sorties",
      text = "End the sorties: destroy the barracks and the stable",
      optional = true,
    }
    for _ = 1, 20 do
      if holds "core:alive" { who = "barracks" } then
        act "core:spawn" { what = "rts:footman", count = 3, at = "sally", seat = 3, name = "sortie" }
        act "core:spawn" { what = "rts:archer", count = 2, at = "sally", seat = 3, name = "sortie" }
      end
      if
        holds "core:alive" { who = "stables" } and holds "core:variable" { variable = "sorties", value = 2 }
      then
        act "core:spawn" { what = "rts:knight", count = 3, at = "sally", seat = 3, name = "sortie" }
      end
      if
        holds "core:alive" { who = "stables" } and holds "core:variable" { variable = "sorties", value = 6 }
      then
        act "core:spawn" { what = "rts:ballista", count = 2, at = "sally", seat = 3, name = "sortie" }
        act "core:spawn" { what = "rts:footman", count = 5, at = "sally", seat = 3, name = "sortie" }
      end
      act "rts:send" { who = "sortie", to = "hall" }
      act "core:add" { variable = "sorties", value = 1 }
      wait(world.ticks(80), "next")
      if holds "core:objective" { objective = "corvin" } then return end
    end
  end,
}

script "siege_garrison" {
  map = "ravensgate",
  doc = "The last of the sorties.",
  run = function()
    wait_until(function()
      return not holds "core:alive" { who = "barracks" }
        and not holds "core:alive" { who = "stables" }
        and holds "core:objective" { objective = "sorties", is = "open" }
    end, "razed")
    act "core:complete" { objective = "sorties" }
  end,
}

script "siege_horde" {
  map = "ravensgate",
  doc = "A debt is paid.",
  run = function()
    wait(world.ticks(150), "march")
    act "core:reveal" { at = "west_road", radius = 6 }
    act "core:spawn" { what = "gharra", at = "west_road", seat = 4, name = "gharra" }
    act "rts:send" { who = "gharra", to = "camp", fight = false }
    local gift = wait_for(
      act "core:ask" {
        who = "gharra",
        text = "You found him in two days, Warden, so I owe you one. I have brought what the Horde can spare. Which will you have?",
        choices = { "Three catapults", "Five raiders" },
      },
      "gift"
    )
    if gift == 1 then
      act "core:spawn" { what = "rts:catapult", count = 3, at = "west_road", seat = 1, name = "gift" }
    else
      act "core:spawn" { what = "rts:raider", count = 5, at = "west_road", seat = 2, name = "gift" }
    end
    act "rts:send" { who = "gift", to = "camp" }
    act "core:say" { who = "tuk", text = "I chose them myself!" }
    act "rts:send" { who = "gharra", to = "west_road", fight = false }
    wait(world.ticks(20), "home")
    act "core:remove" { who = "gharra" }
  end,
}

script "siege_hall" {
  map = "ravensgate",
  doc = "The siege ends with its camp.",
  run = function()
    wait_for(when "core:dies" { who = "hall" }, "hall")
    act "core:lose" { text = "The camp has been overrun, and the siege is broken." }
  end,
}

script "siege_river" {
  map = "ravensgate",
  doc = "Half an hour.",
  run = function()
    wait_for(when "core:timer_ends" { timer = "river" }, "river")
    act "core:lose" { text = "The hired army has landed, and the Margrave will tell the story his way." }
  end,
}
