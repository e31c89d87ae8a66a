-- `ui.*`. The widgets themselves are loaded when the first is made, which on a server is hardly ever.
local api = require "sandbox.api"
local loader = require "sandbox.loader"
local native = require "native"
local phase = require "sandbox.phase"

local NAMES =
  "bar button choice column graph grid heading image label minimap row scroll separator slider space toggle"

--- A widget holds this screen's colours and keys, so rules that read one could desync.
local RULES = { run = true, check = true, bake = true }

---@type table?
local widgets

api.ui = {}
for name in NAMES:gmatch "%S+" do
  api.ui[name] = function(spec)
    if RULES[phase.now] and not loader.is_testing then
      phase.refuse("ui." .. name, "make widgets in a panel's `view`")
    end
    widgets = widgets or native.call_on_own_budget(require, "scene.widgets")
    return widgets.makers[name](spec)
  end
end
