-- During a wave the library gives way to the spells. One is taken in hand like a blueprint, and cast with a click.

local figures = require "tower.view.figures"
local hand = require "tower.view.hand"
local lists = require "core.rules.lists"
local spells = require "tower.rules.spells"
local wizard = require "tower.rules.wizard"

---@param me Me
---@return Prototype?
local function spell_in_hand(me)
  local held = hand.held(me)
  return held and held.spell and held or nil
end

input "cast" {
  on_click = function(me, click)
    local spell = spell_in_hand(me)
    if not spell then return false end
    if click.button == "left" then
      me:command("cast", { spell = spell, x = click.x, y = click.y })
    else
      hand.take(me, nil)
    end
    return true
  end,
}

overlay "aim" {
  z = 60,
  draw = function(me, board)
    for _, cast in ipairs(world.all "spell") do
      local x, y = cast:position()
      board:circle(x, y, cast.spell.radius, cast.spell.colour, 1)
    end
    local spell = spell_in_hand(me)
    if not spell or not me.pointer then return end
    local x, y = me.pointer.x, me.pointer.y
    local ready = me:can("cast", { spell = spell, x = x, y = y })
    board:circle(x, y, spell.spell.radius, ready and spell.spell.colour or "dim", ready and 3 or 1)
  end,
}

---@param me Me
---@return Widget[]
return function(me)
  local pages = lists.map(spells.known(), function(spell, index)
    local wait, mana = spells.wait(spell), spell.spell.mana
    return ui.row {
      ui.button {
        wait > 0 and ("%s (%d s)"):format(spell.info.name, math.ceil(wait)) or spell.info.name,
        sprite = spell,
        width = 164,
        key = index <= 9 and tostring(index),
        selected = hand.held(me) == spell,
        tooltip = figures.card(spell),
        on_click = function(screen)
          hand.take(screen, spell)
        end,
      },
      ui.label { tostring(mana), colour = mana <= wizard.mana() and "mana" or "dim" },
    }
  end)
  return {
    ui.label { "Spells", colour = "dim", size = 12 },
    pages,
    ui.label {
      me.screen.touch and "Take a spell, then tap the board. They share mana with your turrets."
        or "Take a spell, then click on the board. They share mana with your turrets.",
      colour = "dim",
    },
  }
end
