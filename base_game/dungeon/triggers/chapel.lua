-- The story of The Abbot's Wake. The editor opens it as triggers.

script "supper_bell" {
  map = "chapel",
  doc = "The heroes choose where to meet the abbot's congregation.",
  run = function()
    wait_for(when "core:enters" { team = 1, region = "nave" }, "nave")
    local answer = wait_for(
      act "core:ask" {
        who = "sexton",
        text = "He is in the crypt, with three brothers to say amen. They never missed a meal. If I ring for supper they will come up here, and leave him alone down there. Shall I?",
        choices = { "Ring the bell", "We go quietly" },
        default = 2,
      },
      "bell"
    )
    if answer == 1 then
      act "core:shake" {}
      act "move" { who = "brothers", to = "nave" }
      act "core:say" { who = "sexton", text = "Supper! Oh dear. They look hungrier than I remember." }
    else
      act "reward" { item = "healing_potion", count = 2, at = "nave" }
      act "core:say" { who = "sexton", text = "Then take these, and mind the step." }
    end
  end,
}

script "sermon" {
  map = "chapel",
  doc = "The abbot greets the heroes, calls for help once he is hurt, and takes his dead with him.",
  run = function()
    wait_for(when "core:enters" { team = 1, region = "crypt" }, "crypt")
    act "core:say" { who = "abbot", text = "Latecomers! I shall begin again from the start." }
    wait_for(when "core:is_hit" { who = "abbot" }, "struck")
    wait_for(when "turn_starts" { who = "abbot" }, "turn")
    act "core:say" { who = "abbot", text = "You at the back, wake up and show our guests to their graves." }
    act "core:spawn" { what = "skeleton", count = 2, at = { x = 8, y = 4 }, name = "brothers" }
  end,
}

script "amen" {
  map = "chapel",
  run = function()
    wait_for(when "core:dies" { who = "abbot" }, "rest")
    act "core:say" { who = "abbot", text = "And in conclusion…" }
    -- The blow that felled him is still being dealt.
    wait(1, "fall")
    act "core:remove" { who = "brothers" }
    act "core:say" {
      who = "sexton",
      text = "Listen to that. Nothing at all! The stairs in the corner will take you out. Good night.",
    }
  end,
}
