-- Drawing entities in their looks, layers' cells and overlays.
local canvas = require "scene.canvas"
local colours = require "view.colours"
local cues = require "scene.cues"
local entities = require "world.entities"
local faults = require "scene.faults"
local figures = require "scene.figures"
local looks = require "view.looks"
local me = require("scene.me").me
local native = require "native"
local registry = require "definitions.registry"
local screen = require "view.screen"
local sprites = require "scene.sprites"
local state = require "world.state"
local stream = require "scene.transfer_buffer"

local put, living, WHITE, BATCH = stream.put, entities.living, colours.WHITE, native.BATCH
local drawing = {}

--- The most seconds for which a drawing is kept.
local LAZIEST = 0.15

local filters, overlays = registry.all "filter", registry.all "overlay"

--- Whether the game draws nothing of its own, so that the engine shows its cells and entities plainly.
---@return boolean
function drawing.is_plain()
  return not looks.any and not overlays[1]
end

--- The entities whose ids Rust has listed.
---@param packed string
---@return Entity[]
function drawing.listed(packed)
  local ids = buffer.fromstring(packed)
  local list = table.create(buffer.len(ids) / 8)
  for index = 1, buffer.len(ids) / 8 do
    list[index] = living[buffer.readf64(ids, 8 * index - 8)]
  end
  return list
end

---@param shows function
---@param list Entity[]
---@param hidden table<Entity, true>
local function sift(shows, list, hidden)
  for _, entity in ipairs(list) do
    if entity.look and not shows(me, entity) then hidden[entity] = true end
  end
end

---@param list Entity[]
---@return table<Entity, true>
function drawing.filtered_out(list)
  local hidden = {}
  for _, filter in ipairs(filters) do
    faults.call(filter, sift, filter.spec.shows, list, hidden)
  end
  return hidden
end

---@param tint any
---@param prototype Prototype
---@return integer
local function tint_of(tint, prototype)
  local packed = colours.find(tint)
  if packed then return packed end
  local message, hint = colours.unknown(tint)
  faults.mention(
    registry.resolve("prototype", prototype).where,
    message .. ' for the tint of "' .. prototype.name .. '"',
    hint
  )
  return WHITE
end

---@param entity Entity
local function write_transform(entity)
  local rotation, across, down = canvas.transform(entity.look.rotation, entity.look.scale)
  if not rotation then
    local where, name = registry.resolve("prototype", entity.prototype).where, entity.prototype.name
    faults.mention(where, 'the look of "' .. name .. '" has a bad rotation or scale', canvas.TRANSFORM_HINT)
  end
  put(rotation or 0, across or 1, down or 1, 0, 0, 0, 0, 0)
end

--- Writes a record for each entity: how it looks now. `engine/scene/src/actors.rs` reads them.
---@param list Entity[]
function drawing.write_sprites(list)
  local hidden, plain, team_colours = drawing.filtered_out(list), drawing.is_plain(), {}
  figures.list = list
  for index, entity in ipairs(list) do
    if index % BATCH == 1 then native.prefetch(list, index, "look") end
    local worn, whose = entity.look, entity.owner or entity.team or (entity.seat and entity) or false
    local team = team_colours[whose] or colours.pack(colours.of_team(whose))
    team_colours[whose] = team
    local look = worn and not worn.hidden and not hidden[entity] and sprites.of_entity(entity)
    if look then
      local face_x, face_y, tint = worn.face_x, worn.face_y, worn.tint
      face_x, face_y = type(face_x) == "number" and face_x or 0, type(face_y) == "number" and face_y or 0
      tint = tint and tint_of(tint, entity.prototype) or WHITE
      local is_transformed = worn.rotation or worn.scale
      put(
        look.number,
        0,
        look.animations[worn.animation] or 0,
        face_x,
        face_y,
        tint,
        team,
        is_transformed and 1 or 0
      )
      if is_transformed then write_transform(entity) end
    else
      put(0, plain and 1 or 0, 0, 0, 0, WHITE, team, 0)
    end
  end
end

--- What was last written, for whom and when, and the records.
local last_ids, last_player, last_time, last_records = "", nil, 0, ""

--- The sprites of the entities that Rust has listed. Most frames fall between ticks, and need no new ones.
---@param ids string
---@param changed boolean whether the world has changed or an input has come
---@return string
function drawing.sprites(ids, changed)
  changed = changed or ids ~= last_ids or me.player ~= last_player or me.time > last_time + LAZIEST
  if changed then screen.revision = screen.revision + 1 end
  if changed or filters[1] then
    drawing.write_sprites(drawing.listed(ids))
    last_records = stream.take()
  end
  if changed then
    last_ids, last_player, last_time = ids, me.player, me.time
  end
  return last_records
end

--- Writes a record for each number that a layer of prototypes may hold. `engine/scene/src/ground.rs` reads them.
function drawing.tiles()
  for _, prototype in ipairs(state.root.palette) do
    local look, body = sprites.of_prototype(prototype), prototype.body or {}
    local settings = look and look.settings or {}
    local tint = settings.tint and tint_of(settings.tint, prototype) or WHITE
    local number = look and not settings.hidden and look.number or 0
    put(
      number,
      tint,
      body.width or 1,
      body.height or 1,
      look and look.animations[settings.animation] or 0,
      0,
      0,
      0
    )
  end
end

---@param dot function
---@param list Entity[]
---@param into integer[]
local function choose_dots(dot, list, into)
  for index, entity in ipairs(list) do
    local colour = dot(me, entity)
    into[index] = colour and colours.pack(colour) or 0
  end
end

---@param _ Me
---@param entity Entity
---@return string?
local function team_dot(_, entity)
  return entity.team and colours.of_team(entity)
end

--- Writes a record for each entity: its colour on a minimap, and whether it shows out of sight.
---@param minimap table
---@param list Entity[]
function drawing.dots(minimap, list)
  local dots, hidden = {}, drawing.filtered_out(list)
  faults.call(minimap.panel, choose_dots, minimap.dot or team_dot, list, dots)
  for index, entity in ipairs(list) do
    if index % BATCH == 1 then native.prefetch(list, index, "look") end
    local worn = entity.look
    local shown = not (hidden[entity] or worn and worn.hidden)
    put(shown and dots[index] or 0, worn and worn.in_fog and 1 or 0, 0, 0, 0, 0, 0, 0)
  end
end

--- Runs the overlays and the visuals.
---@param places any a buffer with the place of each entity that `write_sprites` was given
function drawing.overlays(places)
  canvas.begin(places)
  for _, overlay in ipairs(overlays) do
    cues.paint(overlay, overlay.spec.draw, me, canvas.board)
  end
  cues.draw()
end

return drawing
