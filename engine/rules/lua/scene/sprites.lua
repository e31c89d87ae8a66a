-- Each distinct look gets a number, and is described to Rust once.
local blends = require "view.blends"
local colours = require "view.colours"
local fields = require "definitions.fields"
local native = require "native"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local traits = require "definitions.traits"
local values = require "sandbox.values"

---@class Look
---@field number integer
---@field settings table
---@field animations table<string, integer> numbered from 1, as in `names`
---@field names string[]

local sprites = {}

local MOST = 50000
local TRAIT = traits.named.look

---@type Look[] by number
local all = {}
local described = 0
---@type table<string, string[]> the tags of each Aseprite file, in lower case
local tags = {}
---@type table<string, Look>
local by_signature = {}
---@type table<table, Look|false> by prototype, frozen table, or the metatable that holds an entity's own config
local by_source = setmetatable({}, { __mode = "k" })

---@param files string[][] for each, its name and then its tags
function sprites.name_tags(files)
  for _, names in ipairs(files) do
    tags[table.remove(names, 1)] = names
  end
end

--- Finds a tag whatever the case of its letters.
local ANY_CASE = {
  __index = function(animations, name)
    return type(name) == "string" and rawget(animations, name:lower()) or nil
  end,
}

--- Text that is the same only for the same values.
---@param value any
---@param skip string?
---@return string
local function signature(value, skip)
  if not values.is_plain(value) then return tostring(value) end
  local text = "{"
  for key, item in pairs(value) do
    if key ~= skip then text = text .. tostring(key) .. "=" .. signature(item) .. "," end
  end
  return text .. "}"
end

---@param settings table checked, and with its defaults
---@param key string?
---@return Look|false
local function intern(settings, key)
  if not settings.sheet then return false end
  key = key or signature(settings)
  if not by_signature[key] then
    if #all == MOST then problems.fail("there are too many different sprites") end
    local look = {
      number = #all + 1,
      settings = settings,
      animations = {},
      names = native.sorted_keys(settings.animations or {}),
    }
    for _, tag in ipairs(tags[settings.sheet] or {}) do
      if not table.find(look.names, tag) then table.insert(look.names, tag) end
    end
    for index, name in ipairs(look.names) do
      look.animations[name] = index
    end
    if tags[settings.sheet] then setmetatable(look.animations, ANY_CASE) end
    all[look.number], by_signature[key] = look, look
  end
  return by_signature[key]
end

---@param prototype Prototype
---@return Look|false
function sprites.of_prototype(prototype)
  local look = by_source[prototype]
  if look == nil then
    look = prototype.look and intern(prototype.look) or false
    by_source[prototype] = look
  end
  return look
end

---@param worn table an entity's `look`
---@return Look|false
local function of_trait(worn)
  local meta = native.metatable(worn)
  if by_source[meta] == nil then by_source[meta] = intern(meta.__index) end
  return by_source[meta]
end

---@param entity Entity it has a `look`
---@return Look|false
function sprites.of_entity(entity)
  if rawget(entity, "_config") or rawget(entity, "_modifiers") then return of_trait(entity.look) end
  return by_source[entity.prototype] or sprites.of_prototype(entity.prototype)
end

--- A table's offset is left to the caller, so that animating it does not make a new look in each frame.
---@param sprite table
---@return Look|false
local function of_table(sprite)
  local key = native.calling_mod() .. signature(sprite, "offset")
  local look = by_signature[key]
  if not look then
    local settings = values.copy(fields.conform(TRAIT.all, sprite, fields.context "this sprite"))
    settings.offset = nil
    look = intern(settings, key)
  end
  if table.isfrozen(sprite) then by_source[sprite] = look end
  return look
end

--- The look of an entity, a prototype or a table of config, and which of those it was.
---@param sprite any
---@return Look, "entity"|"prototype"|"table"
function sprites.of(sprite)
  if type(sprite) == "string" then sprite = registry.resolve("prototype", sprite).handle end
  if type(sprite) ~= "table" then
    problems.fail("a sprite must be an entity, a prototype or a table, not " .. values.show(sprite))
  end
  local look, kind = by_source[sprite], rawget(sprite, "kind") == "prototype" and "prototype" or "table"
  if look then return look, kind end
  if rawget(sprite, "id") and rawget(sprite, "prototype") then
    look, kind = sprite.look and sprites.of_entity(sprite), "entity"
  elseif kind == "prototype" then
    look = sprites.of_prototype(sprite)
  else
    look = native.kind(sprite) == "trait" and of_trait(sprite) or of_table(sprite)
  end
  if not look then
    problems.fail(
      values.show(sprite, 1) .. " has no sprite",
      'give it a look = { sheet = "art.png", cell = { 0, 0 } }'
    )
  end
  return look, --[[@as Look]]
    kind
end

--- The looks that Rust has not been told of.
---@return table[]?
function sprites.take_new()
  if described == #all then return nil end
  local new = {}
  for number = described + 1, #all do
    local look = all[number]
    local settings = table.clone(look.settings)
    settings.blend = blends.number(settings.blend or "alpha")
    settings.shader = settings.shader and registry.resolve("shader", settings.shader).number or nil
    if settings.light then
      settings.light = table.clone(settings.light)
      settings.light.colour = colours.find(settings.light.colour)
    end
    settings.walk, settings.animations = look.animations.walk, {}
    for index, name in ipairs(look.names) do
      local animation = table.clone(look.settings.animations[name] or {})
      settings.animations[index], animation.tag = animation, animation.tag or name
    end
    new[#new + 1] = settings
  end
  described = #all
  return new
end

--- Makes `take_new` start again from the first.
function sprites.retell()
  described = 0
end

return sprites
