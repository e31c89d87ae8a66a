-- The sheets are laid out as the Kingdom's are, so the roles' sizes and animations fit them. art/recolour.py makes them.
local ICONS = "art/icons.png"

for column, unit in ipairs { "thrall", "wight", "bone_archer", "pale_rider", "bone_thrower", "lich", "risen" } do
  patch(unit) {
    look = { sheet = "art/" .. unit .. ".png" },
    portrait = { sheet = ICONS, cell = { column - 1, 0 } },
  }
end

---@param sheet string
---@param first_icon integer
---@param buildings string[] One for each row of the sheet.
local function dress(sheet, first_icon, buildings)
  for index, building in ipairs(buildings) do
    local row = index - 1
    patch(building) {
      look = {
        sheet = sheet,
        cell = { 0, row },
        animations = { site = { cell = { 1, row } }, frame = { cell = { 2, row } } },
      },
      portrait = { sheet = ICONS, cell = { first_icon + row, 1 } },
    }
  end
end

dress("art/large_buildings.png", 0, { "sepulchre", "necropolis", "crypt", "pale_stable", "chantry" })
dress("art/small_buildings.png", 5, { "barrow", "bone_mill", "cold_forge", "ghost_light" })

patch "wither" { portrait = { sheet = ICONS, cell = { 7, 0 } } }
patch "deep_graves" { portrait = { sheet = ICONS, cell = { 6, 0 } } }

visual "wisp" {
  seconds = 0.8,
  particles = { count = 14, colour = "#9ff0c8", speed = 0.8, size = 2, gravity = -4, offset = { 0, -14 } },
}
