-- What covers the board: an introduction, passing the screen, giving up, perks, shops and swaps, and the end.
local cards = require "dungeon.view.cards"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local packs = require "dungeon.rules.packs"
local screen = require "dungeon.view.screen"
local tooltips = require "dungeon.view.tooltips"
local trade = require "dungeon.rules.trade"

---@param outcome table
---@return Widget
local function ending(outcome)
  local won, setup = outcome.result == "won", world.setup()
  return ui.column {
    ui.heading { won and "Victory" or "Defeat", size = 30, colour = won and "accent" or "bad" },
    ui.label(
      won and string.format("%s have won %s.", outcome.team or "You", match.campaign.info.name)
        or string.format("The quest ends on level %d, %s.", match.number, match.level.info.name)
    ),
    ui.space(6),
    ui.button {
      "Play again",
      width = 200,
      height = 32,
      on_click = function(me)
        me:restart { setup = setup }
      end,
    },
    ui.button {
      "Leave",
      width = 200,
      height = 32,
      on_click = function(me)
        me:quit()
      end,
    },
    align = "centre",
    width = 340,
  }
end

---@param player Entity
---@return Widget
local function handover(player)
  return ui.column {
    ui.heading(match.teams[player.team].side.info.name),
    ui.label("Pass the screen to " .. player.seat.name .. "."),
    ui.button { "Ready", on_click = screen.take_over, key = "enter", height = 32 },
    align = "centre",
    width = 280,
  }
end

