-- `ui.*`: each checks its options at the mod's line, and makes the table that `engine/scene/src/panels.rs` reads.
local colours = require "view.colours"
local keys = require "view.keys"
local me = require("scene.me").me
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local skins = require "view.skins"
local sprites = require "scene.sprites"
local values = require "sandbox.values"

local fail, show = problems.fail, values.show
local ui = {}

local WIDGET = { __metatable = "widget" }
local widgets = { makers = ui }

---@param value any
---@return boolean
function widgets.is_widget(value)
  return type(value) == "table" and getmetatable(value) == "widget"
end
local is_widget = widgets.is_widget

--- Each returns the value as the widget keeps it, or nil and what it should have been.
---@type table<string, fun(value: any): any, string?>
local TYPES = {}

function TYPES.any(value)
  return value
end

function TYPES.flag(value)
  return not not value
end

function TYPES.number(value)
  return type(value) == "number" and value - value == 0 and value or nil, "a number"
end

function TYPES.pixels(value)
  return type(value) == "number" and value >= 0 and value <= 10000 and value or nil, "from 0 to 10000"
end

function TYPES.text(value)
  if type(value) == "string" then return value end
  return (type(value) == "number" or native.kind(value) == "handle") and native.text(value) or nil, "text"
end

function TYPES.callback(value)
  return type(value) == "function" and value or nil, "a function"
end

function TYPES.table(value)
  return values.is_plain(value) and value or nil, "a table"
end

TYPES.colour = colours.pack

local ALIGNS = { left = 0, centre = 0.5, right = 1 }

function TYPES.align(value)
  return ALIGNS[value], '"left", "centre" or "right"'
end

function TYPES.tooltip(value)
  if value == "" then return false end
  return is_widget(value) and value or type(value) == "string" and ui.label(value) or nil, "text or a widget"
end

function TYPES.skin(value)
  if phase.now == "load" or skins.all()[value] then return TYPES.text(value) end
  local hint = problems.suggest(value, native.sorted_keys(skins.all()))
  return fail("there is no skin " .. show(value, 1), hint or "add it to the theme's skins")
end

function TYPES.key(value)
  local chord, message, hint = keys.read(value)
  return chord or fail(message, hint)
end

function TYPES.command(value)
  return registry.resolve("command", value).handle
end

function TYPES.layers(value)
  local layers = {}
  for index, name in ipairs(values.is_plain(value) and value or { value }) do
    layers[index] = registry.resolve("layer", name)
  end
  return layers
end

--- False is taken for nil, so that `a and b` works for every option, except where it is a value.
local KEEPS_FALSE = { flag = true, any = true }

--- What every widget takes beside its size and tooltip. Rust looks for these only in a widget that is `detailed`.
local DETAILS = {
  id = "text",
  on_right_click = "callback",
  drag = "value",
  ghost = "tooltip",
  on_drop = "callback",
  accepts = "callback",
}
local DETAILED = { skin = true, background = true, padding = true, verbatim = true, one_line = true }
TYPES.value = TYPES.any

---@param name string
---@param options table<any, any> each option's type; `[1]` is the unnamed one, and `children` is true if it has any
---@param finish fun(widget: table, spec: table)?
local function define(name, options, finish)
  options.tooltip, options.width, options.height, options.grow = "tooltip", "pixels", "pixels", "flag"
  for key, wanted in pairs(DETAILS) do
    options[key], DETAILED[key] = wanted, true
  end
  local takes_children = options.children
  options.children = nil
  ui[name] = function(spec)
    if not values.is_plain(spec) then spec = { spec } end
    local widget = { kind = name }
    for key, value in pairs(spec) do
      local wanted = options[key]
      if wanted and (value or KEEPS_FALSE[wanted]) then
        local kept, expected = TYPES[wanted](value)
        if kept == nil then
          local what = key == 1 and "ui." .. name .. " needs "
            or "the " .. key .. " of ui." .. name .. " must be "
          fail(what .. expected .. ", not " .. show(value, 1))
        end
        widget[key] = kept
        if DETAILED[key] then widget.detailed = true end
      elseif not wanted and not (takes_children and type(key) == "number") then
        local names = table.clone(options)
        names[1] = nil
        local hint = type(key) == "number" and "name its options, as in colour = …" or nil
        fail(
          "ui." .. name .. " has no option " .. show(key),
          hint or problems.suggest(key, native.sorted_keys(names))
        )
      end
    end
    if finish then finish(widget, spec) end
    return setmetatable(widget, WIDGET)
  end
end

widgets.define = define

