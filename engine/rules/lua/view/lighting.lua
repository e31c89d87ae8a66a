-- `lighting { … }`. An add-on's lighting changes only what it names.
local colours = require "view.colours"
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"

local field = fields.of
local lighting = {}

declarations.single("lighting", {
  ambient = field.any {
    doc = "The light that is everywhere: a colour, or a function that returns one, or two and a fraction.",
  },
  shadows = field.reference { kind = "vision", doc = "The vision whose walls stop light." },
  z = field.number { doc = "What lies above this is not lit; 38 by default." },
  brightest = field.number { min = 1, max = 2, doc = "The most that light multiplies by; 1.5 by default." },
})

---@type table<string, any> every mod's options together
lighting.spec = { ambient = "white", z = 38, brightest = 1.5 }

---@type Definition? what to blame for `ambient`
lighting.source = nil

registry.on_loaded(function()
  for _, definition in ipairs(registry.all "lighting") do
    local ambient = definition.spec.ambient
    if type(ambient) ~= "function" and ambient ~= nil and not colours.find(ambient) then
      problems.fail_at(definition.where, { "ambient" }, colours.unknown(ambient))
    end
    lighting.source = ambient and definition or lighting.source
    for key, value in pairs(definition.spec) do
      lighting.spec[key] = value
    end
  end
end)

return lighting
