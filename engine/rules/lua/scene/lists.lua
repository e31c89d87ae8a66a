-- `ui.list` and `ui.table`, which make only the rows that show.
local me = require("scene.me").me
local problems = require "sandbox.problems"
local values = require "sandbox.values"
local widget_state = require "scene.widget_state"
local widgets = require "scene.widgets"

local fail, ui = problems.fail, widgets.makers

local ROW_HEIGHT, LEAST_ROW_HEIGHT, ROWS_SHOWN, MOST_ROWS = 26, 8, 10, 2 ^ 40
local ROW_PADDING = 4
--- With the gap before it, as wide as a list's scroll bar.
local HEADER_END = 3

--- How far down a list is, in rows.
---@param list table
---@return number
local function position_of(list)
  local state, fitting = widget_state.read(list.identity), list.height / list.row_height
  local last = math.max(0, list.count - fitting)
  local position = list.stick and state.is_at_end ~= false and last or state.position or 0
  if list.chosen ~= state.chosen then
    if list.chosen then position = math.min(math.max(position, list.chosen - fitting), list.chosen - 1) end
    widget_state.write(
      list.identity,
      { position = position, chosen = list.chosen, is_at_end = position >= last }
    )
  end
  return math.clamp(position, 0, last)
end

---@param list table
---@param position number
local function scroll(list, position)
  local last = math.max(0, list.count - list.height / list.row_height)
  widget_state.write(
    list.identity,
    { position = position, chosen = list.chosen, is_at_end = position >= last }
  )
end

---@param cells table[]
---@param height number
---@return table
local function row_of(cells, height)
  local row = ui.row { cells, height = height, padding = ROW_PADDING }
  row.role = "list_row"
  return row
end

---@param list table
local function make_rows(list)
  list.position, list.children = position_of(list), {}
  local last = math.min(list.count, math.ceil(list.position + list.height / list.row_height))
  for index = math.floor(list.position) + 1, last do
    local item = not list.items and index or list.items[index]
    local row = row_of(list.cells(item, index), list.row_height)
    row.selected, row.scope = index == list.chosen, tostring(index)
    row.on_click = list.on_select and function()
      list.on_select(me, item, index)
    end
    for option, value in pairs(list.row_options and list.row_options(me, item, index) or {}) do
      row[option] = ui.row({ [option] = value })[option]
    end
    table.insert(list.children, row)
  end
end

---@param list table
---@param name string
local function finish_list(list, name)
  local count = list.count or list.items and #list.items
  if not count then fail("ui." .. name .. " needs items or a count") end
  if count < 0 or count > MOST_ROWS or count % 1 ~= 0 then
    fail("the count of ui." .. name .. " must be a whole number from 0 to 2^40, not " .. count)
  end
  list.kind, list.role, list.gap, list.children = "column", "list", 0, {}
  list.count, list.chosen, list.selected = count, list.selected, nil
  list.row_height = math.max(list.row_height or ROW_HEIGHT, LEAST_ROW_HEIGHT)
  list.height = list.height or math.min(count, ROWS_SHOWN) * list.row_height
  list.expand, list.scroll = make_rows, scroll
end

--- The options that lists and tables share, with more.
---@param more table<string, string>
---@return table<string, string>
local function list_options(more)
  more.items, more.count, more.row_height, more.stick = "table", "number", "pixels", "flag"
  more.selected, more.on_select, more.row_options = "number", "callback", "callback"
  return more
end

widgets.define("list", list_options { row = "callback" }, function(list)
  if not list.row then fail("ui.list needs a row", "write row = function(me, item) return item.name end") end
  finish_list(list, "list")
  function list.cells(item, index)
    local cell = ui.column { (list.row(me, item, index)) }
    return { cell }
  end
end)

---@param content any
---@param column table
---@return table
local function cell_of(content, column)
  content = type(content) == "number" and ui.label(content) or content
  return ui.column { content, width = column.width, align = column.align }
end

local COLUMN_OPTIONS = { "align", "cell", "width" }

---@param column any
local function check_column(column)
  if not values.is_plain(column) or type(column.cell) ~= "function" then
    fail(
      "each column of ui.table needs a cell",
      'write { "Name", cell = function(me, item) return item.name end }'
    )
  end
  for key in pairs(column) do
    if key ~= 1 and not table.find(COLUMN_OPTIONS, key) then
      fail("a column of ui.table has no option " .. values.show(key), problems.suggest(key, COLUMN_OPTIONS))
    end
  end
end

---@param list table
---@return table
local function header_of(list)
  local cells = {}
  for number, column in ipairs(list.columns) do
    check_column(column)
    local title =
      ui.label { column[1] or "", colour = list.sorted_by == number and "accent" or "dim", size = 13 }
    local arrow = list.sorted_by == number
      and ui.label { list.descending and "⏷" or "⏶", colour = "accent", size = 11, verbatim = true }
    cells[number] = cell_of(ui.row { title, arrow, gap = 2 }, column)
    cells[number].detailed = true
    cells[number].on_click = list.on_sort
      and function()
        list.on_sort(me, number, list.sorted_by == number and not list.descending)
      end
  end
  return row_of({ cells, ui.space { width = HEADER_END } }, 22)
end

widgets.define(
  "table",
  list_options { columns = "table", sorted_by = "number", descending = "flag", on_sort = "callback" },
  function(widget)
    if not (widget.columns and widget.columns[1]) then fail "ui.table needs columns" end
    local list = table.clone(widget)
    finish_list(list, "table")
    function list.cells(item, index)
      local cells = {}
      for number, column in ipairs(list.columns) do
        cells[number] = cell_of(column.cell(me, item, index), column)
      end
      return cells
    end
    list.width, list.grow, list.tooltip = nil, nil, nil
    local width, grow, tooltip = widget.width, widget.grow, widget.tooltip
    table.clear(widget)
    widget.kind, widget.gap, widget.width, widget.grow, widget.tooltip = "column", 0, width, grow, tooltip
    widget.children = { header_of(list), ui.separator(), list }
  end
)
