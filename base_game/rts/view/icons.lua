-- The pictures on the panels.

local icons = {}

trait "portrait" {
  doc = "Its picture on the panels. With none, its look is shown.",
  config = {
    sheet = field.asset { "art/icons.png", doc = "A sheet of pictures." },
    size = field.list { { 40, 40 }, of = field.integer { min = 1 }, doc = "Of one picture, in pixels." },
    cell = field.list { of = field.integer {}, doc = "The column and the row." },
  },
}

---@param sheet string
---@param size integer[]
---@param names string[] From the left.
---@param row integer
local function name_row(sheet, size, names, row)
  for column, name in ipairs(names) do
    icons[name] = { sheet = sheet, size = size, cell = { column - 1, row }, team_colour = true }
  end
end

local ORDERS =
  { "move", "stop", "attack", "hold", "patrol", "gather", "deliver", "build", "repair", "cancel", "rally" }
name_row("rts:art/icons.png", { 40, 40 }, ORDERS, 4)
name_row("rts:art/icons.png", { 40, 40 }, { "formation", "unload", "auto" }, 8)
icons.shut = { sheet = "rts:art/icons.png", size = { 40, 40 }, cell = { 3, 7 } }
icons.open = { sheet = "rts:art/icons.png", size = { 40, 40 }, cell = { 4, 7 } }
name_row("rts:art/resources.png", { 20, 20 }, { "gold", "wood", "food" }, 0)
name_row("rts:art/crests.png", { 80, 56 }, { "victory", "defeat" }, 0)
name_row("rts:art/strap.png", { 240, 12 }, { "strap" }, 0)

--- A prototype's sprite, and the scale that fits it to a button, if it has a portrait.
---@param prototype Prototype
---@return table|Prototype sprite
---@return number? scale
function icons.of(prototype)
  local portrait = prototype.portrait
  if portrait then
    return { sheet = portrait.sheet, size = portrait.size, cell = portrait.cell }, 40 / portrait.size[1]
  end
  if prototype.look then return prototype end
  return icons.build, 1
end

--- A figure after its icon.
---@param resource "gold"|"wood"|"food"
---@param text string|number
---@param colour string?
---@return Widget
function icons.amount(resource, text, colour)
  return ui.row {
    ui.image { sprite = icons[resource], scale = 1 },
    ui.label { tostring(text), colour = colour },
    gap = 3,
  }
end

return icons
