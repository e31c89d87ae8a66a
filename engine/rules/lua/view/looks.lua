-- The `look` trait.
local blends = require "view.blends"
local colours = require "view.colours"
local fields = require "definitions.fields"
local problems = require "sandbox.problems"
local prototypes = require "definitions.prototypes"
local registry = require "definitions.registry"
local traits = require "definitions.traits"

local field = fields.of
local looks = {}

local PAIRS = { "cell", "size", "span", "offset", "pivot" }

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
    sheet = field.asset { doc = "A PNG or Aseprite file. Pure magenta is transparent, as alpha is." },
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
          tag = field.text { doc = "The tag of an Aseprite file that it plays; its own name by default." },
          once = field.boolean { false, doc = "Stops on the last frame." },
        },
      },
    },
    directions = field.choice { 1, of = { 1, 2, 4, 8 }, doc = "2 mirrors; 4 and 8 use a row for each way." },
    team_colour = field.boolean { false, doc = "Shades of magenta take the owner's colour." },
    glide = field.number { 0, min = 0, doc = "Seconds that a move takes on screen." },
    in_fog = field.boolean { false, doc = "Whether it is drawn on explored cells that are out of sight." },
    pivot = field.list { of = field.number(), doc = "What it turns about, in pixels from its top left." },
    turns = field.boolean { false, doc = "A sprite that points right is turned the way that it faces." },
    blend = field.choice { "alpha", of = blends.NAMES, doc = "How it meets what is behind it." },
    shader = field.reference { kind = "shader" },
    light = field.record {
      doc = "A light that it gives.",
      fields = {
        radius = field.number { 4, min = 0, max = 64, doc = "In cells." },
        colour = field.colour "white",
        brightness = field.number { 1, min = 0, max = 2 },
        flicker = field.number { 0, min = 0, max = 1, doc = "The part of its brightness that comes and goes." },
        glow = field.number { 0, min = 0, max = 1, doc = "How strongly it shows in the air around it." },
        shadows = field.boolean(true),
      },
    },
    edges = field.record {
      doc = "In a layer: tiles that are picked by the cell's neighbours.",
      fields = {
        kind = field.choice { "sides", of = { "sides", "blob", "corners" } },
        cell = pair("The first tile; the look's own cell by default.", CELL),
        columns = field.integer { min = 1, max = 47, doc = "Tiles in a row of the sheet; all by default." },
        z = field.number { doc = "Of corner tiles; the look's own by default." },
        group = field.text { doc = "Looks with the same group join. With none, it joins only itself." },
      },
    },
  },
  state = {
    animation = field.any { doc = "A key of `animations`." },
    face_x = field.any { doc = "With `face_y`, a direction on the grid." },
    face_y = field.any(),
    tint = field.any { doc = "A colour that the sprite is multiplied by." },
    rotation = field.any { doc = "In radians, clockwise." },
    scale = field.any { doc = "A number, or one for each of across and down." },
    hidden = field.boolean(false),
  },
}

--- Whether any prototype has a look.
looks.any = false

---@param prototype Definition
---@param key string
---@param colour any
local function check_colour(prototype, key, colour)
  if colour and not colours.find(colour) then
    colours.check(prototypes.origins(prototype)["look." .. key], { "look", key }, colour)
  end
end

registry.on_loaded(function()
  for _, prototype in ipairs(registry.all "prototype") do
    local look = prototype.values.look
    for _, key in ipairs(look and PAIRS or {}) do
      if look[key] and #look[key] ~= 0 and #look[key] ~= 2 then
        local message = 'the look of "' .. prototype.name .. '" needs two numbers in its ' .. key
        problems.fail_at(
          prototypes.origins(prototype)["look." .. key],
          { "look", key },
          message,
          "write " .. key .. " = { x, y }"
        )
      end
    end
    if look then
      looks.any = looks.any or look.sheet ~= nil
      check_colour(prototype, "tint", look.tint)
      check_colour(prototype, "light", look.light and look.light.colour)
    end
  end
end)

return looks
