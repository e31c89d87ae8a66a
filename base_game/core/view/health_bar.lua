-- Health as a bar, on the board and in panels.

local health = require "core.rules.health"

local health_bar = {}

---@class core.BarStyle
---@field colour? string By default green, yellow or red, by how much is left.
---@field width? number
---@field height? number
---@field lift? number On the board: pixels of art above the middle of the footprint.
---@field text? string|false In a panel: by default, such as "3 / 8".

---@param fraction number
---@return string
function health_bar.colour(fraction)
  return fraction > 0.6 and "#4fae45" or fraction > 0.3 and "#d8b03a" or "#d04632"
end

---Draws any fraction as a bar that slides with an entity.
---@param board Board
---@param entity Entity
---@param fraction number
---@param style core.BarStyle
function health_bar.gauge(board, entity, fraction, style)
  local body = entity.body
  board:anchor(entity)
  board:bar(
    body and (body.width - 1) / 2 or 0,
    body and (body.height - 1) / 2 or 0,
    fraction,
    style.colour or health_bar.colour(fraction),
    { width = style.width, height = style.height, offset = { 0, -(style.lift or 0) } }
  )
  board:anchor()
end

---@param board Board
---@param entity Entity
---@param style core.BarStyle
function health_bar.draw(board, entity, style)
  health_bar.gauge(board, entity, health.fraction(entity), style)
end

---@param entity Entity
---@param style core.BarStyle?
---@return Widget
function health_bar.widget(entity, style)
  style = style or {}
  local fraction, text = health.fraction(entity), style.text
  if text == nil then text = ("%d / %d"):format(health.left(entity), health.max(entity)) end
  return ui.bar {
    fraction,
    text = text or nil,
    colour = style.colour or health_bar.colour(fraction),
    width = style.width,
    height = style.height,
  }
end

return health_bar
