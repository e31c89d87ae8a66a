script "bard" {
  at_start = true,
  doc = "A wager before the sixth wave. Whoever does not answer has turned it down.",
  run = function()
    if not holds "has_map" {} then return end
    wait_for(when "phase_begins" { phase = "build", wave = 6 }, "visit")
    local answer = wait_for(
      act "core:ask" {
        who = "bard",
        text = "I need a song, and you have had it too easy. Let me taunt a troll into the next wave. If nothing lays a hand on you, my purse is yours.",
        choices = { "Sing away", "Not under my window" },
        default = 2,
      },
      "offer"
    )
    if answer == 2 then return end
    act "core:objective" { objective = "wager", text = "Hold this wave unhurt, for 15 gold", optional = true }
    wait_until(function()
      return holds "under_attack" {}
    end, "wave")
    act "send" { enemy = "troll", side = "right" }
    act "core:say" { who = "bard", text = "Oh, the troll has a face like a boot in a bog… Here he comes!" }
    local first =
      wait_any({ held = when "wave_held" {}, hurt = when "core:is_hit" { kind = "wizard" } }, "verdict")
    if first == "held" then
      act "core:complete" { objective = "wager" }
      act "pay" { gold = 15 }
      act "core:say" {
        who = "bard",
        text = "Not a scratch! Nobody will believe a word of it. Here is your gold.",
      }
    else
      act "core:fail" { objective = "wager" }
      act "core:say" { who = "bard", text = "Ouch. Well, people like a sad song better." }
    end
  end,
}
