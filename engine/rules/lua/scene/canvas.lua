-- The `board` that overlays and visuals draw on. `engine/scene/src/shapes.rs` reads its records.
local blends = require "view.blends"
local colours = require "view.colours"
local figures = require "scene.figures"
local me = require("scene.me").me
local native = require "native"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local shaders = require "view.shaders"
local sprites = require "scene.sprites"
local stream = require "scene.transfer_buffer"
local values = require "sandbox.values"

local LAYER, RECT, CIRCLE, POINT, PATH, SPRITE, TEXT, BAR, SCREEN_RECT, GRADIENT, PARTICLES, ANCHOR =
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
local POLYGON, LIGHT, BLEND, SHADER, EFFECT = 20, 21, 22, 23, 24
local UNSORTED, NONE, LINE_WIDTH = 0 / 0, {}, 1.5
local MOST_CORNERS = 4096
local ALIGNMENTS = { left = -1, centre = 0, right = 1 }

local put, pack = stream.put, colours.pack

local Board = {}
local canvas = {}

---@type string[] the words of the text records
canvas.texts = {}

---@param name string
---@param value any
local function not_a_number(name, value)
  problems.fail("board:" .. name .. " needs a number where it has " .. values.show(value, 1))
end

--- Checks the receiver and up to five numbers.
---@param self any
---@param name string
local function check(self, name, a, b, c, d, e)
  if self ~= Board then
    problems.fail("board." .. name .. " needs a colon", "write board:" .. name .. "(…)")
  end
  if type(a) ~= "number" then not_a_number(name, a) end
  if type(b) ~= "number" then not_a_number(name, b) end
  if type(c) ~= "number" then not_a_number(name, c) end
  if type(d) ~= "number" then not_a_number(name, d) end
  if type(e) ~= "number" then not_a_number(name, e) end
end

---@param types table<string, string> each option's Lua type, or "any"
---@return fun(name: string, options: any): table
local function options_of(types)
  return function(name, options)
    if options == nil then return NONE end
    if type(options) ~= "table" then problems.fail("board:" .. name .. " takes its options in a table") end
    for key, value in pairs(options) do
      local wanted = types[key]
      if not wanted then
        local hint = problems.suggest(key, native.sorted_keys(types))
        problems.fail("board:" .. name .. " has no option " .. values.show(key), hint)
      elseif value and wanted ~= "any" and type(value) ~= wanted then
        problems.fail(
          "the "
            .. key
            .. " of board:"
            .. name
            .. " must be a "
            .. wanted
            .. ", not "
            .. values.show(value, 1)
        )
      end
    end
    return options
  end
end

---@param offset any
---@return number, number
local function shift(offset)
  if not offset or offset[1] == nil and next(offset) == nil then return 0, 0 end
  local x, y = offset[1], offset[2]
  if type(x) ~= "number" or type(y) ~= "number" then
    problems.fail("an offset needs two numbers, not " .. values.show(offset), "write offset = { 0, -8 }")
  end
  return x, y
end

function Board:rect(x, y, width, height, colour)
  check(self, "rect", x, y, width, height, 0)
  put(RECT, pack(colour), x, y, width, height, 0, 0)
end

function Board:outline(x, y, width, height, colour, line)
  check(self, "outline", x, y, width, height, line or 0)
  put(RECT, pack(colour), x, y, width, height, line or LINE_WIDTH, 0)
end

function Board:circle(x, y, radius, colour, line)
  check(self, "circle", x, y, radius, line or 0, 0)
  put(CIRCLE, pack(colour), x, y, radius, line or LINE_WIDTH, 0, 0)
end

function Board:disc(x, y, radius, colour)
  check(self, "disc", x, y, radius, 0, 0)
  put(CIRCLE, pack(colour), x, y, radius, 0, 0, 0)
end

function Board:line(x1, y1, x2, y2, colour, line)
  check(self, "line", x1, y1, x2, y2, line or 0)
  put(POINT, 0, x1, y1, 0, 0, 0, 0)
  put(POINT, 0, x2, y2, 0, 0, 0, 0)
  put(PATH, pack(colour), 0, 0, line or LINE_WIDTH, 0, 0, 0)
end

---@param name string
---@param cells any
local function put_points(name, cells)
  if type(cells) ~= "table" then
    problems.fail("board:" .. name .. " needs a list of cells, not " .. values.show(cells))
  end
  for _, cell in ipairs(cells) do
    if type(cell) ~= "table" or type(cell.x) ~= "number" or type(cell.y) ~= "number" then
      problems.fail("board:" .. name .. " needs cells such as { x = 1, y = 2 }, not " .. values.show(cell, 1))
    end
    put(POINT, 0, cell.x, cell.y, 0, 0, 0, 0)
  end
