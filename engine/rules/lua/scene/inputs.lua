-- Clicks, drags and keys, handed to the latest `input` first.
local colours = require "view.colours"
local dragging = require "scene.dragging"
local faults = require "scene.faults"
local keeper = require "scene.me"
local keys = require "view.keys"
local native = require "native"
local panels = require "scene.panels"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local screen = require "view.screen"

local me, all = keeper.me, registry.all "input"
local inputs = {}

--- Returns whether any input heard it, and whether one kept it from the rest.
---@param handler string
---@param event any
---@param chord string?
---@param device integer?
---@return boolean, boolean?
local function dispatch(handler, event, chord, device)
  if panels.is_modal then return false end
  local heard = false
  for index = #all, 1, -1 do
    local input = all[index]
    if input.spec[handler] and (not chord or table.find(input.chords, chord)) then
      heard = true
      if select(2, faults.call(input, input.spec[handler], me, event, device)) == true then
        return true, true
      end
    end
  end
  return heard
end

---@param right boolean
---@return table
local function at_pointer(right)
  local click = keeper.place(me.pointer.screen_x, me.pointer.screen_y)
  click.button, click.double = right and "right" or "left", false
  return click
end

---@param right boolean
---@param double boolean
function inputs.click(right, double)
  local click = at_pointer(right)
  click.double = double
  dispatch("on_click", click)
end

---@param notches integer away from the person
---@return boolean is_kept
function inputs.wheel(notches)
  return select(2, dispatch("on_wheel", notches)) == true
end

---@type table? where the drag in hand began
local from
--- Whether it picked something up, and so is not for `on_drag`.
local is_carrying = false

--- The pointer is where a drag begins.
---@param right boolean
function inputs.press(right)
  from = at_pointer(right)
  is_carrying = not (right or panels.is_modal) and dragging.pick_up_from_board(from)
end

---@param phase "start"|"move"|"end"
---@param right boolean
function inputs.drag(phase, right)
  -- A reload in the middle of a drag forgets where it began.
  if not from then return end
  local drag = at_pointer(right)
  drag.from, drag.phase = from, phase
  if phase == "end" then from = nil end
  if not is_carrying then
    dispatch("on_drag", drag)
  elseif phase == "end" then
    dragging.drop_on_board()
  end
end

--- A button on the screen takes its key before any input does. Returns whether anything took it.
---@param chord string
---@param device integer
---@return boolean
local function offer_key(chord, device)
  local button = panels.find(function(widget)
    return widget.key == chord and widget.enabled ~= false
  end)
  if not button and dispatch("on_key", chord, chord, device) then return true end
  button = button or panels.find(function(widget)
    return widget.key == chord and widget.refusal
  end)
  if button then panels.use(button) end
  return button ~= nil
end

--- Shift is let through to keys that nothing wants it with, since games use it to queue.
---@param name string
---@param device integer? a gamepad's number
function inputs.key(name, device)
  if name == "escape" and dragging.let_go() ~= nil then return end
  local exact = keys.chord(name, me.control, me.shift, me.alt)
  for _, pressed in ipairs { exact, me.shift and keys.chord(name, me.control, false, me.alt) or nil } do
    local chord = keys.meant_by(pressed)
    if chord and offer_key(chord, device or 0) then return end
  end
  if name == "escape" and not colours.theme().bar then screen.ask { kind = "open_menu" } end
end

---@param legend Definition
---@param note fun(key: string, doc: any)
local function read_legend(legend, note)
  local lines = legend.spec.keys
  for _, line in ipairs(type(lines) == "function" and lines(me) or lines) do
    local chord, message, hint = keys.read(line[1])
    if not chord then problems.fail_at(legend.where, { "keys" }, message, hint) end
    note(chord --[[@as string]], line[2])
  end
end

---@param widget table
---@return string?
local function first_text(widget)
  return panels.walk(widget, function(part)
    return part.kind ~= "image" and type(part[1]) == "string" and part[1]
  end) or nil
end

--- The keys that can be rebound: those of the legends, of the inputs, and of any other button on the screen.
---@return { key: string, docs: string[] }[]
function inputs.help()
  local lines, docs_of = {}, {}
  local function note(key, doc)
    if not docs_of[key] then
      docs_of[key] = {}
      lines[#lines + 1] = { key = key, docs = docs_of[key] }
    end
    if doc and not table.find(docs_of[key], doc) then table.insert(docs_of[key], native.text(doc)) end
  end
  for _, legend in ipairs(registry.all "legend") do
    faults.call(legend, read_legend, legend, note)
  end
  for _, input in ipairs(all) do
    for _, chord in ipairs(input.chords) do
      note(chord, input.spec.doc or input.short)
    end
    for _, way in ipairs(input.ways and keys.WAYS or {}) do
      for _, chord in ipairs(input.ways[way]) do
        note(chord, input.spec.doc or input.short)
        note(chord, way)
      end
    end
  end
  panels.find(function(widget)
    if widget.key and not docs_of[widget.key] then
      note(widget.key, widget[1] or widget.tooltip and first_text(widget.tooltip))
    end
  end, true)
  return lines
end

return inputs
