script "bridge_attacks" {
  map = "stonebridge",
  doc = "Five attacks, and then the warchief herself.",
  run = function()
    act "light" { who = "beacon" }
    act "sky" { to = "#e0b0a0", seconds = 500 }
    wait_for(
      act "core:brief" {
        who = "odo",
        title = "Stonebridge",
        text = "The beacon is lit, and Ravensgate can see it from its own bedroom windows. The Margrave is bound by oath to come, with every lance that he has.\n\nUntil he does, we have one wall, three gates, and the whole Horde outside.\n\nThe gates shut by themselves when an enemy is near. Put archers behind them, keep the workers digging, and mend what is broken between attacks.",
      },
      "briefing"
    )
    act "core:objective" { objective = "hall", text = "The Town Hall must stand" }
    act "core:hint" {
      text = "The Lumber Mill trains archers, who shoot over walls. Workers repair, and build towers.",
    }
    if holds "remembered" { deed = "harrow_saved" } then
      act "core:spawn" { what = "rts:archer", count = 3, at = "square", seat = 1 }
      act "core:say" {
        who = "wick",
        text = "Harrow's people have not forgotten the road, Warden. Three of them have brought their hunting bows.",
      }
    end
    act "core:timer" { timer = "wave", text = "The next attack", seconds = 70 }
    act "core:objective" {
      objective = "hold",
      text = "Hold the town: they come by the north gate",
      at = "north_yard",
    }
    act "core:say" { who = "odo", text = "Dust on the north road. They will try that gate first." }
    wait_for(when "core:timer_ends" { timer = "wave" }, "wave_1")
    act "core:spawn" { what = "rts:grunt", count = 5, at = "north_road", seat = 3, name = "north_host" }
    act "core:reveal" { at = "north_road", radius = 6, seconds = 8 }
    act "core:signal" { signal = "north" }
    for _ = 1, 12 do
      wait(world.ticks(5), "after_1")
      if not holds "core:alive" { who = "horde" } then break end
    end
    act "core:hint" {}
    act "core:timer" { timer = "wave", text = "The next attack", seconds = 50 }
    act "core:objective" {
      objective = "hold",
      text = "Hold the town: they come by the west gate",
      at = "west_yard",
    }
    act "core:say" { who = "maren", text = "They are shouting that name again. Tuk. Who is Tuk?" }
    wait_for(when "core:timer_ends" { timer = "wave" }, "wave_2")
    act "core:spawn" { what = "rts:grunt", count = 5, at = "west_road", seat = 3, name = "west_host" }
    act "core:spawn" { what = "rts:axethrower", count = 3, at = "west_road", seat = 3, name = "west_host" }
    act "core:reveal" { at = "west_road", radius = 6, seconds = 8 }
    act "core:signal" { signal = "west" }
    for _ = 1, 12 do
      wait(world.ticks(5), "after_2")
      if not holds "core:alive" { who = "horde" } then break end
    end
    act "core:timer" { timer = "wave", text = "The next attack", seconds = 55 }
    act "core:objective" {
      objective = "hold",
      text = "Hold the town: they come by the east gate",
      at = "east_yard",
    }
    wait_for(when "core:timer_ends" { timer = "wave" }, "wave_3")
    act "core:spawn" { what = "rts:grunt", count = 4, at = "east_road", seat = 3, name = "east_host" }
    act "core:spawn" { what = "rts:raider", count = 3, at = "east_road", seat = 3, name = "east_host" }
    act "core:spawn" { what = "rts:axethrower", count = 3, at = "east_road", seat = 3, name = "east_host" }
    act "core:reveal" { at = "east_road", radius = 6, seconds = 8 }
    act "core:signal" { signal = "east" }
    for _ = 1, 12 do
      wait(world.ticks(5), "after_3")
      if not holds "core:alive" { who = "horde" } then break end
    end
    act "core:say" {
      who = "wick",
      text = "A rider from Ravensgate! He has thrown a letter over the wall and ridden off rather fast.",
    }
    wait_for(
      act "core:say" {
        who = "corvin",
        text = "To the so-called Warden. There is no invasion. You will put out that fire, which alarms people, and hand over the monk who lit it.",
      },
      "called"
    )
    wait_for(
      act "core:say" { who = "odo", text = "No lances, then. Well, they would only have wanted feeding." },
      "lances"
    )
    act "core:timer" { timer = "wave", text = "The next attack", seconds = 50 }
    act "core:objective" {
      objective = "hold",
      text = "Hold the town: they come by the north gate",
      at = "north_yard",
    }
    act "core:say" {
      who = "odo",
      text = "Catapults this time. They outrange our towers, so someone must go out to them.",
    }
    wait_for(when "core:timer_ends" { timer = "wave" }, "wave_4")
    act "core:spawn" { what = "rts:grunt", count = 8, at = "north_road", seat = 3, name = "north_host" }
    act "core:spawn" { what = "rts:axethrower", count = 3, at = "north_road", seat = 3, name = "north_host" }
    act "core:spawn" { what = "rts:catapult", count = 2, at = "north_road", seat = 3, name = "north_host" }
    act "core:reveal" { at = "north_road", radius = 6, seconds = 8 }
    act "core:signal" { signal = "north" }
    for _ = 1, 12 do
      wait(world.ticks(5), "after_4")
      if not holds "core:alive" { who = "horde" } then break end
    end
    act "core:timer" { timer = "wave", text = "The next attack", seconds = 55 }
    act "core:objective" {
      objective = "hold",
      text = "Hold the town: they come by the west gate",
      at = "west_yard",
    }
    act "core:say" { who = "maren", text = "They are splitting up. Most go west, but watch the east gate too." }
    wait_for(when "core:timer_ends" { timer = "wave" }, "wave_5")
    act "core:spawn" { what = "rts:grunt", count = 9, at = "west_road", seat = 3, name = "west_host" }
    act "core:spawn" { what = "rts:axethrower", count = 4, at = "west_road", seat = 3, name = "west_host" }
    act "core:reveal" { at = "west_road", radius = 6, seconds = 8 }
    act "core:signal" { signal = "west" }
    act "core:spawn" { what = "rts:raider", count = 4, at = "east_road", seat = 3, name = "east_host" }
    act "core:reveal" { at = "east_road", radius = 6, seconds = 8 }
    act "core:signal" { signal = "east" }
    for _ = 1, 12 do
      wait(world.ticks(5), "after_5")
      if not holds "core:alive" { who = "horde" } then break end
    end
    act "core:timer" { timer = "wave", text = "The next attack", seconds = 60 }
    act "core:objective" {
      objective = "hold",
      text = "Hold the town: they come by the north gate",
      at = "north_yard",
    }
    act "core:say" {
      who = "odo",
      text = "That is her banner. All that is left of them, and the warchief in front.",
    }
    wait_for(when "core:timer_ends" { timer = "wave" }, "wave_6")
    act "core:spawn" { what = "rts:grunt", count = 11, at = "north_road", seat = 3, name = "north_host" }
    act "core:spawn" { what = "rts:axethrower", count = 7, at = "north_road", seat = 3, name = "north_host" }
    act "core:spawn" { what = "rts:raider", count = 3, at = "north_road", seat = 3, name = "north_host" }
    act "core:spawn" { what = "rts:catapult", count = 2, at = "north_road", seat = 3, name = "north_host" }
    act "core:reveal" { at = "north_road", radius = 6, seconds = 8 }
    act "core:signal" { signal = "north" }
    act "core:spawn" { what = "gharra", at = "north_road", seat = 3, name = "gharra" }
    act "core:name" { who = "gharra", name = "north_host" }
    act "core:signal" { signal = "north" }
    act "core:objective" { objective = "hold", text = "Hold the town" }
    act "core:complete" { objective = "hold" }
    act "core:objective" { objective = "gharra", text = "Defeat the warchief", at = "gharra" }
    act "core:say" {
      who = "gharra",
      text = "Open your walls, thieves! I will take this town apart stone by stone until I find him!",
    }
    wait_until(function()
      return holds "core:hurt" { who = "gharra", percent = 15 }
    end, "beaten")
    act "surrender" {}
    act "rts:halt" { who = "horde" }
    act "core:complete" { objective = "gharra" }
    act "core:complete" { objective = "hall" }
    act "core:look" { at = "gharra" }
    wait_for(
      act "core:say" {
        who = "gharra",
        text = "Finish it, then. You have had my son since the spring. Your lord sent me his hair, and the names of the villages that hid him.",
      },
      "finish"
    )
    wait_for(
      act "core:say" {
        who = "maren",
        text = "There is no child in any of those villages. He sent you to burn them, and put out the beacons so that nobody would stop you. Give me three days, and I will find Tuk.",
      },
      "there"
    )
    wait_for(act "core:say" { who = "gharra", text = "Three days. Then I come back." }, "three")
    act "rts:send" { who = "horde", to = "north_road", fight = false }
    act "core:remove" { who = "wick" }
    wait_for(
      act "core:say" {
        who = "odo",
        text = "Warden, the postern is open and Brother Wick is gone. The Margrave's men took him while we were all looking north.",
      },
      "postern"
    )
    act "core:win" { text = "Stonebridge stands, and the Horde has given you three days." }
  end,
}

