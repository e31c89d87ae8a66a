-- The panel on the right: the selected room, or else the next wave. Mods add to it with `into = "tower:inspector"`.

local blueprints = require "tower.rules.blueprints"
local budget = require "tower.rules.budget"
local building = require "tower.rules.building"
local figures = require "tower.view.figures"
local forecast = require "tower.view.forecast"
local garrison = require "tower.rules.garrison"
local hand = require "tower.view.hand"
local health = require "core.rules.health"
local health_bar = require "core.view.health_bar"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local modifications = require "tower.rules.modifications"
local moonwells = require "tower.rules.moonwells"
local pieces = require "tower.rules.pieces"
local prices = require "tower.rules.prices"
local punctuality = require "tower.rules.punctuality"
local ranks = require "tower.rules.ranks"
local relics = require "tower.rules.relics"
local run = require "tower.rules.run"
local siting = require "tower.view.siting"
local steam = require "tower.rules.steam"
local support = require "tower.rules.support"

---@param room Entity
---@return Widget
local function roster(room)
  local barracks, args = room.barracks, { barracks = room }
  return ui.column {
    ui.label {
      ("%ss: %d of %d"):format(barracks.recruits.info.name, barracks.roster, barracks.beds),
      colour = "accent",
    },
    ui.row {
      ui.button {
        ("Recruit (%d gold)"):format(prices.recruit(barracks.recruits)),
        command = "recruit",
        tooltip = figures.card(barracks.recruits),
        args = args,
      },
      ui.button { "Dismiss", command = "dismiss", args = args },
    },
  }
end

---@param room Entity
---@return Widget
local function headcount(room)
  local wanted, slot = garrison.wanted(room), room.slot
  local buttons, manned, needed = {}, punctuality.arrivals()[room], punctuality.first_enemy(room)
  for count = 0, slot.places do
    local args = { slot = room, count = count }
    buttons[count + 1] =
      ui.button { tostring(count), command = "assign", args = args, selected = count == wanted }
  end
  return ui.column {
    ui.label { ("Headcount: %d wanted, %d sent"):format(wanted, slot.expected), colour = "accent" },
    ui.row(buttons),
    manned and ui.label(("Fully manned after about %d s"):format(math.ceil(manned))),
    manned and needed and ui.label {
      ("Enemies in range after about %d s"):format(math.floor(needed)),
      colour = math.floor(needed) < math.ceil(manned) and "warning" or "dim",
    },
    slot.warning and ui.label { garrison.warning(room), colour = "warning" },
  }
end

---@param room Entity
---@param kind Prototype
---@return Widget
local function modification(room, kind)
  local level, costs = modifications.level(room, kind), kind.modification.costs
  local args, name = { room = room, modification = kind }, kind.info.name
  local cost = prices.modification(kind, level + 1)
  if #costs > 1 then name = ("%s %d"):format(name, cost and level + 1 or level) end
  return ui.row {
    ui.button {
      cost and ("%s (%d gold)"):format(name, cost) or name .. ": fitted",
      command = "modify",
      args = args,
      tooltip = figures.card(kind),
      grow = true,
    },
    level > 0
      and ui.button { "−", command = "strip", args = args, tooltip = "Take one level off, for a refund." },
  }
end

---@param turret Entity
---@return string
local function steam_note(turret)
  local output, heat = steam.supply(turret)
  local seconds = turret.steam_turret.seconds / math.max(output, 0.01)
  return ("Ready each %.1f s. Its pipes lose %d%%."):format(seconds, math.floor(100.5 - heat * 100))
end

---@param kinds Prototype[]
---@param heading string
---@return Widget[]|false
local function shelf(kinds, heading)
  local pictures = lists.map(kinds, function(kind)
    local card = figures.card(kind)
    return kind.look and ui.image { sprite = kind, scale = 2, tooltip = card }
      or ui.label { kind.info.name, tooltip = card }
  end)
  return #pictures > 0
    and { ui.label { heading, colour = "dim", size = 12 }, ui.row { pictures, wrap = true } }
end

---@param room Entity
---@return Widget
local function details(room)
  local idle, x, y = steam.warning(room) or moonwells.warning(room), room:cell()
  local fault = lists.find(support.faults(), function(found)
    return found.room == room
  end)
  return ui.column {
    ui.row { room.look ~= nil and ui.image { sprite = room, scale = 2 }, ui.heading(info.name(room)) },
    ui.label { info.description(room), colour = "dim" },
    fault and ui.label { building.REASONS[fault.code], colour = "red" },
    room.health
      and health_bar.widget(room, { text = ("Health %d / %d"):format(health.left(room), room.health.max) }),
    figures.lines(room),
    lists.map(siting.notes(room, x, y), function(note)
      return ui.label { note, colour = "green" }
    end),
    room.steam_turret and not idle and ui.label { steam_note(room), colour = "green" },
    idle and ui.label { idle, colour = "warning" },
    ui.separator(),
    room.barracks and { roster(room), ui.separator() },
    room.slot and { headcount(room), ui.separator() },
    lists.map(modifications.offered(room), function(kind)
      return modification(room, kind)
    end),
    ui.button {
      ("Demolish (+%d gold)"):format(pieces.paid(room)),
      command = "remove",
      args = { x = x, y = y },
      key = "delete",
    },
  }
end

---@param me Me
---@return string? advice The next thing that a new player needs to know.
local function advice(me)
  if run.phase() ~= "build" then return nil end
  if #support.faults() > 0 then
    return "The rooms marked in red would not stand. Prop them up or demolish them."
  end
  if hand.blueprint(me) and me.screen.touch then
    return "Tap or drag to build. A long press demolishes, and Select puts the blueprint down."
  elseif hand.blueprint(me) then
    return ("Click or drag to build. Right-click demolishes, and %s puts the blueprint down."):format(
      me:key "escape"
    )
  end
  if #pieces.all "room" == 0 then
    return "Take a blueprint from the left and build on the flagstones. The wizard stands on top, and enemies climb to him."
  end

  if run.wave() > 3 then return nil end
  if #pieces.all "slot" == 0 then
    return "Turrets run out of mana, and soldiers do not. A moonwell gives more."
  end
  return me.screen.touch and "Tap a room to modify it, or to recruit."
    or "Click a room to modify it, or to recruit."
end

---@return boolean
local function is_penniless()
  return not lists.find(prototypes.with "room", function(room)
    return room.piece and room.piece.cost <= budget.left()
  end)
end

panel "sidebar" {
  dock = "right",
  width = 212,
  title = "Details",
  open = hand.selected,
  view = function()
    return (run.phase() == "build" or run.phase() == "attack") and ui.space(0) or nil
  end,
}

panel "inspector" {
  into = "sidebar",
  view = function(me)
    local room, hint = hand.selected(me), advice(me)
    if room then return details(room) end
    local improvements = lists.filter(prototypes.with "tower_improvement", function(kind)
      return blueprints.taken(kind) > 0
    end)
    return ui.column {
      forecast(),
      shelf(relics.owned(), "Relics"),
      shelf(improvements, "Improvements"),
      shelf(ranks.in_force(), "Hardships"),
      hint and { ui.separator(), ui.label { hint, colour = "dim" } },
      #pieces.all "room" == 0
        and (run.wave() > 1 or is_penniless())
        and ui.button { "Give up", command = "give_up" },
    }
  end,
}
