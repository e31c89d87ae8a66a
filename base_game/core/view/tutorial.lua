-- A tutorial as a panel's `view`: one step at a time, each of which ends when the player has done it.

---@class core.Step
---@field text string|fun(me: Me): string
---@field touch? string Takes the place of the text for a player who is using a finger.
---@field done? fun(me: Me): any With none, the player presses a button to go on.
---@field when? fun(me: Me): any The step waits out of sight until this is true.

locals { tutorial_step = 1 }

---@param options { tutorial: boolean } The game's `preferences`. Finishing or skipping turns this one off.
---@param steps core.Step[]
---@return fun(me: Me): Widget?
return function(options, steps)
  ---@param me Me
  local function finish(me)
    options.tutorial, me.tutorial_step = false, 1
  end

  ---@param me Me
  local function go_on(me)
    me.tutorial_step = me.tutorial_step + 1
    me:play "chime"
  end

  return function(me)
    if not options.tutorial or me.player.seat.bot or world.outcome() then return nil end
    local step = steps[me.tutorial_step]
    while step and step.done and step.done(me) do
      go_on(me)
      step = steps[me.tutorial_step]
    end
    if not step then return finish(me) end
    if step.when and not step.when(me) then return nil end
    local text, is_last = me.screen.touch and step.touch or step.text, me.tutorial_step == #steps
    local compact = me.screen.compact
    return ui.column {
      not compact and ui.label {
        ("Tutorial: step %d of %d"):format(me.tutorial_step, #steps),
        colour = "accent",
        size = 13,
      },
      ui.label { type(text) == "string" and text or text(me), size = compact and 13 or 15 },
      ui.row {
        not is_last
          and ui.button { "Skip all", on_click = finish, tooltip = "The settings can bring it back." },
        ui.button { is_last and "Got it" or "Next step", on_click = go_on, selected = not step.done },
        align = "right",
      },
    }
  end
end
