-- `theme { … }`, and colours as the numbers that Rust takes: 0xrrggbbaa.
local declarations = require "declarations"
local fields = require "fields"
local native = require "native"
local phase = require "phase"
local problems = require "problems"
local registry = require "registry"
local values = require "values"

local field = fields.of
local colours = { WHITE = 0xffffffff }

local BUILT_IN = {
  panel = "#1a1c2c",
  border = "#3f4668",
  button = "#2d3250",
  text = "#ecebf4",
  dim = "#9aa0bc",
  accent = "#f0c060",
  white = "#ffffff",
  black = "#000000",
  red = "#e8584c",
  green = "#68c860",
  blue = "#5898f0",
  gold = "#f4c542",
}
local TEAMS = { "#4078e0", "#d84038", "#48b050", "#e8c038", "#a060d0", "#f08830", "#40c0c0", "#e8e8e8" }
local NO_TEAM = "#a8a8a8"
local ROLES = { "panel", "border", "text", "dim", "accent", "button" }
local MOST_REMEMBERED = 4096

declarations.single("theme", {
  panel = field.colour { doc = "The ground of panels." },
  border = field.colour(),
  text = field.colour(),
  dim = field.colour { doc = "Lesser text." },
  accent = field.colour { doc = "Headings, and what is selected." },
  button = field.colour(),
  texture = field.asset { doc = "A PNG file, tiled over the ground of panels." },
  colours = field.map { of = field.colour(), doc = "Names for colours." },
  teams = field.list { of = field.colour(), doc = "By seat, or else by team." },
})

local themes = registry.all "theme"
local packed, remembered = {}, 0
local teams = TEAMS

--- Every name with its colour; a later mod's theme wins.
---@return table<string, string>
local function names()
  local all = table.clone(BUILT_IN)
  for _, theme in ipairs(themes) do
    for _, role in ipairs(ROLES) do
      all[role] = theme.spec[role] or all[role]
    end
    for name, colour in pairs(theme.spec.colours or {}) do
      all[name] = colour
    end
  end
  return all
end

--- The colour's number, or nil if it is not one.
---@param colour any
---@return integer?
function colours.find(colour)
  if packed[colour] or type(colour) ~= "string" then return packed[colour] end
  local text = colour
  if not colour:find "^#" then
    local all = names()
    text = all[all[colour]] or all[colour]
    text = BUILT_IN[text] or text
  end
  local digits = type(text) == "string" and text:match "^#(%x+)$"
  if not digits or #digits ~= 6 and #digits ~= 8 then return nil end
  local number = tonumber(#digits == 6 and digits .. "ff" or digits, 16)
  if phase.now ~= "load" then
    remembered = remembered % MOST_REMEMBERED + 1
    if remembered == 1 then table.clear(packed) end
    packed[colour] = number
  end
  return number
end

--- The message and the hint for something that `find` does not know.
---@param colour any
---@return string, string?
function colours.unknown(colour)
  local named = type(colour) == "string" and not colour:find "^#"
  local hint = named and problems.suggest(colour, native.sorted_keys(names()))
    or 'write "#rrggbb", "#rrggbbaa" or a name'
  return "there is no colour " .. values.show(colour, 1), hint
end

--- Like `find`, but anything else is an error at the calling line.
---@param colour any
---@return integer
function colours.pack(colour)
  return packed[colour] or colours.find(colour) or problems.fail(colours.unknown(colour)) --[[@as integer]]
end

--- The colour of a seat's or a team's number, of a player, or of what someone owns.
---@param whose (integer|Entity)?
---@return string
function colours.of_team(whose)
  if type(whose) == "table" then
    local seat = (whose.owner or whose).seat
    whose = seat and seat.number or whose.team
  end
  return type(whose) == "number" and teams[(whose - 1) % #teams + 1] or NO_TEAM
end

--- Refuses a colour in a declaration, unless it is known.
---@param where Where?
---@param path any[]
---@param colour any
function colours.check(where, path, colour)
  if colour and not colours.find(colour) then problems.fail_at(where, path, colours.unknown(colour)) end
end

---@return table<string, integer|string>
function colours.theme()
  local theme = {}
  for _, declared in ipairs(themes) do
    theme.texture = declared.spec.texture or theme.texture
  end
  for _, role in ipairs(ROLES) do
    theme[role] = colours.pack(role)
  end
  return theme
end

registry.on_loaded(function()
  for _, theme in ipairs(themes) do
    for _, role in ipairs(ROLES) do
      colours.check(theme.where, { role }, theme.spec[role])
    end
    for _, key in ipairs { "colours", "teams" } do
      for _, name in ipairs(native.sorted_keys(theme.spec[key])) do
        colours.check(theme.where, { key, name }, theme.spec[key][name])
      end
    end
    if theme.spec.teams[1] then teams = theme.spec.teams end
  end
end)

return colours
