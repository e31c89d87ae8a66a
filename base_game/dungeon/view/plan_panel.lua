-- The strip under the board, which says what a second click will do, or why it cannot.
local cards = require "dungeon.view.cards"
local events = require "dungeon.rules.events"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local memory = require "dungeon.rules.memory"
local packs = require "dungeon.rules.packs"
local party = require "dungeon.rules.party"
local plans = require "dungeon.rules.plans"
local powers = require "dungeon.rules.powers"
local routes = require "dungeon.rules.routes"
local screen = require "dungeon.view.screen"
local tooltips = require "dungeon.view.tooltips"

local WAYS = { { "disarm", "Disarm" }, { "jump", "Jump" }, { "step", "Step on it" } }

---@param thing Entity|Prototype
---@return Widget|false
local function about(thing)
  return info.description(thing) ~= ""
    and ui.label { info.name(thing) .. ": " .. info.description(thing), colour = "dim", size = 13 }
end

---What is known of the thing that was clicked.
---@param who Entity
---@param order dungeon.Order
---@return table
local function subject(who, order)
  local survey = routes.survey(who)
  local other = not order.edge
    and grid.contains(order.x, order.y)
    and survey.creatures[order.y * survey.width + order.x]
  if other then
    local fights = other.team
      and ui.row {
        cards.body(other, 70),
        ui.label { cards.figures(other), size = 13, tooltip = tooltips.creature(other) },
      }
    return { fights or false, about(other), cards.conditions(other) }
  end
  return lists.map(order.edge and { order.edge } or { "trigger", "furniture" }, function(place)
    local _, known = memory.at(survey.fog, place, order.x, order.y)
    return known and about(known)
  end)
end

---The other ways to deal with a trap.
---@param order dungeon.Order
---@param verb string?
---@return Widget[]
local function alternatives(order, verb)
  return lists.map(WAYS, function(way)
    local other = { x = order.x, y = order.y, how = way[1], party = order.party }
    local plan = not order.edge and way[1] ~= verb and plans.make(other)
    return plan
        and ui.button {
          way[2],
          on_click = function(me)
            me.order = other
          end,
        }
      or nil
  end)
end

---In a fight, the second click may end the turn too.
---@param who Entity
---@return Widget|false
local function ending_button(who)
  return not match.level.level.peaceful
    and not party.is_calm(who)
    and ui.button { "…and end turn", on_click = screen.confirm_and_end, key = "shift+enter" }
end

---@param me Me
---@param who Entity
---@return Widget
local function order_view(me, who)
  local plan, _, message = screen.plan(me)
  local again = me.screen.touch and "or tap it again" or "or click it again"
  return ui.column {
    ui.label { plan and plan.text or message, colour = plan and "accent" or "bad", size = 16 },
    subject(who, me.order),
    ui.row {
      plan and ui.button { "Do it", on_click = screen.confirm, key = "enter" } or false,
      plan and ending_button(who) or false,
      alternatives(me.order, plan and plan.verb),
      ui.button { "Cancel", on_click = screen.forget },
      plan and not me.screen.compact and ui.label { again, colour = "dim", size = 13 } or false,
    },
  }
end

---@param text string
---@param name string
---@param item Prototype
---@return Widget
local function item_button(text, name, item)
  return ui.button {
    text,
    on_click = function(me)
      if me:command(name, { item = item }) then screen.forget(me) end
    end,
  }
end

---@param me Me
---@param who Entity
---@return Widget
local function power_view(me, who)
  local power, event = me.power, powers.event(me.power)
  local code, message
  if #event > 0 then
    code, message = powers.refusal(who, power, me.aim or nil)
  end
  local touch = me.screen.touch
  local advice = code == "bad_target" and (touch and "Tap a marked target." or "Click a marked target.")
    or not code
      and events.aimed(event)
      and (touch and "At %s: tap it again." or "At %s: click it again."):format(info.name(me.aim))
  local spare = power.equipment and packs.can_wear(who, power) and not packs.wears(who, power)
  return ui.column {
    ui.label { power.info.name, colour = "accent", size = 16 },
    power.info.description ~= "" and ui.label(power.info.description),
    (advice or message) and ui.label { advice or message, colour = advice and "story" or "bad" } or false,
    ui.row {
      #event > 0
        and not code
        and ui.button { power.spell and "Cast" or "Use", on_click = screen.confirm, key = "enter" },
      #event > 0 and not code and ending_button(who),
      spare and item_button("Equip", "equip", power) or false,
      power.equipment and item_button("Drop", "drop", power) or false,
      ui.button { "Cancel", on_click = screen.forget },
    },
  }
end

panel "plan" {
  dock = "bottom_centre",
  view = function(me)
    local who = screen.actor(me)
    if not who then return nil end
    if me.order then return order_view(me, who) end
    return me.power and power_view(me, who)
  end,
}