script "bridge_north" {
  map = "stonebridge",
  doc = "Those on the north road break the gate if it is whole, and make for the hall.",
  run = function()
    while true do
      wait_for(when "core:signalled" { signal = "north" }, "signal")
      act "core:name" { who = "north_host", name = "horde" }
      act "rts:send" { who = "north_host", to = "north_field" }
      if holds "core:alive" { who = "north_gate", at_least = 3 } then
        act "rts:attack" { who = "north_host", target = "north_gate", queue = true }
      end
      act "rts:send" { who = "north_host", to = "square", queue = true }
      act "rts:send" { who = "north_host", to = "hall", queue = true }
    end
  end,
}

script "bridge_west" {
  map = "stonebridge",
  doc = "Those on the west road break the gate if it is whole, and make for the hall.",
  run = function()
    while true do
      wait_for(when "core:signalled" { signal = "west" }, "signal")
      act "core:name" { who = "west_host", name = "horde" }
      act "rts:send" { who = "west_host", to = "west_field" }
      if holds "core:alive" { who = "west_gate", at_least = 3 } then
        act "rts:attack" { who = "west_host", target = "west_gate", queue = true }
      end
      act "rts:send" { who = "west_host", to = "square", queue = true }
      act "rts:send" { who = "west_host", to = "hall", queue = true }
    end
  end,
}

script "bridge_east" {
  map = "stonebridge",
  doc = "Those on the east road break the gate if it is whole, and make for the hall.",
  run = function()
    while true do
      wait_for(when "core:signalled" { signal = "east" }, "signal")
      act "core:name" { who = "east_host", name = "horde" }
      act "rts:send" { who = "east_host", to = "east_field" }
      if holds "core:alive" { who = "east_gate", at_least = 3 } then
        act "rts:attack" { who = "east_host", target = "east_gate", queue = true }
      end
      act "rts:send" { who = "east_host", to = "square", queue = true }
      act "rts:send" { who = "east_host", to = "hall", queue = true }
    end
  end,
}

script "bridge_hall" {
  map = "stonebridge",
  doc = "The town falls with its hall.",
  run = function()
    wait_for(when "core:dies" { who = "hall" }, "hall")
    act "core:fail" { objective = "hall" }
    act "core:lose" { text = "The Town Hall has fallen, and Stonebridge with it." }
  end,
}
