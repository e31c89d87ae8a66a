-- `ui.*`. The widgets themselves are loaded when the first is made, which on a server is hardly ever.
local api = require "sandbox.api"
local loader = require "sandbox.loader"
local native = require "native"
local phase = require "sandbox.phase"

local NAMES = {
  ["scene.widgets"] = "bar button choice column graph grid heading image label minimap row scroll separator "
    .. "slider space toggle",
  ["scene.text_widgets"] = "text text_field",
  ["scene.lists"] = "list table",
  ["scene.windows"] = "tabs window",
  ["scene.dragging"] = "dragged",
}

--- A widget holds this screen's colours and keys, so rules that read one could desync.
local RULES = { run = true, check = true, bake = true }

api.ui = {}
for module, names in pairs(NAMES) do
  for name in names:gmatch "%S+" do
    ---@type function?
    local make
    api.ui[name] = function(spec)
      if RULES[phase.now] and not loader.is_testing then
        phase.refuse("ui." .. name, "make widgets in a panel's `view`")
      end
      if not make then
        native.call_on_own_budget(require, module)
        make = native.call_on_own_budget(require, "scene.widgets").makers[name]
      end
      return make(spec)
    end
  end
end
