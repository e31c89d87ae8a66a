script "sound_landing" {
  map = "gull_sound",
  doc = "The blockade, the beach, the harbour and the headland.",
  run = function()
    wait_for(
      act "core:brief" {
        title = "Gull Sound",
        text = "The boy is home, and his mother has stopped burning things. Now for the bad news. The Margrave has hired an army from over the sea, and it is to land at his harbour on Gull Isle.\n\nTake the harbour, and it must go the long way round. Light the beacon on the headland, and the King's ships will see it.\n\nI have two ferries and four galleys. The tide serves for a quarter of an hour, and I want them all back.",
        who = "sal",
      },
      "brief"
    )
    act "core:timer" { timer = "tide", seconds = 900, text = "The tide turns" }
    act "rts:patrol" { who = "blockade", to = "narrows" }
    act "core:reveal" { at = "blockade" }
    act "core:look" { at = "blockade", seconds = 2 }
    act "core:objective" { objective = "blockade", text = "Sink the Margrave's galleys", at = "blockade" }
    wait_for(
      act "core:say" {
        who = "sal",
        text = "Galleys first, all together. Whoever is on a ferry when it sinks goes down with it.",
      },
      "say"
    )
    act "core:look" { at = "maren" }
    wait_until(function()
      return not holds "core:alive" { who = "blockade" }
        or holds "core:inside" { who = "maren", region = "isle" }
    end, "until")
    act "core:reveal" { at = "strand" }
    act "core:reveal" { radius = 7, at = "quay" }
    act "core:objective" { objective = "land", text = "Land on the isle", at = "strand" }
    act "core:hint" {
      text = "Select soldiers and right-click a ferry. Then select the ferry, press Unload, and click the shore.",
    }
    act "core:say" {
      who = "sal",
      text = "The harbour has two towers. There is a strand to the south with only a picket on it, and I know which I would choose.",
    }
    wait_until(function()
      return holds "core:inside" { who = "maren", region = "isle" }
    end, "until_2")
    act "core:complete" { objective = "land" }
    act "core:hint" {}
    act "core:objective" {
      objective = "harbour",
      text = "Destroy the harbour's towers and barracks",
      at = "harbour",
    }
    act "core:say" {
      who = "odo",
      text = "Dry land. I shall never speak ill of mud again.",
    }
    wait_until(function()
      return not holds "core:alive" { who = "harbour" }
    end, "until_3")
    act "core:complete" { objective = "harbour" }
    act "core:spawn" { count = 3, what = "rts:footman", at = "quay", seat = 1 }
    act "core:spawn" { count = 3, what = "rts:archer", at = "quay", seat = 2 }
    wait_for(
      act "core:say" {
        who = "sal",
        text = "The oarsmen in that barracks were chained to their beds. They would like a word with the Margrave, if you are going that way.",
      },
      "say_2"
    )
    wait(world.ticks(15), "pause")
    act "core:spawn" { count = 3, what = "rts:knight", at = "inland", seat = 3, name = "riposte" }
    act "core:spawn" { count = 3, what = "rts:footman", at = "inland", seat = 3, name = "riposte" }
    act "rts:send" { who = "riposte", to = "quay" }
    act "core:say" {
      who = "odo",
      text = "Horsemen, from the headland! Footmen to the front!",
    }
    act "core:reveal" { radius = 7, at = "headland" }
    act "core:objective" {
      objective = "beacon",
      text = "Clear the headland, and bring Maren to the beacon",
      at = "headland",
    }
    wait_until(function()
      return not holds "core:alive" { who = "guard" }
        and holds "core:inside" { who = "maren", region = "headland" }
    end, "until_4")
    act "core:stop_timer" { timer = "tide" }
    act "surrender" {}
    act "core:complete" { objective = "beacon" }
    act "light" { who = "beacon" }
    act "core:look" { at = "beacon" }
    wait_for(
      act "core:say" {
        who = "wick",
        text = "Three lit. It still smells a little of porridge.",
      },
      "say_3"
    )
    wait_for(
      act "core:say" {
        who = "sal",
        text = "Sails to the east, and turning away. They have seen it. They will make for Ravensgate by the river, so you had better get there first.",
      },
      "say_4"
    )
    act "core:win" { text = "The harbour is yours, and the hired fleet has been turned aside." }
  end,
}

script "sound_blockade" {
  map = "gull_sound",
  doc = "The galleys may be sunk before the landing or after it.",
  run = function()
    wait_until(function()
      return not holds "core:alive" { who = "blockade" }
        and holds "core:objective" { objective = "blockade", is = "open" }
    end, "until")
    act "core:complete" { objective = "blockade" }
  end,
}

script "sound_ferries" {
  map = "gull_sound",
  doc = "With no ferry, nobody can land.",
  run = function()
    wait_until(function()
      return not holds "core:alive" { who = "ferries" }
    end, "until")
    if not holds "core:inside" { who = "maren", region = "isle" } then
      act "core:lose" { text = "Both ferries were sunk, and the isle was out of reach." }
    end
  end,
}

script "sound_tide" {
  map = "gull_sound",
  doc = "The hired army comes in on the tide.",
  run = function()
    wait_for(when "core:timer_ends" { timer = "tide" }, "timer_ends")
    act "core:lose" { text = "The tide turned, and the hired army sailed into Gull harbour." }
  end,
}
