-- Walls, triggers and furniture, drawn as this screen's fog remembers them.
local match = require "dungeon.rules.match"
local screen = require "dungeon.view.screen"
local tiles = require "dungeon.rules.tiles"

-- Walls stand above the fog, since half of each lies in a tile that may never be seen.
local LIT, REMEMBERED = { z = 60 }, { z = 60, tint = "#84849c" }
local EDGES = { { name = "right", x = 1, y = 0 }, { name = "bottom", x = 0, y = 1 } }

filter "fixtures" {
  shows = function(_, thing)
    return not (thing.wall or thing.trigger or thing.furniture)
  end,
}

---Furniture stands in front of the walls, unless the fog must cover part of it.
---@param fixture dungeon.Fixture
---@param fog integer
---@return table?
local function standing(fixture, fog)
  local visible, explored = 0, 0
  for _, cell in ipairs(fixture.cells) do
    if grid.visible(fog, cell.x, cell.y) then visible = visible + 1 end
    if grid.explored(fog, cell.x, cell.y) then explored = explored + 1 end
  end
  if visible == #fixture.cells then return { z = 61 } end
  return visible == 0 and explored == #fixture.cells and { z = 61, tint = REMEMBERED.tint } or nil
end

---@param board Board
---@param fixture dungeon.Fixture
---@param fog integer
---@param time number
local function draw_fixture(board, fixture, fog, time)
  local known, searched = fixture.known[fog], fixture.searched[fog]
  if not known.look then return end
  local furniture = known.furniture
  local options = furniture and standing(fixture, fog) or { z = known.look.z }
  options.animation = searched and "searched" or nil
  board:sprite(known, fixture.x, fixture.y, options)
  if furniture and furniture.searchable and not searched then
    local frame = math.floor(time * 4 + fixture.x) % 4
    local glint = { sheet = "art/marks.png", size = { 16, 16 }, cell = { frame, 0 } }
    board:sprite(glint, fixture.x, fixture.y, { z = options.z + 1, offset = { 7, -12 } })
  end
end

overlay "fixtures" {
  z = 40,
  draw = function(me, board)
    local fog, width = screen.fog(me), grid.size()
    local doors = { right = {}, bottom = {} }
    for _, fixture in ipairs(match.fixtures) do
      local known = fixture.known[fog]
      if known and known.wall then
        doors[known.wall.edge][fixture.y * width + fixture.x] = known
      elseif known then
        draw_fixture(board, fixture, fog, me.time)
      end
    end

    local rock = { right = prototypes.get "wall_right", bottom = prototypes.get "wall_bottom" }
    local x1, y1, x2, y2 = me:bounds()
    for y = math.max(-1, math.floor(y1) - 1), math.min(select(2, grid.size()), y2 + 1) do
      for x = math.max(-1, math.floor(x1) - 1), math.min(width, x2 + 1) do
        local here = grid.get(tiles.FLOOR, x, y)
        local seen = here and grid.explored(fog, x, y)
        for _, edge in ipairs(EDGES) do
          local to_x, to_y = x + edge.x, y + edge.y
          local there = grid.get(tiles.FLOOR, to_x, to_y)
          if seen or there and grid.explored(fog, to_x, to_y) then
            local wall = not (here and there) and rock[edge.name]
              or doors[edge.name][y * width + x]
              or grid.get(tiles.WALLS[edge.name], x, y)
            local lit = grid.visible(fog, x, y) or grid.visible(fog, to_x, to_y)
            if wall and wall.look then board:sprite(wall, x, y, lit and LIT or REMEMBERED) end
          end
        end
      end
    end
  end,
}
