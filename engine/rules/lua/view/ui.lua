-- `ui.*`. The widgets themselves are loaded when the first is made, which on a server is hardly ever.
local api = require "sandbox.api"
local native = require "native"

local NAMES =
  "bar button choice column graph grid heading image label minimap row scroll separator slider space toggle"

---@type table?
local widgets

api.ui = {}
for name in NAMES:gmatch "%S+" do
  api.ui[name] = function(spec)
    widgets = widgets or native.call_on_own_budget(require, "scene.widgets")
    return widgets.makers[name](spec)
  end
end
