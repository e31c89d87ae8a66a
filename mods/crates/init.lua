-- A whole game in one file. `#` is a wall, `@` the porter, `$` a crate and `.` a mark.

local LEVELS = {
  { "#######", "#@ $ .#", "#######" },
  { "######", "#@   #", "# $$ #", "# .. #", "######" },
  { "#######", "#  .  #", "# $#$ #", "#. @  #", "# $#  #", "#  .  #", "#######" },
}
local WAYS = { w = { 0, -1 }, a = { -1, 0 }, s = { 0, 1 }, d = { 1, 0 } }

local saved = state { level = 0, steps = 0, porter = false }
local WALLS, MARKS = layer "walls" {}, layer "marks" {}
local CRATES = query { with = "crates_crate" }

trait "crates_crate" { doc = "Can be pushed." }
prototype "crate" { crates_crate = {} }
prototype "porter" {}

---@param level integer
local function enter(level)
  local rows = LEVELS[level]
  world.reset()
  grid.resize(#rows[1], #rows)
  saved.level = level
  for row, text in ipairs(rows) do
    for column = 1, #text do
      local x, y, mark = column - 1, row - 1, text:sub(column, column)
      grid.set(WALLS, x, y, mark == "#" and 1 or 0)
      grid.set(MARKS, x, y, mark == "." and 1 or 0)
      if mark == "$" then world.spawn("crate", { x = x, y = y }) end
      if mark == "@" then saved.porter = world.spawn("porter", { x = x, y = y }) end
    end
  end
end

---@return boolean
local function solved()
  for _, crate in ipairs(world.all "crates_crate") do
    if grid.get(MARKS, crate:cell()) == 0 then return false end
  end
  return true
end

--- The cell that is this many steps from the porter.
---@param way string
---@param steps integer
---@return integer, integer
local function ahead(way, steps)
  local x, y = saved.porter:cell()
  return x + WAYS[way][1] * steps, y + WAYS[way][2] * steps
end

---@param x integer
---@param y integer
---@return Entity?
local function crate_at(x, y)
  return world.at(x, y, CRATES)[1]
end

game {
  title = "Crates",
  setup = { level = field.integer { 1, min = 1, max = #LEVELS } },
  start = function(setup)
    enter(setup.level)
  end,
}

command "step" {
  args = { way = field.choice { of = { "w", "a", "s", "d" }, required = true } },
  check = function(_, step)
    if world.outcome() then return "over", "All the crates are in place." end
    if grid.get(WALLS, ahead(step.way, 1)) == 1 then return "wall", "A wall is in the way." end
    local blocked = grid.get(WALLS, ahead(step.way, 2)) == 1 or crate_at(ahead(step.way, 2))
    if crate_at(ahead(step.way, 1)) and blocked then return "stuck", "The crate will not budge." end
  end,
  apply = function(_, step)
    local crate = crate_at(ahead(step.way, 1))
    if crate then crate:set_position(ahead(step.way, 2)) end
    saved.porter:set_position(ahead(step.way, 1))
    saved.steps = saved.steps + 1
    if not solved() then return end
    if LEVELS[saved.level + 1] then return enter(saved.level + 1) end
    world.finish { result = "won", steps = saved.steps }
  end,
}

command "again" {
  apply = function()
    enter(saved.level)
  end,
}

camera {
  zoom = 4,
  update = function(me)
    local width, height = grid.size()
    me:look_at((width - 1) / 2, (height - 1) / 2)
  end,
}

for way in pairs(WAYS) do
  input(way) {
    key = way,
    on_key = function(me)
      me:command("step", { way = way })
    end,
  }
end

overlay "room" {
  draw = function(_, board)
    local width, height = grid.size()
    for y = 0, height - 1 do
      for x = 0, width - 1 do
        board:rect(x, y, 1, 1, grid.get(WALLS, x, y) == 1 and "#4a4458" or "#201c2a")
        if grid.get(MARKS, x, y) == 1 then board:circle(x, y, 0.2, "gold", 2) end
      end
    end
    for _, crate in ipairs(world.all "crates_crate") do
      local x, y = board:where(crate)
      board:rect(x + 0.1, y + 0.1, 0.8, 0.8, grid.get(MARKS, crate:cell()) == 1 and "gold" or "#9a6238")
    end
    local x, y = board:where(saved.porter)
    board:disc(x, y, 0.35, "blue")
  end,
}

panel "status" {
  dock = "top_centre",
  view = function()
    if world.outcome() then return ui.heading("Done, in " .. saved.steps .. " steps.") end
    return ui.row {
      ui.label(
        "Room " .. saved.level .. " of " .. #LEVELS .. ". Push the crates onto the rings with W, A, S and D."
      ),
      ui.button { "Again", command = "again", key = "r" },
    }
  end,
}

return saved
