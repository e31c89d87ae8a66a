script "sound_landing" {
  map = "gull_sound",
  doc = "The blockade, the beach, the harbour and the headland.",
  run = function()
    wait_for(
      act "core:brief" {
        who = "sal",
        title = "Gull Sound",
        text = "The boy is home, and his mother has stopped burning things. Now for the bad news. The Margrave has hired an army from over the sea, and it is to land at his harbour on Gull Isle.\n\nTake the harbour, and it must go the long way round. Light the beacon on the headland, and the King's ships will see it.\n\nI have two ferries and four galleys. The tide serves for a quarter of an hour, and I want them all back.",
      },
      "briefing"
    )
    act "core:timer" { timer = "tide", text = "The tide turns", seconds = 900 }
    act "rts:patrol" { who = "blockade", to = "narrows" }
    act "core:reveal" { at = "blockade", radius = 6 }
    act "core:look" { at = "blockade", seconds = 2 }
    act "core:objective" { objective = "blockade", text = "Sink the Margrave's galleys", at = "blockade" }
    wait_for(
      act "core:say" {
        who = "sal",
        text = "Galleys first, all together. Whoever is on a ferry when it sinks goes down with it.",
      },
      "together"
    )
    act "core:look" { at = "maren" }
    wait_until(function()
      return not holds "core:alive" { who = "blockade" }
        or holds "core:inside" { who = "maren", region = "isle" }
    end, "blockade")
    act "core:reveal" { at = "strand", radius = 6 }
    act "core:reveal" { at = "quay", radius = 7 }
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
    end, "landed")
    act "core:complete" { objective = "land" }
    act "core:hint" {}
    act "core:objective" {
      objective = "harbour",
      text = "Destroy the harbour's towers and barracks",
      at = "harbour",
    }
    act "core:say" { who = "odo", text = "Dry land. I shall never speak ill of mud again." }
    wait_until(function()
      return not holds "core:alive" { who = "harbour" }
    end, "harbour")
    act "core:complete" { objective = "harbour" }
    act "core:spawn" { what = "rts:footman", count = 3, at = "quay", seat = 1 }
    act "core:spawn" { what = "rts:archer", count = 3, at = "quay", seat = 2 }
    wait_for(
      act "core:say" {
        who = "sal",
        text = "The oarsmen in that barracks were chained to their beds. They would like a word with the Margrave, if you are going that way.",
      },
      "barracks"
    )
    wait(world.ticks(15), "lull")
    act "core:spawn" { what = "rts:knight", count = 3, at = "inland", seat = 3, name = "riposte" }
    act "core:spawn" { what = "rts:footman", count = 3, at = "inland", seat = 3, name = "riposte" }
    act "rts:send" { who = "riposte", to = "quay" }
    act "core:say" { who = "odo", text = "Horsemen, from the headland! Footmen to the front!" }
    act "core:reveal" { at = "headland", radius = 7 }
    act "core:objective" {
      objective = "beacon",
      text = "Clear the headland, and bring Maren to the beacon",
      at = "headland",
    }
    wait_until(function()
      return not holds "core:alive" { who = "guard" }
        and holds "core:inside" { who = "maren", region = "headland" }
    end, "headland")
    act "core:stop_timer" { timer = "tide" }
    act "surrender" {}
    act "core:complete" { objective = "beacon" }
    act "light" { who = "beacon" }
    act "core:look" { at = "beacon" }
    wait_for(
      act "core:say" { who = "wick", text = "Three lit. It still smells a little of porridge." },
      "smells"
    )
    wait_for(
      act "core:say" {
        who = "sal",
        text = "Sails to the east, and turning away. They have seen it. They will make for Ravensgate by the river, so you had better get there first.",
      },
      "turning"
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
    end, "sunk")
    act "core:complete" { objective = "blockade" }
  end,
}

script "sound_ferries" {
  map = "gull_sound",
  doc = "With no ferry, nobody can land.",
  run = function()
    wait_until(function()
      return not holds "core:alive" { who = "ferries" }
    end, "sunk")
    if not holds "core:inside" { who = "maren", region = "isle" } then
      act "core:lose" { text = "Both ferries were sunk, and the isle was out of reach." }
    end
  end,
}

script "sound_tide" {
  map = "gull_sound",
  doc = "The hired army comes in on the tide.",
  run = function()
    wait_for(when "core:timer_ends" { timer = "tide" }, "tide")
    act "core:lose" { text = "The tide turned, and the hired army sailed into Gull harbour." }
  end,
}
