---@type table<string, table>
local icons = {}

for index, name in ipairs { "gold", "health", "mana", "select", "warning", "lore" } do
  icons[name] = { sheet = "art/icons.png", size = { 12, 12 }, cell = { index - 1, 0 } }
end

return icons
