-- Builds one machine after another, each with a belt to what it supplies, and fills the hungry ones by hand.
-- translate: no
local island = require "colony.rules.island"
local works = require "colony.rules.works"

-- "mine4" supplies the fourth of the plan, and one with no number the lighthouse.
local PLAN =
  "sawmill woodcutter1 fishery furnace mine4 woodcutter4 kiln sandpit7 woodcutter7 fishery furnace "
local STEPS = (PLAN .. "mine11 woodcutter11 workshop sawmill woodcutter15 lamp7 lamp14"):split " "

---@type fun(x: integer, y: integer, trait: string, except: Entity): boolean?
local function touches(x, y, trait, except)
  for way = 1, 4 do
    local there = works.at(x, y, way, 1)
    if there and there ~= except and there[trait] then return true end
  end
end

--- The way from a target to the nearest site, on which no machine can spill goods onto another's belt.
---@type fun(kind: Prototype, target: Entity): Cell[]?
local function route_for(kind, target)
  local search, from_x, from_y = {}, target:cell()
  function search.goal(x, y)
    local is_clear = kind.lamp or not touches(x, y, "belt", target) and target:distance(x, y) > 2.5
    return is_clear and not works.check_site(kind, x, y) and not touches(x, y, "machine", target)
  end
  function search.step(_, _, x, y)
    local there, last = works.at(x, y), works.at(x, y)
    -- Goods for the lighthouse may share a belt.
    for _ = 1, target.lighthouse and 100 or 0 do
      if not (last and last.belt) then break end
      x, y = last:cell()
      last = works.at(x, y, last.belt.way, 1)
    end
    if there then return last == target end
    local is_free = not works.check_site(prototypes.get "belt", x, y) and not touches(x, y, "machine", target)
    return is_free or search.goal(x, y)
  end
  return (grid.search(from_x, from_y, search))
end

---@type fun(self: table, player: Entity)
local function think(self, player)
  for _, machine in ipairs(world.all "machine") do
    local good = (island.saved.stores[machine.machine.makes.short] or 0) < 40 and works.lacks(machine)
    if good then player:command("feed", { machine = machine, good = good }) end
  end
  local name, supplied = (STEPS[#self.sites + 1] or ""):match "(%a+)(%d*)"
  local kind, site = name and prototypes.get(name), self.sites[tonumber(supplied or "")]
  if not kind or kind.machine and #world.all "machine" >= #world.all "settler" then
    return player:command "raise"
  end
  if island.check_cost(kind.building.cost) then return end
  local route = site and route_for(kind, (works.at(site.x, site.y)))
    or route_for(kind, island.saved.lighthouse)
    or {}
  table.insert(self.sites, route[#route] or false)
  for index = #route, kind.lamp and math.max(#route, 2) or 2, -1 do
    local at, ahead = route[index], route[index - 1]
    local way = at.x ~= ahead.x and 2 + at.x - ahead.x or 3 + at.y - ahead.y
    if works.at(at.x, at.y) then break end
    player:command("build", { kind = index == #route and kind or "belt", x = at.x, y = at.y, way = way })
  end
end
bot "foreman" { state = { sites = {} }, every = 30, think = think }
