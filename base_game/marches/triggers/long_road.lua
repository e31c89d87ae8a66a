script "road_journey" {
  map = "long_road",
  doc = "The villagers walk on by themselves, and rest at each halt.",
  run = function()
    act "core:name" { who = "wick", name = "caravan" }
    act "core:name" { who = "pilgrims", name = "caravan" }
    wait_for(
      act "core:brief" {
        title = "The Long Road",
        text = "The ember lives in a clay pot, and the pot lives under my arm. It has not gone out in three hundred years, and I would rather not be the one.\n\nHarrow cannot be held, so its people are coming with us to Stonebridge. They are slow and frightened, and they will not stop for long, because the Horde is behind us.\n\nKeep ahead of them, Warden, and keep them alive.",
        who = "wick",
      },
      "brief"
    )
    act "core:objective" {
      objective = "escort",
      text = "Bring Brother Wick and at least 3 villagers to Stonebridge",
      at = "wick",
    }
    act "core:objective" { objective = "everyone", text = "Lose no villager", optional = true }
    act "core:hint" { text = "The villagers go on by themselves. Keep your soldiers beside them." }
    act "core:timer" { timer = "halt", seconds = 15, text = "The villagers set off" }
    wait_for(when "core:timer_ends" { timer = "halt" }, "timer_ends")
    while not holds "core:inside" { who = "wick", region = "spring" } do
      act "rts:send" { who = "caravan", to = "spring", fight = false }
      wait(world.ticks(3), "pause")
    end
    act "core:hint" {}
    act "core:spawn" { count = 2, what = "rts:brigand", at = "north_wood", seat = 3, name = "robbers" }
    act "core:spawn" { count = 3, what = "rts:wolf", at = "north_wood", seat = 3, name = "robbers" }
    act "rts:send" { who = "robbers", to = "spring" }
    act "core:reveal" { radius = 5, at = "north_wood", seconds = 6 }
    act "core:say" {
      who = "odo",
      text = "Brigands, out of the wood! Get between them and the villagers!",
    }
    act "core:timer" { timer = "halt", seconds = 30, text = "The villagers set off" }
    wait_for(when "core:timer_ends" { timer = "halt" }, "timer_ends_2")
    if not holds "core:alive" { who = "robbers" } then
      act "core:say" {
        who = "maren",
        text = "They went straight for the pot. And look at their purses: new silver, with the Margrave's crow on it.",
      }
    end
    while not holds "core:inside" { who = "wick", region = "fork" } do
      act "rts:send" { who = "caravan", to = "fork", fight = false }
      wait(world.ticks(3), "pause_2")
    end
    act "core:reveal" { radius = 5, at = "ford", seconds = 20 }
    act "core:reveal" { at = "crag", seconds = 20 }
    local way = wait_for(
      act "core:ask" {
        who = "odo",
        text = "The road forks. The ford is quick, and just where I would lay an ambush. The hill road has an ogre on it, and whatever the ogre has collected.",
        choices = { "Take the ford", "Take the hill road" },
      },
      "ask"
    )
    if way == 1 then
      while not holds "core:inside" { who = "wick", region = "ford" } do
        act "rts:send" { who = "caravan", to = "ford", fight = false }
        wait(world.ticks(3), "pause_3")
      end
      act "core:say" { who = "wick", text = "A moment, please. Wet sandals." }
      wait(world.ticks(5), "pause_4")
      act "core:spawn" { count = 3, what = "rts:brigand", at = "reeds", seat = 3, name = "ambush" }
      act "core:spawn" { count = 4, what = "rts:wolf", at = "willows", seat = 3, name = "ambush" }
      act "rts:send" { who = "ambush", to = "ford" }
      act "core:say" { who = "maren", text = "Ambush! Both banks!" }
      act "core:timer" { timer = "halt", seconds = 30, text = "The villagers set off" }
      wait_for(when "core:timer_ends" { timer = "halt" }, "timer_ends_3")
    else
      while not holds "core:inside" { who = "wick", region = "pass" } do
        act "rts:send" { who = "caravan", to = "pass", fight = false }
        wait(world.ticks(3), "pause_5")
      end
      act "rts:send" { who = "ogres", to = "pass" }
      act "core:say" {
        who = "odo",
        text = "It has smelt us. Spread out, or that club will hit three at a time!",
      }
      act "core:timer" { timer = "halt", seconds = 35, text = "The villagers set off" }
      wait_for(when "core:timer_ends" { timer = "halt" }, "timer_ends_4")
      while not holds "core:inside" { who = "wick", region = "crag" } do
        act "rts:send" { who = "caravan", to = "crag", fight = false }
        wait(world.ticks(3), "pause_6")
      end
    end
    while not holds "core:inside" { who = "wick", region = "crossroads" } do
      act "rts:send" { who = "caravan", to = "crossroads", fight = false }
      wait(world.ticks(3), "pause_7")
    end
    act "core:spawn" { count = 2, what = "rts:raider", at = "fork", seat = 3, name = "pursuit" }
    act "core:spawn" { count = 3, what = "rts:grunt", at = "fork", seat = 3, name = "pursuit" }
    act "rts:send" { who = "pursuit", to = "crossroads" }
    act "rts:send" { who = "pursuit", to = "stonebridge", queue = true }
    act "core:reveal" { radius = 5, at = "fork", seconds = 6 }
    act "core:say" {
      who = "odo",
      text = "Riders behind us: the Horde has found our trail. Turn and face them, while the villagers get their breath.",
    }
    act "core:timer" { timer = "halt", seconds = 35, text = "The villagers set off" }
    wait_for(when "core:timer_ends" { timer = "halt" }, "timer_ends_5")
    while not holds "core:inside" { who = "wick", region = "last_mile" } do
      act "rts:send" { who = "caravan", to = "last_mile", fight = false }
      wait(world.ticks(3), "pause_8")
    end
    act "core:spawn" { count = 3, what = "rts:brigand", at = "thicket", seat = 3, name = "pursuit" }
    act "rts:send" { who = "pursuit", to = "last_mile" }
    act "core:say" {
      who = "wick",
      text = "I can see the gate! I can also see more brigands!",
    }
    while not holds "core:inside" { who = "wick", region = "stonebridge" } do
      act "rts:send" { who = "caravan", to = "stonebridge", fight = false }
      wait(world.ticks(3), "pause_9")
    end
    act "surrender" {}
    act "core:remove" { who = "pursuit" }
    act "core:complete" { objective = "escort" }
    if holds "core:alive" { who = "pilgrims", at_least = 6 } then
      act "core:complete" { objective = "everyone" }
      act "remember" { deed = "harrow_saved" }
    end
    act "core:look" { at = "stonebridge" }
    wait_for(
      act "core:say" {
        who = "wick",
        text = "Still warm. The ember, I mean. I cannot feel my feet.",
      },
      "say"
    )
    wait_for(
      act "core:say" {
        who = "maren",
        text = "The Horde wants something from us, and the Margrave pays men to keep us from calling for help. I should like to know why.",
      },
      "say_2"
    )
    act "core:win" { text = "The ember has reached Stonebridge." }
  end,
}

script "road_first_loss" {
  map = "long_road",
  doc = "The first villager to fall.",
  run = function()
    wait_for(when "core:dies" { who = "pilgrims" }, "dies")
    act "core:fail" { objective = "everyone" }
    wait_until(function()
      return not holds "core:alive" { who = "pilgrims", at_least = 3 }
    end, "until")
    act "core:fail" { objective = "escort" }
    act "core:lose" { text = "Too few of Harrow's people were left to go on." }
  end,
}

script "road_ember" {
  map = "long_road",
  doc = "All depends on one pot.",
  run = function()
    wait_for(when "core:dies" { who = "wick" }, "dies")
    act "core:fail" { objective = "escort" }
    act "core:lose" { text = "Brother Wick fell, and the last ember went out in the road." }
  end,
}
