script "harrow_lesson" {
  map = "harrow",
  doc = "One thing at a time, from the first step to the first battle.",
  run = function()
    wait_for(
      act "core:brief" {
        who = "maren",
        title = "The Dark Beacon",
        text = "A chain of beacons guards the Marches. When the Horde crosses the border one is lit, and then the next, until the King himself sees the fire.\n\nLast night the Horde crossed, and every hill stayed dark.\n\nI am Maren Ashby, Warden of the beacons since Tuesday. The nearest is at Harrow, and I mean to see it burning by nightfall.",
      },
      "briefing"
    )
    act "sky" { to = "#8878a8", seconds = 900 }
    act "core:timer" { timer = "night", text = "Nightfall", seconds = 900 }
    act "core:objective" { objective = "village", text = "Bring Maren to Harrow", at = "village" }
    act "core:hint" { text = "Drag a box around your people. Then right-click further up the road." }
    act "core:say" {
      who = "odo",
      text = "Harrow is just up this road, Warden. Mind the wolves. Nobody has been minding them.",
    }
    wait_until(function()
      return holds "core:inside" { who = "maren", region = "village" }
    end, "village")
    act "core:complete" { objective = "village" }
    act "core:hint" {}
    act "core:look" { at = "wick" }
    wait_for(
      act "core:say" {
        who = "wick",
        text = "A Warden! Thank the flame. The Margrave's riders took our firewood a week ago, and the Horde took the hill last night.",
      },
      "margraves"
    )
    wait_for(
      act "core:say" {
        who = "maren",
        text = "The Margrave took the wood from his own beacon? That can wait. Lend me your people, Brother, and we will take the hill back.",
      },
      "margrave"
    )
    act "core:give" { who = "hall", seat = 1 }
    act "core:give" { who = "villagers", seat = 1 }
    act "core:objective" { objective = "gold", text = "Dig 400 gold", at = "mine" }
    act "core:objective" { objective = "wood", text = "Cut 200 wood", at = "trees" }
    act "core:hint" {
      text = "Select two workers and right-click the gold mine. Then send the other two to the trees.",
    }
    wait_until(function()
      return holds "core:objective" { objective = "gold" } and holds "core:objective" { objective = "wood" }
    end, "gather")
    act "core:say" {
      who = "odo",
      text = "Soldiers want two things, Warden: somewhere to drill and something to eat. Mostly the second.",
    }
    act "core:objective" { objective = "build", text = "Build a Farm and a Barracks" }
    act "core:hint" { text = "Select a worker, press Build, choose the building, and click on open ground." }
    wait_until(function()
      return holds "rts:has_built" { kind = "rts:farm" } and holds "rts:has_built" { kind = "rts:barracks" }
    end, "build")
    act "core:complete" { objective = "build" }
    act "core:objective" { objective = "train", text = "Train 4 Footmen" }
    act "core:hint" {
      text = "Click the Barracks, and press the Footman's button four times. The hall trains more workers.",
    }
    wait_until(function()
      return holds "core:variable" { variable = "recruits", value = 4 }
    end, "train")
    act "core:complete" { objective = "train" }
    act "core:hint" {}
    if holds "core:alive" { who = "camp" } then
      act "core:spawn" { what = "rts:grunt", count = 2, at = "ford", seat = 3, name = "scouts" }
      act "rts:send" { who = "scouts", to = "green" }
      act "core:reveal" { at = "ford", radius = 5, seconds = 8 }
      act "core:look" { at = "ford" }
      wait_for(
        act "core:say" { who = "odo", text = "Two of them, at the ford. They have seen our smoke." },
        "them"
      )
      act "core:objective" { objective = "scouts", text = "Meet the Horde's scouts", at = "scouts" }
      act "core:hint" {
        text = "Press Army to select every soldier, and right-click an enemy. Maren's Succour heals.",
      }
      wait_until(function()
        return not holds "core:alive" { who = "scouts" }
      end, "scouts")
      act "core:complete" { objective = "scouts" }
      act "core:say" {
        who = "maren",
        text = "That one was shouting something. Not a war cry. It sounded like a name.",
      }
    end
    if holds "core:alive" { who = "camp" } then
      act "core:reveal" { at = "hilltop", radius = 8 }
      act "core:look" { at = "hilltop", seconds = 2 }
      act "core:objective" { objective = "camp", text = "Destroy the camp on the hill", at = "camp" }
      act "core:hint" {
        text = "Press Attack and click the ground: your army then fights whatever it meets on the way.",
      }
    end
  end,
}

script "harrow_gold" {
  map = "harrow",
  doc = "The gold and the wood may come in either order.",
  run = function()
    wait_until(function()
      return holds "rts:gathered" { gold = 400 }
    end, "gathered")
    act "core:complete" { objective = "gold" }
  end,
}

script "harrow_wood" {
  map = "harrow",
  doc = "The gold and the wood may come in either order.",
  run = function()
    wait_until(function()
      return holds "rts:gathered" { wood = 200 }
    end, "gathered")
    act "core:complete" { objective = "wood" }
  end,
}

script "harrow_recruits" {
  map = "harrow",
  doc = "Counts the footmen, however early they are trained.",
  run = function()
    while true do
      wait_for(when "rts:trained" { kind = "rts:footman" }, "trained")
      act "core:add" { variable = "recruits", value = 1 }
    end
  end,
}

script "harrow_beacon" {
  map = "harrow",
  doc = "The end, in whatever order the rest was done.",
  run = function()
    wait_until(function()
      return not holds "core:alive" { who = "camp" } and holds "core:objective" { objective = "village" }
    end, "cleared")
    act "core:complete" { objective = "camp" }
    act "core:objective" { objective = "beacon", text = "Bring Maren to the beacon", at = "hilltop" }
    act "core:hint" {}
    wait_until(function()
      return holds "core:inside" { who = "maren", region = "hilltop" }
    end, "hilltop")
    act "core:stop_timer" { timer = "night" }
    act "core:complete" { objective = "beacon" }
    act "light" { who = "beacon" }
    act "core:look" { at = "beacon" }
    wait_for(
      act "core:say" {
        who = "maren",
        text = "There. Now Stonebridge will see it and light theirs, and so on to the King.",
      },
      "stonebridge"
    )
    wait(world.ticks(2), "silence")
    wait_for(act "core:say" { who = "odo", text = "Stonebridge is being very slow about it." }, "being")
    wait_for(
      act "core:say" {
        who = "wick",
        text = "They cannot. A beacon takes only from the old ember, and mine is the last that the riders missed. We shall have to carry it there.",
      },
      "cannot"
    )
    act "core:win" { text = "Harrow's beacon burns, and nothing answers it." }
  end,
}

script "harrow_wolves" {
  map = "harrow",
  doc = "A detour for a first item.",
  run = function()
    wait_until(function()
      return holds "core:objective" { objective = "build" }
    end, "village")
    if holds "core:alive" { who = "den" } then
      act "core:objective" { objective = "den", text = "Clear the wolves' den", at = "den", optional = true }
      act "core:say" {
        who = "wick",
        text = "If you have soldiers to spare, the wolves beyond the mine dragged off my satchel. You may keep what is in it.",
      }
      wait_until(function()
        return not holds "core:alive" { who = "den" }
      end, "den")
      act "core:complete" { objective = "den" }
    end
  end,
}

script "harrow_night" {
  map = "harrow",
  doc = "The lesson has all day, and no more.",
  run = function()
    wait_for(when "core:timer_ends" { timer = "night" }, "night")
    act "core:lose" { text = "Night fell on a dark hill, and the Horde came through unseen." }
  end,
}
