-- The `look` trait. Each distinct look gets a number, and is described to Rust once.
local camera = require "view.camera"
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
---@field animations table<string, integer> numbered from 1, in order of name
---@field names string[]

local field = fields.of
local looks = {}

local MOST = 50000
local PAIRS = { "cell", "size", "span", "offset" }

---@param doc string
---@param options table
---@return Field
local function pair(doc, options)
  return field.list { of = field.integer(options), doc = doc }
end

local CELL = { min = 0, max = 8192 }

traits.declare "look" {
  doc = "How the engine draws an entity, or a cell of a layer that holds prototypes.",
  config = {
    sheet = field.asset { doc = "A PNG file. Pure magenta is transparent, as alpha is." },
    cell = pair("The column and row in the sheet.", CELL),
    size = pair("Pixels in one cell of the sheet; the camera's cell by default.", { min = 1, max = 1024 }),
    span = pair("Sheet cells that the sprite covers.", { min = 1, max = 64 }),
    offset = field.list { of = field.number { min = -4096, max = 4096 }, doc = "In pixels, right and down." },
    z = field.number { 0, doc = "Higher is in front." },
    frames = field.integer { 1, min = 1, max = 256, doc = "Runs through this many sprites to the right." },
    fps = field.number { 8, min = 0, max = 1000 },
    variants = field.integer { 1, min = 1, max = 256, doc = "Picks one of this many sprites, by cell or id." },
    animations = field.map {
      doc = "Chosen by `animation`. `walk` plays by itself while the entity moves.",
      of = field.record {
        fields = {
          cell = pair("Its first frame.", CELL),
          frames = field.integer { 1, min = 1, max = 256 },
          fps = field.number { min = 0, max = 1000 },
          once = field.boolean { false, doc = "Stops on the last frame." },
        },
      },
    },
    directions = field.choice { 1, of = { 1, 2, 4, 8 }, doc = "2 mirrors; 4 and 8 use a row for each way." },
    team_colour = field.boolean { false, doc = "Shades of magenta take the owner's colour." },
    glide = field.number { 0, min = 0, doc = "Seconds that a move takes on screen." },
    in_fog = field.boolean { false, doc = "Whether it is drawn on explored cells that are out of sight." },
  },
  state = {
    animation = field.any { doc = "A key of `animations`." },
    face_x = field.any { doc = "With `face_y`, a direction on the grid." },
    face_y = field.any(),
    tint = field.any { doc = "A colour that the sprite is multiplied by." },
    hidden = field.boolean(false),
  },
}

local TRAIT = traits.named.look

---@type Look[] by number
local all = {}
local described = 0
---@type table<string, Look>
local by_signature = {}
---@type table<table, Look|false> by prototype, frozen table, or the metatable that holds an entity's own config
local by_source = setmetatable({}, { __mode = "k" })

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
    for index, name in ipairs(look.names) do
      look.animations[name] = index
    end
    all[look.number], by_signature[key] = look, look
  end
  return by_signature[key]
end

---@param prototype Prototype
---@return Look|false
function looks.of_prototype(prototype)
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
function looks.of_entity(entity)
  if rawget(entity, "_config") or rawget(entity, "_modifiers") then return of_trait(entity.look) end
  return by_source[entity.prototype] or looks.of_prototype(entity.prototype)
end

--- A table's offset is left to the caller, so that animating it does not make a new look in each frame.
---@param sprite table
---@return Look|false
local function of_table(sprite)
  local key = registry.mod_of(native.caller()) .. signature(sprite, "offset")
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
function looks.of(sprite)
  if type(sprite) == "string" then sprite = registry.resolve("prototype", sprite).handle end
  if type(sprite) ~= "table" then
    problems.fail("a sprite must be an entity, a prototype or a table, not " .. values.show(sprite))
  end
  local look, kind = by_source[sprite], rawget(sprite, "kind") == "prototype" and "prototype" or "table"
  if look then return look, kind end
  if rawget(sprite, "id") and rawget(sprite, "prototype") then
    look, kind = sprite.look and looks.of_entity(sprite), "entity"
  elseif kind == "prototype" then
    look = looks.of_prototype(sprite)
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
function looks.take_new()
  if described == #all then return nil end
  local new = {}
  for number = described + 1, #all do
    local look = all[number]
    local settings = table.clone(look.settings)
    settings.size = settings.size and settings.size[1] and settings.size or camera.spec.cell
    settings.walk, settings.animations = look.animations.walk, {}
    for index, name in ipairs(look.names) do
      settings.animations[index] = look.settings.animations[name]
    end
    new[#new + 1] = settings
  end
  described = #all
  return new
end

--- Makes `take_new` start again from the first.
function looks.retell()
  described = 0
end

--- Whether any prototype has a look.
looks.any = false

registry.on_loaded(function()
  for _, prototype in ipairs(registry.all "prototype") do
    local look = prototype.values.look
    for _, key in ipairs(look and PAIRS or {}) do
      if look[key] and #look[key] ~= 0 and #look[key] ~= 2 then
        local message = 'the look of "' .. prototype.name .. '" needs two numbers in its ' .. key
        problems.fail_at(
          prototype.origins["look." .. key],
          { "look", key },
          message,
          "write " .. key .. " = { x, y }"
        )
      end
    end
    if look then
      looks.any = looks.any or look.sheet ~= nil
      colours.check(prototype.origins["look.tint"], { "look", "tint" }, look.tint)
    end
  end
end)

return looks
