-- Drag and drop: one value is carried from a widget or the board to a widget or the board.
local faults = require "scene.faults"
local keeper = require "scene.me"
local registry = require "definitions.registry"
local widget_state = require "scene.widget_state"
local widgets = require "scene.widgets"

local me, all = keeper.me, registry.all "input"
local dragging = {}

local IDENTITY = "dragged"

---@type table? what follows the pointer. A reload forgets it, and that ends the drag.
local ghost

--- What is being dragged, or nil.
---@return any
function dragging.value()
  return ghost and widget_state.read(IDENTITY).value
end
widgets.makers.dragged = dragging.value

---@return table?
function dragging.ghost()
  return dragging.value() ~= nil and ghost or nil
end

--- Ends the drag, and returns what was carried.
---@return any
function dragging.let_go()
  local value = dragging.value()
  if ghost then widget_state.write(IDENTITY, nil) end
  ghost = nil
  return value
end

---@param widget table it has a `drag`
function dragging.pick_up(widget)
  local sprite = widget.look
    and { kind = "image", look = widget.look, scale = widget.scale, team = widget.team, tint = widget.tint }
  ghost = widget.ghost or sprite or widget
  widget_state.write(IDENTITY, { value = widget.drag })
end

---@param input Definition
---@param click table
---@return table?
local function offered_by(input, click)
  local value, picture = input.spec.on_pick_up(me, click)
  if not value then return nil end
  if not picture then return { drag = value, ghost = widgets.makers.space(0) } end
  local is_shown_as_it_is = widgets.is_widget(picture) or type(picture) == "string"
  return {
    drag = value,
    ghost = is_shown_as_it_is and widgets.gather({ picture }, {})[1]
      or widgets.makers.image { sprite = picture },
  }
end

--- Asks the inputs whether a drag from here carries anything, and returns whether it does.
---@param click table
---@return boolean
function dragging.pick_up_from_board(click)
  for index = #all, 1, -1 do
    local input = all[index]
    local source = input.spec.on_pick_up and select(2, faults.call(input, offered_by, input, click))
    if source then
      dragging.pick_up(source)
      return true
    end
  end
  return false
end

--- Whether what is being dragged could be dropped on a widget. It runs the mod's `accepts`.
---@param widget table it has an `on_drop`
---@return boolean
function dragging.is_welcome(widget)
  local value = dragging.value()
  return value ~= nil and (not widget.accepts or not not widget.accepts(me, value))
end

---@param widget table
function dragging.drop_on(widget)
  local value = dragging.let_go()
  if value ~= nil then faults.call(widget.panel, widget.on_drop, me, value) end
end

--- Drops at the pointer; if that is not on the board, nowhere.
function dragging.drop_on_board()
  local value = dragging.let_go()
  if value == nil or not me.pointer then return end
  local click = keeper.place(me.pointer.screen_x, me.pointer.screen_y)
  click.button, click.double = "left", false
  for index = #all, 1, -1 do
    local input = all[index]
    if input.spec.on_drop and select(2, faults.call(input, input.spec.on_drop, me, value, click)) == true then
      break
    end
  end
end

return dragging
