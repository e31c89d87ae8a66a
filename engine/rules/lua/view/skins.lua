-- A theme's `skins`: pictures in nine slices, which panels and widgets are drawn with.
local fields = require "definitions.fields"
local registry = require "definitions.registry"

local field = fields.of
local skins = {}

skins.field = field.map {
  doc = "Pictures in nine slices, by name. `panel`, `dock`, `frame`, `field` and `button` are used unasked.",
  of = field.record {
    fields = {
      sheet = field.asset { required = true, doc = "A PNG file." },
      size = field.list {
        of = field.integer { min = 1, max = 1024 },
        doc = "Pixels in one cell of the sheet; the whole sheet by default.",
      },
      cell = field.list {
        of = field.integer { min = 0, max = 8192 },
        doc = "The column and row in the sheet.",
      },
      border = field.integer { 4, min = 0, max = 512, doc = "Pixels at each edge that are not stretched." },
      scale = field.number { 1, min = 0.25, max = 16, doc = "Enlarges the border." },
      text = field.colour { doc = "The colour of a button's or a field's text." },
    },
  },
}

local themes = registry.all "theme"

--- A later mod's theme wins.
---@return table<string, table>
function skins.all()
  local all = {}
  for _, theme in ipairs(themes) do
    for name, skin in pairs(theme.spec.skins or {}) do
      all[name] = skin
    end
  end
  return all
end

return skins
