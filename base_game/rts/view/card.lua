-- The command card. Its buttons come from the traits of what is selected, so a mod's unit or building needs no code here.

local casting = require "rts.rules.casting"
local figures = require "rts.view.figures"
local icons = require "rts.view.icons"
local info = require "core.rules.info"
local items = require "rts.rules.items"
local lists = require "core.rules.lists"
local orders = require "rts.view.orders"
local selection = require "rts.view.selection"
local tech = require "rts.rules.tech"

local card = {}

local COLUMNS, ROWS, WIDTH = 5, 3, 46

--- Each is for units with the trait `with`. One with a `prompt` waits for a click.
local ORDERS = {
  {
    "Move",
    "Walk there, ignoring enemies.",
    command = "move",
    key = "m",
    with = "mover",
    prompt = "Click where to go.",
  },
  { "Stop", "Forget every order.", command = "stop", key = "s", with = "mover" },
  {
    "Attack",
    "Attack an enemy, or march to a place and fight whatever is met.",
    command = "attack_move",
    icon = "attack",
    key = "a",
    with = "weapon",
    prompt = "Click an enemy, or a place to march on.",
  },
  { "Hold", "Stand fast, and fight only what is in range.", command = "hold", key = "h", with = "mover" },
  {
    "Patrol",
    "Go back and forth, fighting whatever is met.",
    command = "patrol",
    key = "p",
    with = "mover",
    prompt = "Click the far end of the patrol.",
  },
  {
    "Gather",
    "Fetch gold or wood, over and over.",
    command = "gather",
    key = "g",
    with = "worker",
    prompt = "Click a mine or a tree.",
  },
  { "Deliver", "Take the load home.", command = "deliver", key = "d", with = "worker" },
  {
    "Repair",
    "Mend a building, or go on with a site.",
    command = "repair",
    key = "r",
    with = "worker",
    prompt = "Click a damaged building, or a site.",
  },
  {
    "Unload",
    "Sail to a shore, and put everyone ashore. To go aboard, right-click the ship with troops.",
    command = "unload",
    key = "u",
    with = "rts_transport",
    prompt = "Click where to land.",
  },
}

local GATE_MODES = {
  { "On watch", "Stand open, and shut while an enemy is near.", mode = "auto", key = "w" },
  { "Open", "Stay open, to friend and foe.", mode = "open", key = "o" },
  { "Shut", "Stay shut, to friend and foe.", mode = "shut", key = "s" },
}

---@param name string
---@param help string
---@param icon string
---@param button table
---@return Widget
local function plain_button(name, help, icon, button)
  button.sprite, button.scale, button.width = icons[icon], 1, WIDTH
  button.tooltip = ui.column { ui.heading(name), ui.label(help) }
  return ui.button(button)
end

---@param me Me
---@param item Prototype
---@param button table
---@return Widget
local function item_button(me, item, button)
  button.sprite, button.scale = icons.of(item)
  button.key, button.width = (item.price or item.spell).key, WIDTH
  button.tooltip = figures.tooltip(me.player, item)
  return ui.button(button)
end

--- Makes a button wait for a click on the board.
---@param me Me
---@param aim rts.Aim
---@return table
local function aiming(me, aim)
  return {
    selected = me.aim and me.aim.command == aim.command and me.aim.item == aim.item,
    on_click = function()
      me.aim = aim
    end,
  }
end

