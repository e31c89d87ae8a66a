-- The top bar, the help behind it, and the notices that float over the board.

local figures = require "rts.view.figures"
local icons = require "rts.view.icons"
local minimap = require "rts.view.minimap"
local orders = require "rts.view.orders"
local screen = require "rts.view.screen"
local selection = require "rts.view.selection"
local shortcuts = require "rts.view.shortcuts"

---@param me Me
---@return string[][]
local function controls_of(me)
  return {
    { "Click, drag", "Select. Shift adds; a double click takes all of a kind" },
    { "Right click", "Move, gather, repair, attack, board, land or rally. Shift queues" },
    { me:key "ctrl+1" .. " …", "Make a control group; its number calls it up" },
    {
      ("%s, %s, %s"):format(me:key "i", me:key "q", me:key "tab"),
      "An idle worker, the army, the next producer",
    },
    { me:key "n", "Go to the next hero" },
    { me:key "space", "Look at the last attack" },
    { "Arrows, edges", "Scroll. The wheel zooms" },
  }
end

---@param resource "gold"|"wood"|"food"
---@param text string
---@param tooltip string
---@param colour string?
---@return Widget
local function store(resource, text, tooltip, colour)
  return ui.row { icons.amount(resource, text, colour), width = 84, tooltip = tooltip }
end

---@param me Me
---@return Widget[]
local function group_buttons(me)
  local buttons = {}
  for number = 1, 9 do
    local group = shortcuts.group(me, number)
    if #group > 0 then
      buttons[#buttons + 1] = ui.button {
        tostring(number),
        tooltip = ("Control group %d: %s"):format(
          number,
          #group == 1 and figures.name(group[1]) or #group .. " strong"
        ),
        on_click = function()
          shortcuts.recall(me, number)
        end,
      }
    end
  end
  return buttons
end

---@param me Me
local function toggle_help(me)
  me.help = not me.help and "open"
end

locals { census = {} }

--- Counted once a tick, and less often when an army is thousands.
---@param me Me
---@return integer
local function army_size(me)
  local census = me.census
  if census.player ~= me.player or math.abs(world.tick() - census.tick) > census.army / 1000 then
    me.census = { tick = world.tick(), player = me.player, army = #selection.owned(me, "soldier") }
  end
  return me.census.army
end

panel "status" {
  dock = "top",
  view = function(me)
    local purse, supply = me.player.purse, me.player.supply
    local idle, army = #shortcuts.idle_workers(me), army_size(me)
    return ui.row {
      store("gold", tostring(purse.gold), "Gold, which workers dig from mines"),
      store("wood", tostring(purse.wood), "Wood, which workers cut from forests"),
      store(
        "food",
        ("%d / %d"):format(supply.used, supply.most),
        "Mouths to feed, and the food that halls and farms give",
        -- An army with no town has nothing to be warned of.
        supply.most > 0 and supply.used >= supply.most and "foe" or nil
      ),
      ui.button {
        ("Idle workers: %d"):format(idle),
        key = "i",
        enabled = idle > 0,
        selected = idle > 0,
        tooltip = "Go to the next worker with nothing to do",
        on_click = shortcuts.next_idle_worker,
      },
      ui.button {
        ("Army: %d"):format(army),
        key = "q",
        enabled = army > 0,
        tooltip = "Select every soldier",
        on_click = shortcuts.army,
      },
      group_buttons(me),
      ui.row { grow = true },
      ui.button { "Help", selected = me.help ~= false, on_click = toggle_help },
    }
  end,
}

--- The question takes the place of the button that raised it, so that a double click cannot answer it.
---@param me Me
---@return Widget
local function help_buttons(me)
  local width = 150
  if me.help == "resigning" then
    return ui.row {
      ui.label { "Give up the match?", colour = "accent", width = width },
      ui.button {
        "Yes, give up",
        width = width,
        on_click = function()
          toggle_help(me)
          me:command("resign", {})
        end,
      },
      ui.button { "Keep playing", width = width, selected = true, on_click = toggle_help },
    }
  end
  return ui.row {
    ui.button {
      "Resign",
      width = width,
      enabled = not screen.onlooker(me),
      on_click = function()
        me.help = "resigning"
      end,
    },
    ui.row { width = width },
    ui.button { "Close", width = width, on_click = toggle_help },
  }
end

panel "help" {
  dock = "centre",
  width = 500,
  view = function(me)
    if not me.help then return nil end
    local controls = {}
    for _, control in ipairs(controls_of(me)) do
      controls[#controls + 1] = ui.label { control[1], colour = "accent" }
      controls[#controls + 1] = ui.label(control[2])
    end
    return ui.column {
      ui.heading "The Kingdom against the Horde",
      ui.image { sprite = icons.strap, scale = 1 },
      ui.grid { controls, columns = 2, gap = 10 },
      ui.separator(),
      help_buttons(me),
      align = "centre",
    }
  end,
}

panel "alarm" {
  dock = "top_centre",
  view = function(me)
    if screen.onlooker(me) or not minimap.alarm(me) then return nil end
    return ui.row {
      ui.image { sprite = icons.attack, scale = 0.7 },
      ui.label { "You are under attack!", colour = "foe", size = 17 },
      ui.button { ("Look (%s)"):format(me:key "space"), on_click = shortcuts.alarm },
    }
  end,
}

panel "prompt" {
  dock = "top_left",
  view = function(me)
    local aim = orders.aim(me)
    return aim and ui.row { ui.label(aim.prompt), ui.label { "Right-click to cancel.", colour = "dim" } }
  end,
}

visual "news" {
  doc = "Something for the event log. Its data is `text`, the `owner` that it is for, or nil for all, and `alert`.",
  seconds = 0.1,
  in_fog = true,
  start = function(me, cue)
    local news = cue.data
    if not news.owner or news.alert and news.owner == me.player then me:toast(news.text) end
    if news.owner == me.player then me:play(news.alert and "core:refusal" or "news") end
  end,
}