---@param me Me
---@return Widget
local function giving_up(me)
  local own, others = {}, false
  for _, who in ipairs(world.all "creature") do
    if who.owner == me.player and not who:suspended() then
      own[#own + 1] = info.name(who)
    elseif who.owner and who.team == me.player.team then
      others = true
    end
  end
  return ui.column {
    ui.heading "Give up?",
    ui.label(("These will be lost for good: %s."):format(table.concat(own, ", "))),
    ui.label {
      others and "The rest of the team goes on, if it can still finish the quest."
        or "That ends your quest in defeat.",
      colour = others and "dim" or "bad",
    },
    ui.row {
      ui.button {
        "Play on",
        key = "enter",
        on_click = function()
          me.dungeon_giving_up = false
        end,
      },
      ui.button {
        "Yes, give up",
        on_click = function()
          me.dungeon_giving_up = false
          me:command("abandon", {})
        end,
      },
    },
    width = 340,
  }
end

---@return Widget
local function introduction()
  local level = match.level
  return ui.column {
    ui.heading { level.info.name, size = 24 },
    ui.label { level.info.description, size = 16 },
    match.rumour ~= "" and ui.label { ("Rumour: %s"):format(match.rumour), colour = "accent", size = 16 },
    ui.separator(),
    lists.map(level.level.goals, function(goal)
      return ui.label { "• " .. goal.text, colour = "story" }
    end),
    level.level.reward > 0 and ui.label { "Reward: " .. level.level.reward .. " coins", colour = "dim" },
    ui.button {
      "Begin",
      key = "enter",
      height = 32,
      on_click = function(me)
        me.briefed = match.visits
      end,
    },
    width = 400,
  }
end

---A perk is for good, so like an order it takes two clicks.
---@param me Me
---@param who Entity
---@return Widget
local function perks(me, who)
  return ui.column {
    ui.heading(("%s has learned something"):format(info.name(who))),
    ui.label {
      me.screen.touch and "Tap one twice, to keep it for the whole campaign."
        or "Click one twice, to keep it for the whole campaign.",
      colour = "dim",
    },
    match.rumour ~= "" and ui.label { ("Rumour: %s"):format(match.rumour), colour = "accent", size = 13 },
    lists.map(who.creature.offered, function(perk)
      return ui.column {
        ui.button {
          info.name(perk),
          sprite = cards.sprite(perk),
          scale = 1.5,
          tooltip = tooltips.power(perk),
          selected = me.dungeon_perk == perk,
          on_click = function()
            if me.dungeon_perk == perk then me:command("choose_perk", { perk = perk }) end
            me.dungeon_perk = perk
          end,
        },
        ui.label { info.description(perk), size = 13 },
        gap = 1,
      }
    end),
    width = 340,
  }
end

---A button stays live when refused, so that a tap can say why.
---@param me Me
---@param item Prototype
---@param text string
---@param name string
---@param note string
---@return Widget
local function offer(me, item, text, name, note)
  -- Potions change hands one at a time, and coins by the stack.
  local args =
    { item = item, count = (name == "give" or name == "take") and not item.equipment.currency and 1 or nil }
  local can = me:can(name, args)
  return ui.column {
    ui.button {
      text,
      sprite = cards.sprite(item),
      scale = 1.5,
      tooltip = tooltips.power(item),
      tint = not can and "#606070" or nil,
      on_click = function(clicker)
        clicker:command(name, args)
      end,
    },
    note ~= "" and ui.label { note, colour = can and "plain" or "dim", size = 12 },
    gap = 1,
  }
end

---@param me Me
---@param from Entity
---@param to Entity
---@param name "give"|"take"
---@return Widget[]
local function swaps(me, from, to, name)
  return lists.map(packs.stacks(from), function(stack)
    local note = stack.item.info.description
    for _, old in ipairs(packs.displaced(to, stack.item)) do
      note = "Swaps with " .. old.item.info.name .. ". " .. note
    end
    return offer(me, stack.item, log.items(stack.item, stack.count), name, note)
  end)
end

---Two stand side by side, between the panels.
---@param me Me
---@param title string
---@param offers Widget[]
---@return Widget
local function shelf(me, title, offers)
  return ui.column {
    ui.label { title, colour = "accent" },
    #offers > 6 and ui.scroll { offers, height = 440 } or offers,
    #offers == 0 and ui.label { "Nothing.", colour = "dim" },
    width = me.screen.compact and 290 or math.clamp(math.floor(me.screen.width / 2) - 30, 200, 290),
  }
end

---@param me Me
---@param who Entity
---@param merchant Entity
---@return Widget[]
local function shop(me, who, merchant)
  local wares = lists.map(trade.wares(merchant), function(item)
    local note = item.info.description
    for _, old in ipairs(packs.displaced(who, item)) do
      local name, refund = old.item.info.name:lower(), trade.resale(old.item) * old.count
      if old.item ~= item then
        note = string.format("%s Replaces your %s, sold for %d.", note, name, refund)
      end
    end
    return offer(me, item, item.info.name .. ": " .. trade.price(item), "buy", note)
  end)
  local own = lists.map(packs.stacks(who), function(stack)
    local price = trade.resale(stack.item)
    local text = log.items(stack.item, stack.count) .. ": " .. price .. (stack.count > 1 and " each" or "")
    return price > 0 and offer(me, stack.item, text, "sell", "") or nil
  end)
  return {
    shelf(me, "Buy, with " .. trade.funds(who) .. " coins", wares),
    shelf(me, "Sell from " .. info.name(who), own),
  }
end

---@param me Me
---@param who Entity
---@param partner Entity
---@return Widget
local function dealings(me, who, partner)
  local shelves = partner.creature and partner.creature.merchant and shop(me, who, partner)
    or {
      shelf(me, "Take from " .. info.name(partner), swaps(me, partner, who, "take")),
      shelf(me, "Give from " .. info.name(who), swaps(me, who, partner, "give")),
    }
  return ui.column {
    ui.heading(info.name(partner)),
    ui.row { shelves, gap = 16 },
    ui.button {
      "Close",
      key = "enter",
      on_click = function(clicker)
        clicker.closed = match.turn.dealings
      end,
    },
  }
end

panel "dialog" {
  dock = "centre",
  view = function(me)
    local outcome, waiting, who = world.outcome(), screen.follow(me), screen.actor(me)
    if outcome then return ending(outcome) end
    if waiting then return handover(waiting) end
    if me.dungeon_giving_up == match.visits and me:can("abandon", {}) then return giving_up(me) end
    if not who then return nil end
    if me.briefed ~= match.visits then return introduction() end
    if who.creature.offered[1] then return perks(me, who) end
    local partner = me.closed ~= match.turn.dealings and trade.partner()
    return partner and dealings(me, who, partner) or nil
  end,
}
