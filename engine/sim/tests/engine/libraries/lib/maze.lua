-- A search that leaves marks on its nodes, and keeps in a local those that the next search must wipe.
local Maze = {}
Maze.__index = Maze

local marked = {}

function Maze.new(length)
  local nodes = {}
  for place = 1, length do
    nodes[place] = { place = place }
  end
  return setmetatable({ nodes = nodes }, Maze)
end

--- How many steps it takes, in strides of one or two, and how many marks the last search had left.
function Maze:search(from, to)
  local left = 0
  for node in pairs(marked) do
    node.steps, left = nil, left + 1
  end
  marked = {}
  -- selene: allow(unscoped_variables, unused_variable)
  searches = (searches or 0) + 1
  local queue = { self.nodes[from] }
  queue[1].steps, marked[queue[1]] = 0, true
  while queue[1].place ~= to do
    local node = table.remove(queue, 1)
    for _, stride in ipairs { 2, 1, -1 } do
      local neighbour = self.nodes[node.place + stride]
      if neighbour and not neighbour.steps then
        neighbour.steps, marked[neighbour] = node.steps + 1, true
        table.insert(queue, neighbour)
      end
    end
  end
  return queue[1].steps, left
end

function Maze:each()
  return coroutine.wrap(function()
    for _, node in ipairs(self.nodes) do
      coroutine.yield(node)
    end
  end)
end

return Maze
