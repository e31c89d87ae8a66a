-- Walls, triggers and furniture, drawn as this screen's fog remembers them.
local match = require "dungeon.rules.match"
local screen = require "dungeon.view.screen"
local tiles = require "dungeon.rules.tiles"

-- Walls stand above the fog, since half of each lies in a tile that may never be seen.
local LIT, REMEMBERED = {}, { tint = "#84849c" }
local EDGES = { { name = "right", x = 1, y = 0 }, { name = "bottom", x = 0, y = 1 } }

filter "fixtures" {
  shows = function(_, thing)
    return not (thing.wall or thing.trigger or thing.furniture)
  end,
}

---@param board Board
---@param fixture dungeon.Fixture
---@param fog integer
---@param time number
local function draw_fixture(board, fixture, fog, time)
  local known, searched = fixture.known[fog], fixture.searched[fog]
  board:sprite(known, fixture.x, fixture.y, { animation = searched and "searched" or nil })
  local furniture = known.furniture
  if furniture and furniture.searchable and not searched then
    local glint =
      { sheet = "art/marks.png", size = { 16, 16 }, cell = { math.floor(time * 4 + fixture.x) % 4, 0 } }
    board:sprite(glint, fixture.x, fixture.y, { z = 46, offset = { 7, -12 } })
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
            if wall then board:sprite(wall, x, y, lit and LIT or REMEMBERED) end
          end
        end
      end
    end
  end,
}
