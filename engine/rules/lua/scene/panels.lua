-- Building each panel's widgets for a frame, and acting on what is done to them.
local audio = require "scene.audio"
local faults = require "scene.faults"
local keeper = require "scene.me"
local phase = require "sandbox.phase"
local registry = require "definitions.registry"
local screen = require "view.screen"
local sounds = require "view.sounds"
local widgets = require "scene.widgets"

local me, all = keeper.me, registry.all "panel"
local panels = {}

--- Calls `visit` on a widget and all that it holds, until that returns something.
---@param widget table
---@param visit fun(widget: table): any
---@return any
local function walk(widget, visit)
  local found = visit(widget)
  for _, child in ipairs(not found and widget.children or {}) do
    found = found or walk(child, visit)
  end
  return found
end
panels.walk = walk

---@param panel Definition
---@return table[]
local function view_of(panel)
  local content = widgets.gather({ (panel.spec.view(me)) }, {})
  for _, widget in ipairs(content) do
    walk(widget, function(part)
      part.panel = panel
    end)
  end
  return content
end

---@param panel Definition
---@return table?
local function content_of(panel)
  local _, content = faults.call(panel, view_of, panel)
  if not (content and content[1]) then return nil end
  for _, guest in ipairs(panel.guests or {}) do
    content[#content + 1] = content_of(guest)
  end
  return content[2] and { kind = "column", children = content } or content[1]
end

--- The panels that have something to show.
---@return { name: string, dock: string, width: number?, height: number?, content: table }[]
function panels.build()
  local shown = {}
  for _, panel in ipairs(all) do
    local spec = panel.spec
    local content = not spec.into and content_of(panel)
    if content then
      shown[#shown + 1] =
        { name = panel.name, dock = spec.dock, width = spec.width, height = spec.height, content = content }
    end
  end
  return shown
end

--- The last widget on the screen that passes a test.
---@param test fun(widget: table): any
---@return table?
function panels.find(test)
  local shown = panels.build()
  for index = #shown, 1, -1 do
    local found = walk(shown[index].content, function(widget)
      return test(widget) and widget
    end)
    if found then return found end
  end
  return nil
end

---@param widget table
---@param value any
---@param y number?
---@param right boolean?
local function respond(widget, value, y, right)
  if widget.kind == "minimap" then
    local click = keeper.place(screen.from_board(value, y or 0))
    click.button, click.double = right and "right" or "left", false
    if widget.on_click then
      widget.on_click(me, phase.own(click))
    elseif not right then
      me:look_at(value, y)
    end
  elseif widget.kind == "button" then
    local accepted = not widget.command or me:command(widget.command, widget.args)
    if accepted then audio.play(me, sounds.interface.press) end
    if accepted and widget.on_click then widget.on_click(me) end
  elseif widget.on_change then
    if widget.kind ~= "slider" then audio.play(me, sounds.interface.press) end
    if widget.kind == "choice" then value = widget.options[value] end
    widget.on_change(me, value)
  end
end

--- Presses a button, sets a value, chooses an option by its number, or points at (value, y) on a minimap.
---@param widget table
---@param value any
---@param y number?
---@param right boolean?
function panels.use(widget, value, y, right)
  faults.call(widget.panel, respond, widget, value, y, right)
end

return panels
