-- `ui.window`, which the player can move, and `ui.tabs`.
local me = require("scene.me").me
local problems = require "sandbox.problems"
local values = require "sandbox.values"
local widget_state = require "scene.widget_state"
local widgets = require "scene.widgets"

local ui = widgets.makers

widgets.define(
  "window",
  { children = true, title = "tooltip", on_close = "callback", x = "number", y = "number", gap = "pixels" },
  function(widget, spec)
    local title = type(spec.title) == "string" and ui.heading { spec.title, size = 16 } or widget.title
    local close = widget.on_close
      and ui.button { "×", tooltip = "Close", on_click = widget.on_close, width = 26, height = 22 }
    local bar = (title or close) and ui.row { ui.column { title, grow = true }, close }
    if bar then bar.role = "title_bar" end
    if close then close.name = "Close" end
    widget.kind, widget.children = "column", widgets.gather(spec, bar and { bar, ui.separator() } or {})
    widget.place = widget.x and widget.y and { widget.x, widget.y }
  end
)

--- Makes the strip, and the one page that shows.
---@param tabs table
local function show_page(tabs)
  local identity = tabs.identity
  local number = table.find(tabs.names, tabs.value or widget_state.read(identity).chosen or false) or 1
  local strip = ui.choice {
    options = tabs.names,
    value = tabs.names[number],
    on_change = function(_, name)
      widget_state.write(identity, { chosen = name })
      if tabs.on_change then tabs.on_change(me, name) end
    end,
  }
  local page = tabs.pages[number][2]
  if type(page) == "function" then page = page(me) end
  strip.role, tabs.scope = "tabs", tabs.names[number]
  tabs.children = widgets.gather({ page }, { strip })
end

widgets.define("tabs", { children = true, value = "text", on_change = "callback" }, function(tabs, spec)
  tabs.kind, tabs.children, tabs.names, tabs.pages, tabs.expand = "column", {}, {}, {}, show_page
  for index = 1, table.maxn(spec) do
    local page = spec[index]
    if page and not (values.is_plain(page) and type(page[1]) == "string") then
      problems.fail("each tab of ui.tabs needs a name", 'write { "Stores", function(me) return … end }')
    elseif page then
      table.insert(tabs.names, page[1])
      table.insert(tabs.pages, page)
    end
  end
  if not tabs.pages[1] then problems.fail "ui.tabs needs at least one tab" end
end)
