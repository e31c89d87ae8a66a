-- Switches for seeing less.

local lists = require "core.rules.lists"
local run = require "tower.rules.run"

local LAYERS = {
  { key = "rooms", label = "Rooms", trait = "room" },
  { key = "infrastructure", label = "Infrastructure", trait = "fitting" },
  { key = "soldiers", label = "Soldiers", trait = "soldier" },
  { key = "routes", label = "Enemy routes" },
}

locals { hidden_layers = {} }

filter "layers" {
  shows = function(me, entity)
    for _, layer in ipairs(LAYERS) do
      if layer.trait and entity[layer.trait] and me.hidden_layers[layer.key] then return false end
    end
    if entity.car and me.hidden_layers.infrastructure then return false end
    return run.phase() ~= "menu" and not (entity.wizard and run.phase() == "defeat")
  end,
}

panel "layers" {
  into = "sidebar",
  view = function(me)
    local switches = lists.map(LAYERS, function(layer)
      return ui.toggle {
        layer.label,
        value = not me.hidden_layers[layer.key],
        on_change = function(screen, shown)
          screen.hidden_layers[layer.key] = not shown
        end,
      }
    end)
    return ui.column {
      ui.separator(),
      ui.label { "Show", colour = "dim", size = 12 },
      ui.row { switches, wrap = true },
    }
  end,
}
