-- `theme { … }`, and colours as the numbers that Rust takes: 0xrrggbbaa.
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local skins = require "view.skins"
local values = require "sandbox.values"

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
--- What a theme with a pale panel leaves out, since the usual colours could not be read on it.
local ON_PALE = {
  border = "#8a8fa8",
  button = "#dcdfec",
  text = "#16161e",
  dim = "#555a72",
  accent = "#9a4a00",
  red = "#c02a26",
  green = "#2a7a30",
  blue = "#2058b8",
}
local TEAMS = { "#4078e0", "#d84038", "#48b050", "#e8c038", "#a060d0", "#f08830", "#40c0c0", "#e8e8e8" }
--- Far apart with any kind of colour blindness, and the first four still blue, red, green and yellow.
local SAFE_TEAMS = { "#3352e8", "#b43408", "#6cf0a8", "#fcd010", "#681480", "#dbe3ff", "#c46490", "#2c342c" }
local SAFE = { red = "#f47c28", green = "#64c0f8" }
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
  font = field.asset { doc = "A TrueType or OpenType file, for all text while the game is played." },
  skins = skins.field,
  bar = field.boolean { doc = "False hides the engine's bar, for a game with a menu of its own." },
  colours = field.map { of = field.colour(), doc = "Names for colours." },
  teams = field.list { of = field.colour(), doc = "By seat, or else by team." },
  colour_blind = field.map { of = field.colour(), doc = "What names stand for with the colour-blind setting." },
  press_sound = declarations.naming("sound", field.any { doc = "The sound of a button." }),
  refusal_sound = declarations.naming("sound", field.any { doc = "The sound of a refused command." }),
})

local themes = registry.all "theme"
local packed, remembered = {}, 0
local teams, colour_blind = TEAMS, false

--- As `engine/ui/src/theme.rs` judges it.
---@param colour any
---@return boolean
local function is_pale(colour)
  local red, green, blue = tostring(colour):match "^#(%x%x)(%x%x)(%x%x)"
  return red ~= nil and tonumber(red, 16) + tonumber(green, 16) + tonumber(blue, 16) > 3 * 150
end

--- Every name with its colour; a later mod's theme wins.
---@return table<string, string>
local function names()
  local all, safe = {}, table.clone(SAFE)
  for _, theme in ipairs(themes) do
    for _, role in ipairs(ROLES) do
      all[role] = theme.spec[role] or all[role]
    end
    for name, colour in pairs(theme.spec.colours or {}) do
      all[name] = colour
    end
    for name, colour in pairs(theme.spec.colour_blind or {}) do
      safe[name] = colour
    end
  end
  local on_pale = is_pale(all[all.panel] or BUILT_IN[all.panel] or all.panel) and ON_PALE or BUILT_IN
  for name, colour in pairs(BUILT_IN) do
    all[name] = all[name] or on_pale[name] or colour
  end
  for name, colour in pairs(colour_blind and safe or {}) do
    all[name] = colour
  end
  return all
end

---@param on boolean
function colours.suit_colour_blind(on)
  colour_blind = on
  table.clear(packed)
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

--- Red, green, blue and alpha, each from 0 to 1.
---@param number integer
---@return number[]
function colours.channels(number)
  local channels = {}
  for index = 1, 4 do
    channels[index] = bit32.extract(number, 32 - 8 * index, 8) / 255
  end
  return channels
end

--- The colour of a seat's or a team's number, of a player, or of what someone owns.
---@param whose (integer|Entity)?
---@return string
function colours.of_team(whose)
  if type(whose) == "table" then
    local seat = (whose.owner or whose).seat
    whose = seat and seat.number or whose.team
  end
  local palette = colour_blind and SAFE_TEAMS or teams
  return type(whose) == "number" and palette[(whose - 1) % #palette + 1] or NO_TEAM
end

--- Refuses a colour in a declaration, unless it is known.
---@param where Where?
---@param path any[]
---@param colour any
function colours.check(where, path, colour)
  if colour and not colours.find(colour) then problems.fail_at(where, path, colours.unknown(colour)) end
end

---@return table<string, any>
function colours.theme()
  ---@type table<string, any>
  local theme = { bar = true, skins = {} }
  for name, skin in pairs(skins.all()) do
    theme.skins[name] = table.clone(skin)
    theme.skins[name].text = colours.find(skin.text)
  end
  for _, declared in ipairs(themes) do
    if declared.spec.bar ~= nil then theme.bar = declared.spec.bar end
    theme.texture = declared.spec.texture or theme.texture
    theme.font = declared.spec.font or theme.font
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
    for _, key in ipairs { "colours", "teams", "colour_blind" } do
      for _, name in ipairs(native.sorted_keys(theme.spec[key])) do
        colours.check(theme.where, { key, name }, theme.spec[key][name])
      end
    end
    for _, name in ipairs(native.sorted_keys(theme.spec.skins)) do
      local skin = theme.spec.skins[name]
      colours.check(theme.where, { "skins", name, "text" }, skin.text)
      for _, key in ipairs { "cell", "size" } do
        if #skin[key] ~= 0 and #skin[key] ~= 2 then
          problems.fail_at(theme.where, { "skins", name, key }, "a skin's " .. key .. " needs two numbers")
        end
      end
    end
    if theme.spec.teams[1] then teams = theme.spec.teams end
  end
end)

return colours
