-- Building each panel's widgets for a frame, and acting on what is done to them.
local audio = require "scene.audio"
local dragging = require "scene.dragging"
local faults = require "scene.faults"
local keeper = require "scene.me"
local phase = require "sandbox.phase"
local registry = require "definitions.registry"
local screen = require "view.screen"
local sounds = require "view.sounds"
local widgets = require "scene.widgets"

local me, all = keeper.me, registry.all "panel"
local panels = {}

--- Whether the latest panels have a modal one, which keeps keys and clicks from all else.
panels.is_modal = false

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

--- Finishes what a widget could not know as it was made: its panel, and the identity under which it keeps state.
--- That is its `id`, or else its number among its like, so that other widgets may come and go around it.
---@param widget table
---@param panel Definition
---@param scope string
---@param counts table<string, integer>
local function prepare(widget, panel, scope, counts)
  widget.panel = panel
  if widget.expand or widget.max_length then
    local name = scope .. "/" .. (widget.id or widget.hint or widget.role or widget.kind)
    counts[name] = (counts[name] or 0) + 1
    widget.identity = name .. "#" .. counts[name]
    if widget.expand then widget:expand() end
  end
  if widget.on_drop then widget.welcomes = dragging.is_welcome(widget) end
  if widget.tooltip then prepare(widget.tooltip, panel, scope .. "/tooltip", counts) end
  if not widget.children then return end
  if widget.scope then scope = scope .. "/" .. widget.scope end
  for _, child in ipairs(widget.children) do
    prepare(child, panel, scope, counts)
  end
end

---@param panel Definition
---@return table[]
local function view_of(panel)
  local content, counts = widgets.gather({ (panel.spec.view(me)) }, {}), {}
  for _, widget in ipairs(content) do
    prepare(widget, panel, panel.name, counts)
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
  return content[2] and { kind = "column", children = content, place = content[1].place } or content[1]
end

--- The panels that have something to show. Of the modal ones only the latest does, and it comes last.
---@return { name: string, dock: string, width: number?, height: number?, content: table, spec: table }[]
function panels.build()
  local shown, modal = {}, nil
  for _, panel in ipairs(all) do
    local spec = panel.spec
    local content = not spec.into and content_of(panel)
    if content then
      local built = { name = panel.name, dock = spec.dock, width = spec.width, height = spec.height }
      built.content, built.spec = content, spec
      if spec.open and me.screen.compact then
        local ok, open = faults.call(panel, spec.open, me)
        built.open = ok and open and true or false
      end
      if spec.modal then
        modal = built
      else
        shown[#shown + 1] = built
      end
    end
  end
  shown[#shown + 1], panels.is_modal = modal, modal ~= nil
  return shown
end

--- The last widget on the screen that passes a test.
---@param test fun(widget: table): any
---@param behind_too boolean? whether to look behind a modal panel
---@return table?
function panels.find(test, behind_too)
  local shown = panels.build()
  for index = #shown, panels.is_modal and not behind_too and #shown or 1, -1 do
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
  elseif widget.kind == "button" or widget.on_click then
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

---@param widget table
---@param what "edit"|"submit"|"scroll"|"right_click"|"pick_up"|"drop"
---@param value any the text, a list's position, or where the click is across the screen
---@param y number?
function panels.interact(widget, what, value, y)
  if what == "pick_up" then
    dragging.pick_up(widget)
  elseif what == "drop" then
    dragging.drop_on(widget)
  elseif what == "scroll" then
    widget:scroll(value)
  elseif what == "right_click" then
    local click = keeper.place(value, y or 0)
    click.button, click.double = "right", false
    faults.call(widget.panel, widget.on_right_click, me, click)
  else
    local handler = widget[what == "edit" and "on_change" or "on_submit"]
    if handler then faults.call(widget.panel, handler, me, value) end
  end
end

return panels
