script "lodge_raid" {
  map = "crows_lodge",
  doc = "The keys, the cages, and the way out.",
  run = function()
    act "sky" { from = "#505c94", to = "#b098a8", seconds = 720 }
    if not holds "together" {} then act "core:remove" { who = "odo" } end
    act "rts:patrol" { who = "road_watch", to = "bend" }
    act "rts:patrol" { who = "wood_watch", to = "glade" }
    wait_for(
      act "core:brief" {
        title = "Crow's Lodge",
        text = "The riders who took Brother Wick did not go to Ravensgate. They went to the Margrave's hunting lodge, which has a very high wall for a place where one keeps dogs.\n\nAn army would be seen, and the prisoners would be dead before it reached the gate. So there is no army.\n\nA friend of Odo's will have a boat in the cove until dawn.",
        who = "maren",
      },
      "brief"
    )
    act "core:timer" { timer = "dawn", seconds = 720, text = "Dawn" }
    act "core:reveal" { radius = 5, at = "gaoler", seconds = 6 }
    act "core:look" { at = "gaoler", seconds = 0.5 }
    act "core:objective" { objective = "keys", text = "Take the gaoler's keys", at = "gaoler" }
    act "core:hint" {
      text = "Maren sees further than the guards do. Let patrols go by, and heal with Succour between fights.",
    }
    wait_for(
      act "core:say" {
        who = "maren",
        text = "The gaoler sleeps outside the wall. The path through the wood should be quieter than the road.",
      },
      "say"
    )
    act "core:look" { at = "maren", seconds = 0.5 }
    wait_until(function()
      return not holds "core:alive" { who = "gaoler" }
        or holds "core:inside" { who = "maren", region = "cells" }
    end, "until")
    act "core:complete" { objective = "keys" }
    act "core:hint" {}
    act "core:objective" { objective = "gate", text = "Unlock the gate", at = "gateway" }
    wait_until(function()
      return holds "core:inside" { region = "gateway", team = 1 }
        or holds "core:inside" { who = "maren", region = "cells" }
    end, "until_2")
    act "rts:gate" { who = "lodge_gate" }
    act "core:complete" { objective = "gate" }
    act "core:say" {
      who = "maren",
      text = "The third key fits. Now to keep well away from that tower.",
    }
    act "core:objective" { objective = "cells", text = "Open the cages", at = "cells" }
    wait_until(function()
      return holds "core:inside" { who = "maren", region = "cells" }
    end, "until_3")
    act "core:complete" { objective = "cells" }
    act "core:spawn" { what = "wick", at = "wick_cage", seat = 4, name = "freed" }
    act "core:remove" { who = "wick_cage" }
    wait_for(
      act "core:say" {
        who = "wick",
        text = "Warden! They never found the ember. They searched everything but my porridge. Do open the other cage: he is only a boy.",
      },
      "say_2"
    )
    act "core:spawn" { what = "tuk", at = "tuk_cage", seat = 4, name = "freed" }
    act "core:remove" { who = "tuk_cage" }
    wait_for(
      act "core:say" {
        who = "tuk",
        text = "The crow man said that when my mother had burnt enough, he would kill her and be a hero, and they would make him king. Is she very angry?",
      },
      "say_3"
    )
    wait_for(
      act "core:say" {
        who = "maren",
        text = "Very. Both of you, out through the drain and down to the boat. I will take the gate, and make a noise.",
      },
      "say_4"
    )
    act "rts:embark" { who = "freed", ship = "boat" }
    act "rts:gate" { who = "water_gate" }
    act "core:objective" { objective = "escape", text = "Reach the boat", at = "cove" }
    act "core:reveal" { radius = 5, at = "cove", seconds = 0 }
    act "core:signal" { signal = "alarm" }
    wait_until(function()
      return holds "core:inside" { who = "maren", region = "cove" }
    end, "until_4")
    act "core:stop_timer" { timer = "dawn" }
    act "core:complete" { objective = "escape" }
    act "rts:embark" { who = "maren", ship = "boat" }
    act "rts:embark" { who = "odo", ship = "boat" }
    act "core:look" { at = "boat" }
    wait_for(
      act "core:say" {
        who = "sal",
        text = "One Warden, one monk and one small green gentleman. Odo said that it would be turnips. Sit down and keep your heads low.",
      },
      "say_5"
    )
    act "core:win" { text = "Tuk is on his way home, and you know what the Margrave wants." }
  end,
}

script "lodge_gaoler" {
  map = "crows_lodge",
  doc = "He is a light sleeper.",
  run = function()
    wait_for(when "core:is_hit" { who = "gaoler" }, "is_hit")
    act "core:say" {
      who = "gaoler",
      text = "Who is there? I have a dog, you know. Somewhere.",
    }
  end,
}

script "lodge_lamplight" {
  map = "crows_lodge",
  doc = "The tower's lamp shows whoever comes close.",
  run = function()
    wait_for(when "core:enters" { region = "lamplight", team = 1 }, "enters")
    act "core:spawn" { count = 3, what = "guard", at = "guardhouse", seat = 3, name = "watch" }
    act "rts:send" { who = "watch", to = "lamplight" }
    act "core:say" {
      who = "watchman",
      text = "Intruder under the tower! Turn out the guard!",
    }
  end,
}

script "lodge_alarm" {
  map = "crows_lodge",
  doc = "Once the cages are open, the guards keep coming.",
  run = function()
    wait_for(when "core:signalled" { signal = "alarm" }, "signalled")
    while holds "core:objective" { objective = "escape", is = "open" } do
      act "core:spawn" { count = 2, what = "guard", at = "postern", seat = 3, name = "hunters" }
      act "core:spawn" { count = 2, what = "rts:wolf", at = "postern", seat = 3, name = "hunters" }
      act "rts:send" { who = "hunters", to = "maren" }
      act "rts:send" { who = "hunters", to = "cove", queue = true }
      wait(world.ticks(25), "pause")
    end
  end,
}

script "lodge_granary" {
  map = "crows_lodge",
  doc = "What is burnt here is missed at Ravensgate.",
  run = function()
    wait_until(function()
      return holds "core:objective" { objective = "keys" }
    end, "until")
    act "core:objective" { objective = "granary", text = "Burn the granary", at = "granary", optional = true }
    wait_until(function()
      return not holds "core:alive" { who = "granary" }
    end, "until_2")
    act "core:complete" { objective = "granary" }
    act "remember" { deed = "granary_burnt" }
    act "core:say" {
      who = "maren",
      text = "No oats, no horses. That will be a few knights fewer at Ravensgate.",
    }
  end,
}

script "lodge_dawn" {
  map = "crows_lodge",
  doc = "The boat cannot wait for daylight.",
  run = function()
    wait_for(when "core:timer_ends" { timer = "dawn" }, "timer_ends")
    act "core:lose" { text = "Dawn came, and the boat had to leave without you." }
  end,
}
