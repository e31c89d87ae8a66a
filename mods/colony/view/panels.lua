-- The stores, the things to build, the settlers, and the colony's own menu.
local island = require "colony.rules.island"

local saved, skins = island.saved, {}
for index, name in ipairs { "panel", "dock", "frame", "field", "button", "button_hovered", "button_selected" } do
  skins[name] = { sheet = "art/skins.png", size = { 16, 16 }, cell = { index - 1, 0 }, border = 4, scale = 2 }
end
theme { bar = false, skins = skins, panel = "#ecdcb4", button = "#dfc088", border = "#93643d" }

local HELP = {
  "Raise the lighthouse before the last ship passes.",
  "Drag a woodcutter onto trees, and a sawmill onto grass. Lay belts between them, and on to the lighthouse.",
  "Each machine needs a settler. Each settler eats a fish at dawn, and if all do, another joins.",
  "Drag a settler or goods onto a machine. Right-click a building, or drag it to the stores, to salvage it.",
}

--- A handler that calls a method of `me`, or else sets a field of it.
---@type fun(key: string, value: any): fun(me: Me)
local function does(key, value)
  return function(me)
    if type(me[key]) == "function" then return me[key](me, value) end
    me[key] = value
  end
end

---@type fun(cost: table<string, integer>): Widget
local function price(cost)
  local parts = { gap = 12, grow = true }
  for name, count in pairs(cost) do
    local with = { icon = prototypes.get(name), have = saved.stores[name] or 0, count = count }
    table.insert(
      parts,
      ui.text { with.have < count and "{icon} [red]{have}[/]/{count}" or "{icon} {count}", with = with }
    )
  end
  return ui.row(parts)
end

---@type fun(machine: table): Widget[]
local function recipe(machine)
  local lines = {}
  for index, good in ipairs { machine.makes, table.unpack(machine.needs) } do
    local with = { icon = good, name = ui.label(good.good.title), time = machine.seconds }
    lines[index] =
      ui.text { index == 1 and "Makes {icon} {name} in {time} s" or "Needs {icon} {name}", with = with }
  end
  return lines
end

---@param me Me
local function buildings(me)
  local buttons = { columns = 4 }
  for index, kind in ipairs(prototypes.with "building") do
    local own, key = kind.building, ("1234567890-="):split("")[index]
    local about =
      ui.column { ui.heading(own.title), kind.machine and recipe(kind.machine) or own.about, price(own.cost) }
    local button =
      { sprite = kind, drag = kind, tooltip = about, key = key, scale = 2, width = 62, height = 58 }
    button.on_click, button.selected = does("tool", me.tool ~= kind and kind or nil), me.tool == kind
    button.tint = island.check_cost(own.cost) and "#ffffff60"
    buttons[index] = ui.button(button)
  end
  return { ui.grid(buttons), HELP }
end

---@param me Me
local function people(me)
  local list = { items = world.all "settler", columns = {} }
  for index, title in ipairs { "Name", "Job", "Knack" } do
    local function cell(_, entity)
      local value, colour = entity.settler[title:lower()], entity.settler.hungry and "red"
      return value
        and ui.label { index == 1 and value or value.building.title, verbatim = index == 1, colour = colour }
    end
    list.columns[index] = { title, cell = cell }
  end
  function list.row_options(_, entity)
    return { drag = entity, ghost = ui.image(entity), on_click = does("chosen", entity) }
  end
  list.selected = table.find(list.items, me.chosen or 0)
  return ui.table(list)
end

---@param me Me
local function side(me)
  local stores, tower, days =
    { columns = 4, frame = true, id = "stores" }, saved.lighthouse.lighthouse, world.setup().days
  for index, good in ipairs(prototypes.with "good") do
    local count, icon = saved.stores[good.short] or 0, ui.image { good, scale = 2 }
    local slot =
      { icon, ui.label(count), gap = 0, tooltip = good.good.title, drag = count > 0 and good, ghost = icon }
    stores[index] = ui.row(slot)
  end
  function stores.accepts(_, held)
    return held.id and held.building
  end
  function stores.on_drop(_, held)
    me:command("salvage", { building = held })
  end
  local day, hour = math.modf(world.tick() / island.DAY)
  local storey = tower.storeys[tower.built + 1]
  return {
    ui.heading(("Day %d of %d"):format(math.min(day + 1, days), days)),
    ui.bar { hour, colour = hour < island.DUSK / island.DAY and "gold" or "#354272" },
    ui.grid {
      ui.button { "Pause", selected = me.paused, on_click = does("paused", not me.paused), key = "space" },
      ui.button { "Hurry", selected = me.speed > 1, on_click = does("speed", me.speed > 1 and 1 or 4) },
      ui.button { "Menu", on_click = does("in_menu", true), key = "escape" },
      columns = 3,
    },
    { ui.heading { "Stores", size = 15 }, ui.grid(stores) },
    storey
      and ui.heading { ("Lighthouse: storey %d of %d"):format(tower.built + 1, #tower.storeys), size = 15 },
    storey and ui.row { price(storey), ui.button { "Raise", command = "raise" } },
    ui.tabs { { "Build", buildings }, { "Settlers", people } },
  }
end
panel "side" { dock = "right", width = 264, view = side }

---@param me Me
local function chosen(me)
  local entity = me.chosen
  if not (entity and entity:alive()) then return end
  local machine, own =
    entity.machine, entity.settler or entity.machine.worker and entity.machine.worker.settler
  local function rename(_, name)
    me:command("rename", { settler = entity, name = name })
  end
  local with = own and { name = own.name, craft = ui.label(own.knack.building.title) }
  return ui.window {
    title = machine and entity.building.title or "Settler",
    on_close = does "chosen",
    machine and { recipe(machine), ui.bar(machine.progress / machine.seconds) },
    not machine and ui.text_field { value = own.name, hint = "Name", max_length = 16, on_submit = rename },
    own and ui.text { "[accent]{name}[/] is twice as quick at: {craft}", with = with }
      or "Nobody works here.",
  }
end
panel "chosen" { dock = "bottom_left", width = 240, view = chosen }

---@param me Me
local function menu(me)
  local name = "day " .. math.floor(world.tick() / island.DAY) + 1
  local entries = {
    ui.heading "Last Light",
    ui.button { "Resume", key = "escape", on_click = does "in_menu" },
    ui.button { "Save", on_click = does("save_game", name) },
    ui.button { "Load", on_click = does("open_menu", "load") },
    ui.button { "Settings", on_click = does("open_menu", "settings") },
    ui.button { "Quit", on_click = does "quit" },
  }
  return me.in_menu and entries
end
panel "menu" { dock = "centre", width = 220, modal = true, pauses = true, view = menu }

local function ending()
  local outcome = world.outcome()
  local text = outcome and outcome.day and "The ship has seen your light!" or "The ship passed in the dark."
  return outcome and ui.row { ui.heading(text), ui.button { "New island", on_click = does "restart" } }
end
panel "ending" { dock = "bottom_centre", view = ending }
