-- Day and night, what is drawn over the island, and what clicks and drags do there.
local island = require "colony.rules.island"
local works = require "colony.rules.works"

local SETTLERS, MACHINES = query { with = "settler" }, query { with = "machine" }
local BUBBLE, NIGHT, SUNSET = { sheet = "art/ground.png", cell = { 8, 4 } }, "#505a9c", "#f0b088"

locals { way = 1 }
camera { zoom = 2, min_zoom = 1, max_zoom = 5, background = "#225f96" }

---@return string, string?, number?
local function daylight()
  local tick = world.outcome() and island.DUSK + 20 or world.tick() % island.DAY
  if tick < island.DUSK - 40 then return "white", SUNSET, (tick - island.DUSK + 140) / 100 end
  if tick < island.DAY - 60 then return SUNSET, NIGHT, (tick - island.DUSK + 40) / 60 end
  return NIGHT, "white", (tick - island.DAY + 60) / 60
end
lighting { ambient = daylight, brightest = 1.2 }

visual "dust" { sound = "core:thud", particles = { colour = "#dfc088" } }
visual "cheer" { sound = "core:chime", seconds = 1.5, particles = { count = 60, colour = "gold", speed = 5 } }
visual "dawn" {
  start = function(me, cue)
    me:toast(
      cue.data.all_ate and "Everyone ate, and a castaway has joined you." or "There were too few fish."
    )
  end,
}

---@type fun(me: Me, board: Board)
local function draw(me, board)
  local built, x, y = island.saved.lighthouse.lighthouse.built, island.saved.lighthouse:cell()
  local held, at = ui.dragged() or me.tool or me.chosen or {}, me.pointer
  local tower = { sheet = "art/lighthouse.png", size = { 48, 112 }, cell = { built, 0 } }
  board:sprite(tower, x, y, { z = 0, width = 3, height = 3 })
  local dusk = world.outcome() and 1 or (world.tick() % island.DAY - island.DUSK + 60) / 60
  local flame = { flicker = 0.15, brightness = math.clamp(dusk, 0, 1) }
  board:light(x + 1, y + 2 - built / 2, built == 4 and 14 or 5, "#ffd090", flame)
  for _, lamp in ipairs(world.all "lamp") do
    x, y = lamp:cell()
    board:light(x, y, lamp.lamp.radius + 1.5, "#ffd090", flame)
  end
  for _, entity in ipairs(board:entities(MACHINES)) do
    local wanted, at_x, at_y = entity.machine.worker and works.lacks(entity), entity:cell()
    if wanted or not entity.machine.worker then
      board:sprite(BUBBLE, at_x, at_y, { offset = { 0, -21 } })
      board:sprite(wanted or "settler", at_x, at_y, { offset = { 0, wanted and -22 or -19 }, scale = 0.7 })
    end
    local suits = held.settler and held.settler.knack == entity.prototype
    if suits or held == entity then board:outline(at_x, at_y, 1, 1, "gold", 2) end
  end
  if not (at and held.building and not held.id) then return end
  local tint = works.check_site(held, at.cell_x, at.cell_y) and "#ff6060a0" or "#ffffffc0"
  board:sprite(
    held,
    at.cell_x,
    at.cell_y,
    { tint = tint, rotation = held.belt and (me.way - 1) * math.pi / 2 }
  )
  if held.lamp then board:circle(at.cell_x, at.cell_y, held.lamp.radius, "gold") end
end
overlay "island" { draw = draw }

input "island" {
  key = "r",
  doc = "Turn the belt in hand",
  on_key = function(me)
    me.way = me.way % 4 + 1
  end,
  on_click = function(me, click)
    local x, y, there = click.cell_x, click.cell_y, works.at(click.cell_x, click.cell_y)
    if click.button == "left" and me.tool then
      me:command("build", { kind = me.tool, x = x, y = y, way = me.way })
    end
    if click.button == "left" then
      me.chosen = not me.tool and (me:pick(SETTLERS) or me:pick(MACHINES)) or nil
    end
    if click.button == "left" then return end
    if not me.tool and there and there.building then me:command("salvage", { building = there }) end
    me.tool = nil
  end,
  -- Lays belts along the pointer's way, one cell at a time, and leaves out what is taken.
  on_drag = function(me, drag)
    if me.tool ~= prototypes.get "belt" or drag.button ~= "left" then return end
    local last = drag.phase == "start" and { x = drag.from.cell_x, y = drag.from.cell_y } or me.last_belt
    while last and (last.x ~= drag.cell_x or last.y ~= drag.cell_y) do
      local across, down, there = drag.cell_x - last.x, drag.cell_y - last.y, works.at(last.x, last.y)
      me.way = math.abs(across) >= math.abs(down) and 2 - math.sign(across) or 3 - math.sign(down)
      local behind = { kind = me.tool, x = last.x, y = last.y, way = me.way }
      local ahead, x, y = works.at(last.x, last.y, me.way, 1)
      last = { kind = me.tool, x = x, y = y, way = me.way }
      if me:can("build", behind) and (not there or there.prototype == me.tool) then
        me:command("build", behind)
      end
      if me:can("build", last) and not ahead then me:command("build", last) end
    end
    me.last_belt = drag.phase ~= "end" and last or nil
  end,
  on_pick_up = function(me)
    local held = not me.tool and (me:pick(SETTLERS) or me:pick(MACHINES))
    return held, held
  end,
  on_drop = function(me, held, click)
    local machine, site = me:pick(MACHINES), { kind = held, x = click.cell_x, y = click.cell_y, way = me.way }
    if held.building and not held.id then me:command("build", site) end
    if machine and held.settler then me:command("assign", { settler = held, machine = machine }) end
    if machine and held.good then me:command("feed", { machine = machine, good = held }) end
  end,
}