--- The prototypes that any of these entities lists in a field, each once.
---@param entities Entity[]
---@param with string
---@param list string
---@return Prototype[]
local function offered(entities, with, list)
  local found = {}
  for _, entity in ipairs(entities) do
    for _, item in ipairs(entity[with][list]) do
      if not lists.contains(found, item) then found[#found + 1] = item end
    end
  end
  return found
end

---@param me Me
---@param workers Entity[]
---@return Widget[]
local function building_buttons(me, workers)
  local buttons = lists.map(offered(workers, "worker", "builds"), function(building)
    if tech.refusal(me.player, building) then
      -- The command is refused before its site is looked at, which greys the button and gives the reason.
      local args = { units = workers, building = building, x = -1, y = -1 }
      return item_button(me, building, { command = "build", args = args })
    end
    local prompt = ("Click where to build the %s."):format(figures.name(building))
    return item_button(me, building, aiming(me, { command = "build", item = building, prompt = prompt }))
  end)
  table.insert(buttons, plain_button("Back", "Build nothing.", "cancel", { on_click = orders.put_away }))
  return buttons
end

---@param me Me
---@param casters Entity[]
---@param spell Prototype
---@return Widget
local function spell_button(me, casters, spell)
  local adept = lists.find(casters, function(unit)
    return casting.knows(unit, spell)
  end)
  if not adept then
    -- The level is asked about before the target, which greys the button and gives the reason.
    local args = { units = casters, spell = spell, target = casters[1] }
    return item_button(me, spell, { command = "cast", args = args })
  end
  local prompt = spell.spell.heals > 0 and "Click a wounded friend."
    or spell.spell.friendly and "Click a friend."
    or "Click an enemy."
  return item_button(me, spell, aiming(me, { command = "cast", item = spell, prompt = prompt }))
end

---@param me Me
---@param units Entity[]
---@return Widget[]
local function unit_buttons(me, units)
  local buttons, workers = {}, selection.units(me, "worker")
  if me.page == "build" and #workers > 0 then return building_buttons(me, workers) end
  for _, order in ipairs(ORDERS) do
    if #selection.own(me, order.with) > 0 then
      local args = { units = units, queue = order.command ~= "stop" and me.shift or nil }
      local button = order.prompt and aiming(me, { command = order.command, prompt = order.prompt })
        or { command = order.command, args = args }
      button.key = order.key
      buttons[#buttons + 1] = plain_button(order[1], order[2], order.icon or order.command, button)
    end
  end
  if #units > 1 and #selection.units(me, "soldier") > 0 then
    local help = "While this is lit, troops march in ranks at one pace, with the shortest weapons in front."
    buttons[#buttons + 1] = plain_button("Formation", help, "formation", {
      key = "f",
      selected = me.rts_formation,
      on_click = function()
        me.rts_formation = not me.rts_formation
      end,
    })
  end
  if #workers > 0 then
    buttons[#buttons + 1] = plain_button("Build", "Choose a building.", "build", {
      key = "b",
      on_click = function()
        me.aim, me.page = false, "build"
      end,
    })
  end
  local casters = selection.units(me, "caster")
  for _, spell in ipairs(offered(casters, "caster", "spells")) do
    buttons[#buttons + 1] = spell_button(me, casters, spell)
  end
  return buttons
end

--- A button for each item that a hero carries.
---@param me Me
---@param entity Entity
---@return Widget[]
local function item_buttons(me, entity)
  return lists.map(entity.rts_hero.items, function(item, slot)
    local sprite, scale = icons.of(item)
    local hint = items.usable(item) and "Click to use it, or Shift-click to drop it."
      or "Shift-click to drop it."
    return ui.button {
      sprite = sprite,
      scale = scale,
      width = WIDTH,
      on_click = function()
        me:command(me.shift and "drop" or "use", { hero = entity, slot = slot })
      end,
      tooltip = ui.column {
        ui.heading(figures.name(item)),
        ui.label(info.description(item)),
        ui.label { hint, colour = "dim", size = 13 },
      },
    }
  end)
end

---@param me Me
---@param gates Entity[]
---@return Widget[]
local function gate_buttons(me, gates)
  return lists.map(GATE_MODES, function(choice)
    return plain_button(choice[1], choice[2], choice.mode, {
      key = choice.key,
      selected = gates[1].rts_gate.mode == choice.mode,
      on_click = function()
        for _, gate in ipairs(gates) do
          me:command("gate", { building = gate, mode = choice.mode })
        end
      end,
    })
  end)
end

--- An upgrade is shown until it is known, and only once the upgrades that lead to it are.
---@param player Entity
---@param item Prototype
---@return boolean
local function on_offer(player, item)
  if not item.upgrade then return true end
  return not tech.has(player, item)
    and not lists.find(item.price.needs, function(need)
      return need.upgrade ~= nil and not tech.has(player, need)
    end)
end

---@param me Me
---@param buildings Entity[]
---@return Widget[]
local function producer_buttons(me, buildings)
  local freest = lists.least(buildings, function(building)
    return building.producer and not building.site and #building.producer.queue or nil
  end)
  if not freest then
    if not buildings[1].site then return {} end
    local pull_down = { key = "x", command = "cancel", args = { building = buildings[1] } }
    return { plain_button("Cancel", "Pull down the site, and have its price back.", "cancel", pull_down) }
  end
  local buttons, trains = {}, false
  for _, item in ipairs(freest.producer.makes) do
    trains = trains or item.unit ~= nil
    if on_offer(me.player, item) then
      local args = { building = freest, [item.unit and "unit" or "upgrade"] = item }
      buttons[#buttons + 1] =
        item_button(me, item, { command = item.unit and "train" or "research", args = args })
    end
  end
  if trains then
    local button = aiming(me, { command = "rally", prompt = "Click where new units should go." })
    button.key = "y"
    buttons[#buttons + 1] =
      plain_button("Rally", "Send new units to a place, a mine or a forest.", "rally", button)
  end
  local busiest = lists.least(buildings, function(building)
    return building.producer and building.producer.queue[1] and -#building.producer.queue
  end)
  if busiest then
    local button = { key = "x", command = "cancel", args = { building = busiest } }
    buttons[#buttons + 1] = plain_button("Cancel", "Take the last thing off the queue.", "cancel", button)
  end
  return buttons
end

--- Fills up the last row with empty frames, and adds rows of them until there are enough.
---@param buttons Widget[]
---@param rows integer
local function pad(buttons, rows)
  for slot = #buttons + 1, math.max(math.ceil(#buttons / COLUMNS), rows) * COLUMNS do
    buttons[slot] = ui.column { frame = true, width = WIDTH, height = 48 }
  end
end

---@param me Me
---@return Widget
function card.view(me)
  local units, buildings, buttons = selection.own(me, "unit"), selection.own(me, "building"), {}
  if #units > 0 then
    buttons = unit_buttons(me, units)
    if #units == 1 and units[1].rts_hero then
      -- The items have a row to themselves.
      pad(buttons, ROWS - 1)
      lists.extend(buttons, item_buttons(me, units[1]))
    end
  elseif #buildings > 0 and buildings[1].rts_gate and not buildings[1].site then
    buttons = gate_buttons(me, selection.own(me, "rts_gate"))
  elseif #buildings > 0 then
    buttons = producer_buttons(me, buildings)
  end
  pad(buttons, ROWS)
  return ui.grid { buttons, columns = COLUMNS, gap = 3 }
end

--- All that a player's faction can come to build, train, research or cast.
---@param player Entity
---@return Prototype[]
local function tree_of(player)
  local found = { player.commander.faction.faction.hall }
  for _, item in ipairs(found) do
    local offers = {
      item.producer and item.producer.makes or {},
      item.worker and item.worker.builds or {},
      item.caster and item.caster.spells or {},
    }
    for _, list in ipairs(offers) do
      for _, other in ipairs(list) do
        if not lists.contains(found, other) then found[#found + 1] = other end
      end
    end
  end
  return found
end

legend "card" {
  keys = function(me)
    local keys = lists.map(ORDERS, function(order)
      return { order.key, order[1] }
    end)
    for _, key in ipairs {
      { "b", "Build" },
      { "f", "Formation" },
      { "y", "Rally" },
      { "x", "Cancel" },
      { "i", "Idle worker" },
      { "q", "Army" },
    } do
      keys[#keys + 1] = key
    end
    for _, choice in ipairs(GATE_MODES) do
      keys[#keys + 1] = { choice.key, choice[1] }
    end
    for _, item in ipairs(tree_of(me.player)) do
      local key = (item.price or item.spell or {}).key
      keys[#keys + 1] = key and { key, figures.name(item) } or nil
    end
    return keys
  end,
}

return card
