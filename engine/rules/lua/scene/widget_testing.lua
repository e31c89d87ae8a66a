-- Typing, scrolling, right clicks and drag and drop, from a test.
local dragging = require "scene.dragging"
local driver = require "scene.testing"
local frames = require "scene.frames"
local keeper = require "scene.me"
local panels = require "scene.panels"
local problems = require "sandbox.problems"
local testing = require "tooling.testing"
local values = require "sandbox.values"

local Test, me, show = testing.methods, keeper.me, values.show

--- The innermost widget with a certain option, that has this `id` or holds this text. A whole text comes first.
---@param option string
---@param text string
---@param what string
---@return table
local function find(option, text, what)
  driver.frame()
  local function is_named(widget, is_whole)
    if widget.id == text or widget.hint == text then return true end
    for _, shown in ipairs(driver.texts_of(widget, {})) do
      if shown == text or not is_whole and shown:find(text, 1, true) then return true end
    end
    return false
  end
  for _, is_whole in ipairs { true, false } do
    local function suits(widget)
      return widget[option] and is_named(widget, is_whole) and widget
    end
    local found = panels.find(suits)
    if found then
      panels.walk(found, function(part)
        found = suits(part) or found
      end)
      return found
    end
  end
  return problems.fail("there is no " .. what .. " " .. show(text), driver.listing()) --[[@as table]]
end

---@param field string
---@param text string
---@return string
local function type_into(field, text)
  local widget = find("max_length", field, "text field")
  text = text:sub(1, (utf8.offset(text, widget.max_length + 1) or 0) - 1):gsub("%c", " ")
  driver.perform(panels.interact, widget, "edit", text)
  return text
end

function Test.type(_, field, text)
  type_into(field, text)
end

function Test.submit(_, field, text)
  local identity = find("max_length", field, "text field").identity
  text = type_into(field, text)
  local widget = panels.find(function(part)
    return part.identity == identity
  end)
  if widget then driver.perform(panels.interact, widget, "submit", text) end
end

function Test.scroll(_, list, row)
  driver.perform(panels.interact, find("scroll", list, "list with"), "scroll", row - 1)
end

function Test.right_click(_, text)
  driver.perform(
    panels.interact,
    find("on_right_click", text, "widget to right-click with"),
    "right_click",
    0,
    0
  )
end

function Test.pick_up(_, from, y)
  dragging.let_go()
  if type(from) == "string" then
    return driver.perform(dragging.pick_up, find("drag", from, "widget to drag with"))
  end
  driver.point_at(from, y)
  driver.perform(function()
    local click = keeper.place(me.pointer.screen_x, me.pointer.screen_y)
    click.button, click.double = "left", false
    if panels.is_modal or not dragging.pick_up_from_board(click) then
      problems.fail("there is nothing to drag at (" .. from .. ", " .. y .. ")")
    end
  end)
end

function Test.drop(_, onto, y)
  if dragging.value() == nil then problems.fail("nothing is being dragged", "call t:pick_up first") end
  if type(onto) ~= "string" then
    driver.point_at(onto, y)
    return driver.perform(dragging.drop_on_board)
  end
  frames.point {}
  local widget = find("on_drop", onto, "widget to drop on with")
  if not widget.welcomes then
    problems.fail(show(onto) .. " does not accept " .. show(dragging.value(), 1))
  end
  driver.perform(dragging.drop_on, widget)
end