end

function Board:path(cells, colour, line)
  check(self, "path", line or 0, 0, 0, 0, 0)
  put_points("path", cells)
  put(PATH, pack(colour), 0, 0, line or LINE_WIDTH, 0, 0, 0)
end

function Board:polygon(corners, colour, line)
  check(self, "polygon", line or 0, 0, 0, 0, 0)
  put_points("polygon", corners)
  if #corners > MOST_CORNERS then
    problems.fail("a polygon may have " .. MOST_CORNERS .. " corners at most")
  end
  put(POLYGON, pack(colour), 0, 0, line or 0, 0, 0, 0)
end

local light_options =
  options_of { brightness = "number", flicker = "number", glow = "number", shadows = "boolean" }

function Board:light(x, y, radius, colour, given)
  check(self, "light", x, y, radius, 0, 0)
  local options = light_options("light", given)
  local shadows_and_glow = (options.shadows == false and 0 or 2) + math.clamp(options.glow or 0, 0, 1)
  put(
    LIGHT,
    pack(colour or "white"),
    x,
    y,
    radius,
    options.brightness or 1,
    options.flicker or 0,
    shadows_and_glow
  )
end

function Board:blend(name)
  check(self, "blend", 0, 0, 0, 0, 0)
  put(BLEND, 0, 0, 0, blends.number(name or "alpha"), 0, 0, 0)
end