--- Adds the widgets of a list to `into`. Holes and false are skipped, plain lists are spread, and text is a label.
---@param list table
---@param into table[]
---@return table[]
local function gather(list, into)
  for index = 1, table.maxn(list) do
    local child = list[index]
    if is_widget(child) then
      into[#into + 1] = child
    elseif type(child) == "string" then
      into[#into + 1] = ui.label(child)
    elseif values.is_plain(child) and (next(child) == nil or table.maxn(child) > 0) then
      gather(child, into)
    elseif child then
      fail("expected a widget, not " .. show(child, 1), "make one with ui.label, ui.button and the like")
    end
  end
  return into
end
widgets.gather = gather

for name, options in pairs {
  column = {},
  row = { wrap = "flag" },
  grid = { columns = "pixels" },
  scroll = { stick = "flag" },
} do
  options.children, options.frame, options.align, options.gap = true, "flag", "align", "pixels"
  options.skin, options.background, options.padding = "skin", "colour", "pixels"
  options.on_click, options.selected = "callback", "flag"
  define(name, options, function(widget, spec)
    widget.detailed = widget.detailed or widget.on_click ~= nil or widget.selected
    widget.children = gather(spec, {})
  end)
end

for name, colour in pairs { label = "text", heading = "accent" } do
  local options = { "text", colour = "colour", size = "pixels", verbatim = "flag", one_line = "flag" }
  define(name, options, function(widget)
    widget.has_own_colour = widget.colour ~= nil
    if not widget[1] then fail("ui." .. name .. " needs text, not nil") end
    widget.colour = widget.colour or colours.pack(colour)
  end)
end

---@param widget table
local function find_sprite(widget)
  local look, kind = sprites.of(widget.sprite)
  local entity = kind == "entity" and widget.sprite or nil
  widget.look, widget.animation = look.number, look.animations[widget.animation or look.settings.animation]
  widget.team = colours.pack(colours.of_team(widget.team or entity or me.player))
  widget.tint = widget.tint or colours.find(look.settings.tint)
end

define("button", {
  "text",
  command = "command",
  args = "table",
  on_click = "callback",
  skin = "skin",
  verbatim = "flag",
  selected = "flag",
  enabled = "flag",
  key = "key",
  sprite = "any",
  scale = "pixels",
  team = "any",
  tint = "colour",
}, function(widget)
  if widget.sprite then find_sprite(widget) end
  widget.bound = widget.key and keys.bound_to(widget.key)
  if widget.command and widget.enabled ~= false then
    if phase.now == "load" then fail("a button with a command must be made in a panel's `view`") end
    local ok, _, message = me:can(widget.command, widget.args)
    if not ok then
      widget.enabled, widget.refusal = false, native.text(message)
    end
  end
end)

define(
  "image",
  { "any", sprite = "any", scale = "pixels", team = "any", tint = "colour", animation = "text" },
  function(widget)
    widget.sprite = widget.sprite or widget[1]
    find_sprite(widget)
  end
)

-- The three that hold a value take their arguments by name, or in the order of the manual.
define("toggle", { "text", "flag", "callback", value = "flag", on_change = "callback" }, function(widget)
  widget.value, widget.on_change = widget.value or widget[2] or false, widget.on_change or widget[3]
end)

define("choice", { options = "table", value = "any", on_change = "callback" }, function(widget)
  if not widget.options then fail("ui.choice needs options", 'write options = { "easy", "hard" }') end
  widget.texts, widget.chosen = {}, table.find(widget.options, widget.value or false)
  for index, option in ipairs(widget.options) do
    widget.texts[index] = native.kind(option) == "handle" and option.short or native.text(option)
  end
end)

define(
  "slider",
  { min = "number", max = "number", step = "number", value = "number", on_change = "callback" },
  function(widget)
    widget.min, widget.max = widget.min or 0, widget.max or 1
    if widget.min > widget.max then fail("the min of ui.slider is above its max") end
  end
)

define("bar", { "any", text = "text", colour = "colour" }, function(widget)
  if type(widget[1]) ~= "number" then fail("ui.bar needs a fraction, not " .. show(widget[1], 1)) end
  widget[1], widget.colour = widget[1] == widget[1] and widget[1] or 0, widget.colour or colours.pack "accent"
end)

define("graph", { series = "table" }, function(widget)
  local lines = {}
  for index, line in ipairs(widget.series or {}) do
    local numbers = type(line) == "table" and (line.values or line[3])
    if type(numbers) ~= "table" then
      fail("each series of ui.graph needs values", "write { name = …, values = { 1, 2 } }")
    end
    for _, value in ipairs(numbers) do
      if not TYPES.number(value) then
        fail("the values of ui.graph must be numbers, not " .. show(value, 1))
      end
    end
    local colour = colours.pack(line.colour or line[2] or colours.of_team(index))
    lines[index] = { name = native.text(line.name or line[1] or ""), colour = colour, values = numbers }
  end
  widget.series = lines
end)

define(
  "minimap",
  { layer = "layers", size = "pixels", on_click = "callback", dot = "callback", marks = "table" },
  function(widget)
    local marks = {}
    for index, mark in ipairs(widget.marks or {}) do
      local x, y =
        type(mark) == "table" and (mark.x or mark[1]), type(mark) == "table" and (mark.y or mark[2])
      if not (TYPES.number(x) and TYPES.number(y)) then
        fail("each mark of ui.minimap needs a place", 'write { x = 3, y = 4, colour = "red", size = 2 }')
      end
      marks[index] = {
        x = x,
        y = y,
        colour = colours.pack(mark.colour or mark[3]),
        size = TYPES.number(mark.size or mark[4]) or 1,
      }
    end
    widget.width, widget.marks, widget.layer = widget.width or widget.size, marks, widget.layer or {}
  end
)

define("separator", {})
define("space", { "pixels" })

return widgets
