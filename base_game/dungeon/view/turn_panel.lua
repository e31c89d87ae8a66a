-- The right panel: the creature whose turn it is, with a button for each thing that is not a click on the board.
local cards = require "dungeon.view.cards"
local events = require "dungeon.rules.events"
local figures = require "dungeon.rules.figures"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local movement = require "dungeon.rules.movement"
local packs = require "dungeon.rules.packs"
local party = require "dungeon.rules.party"
local plans = require "dungeon.rules.plans"
local powers = require "dungeon.rules.powers"
local presence = require "core.rules.presence"
local screen = require "dungeon.view.screen"
local tooltips = require "dungeon.view.tooltips"
local turns = require "dungeon.rules.turns"

---Picking a thing shows what it does, since nothing may depend on hovering.
---@param power Prototype
---@return fun(me: Me)
local function pick(power)
  return function(me)
    local again = me.power == power
    screen.forget(me)
    me.power, me.briefed = not again and power, match.visits
    -- With one target there is nothing to pick. The tutorial teaches the long way first.
    local who = me.power
      and not screen.options.tutorial
      and events.aimed(powers.event(power))
      and screen.actor(me)
    local targets = who and not powers.unready(who, power) and powers.targets(who, power) or {}
    me.aim = #targets == 1 and targets[1]
  end
end

---@param me Me
---@param who Entity
---@return Widget[]
local function power_buttons(me, who)
  local buttons = lists.map(powers.of(who), function(power)
    return not power.equipment
        and ui.button {
          power.info.name,
          sprite = cards.sprite(power),
          scale = 1,
          selected = me.power == power,
          enabled = not who.creature.spent[power],
          tooltip = tooltips.power(power),
          on_click = pick(power),
        }
      or nil
  end)
  return #buttons > 0 and { ui.separator(), ui.column { buttons, gap = 2 } } or {}
end

---@param me Me
---@param who Entity
---@return Widget[]
local function pack(me, who)
  local stacks, capacity = packs.stacks(who), figures.get(who, "capacity")
  if capacity == 0 and #stacks == 0 then return {} end
  local buttons = lists.map(stacks, function(stack)
    local item = stack.item
    return ui.button {
      not item.look and item.info.name or stack.count > 1 and tostring(stack.count) or nil,
      sprite = cards.sprite(item),
      scale = 2,
      tint = #item.equipment.slots > 0 and not stack.worn and "#808090" or nil,
      tooltip = tooltips.power(item),
      selected = me.power == item,
      on_click = pick(item),
    }
  end)
  return {
    ui.separator(),
    ui.label { string.format("Pack: %d of %d", #stacks, capacity), colour = "dim", size = 13 },
    ui.row { buttons, wrap = true, gap = 3 },
  }
end

---@param who Entity
---@return Widget?
local function underfoot(who)
  local x, y = who:cell()
  local order = { x = x, y = y, how = "underfoot" }
  local plan = plans.make(order)
  if screen.leads(who) and (not plan or plan.verb == "leave") then
    order.party = true
    plan = plans.make(order)
  end
  return plan and ui.button { plan.text, command = "order", args = order }
end

---@param who Entity
---@return Widget|false
local function end_all(who)
  local more = lists.find(party.of(who), function(other)
    return other ~= who and turns.is_due(other)
  end)
  return more ~= nil
    and not match.level.level.peaceful
    and ui.button {
      "End all",
      command = "end_turn",
      args = { all = true },
      key = "shift+space",
      tooltip = "Ends this turn, and passes those of your other heroes.",
      height = 32,
    }
end

---@param me Me
---@param who Entity
---@return Widget
local function allowance(me, who)
  local turn = match.turn
  if match.level.level.peaceful then return ui.label { "Walk freely.", colour = "dim" } end
  if screen.leads(who) and party.is_alone(who) then
    return ui.label {
      me.screen.touch and "No enemy is about. Tap anywhere to lead the party there."
        or "No enemy is about. Click anywhere to lead the party there.",
      colour = "good",
      size = 13,
    }
  end
  return ui.row {
    cards.pips(turn.rolled),
    ui.label("Moves " .. movement.left()),
    ui.label { turn.acted and "Acted" or "Can act", colour = turn.acted and "dim" or "good" },
  }
end

panel "turn" {
  dock = "right",
  width = 210,
  title = "Hero",
  open = function()
    return true
  end,
  view = function(me)
    local who, fog = match.turn and match.turn.creature, screen.fog(me)
    local shown = presence.on_board(who, "creature") and who:visible_to(fog)
    local side = match.teams[match.team].side.info.name
    if not shown then
      local waiting = who and who.owner and ("Waiting for %s…"):format(who.owner.seat.name) or "Waiting…"
      return ui.column { ui.heading(side), not world.outcome() and ui.label { waiting, colour = "dim" } }
    end
    local ours, actor = who.owner and who.owner == me.viewer, screen.actor(me)
    local spent = match.turn.acted and movement.left() == 0 and not screen.leads(who)
    local belongings = ours and { power_buttons(me, who), pack(me, who) }
    return ui.column {
      ui.row {
        who.look and ui.image { sprite = who.prototype, scale = 2 },
        ui.column {
          ui.heading(info.name(who)),
          ui.label {
            cards.owner(me, who) or side,
            colour = "dim",
            size = 13,
          },
          cards.body(who, 130),
          width = 134,
        },
      },
      ui.label { cards.figures(who), size = 13, tooltip = tooltips.creature(who) },
      cards.conditions(who),
      ours and {
        allowance(me, who),
        ui.row {
          ui.button {
            "End turn",
            command = "end_turn",
            key = "space",
            selected = spent,
            height = 32,
            grow = true,
          },
          end_all(who),
        },
        actor and underfoot(who) or false,
        -- A drawer scrolls as a whole.
        me.screen.compact and belongings
          or ui.scroll { belongings, height = math.max(60, me.screen.height - 210) },
      },
    }
  end,
}