---@param kind integer
---@param name Name
---@param uniforms any
local function put_shading(kind, name, uniforms)
  if uniforms ~= nil and type(uniforms) ~= "table" then
    problems.fail "a shader takes its uniforms in a table"
  end
  local shader = registry.resolve("shader", name)
  -- One that a patch has switched off has no number.
  local numbers = shader.number and shaders.numbers(shader, uniforms) or {}
  put(kind, 0, 0, 0, shader.number or 0, #numbers, 0, 0)
  for first = 1, #numbers, 8 do
    put(table.unpack(table.move(numbers, first, math.min(first + 7, #numbers), 1, table.create(8, 0))))
  end
end

function Board:shader(shader, uniforms)
  check(self, "shader", 0, 0, 0, 0, 0)
  if shader then return put_shading(SHADER, shader, uniforms) end
  put(SHADER, 0, 0, 0, 0, 0, 0, 0)
end

function Board:effect(shader, uniforms)
  check(self, "effect", 0, 0, 0, 0, 0)
  put_shading(EFFECT, shader, uniforms)
end

function Board:screen_rect(x, y, width, height, colour, line)
  check(self, "screen_rect", x, y, width, height, line or 0)
  put(SCREEN_RECT, pack(colour), x, y, width, height, line or 0, 0)
end

function Board:gradient(top, bottom)
  check(self, "gradient", 0, 0, 0, 0, 0)
  put(GRADIENT, pack(top), pack(bottom), 0, 0, 0, 0, 0)
end

local text_options = options_of {
  colour = "any",
  size = "number",
  offset = "table",
  plate = "boolean",
  width = "number",
  align = "string",
  outline = "any",
}

function Board:text(text, x, y, given)
  check(self, "text", x, y, 0, 0, 0)
  local options = text_options("text", given)
  local across, down = shift(options.offset)
  local align, outline = ALIGNMENTS[options.align or "centre"], options.outline
  if not align then
    problems.fail(
      "there is no alignment " .. values.show(options.align),
      'choose from "left", "centre" and "right"'
    )
  end
  outline = outline == false and 0 or (outline == nil or outline == true) and -1 or pack(outline)
  put(TEXT, pack(options.colour or "text"), x, y, across, down, options.size or 14, options.plate and 1 or 0)
  put(options.width or 0, align, outline, 0, 0, 0, 0, 0)
  table.insert(canvas.texts, type(text) == "string" and text or native.text(text))
end

local bar_options = options_of { width = "number", height = "number", offset = "table" }

function Board:bar(x, y, fraction, colour, given)
  check(self, "bar", x, y, fraction, 0, 0)
  local options = bar_options("bar", given)
  local across, down = shift(options.offset)
  put(BAR, pack(colour or "green"), x, y, across, down, fraction, 0)
  put(options.width or 14, options.height or 2, 0, 0, 0, 0, 0, 0)
end

local sprite_options = options_of {
  tint = "any",
  flip = "boolean",
  z = "number",
  offset = "table",
  animation = "string",
  seconds = "number",
  face_x = "number",
  face_y = "number",
  team = "any",
  width = "number",
  height = "number",
  rotation = "number",
  scale = "any",
  blend = "string",
}

canvas.TRANSFORM_HINT =
  "a rotation is a number of radians, and a scale is a number or a pair such as { 2, 1 }"

--- The rotation, and the scale across and down; nil if they are not numbers.
---@param rotation any
---@param scale any
---@return number?, number?, number?
function canvas.transform(rotation, scale)
  local across, down = scale or 1, scale or 1
  if type(scale) == "table" then
    across, down = scale[1], scale[2]
  end
  if type(rotation or 0) ~= "number" or type(across) ~= "number" or type(down) ~= "number" then return nil end
  return rotation or 0, across, down
end

function Board:sprite(sprite, x, y, given)
  check(self, "sprite", x, y, 0, 0, 0)
  local options = sprite_options("sprite", given)
  local look, kind = sprites.of(sprite)
  local entity = kind == "entity" and sprite or nil
  local body = kind ~= "table" and sprite.body or NONE
  local across, down = shift(options.offset)
  if kind == "table" and rawget(sprite, "offset") then
    local more_across, more_down = shift(sprite.offset)
    across, down = across + more_across, down + more_down
  end
  local worn = entity and entity.look or look.settings
  local tint, rotation, scale =
    options.tint or worn.tint, options.rotation or worn.rotation, options.scale or worn.scale
  local has_more, blend = rotation or scale or options.blend, options.blend and blends.number(options.blend)
  local turned, wide, tall = canvas.transform(rotation, scale)
  if not turned then problems.fail("board:sprite has a bad rotation or scale", canvas.TRANSFORM_HINT) end
  local animation = options.animation or not entity and look.settings.animation
  local pose = (animation and 4 + 4 * (look.animations[animation] or 0) or 0)
    + (has_more and 2 or 0)
    + (options.flip and 1 or 0)
  local width, height = options.width or body.width or 1, options.height or body.height or 1
  local team = pack(colours.of_team(options.team or entity))
  put(SPRITE, tint and pack(tint) or colours.WHITE, x, y, width, height, look.number, pose)
  local face_x, face_y = options.face_x or 0, options.face_y or 0
  put(
    across,
    down,
    team,
    options.z or UNSORTED,
    face_x,
    face_y,
    entity and entity.id or 0,
    options.seconds or -1
  )
  if has_more then put(turned or 0, wide or 1, tall or 1, blend or 0, 0, 0, 0, 0) end
end

function Board:where(entity)
  local x, y = figures.place_of(entity)
  if x then return x, y end
  check(self, "where", 0, 0, 0, 0, 0)
  if native.kind(entity) ~= "entity" then
    problems.fail("board:where needs an entity, not " .. values.show(entity, 1))
  end
  return entity:position()
end

function Board:entities(query)
  check(self, "entities", 0, 0, 0, 0, 0)
  return figures.drawn(query, me.player.team)
end

function Board:anchor(entity)
  check(self, "anchor", 0, 0, 0, 0, 0)
  if not entity then return put(ANCHOR, 0, 0, 0, 0, 0, 0, 0) end
  if native.kind(entity) ~= "entity" then
    problems.fail("board:anchor needs an entity or nil, not " .. values.show(entity, 1))
  end
  local x, y = entity:position()
  put(ANCHOR, 0, x, y, entity.id, 0, 0, 0)
end

canvas.board = native.freeze(Board)

--- Begins a frame's drawing.
---@param drawn_at any a buffer with the place of each figure
function canvas.begin(drawn_at)
  canvas.texts = {}
  figures.begin(drawn_at)
end

--- What follows is drawn at this z.
---@param z number
function canvas.layer(z)
  put(LAYER, 0, z, 0, 0, 0, 0, 0)
end

---@param cue table
---@param number integer which makes each burst differ
---@param seconds number
---@param particles table
function canvas.particles(cue, number, seconds, particles)
  local across, down = shift(particles.offset)
  Board:blend(particles.blend)
  put(PARTICLES, pack(particles.colour), cue.x, cue.y, number, seconds, cue.progress, 0)
  put(particles.count, particles.speed, particles.size, particles.gravity, across, down, 0, 0)
  Board:blend "alpha"
end

return canvas
