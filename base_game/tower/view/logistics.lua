-- The garrison while building: who lives where, who will be sent where, and where a route is broken.

local corridors = require "tower.rules.corridors"
local garrison = require "tower.rules.garrison"
local hand = require "tower.view.hand"
local icons = require "tower.view.icons"
local lists = require "core.rules.lists"
local moonwells = require "tower.rules.moonwells"
local pieces = require "tower.rules.pieces"
local punctuality = require "tower.rules.punctuality"
local run = require "tower.rules.run"
local steam = require "tower.rules.steam"

local PLACES = { -2, 2, -5, 5 }

---@param room Entity
---@return string?
local function warning_of(room)
  return room.slot and garrison.warning(room) or steam.warning(room) or moonwells.warning(room)
end

---Draws the way from the nearest barracks, and the stairs that it lacks.
---@param board Board
---@param slot Entity
local function show_broken_route(board, slot)
  local nearest = lists.least(garrison.homes_for(slot), function(barracks)
    return select(2, corridors.wished_route(barracks, slot))
  end)
  local route = nearest and corridors.wished_route(nearest, slot) or {}
  for index = 2, #route do
    local from, to = route[index - 1], route[index]
    local gaps = corridors.gaps(from, to)
    for _, cell in ipairs(gaps) do
      board:sprite(prototypes.get "stair", cell.x, cell.y, { tint = "#ff8070d0" })
      board:outline(cell.x, cell.y, 1, 1, "red", 2)
    end
    board:line(from.x, from.y, to.x, to.y, #gaps > 0 and "red" or "green", 4)
  end
end

---@param board Board
---@param room Entity
local function show_routes(board, room)
  for _, posting in ipairs(garrison.muster()) do
    if posting.slot == room or posting.barracks == room then
      board:path(corridors.route(posting.barracks, posting.slot) or {}, "green", 4)
    end
  end
  if room.slot and room.slot.warning == "no_route" then show_broken_route(board, room) end
  local warning = warning_of(room)
  if not warning then return end
  local x, y = room:cell()
  local _, height = pieces.size(room)
  board:text(warning, x, y + height - 0.15, { colour = "warning", size = 15, plate = true })
end

overlay "garrison" {
  z = 8,
  draw = function(me, board)
    if run.phase() ~= "build" or me.hidden_layers.soldiers then return end
    local placed = {}
    for _, posting in ipairs(garrison.muster()) do
      local x, y = posting.slot:cell()
      local place = placed[posting.slot] or 0
      placed[posting.slot] = place + 1
      local offset = PLACES[place % #PLACES + 1]
      local barracks = posting.barracks.barracks
      if barracks then
        board:sprite(barracks.recruits, x, y, { offset = { offset, 0 }, flip = offset < 0 })
      end
    end
  end,
}

overlay "timings" {
  z = 35,
  lazy = true,
  draw = function(me, board)
    if run.phase() ~= "build" then return end
    for slot, seconds in pairs(me.hidden_layers.soldiers and {} or punctuality.arrivals()) do
      local needed, x, y = punctuality.first_enemy(slot), slot:cell()
      local late = needed and math.floor(needed) < math.ceil(seconds)
      board:text(
        ("%d s"):format(math.ceil(seconds)),
        x,
        y + 0.3,
        { size = 13, colour = late and "warning" or "white" }
      )
    end
    for _, turret in ipairs(me.hidden_layers.infrastructure and {} or pieces.all "steam_turret") do
      local output, heat = steam.supply(turret)
      local x, y = turret:cell()
      if output > 0 then
        local colour = heat < 0.7 and "warning" or "white"
        board:text(("%d%%"):format(math.floor(heat * 100 + 0.5)), x, y + 0.3, { size = 13, colour = colour })
      end
    end
  end,
}

overlay "logistics" {
  z = 35,
  draw = function(me, board)
    if run.phase() ~= "build" then return end
    for _, room in ipairs(me.hidden_layers.soldiers and {} or pieces.all "barracks") do
      local x, y = room:cell()
      board:text(("%d/%d"):format(room.barracks.roster, room.barracks.beds), x, y + 0.28, { size = 13 })
    end
    for _, room in ipairs(pieces.all "room") do
      local x, y = room:cell()
      if warning_of(room) then
        board:sprite(icons.warning, x, y, { offset = { 0, -8 + math.sin(me.time * 4) } })
      end
    end
    local pointed = me.pointer
      and not hand.held(me)
      and pieces.at("room", me.pointer.cell_x, me.pointer.cell_y)
    local selected = hand.selected(me)
    if selected then show_routes(board, selected) end
    if pointed and pointed ~= selected then show_routes(board, pointed) end
  end,
}
