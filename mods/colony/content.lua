-- The island's ground, its goods, what can be built, and the storeys of the lighthouse.
local GROUND, SHEET, TALL = "art/ground.png", "art/things.png", { 16, 24 }

---@class Entity: { building: table, belt: table, machine: table, lamp: table, settler: table, lighthouse: table }
---@class Prototype: { building: table, belt: table, machine: table, lamp: table, good: table }

prototype "water" { look = { sheet = GROUND, z = -4, frames = 4, fps = 2 } }
for index, name in ipairs { "beach", "grass" } do
  local cell, edges = { 4 * index, 0 }, { kind = "corners", cell = { 0, index } }
  prototype(name) { look = { sheet = GROUND, cell = cell, z = index - 4, variants = 4, edges = edges } }
end
prototype "trees" { look = { sheet = SHEET, size = TALL, cell = { 0, 0 }, variants = 3 } }
prototype "rocks" { look = { sheet = SHEET, size = TALL, cell = { 3, 0 }, variants = 3 } }

for index, title in ipairs { "Fish", "Log", "Ore", "Sand", "Plank", "Iron", "Glass", "Gear" } do
  local look = { sheet = GROUND, cell = { index - 1, 4 }, z = -0.5, glide = 0.5 }
  prototype(title:lower()) { good = { title = title }, look = look }
end

for index, row in ipairs {
  { "Belt", "Carries goods. Pick it, and drag on the island to lay a line.", {} },
  { "Splitter", "Sends goods ahead, left and right in turn.", { splits = true } },
  { "Ramp", "Throws goods over one cell.", { reach = 2 } },
} do
  local look = { sheet = GROUND, cell = { 4 * index - 4, 3 }, z = -1, frames = 4, fps = 32 }
  prototype(row[1]:lower()) { building = { title = row[1], about = row[2] }, belt = row[3], look = look }
end

prototype "lamp" {
  building = { title = "Lamp", about = "Machines near it work all night.", cost = { plank = 2, iron = 2 } },
  lamp = {},
  look = { sheet = SHEET, size = TALL, cell = { 6, 0 } },
}

-- Each has its title and its cost; then what it makes, in how many seconds, and where or from what.
for index, row in ipairs {
  { "Woodcutter", { plank = 2 }, "log", 3, on = "trees" },
  { "Sawmill", { plank = 4 }, "plank", 4, needs = { "log" } },
  { "Fishery", { plank = 3 }, "fish", 7, on = "beach" },
  { "Mine", { plank = 4 }, "ore", 4, on = "rocks" },
  { "Furnace", { plank = 6 }, "iron", 5, needs = { "ore", "log" } },
  { "Sandpit", { plank = 2, iron = 2 }, "sand", 4, on = "beach" },
  { "Kiln", { plank = 4, iron = 5 }, "glass", 6, needs = { "sand", "log" } },
  { "Workshop", { plank = 6, iron = 6 }, "gear", 6, needs = { "iron", "plank" } },
} do
  prototype(row[1]:lower()) {
    building = { title = row[1], cost = row[2], on = row.on },
    machine = { makes = row[3], seconds = row[4], needs = row.needs },
    look = { sheet = SHEET, size = TALL, cell = { 2 * index - 2, 1 }, animations = { work = { frames = 2 } } },
  }
end

local ACTS = { walk = { cell = { 1, 2 }, frames = 2 }, work = { cell = { 3, 2 }, frames = 2, fps = 4 } }
prototype "settler" {
  settler = {},
  mover = { navigation = "walk", speed = 2.5, radius = 0.2 },
  look = {
    sheet = SHEET,
    size = TALL,
    cell = { 0, 2 },
    directions = 2,
    team_colour = true,
    animations = ACTS,
  },
}

prototype "lighthouse" {
  body = { width = 3, height = 3, blocks = { "blocked" } },
  lighthouse = {
    storeys = {
      { plank = 25 },
      { plank = 30, iron = 25 },
      { iron = 40, glass = 40 },
      { plank = 30, glass = 40, gear = 40 },
    },
  },
}
