-- What the pointer does: it selects, or it holds a blueprint. Each phase begins with an empty hand.

local draft = require "tower.rules.draft"
local pieces = require "tower.rules.pieces"
local presence = require "core.rules.presence"
local run = require "tower.rules.run"

locals { held = false, held_in_turn = 0, selected = false, tower_selected_in_wave = false, stroke = false }

local hand = {}

---@param me Me
---@return Prototype?
function hand.held(me)
  return me.held_in_turn == run.turn() and me.held or nil
end

---@param me Me
---@return Prototype? blueprint What it holds, if that can be built.
function hand.blueprint(me)
  local held = hand.held(me)
  return held and held.piece and held or nil
end

---@param me Me
---@param thing Prototype? To take what is already held, or nothing, is to put it down.
function hand.take(me, thing)
  me.held, me.held_in_turn = thing ~= hand.held(me) and thing or false, run.turn()
  if me.held then me.selected = false end
end

---@param me Me
---@return Entity? room The selected one, while it stands. A new wave's forecast takes its place.
function hand.selected(me)
  local room = (me.tower_selected_in_wave or run.wave()) == run.wave() and me.selected
  return presence.on_board(room, "room") and room or nil
end

---@param me Me
---@return tower.Layer layer The one that a right-click clears.
local function layer_in_hand(me)
  local blueprint = hand.blueprint(me)
  return blueprint and pieces.layer_of(blueprint) or "room"
end

---Builds or demolishes along some cells.
---@param me Me
---@param button string
---@param cells Cell[]
---@param edit integer
---@param quietly boolean Whether to keep a refusal from the player.
local function sweep(me, button, cells, edit, quietly)
  local name, args = "place_along", { piece = hand.blueprint(me), cells = cells, edit = edit }
  if button == "right" then
    name, args = "remove_along", { layer = layer_in_hand(me), cells = cells, edit = edit }
  end
  if not quietly or me:can(name, args) then me:command(name, args) end
end

---Moves a stroke's tip to the pointer by side steps, since a quick pointer skips cells.
---@param stroke { x: integer, y: integer }
---@param drag Click
---@param cells Cell[] Gains those that the tip passes.
local function catch_up(stroke, drag, cells)
  while stroke.x ~= drag.cell_x or stroke.y ~= drag.cell_y do
    local dx, dy = drag.cell_x - stroke.x, drag.cell_y - stroke.y
    if math.abs(dx) > math.abs(dy) then
      stroke.x = stroke.x + (dx > 0 and 1 or -1)
    else
      stroke.y = stroke.y + (dy > 0 and 1 or -1)
    end
    cells[#cells + 1] = { x = stroke.x, y = stroke.y }
  end
end

input "hand" {
  on_click = function(me, click)
    local x, y, blueprint = click.cell_x, click.cell_y, hand.blueprint(me)
    if click.button == "right" then
      if run.phase() == "build" then me:command("remove", { x = x, y = y, layer = layer_in_hand(me) }) end
    elseif blueprint then
      me:command("place", { piece = blueprint, x = x, y = y })
    else
      me.selected, me.tower_selected_in_wave = pieces.at("room", x, y) or false, run.wave()
    end
  end,

  on_drag = function(me, drag)
    if run.phase() ~= "build" or drag.button == "left" and not hand.blueprint(me) then return end
    local cells, first = {}, drag.phase == "start" or not me.stroke
    if first then
      cells[1] = { x = drag.from.cell_x, y = drag.from.cell_y }
      me.stroke = { x = cells[1].x, y = cells[1].y, edit = draft.count() + 1 }
    end
    catch_up(me.stroke, drag, cells)
    -- A drag passes over much that is refused. Only where it starts is that worth saying.
    if #cells > 0 then sweep(me, drag.button, cells, me.stroke.edit, not first) end
  end,
}

input "put_down" {
  key = "escape",
  doc = "Put the blueprint down",
  on_key = function(me)
    local busy = hand.held(me) or hand.selected(me)
    me.held, me.selected = false, false
    return busy ~= nil
  end,
}

return hand
