-- `camera { … }`. An add-on's camera changes only what it names.
local colours = require "view.colours"
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"

local field = fields.of
local camera = {}

local ZOOM = { min = 0.01, max = 64 }

declarations.single("camera", {
  projection = field.choice { of = { "square", "isometric" } },
  cell = field.list { of = field.number { min = 1, max = 1024 }, doc = "Pixels of art in one cell." },
  y_up = field.boolean(),
  zoom = field.number(ZOOM),
  min_zoom = field.number(ZOOM),
  max_zoom = field.number(ZOOM),
  wheel = field.choice { of = { "zoom", "scroll", "none" } },
  edge_scroll = field.boolean(),
  soft_fog = field.boolean(),
  background = field.colour(),
  fog = field.callback { doc = "Returns the fog to draw through, or nil for none." },
  start = field.callback { doc = "Runs when a match is started or loaded." },
  update = field.callback { doc = "Runs each frame." },
})

---@type table<string, any> every mod's options together
camera.spec = { cell = { 16, 16 }, background = "#101018" }

---@type table<string, Definition> for each option, what to blame
camera.sources = {}

registry.on_loaded(function()
  for _, definition in ipairs(registry.all "camera") do
    local spec = definition.spec
    if #spec.cell ~= 0 and #spec.cell ~= 2 then
      problems.fail_at(
        definition.where,
        { "cell" },
        "a camera's cell needs two numbers",
        "write cell = { 16, 16 }"
      )
    end
    colours.check(definition.where, { "background" }, spec.background)
    for key, value in pairs(spec) do
      if key ~= "cell" or value[1] then
        camera.spec[key] = value
        camera.sources[key] = table.clone(definition)
        camera.sources[key].name = definition.mod .. ":" .. key
      end
    end
  end
end)

return camera
