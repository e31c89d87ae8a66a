-- `filter` and `overlay`, and what the engine draws by itself: entities in their looks, and layers' cells.
local colours = require "view.colours"
local declarations = require "definitions.declarations"
local easel = require "view.board"
local entities = require "world.entities"
local faults = require "view.faults"
local fields = require "definitions.fields"
local looks = require "view.looks"
local me = require("view.me").me
local registry = require "definitions.registry"
local screen = require "view.screen"
local state = require "world.state"
local stream = require "view.stream"
local visuals = require "view.visuals"

local field, put, living, WHITE = fields.of, stream.put, entities.living, colours.WHITE
local drawing = {}

--- The most seconds for which a drawing is kept.
local LAZIEST = 0.15

declarations.named(
  "filter",
  { shows = field.callback { required = true, doc = "Returns whether an entity is drawn." } }
)
declarations.named("overlay", {
  z = field.number { 100, doc = "Fog is at 50." },
  draw = field.callback { required = true },
  lazy = field.boolean { false, doc = "Keeps its drawing until the world, the view or an input has changed." },
})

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

--- Writes a record for each entity: how it looks now. `src/scene/actors.rs` reads them.
---@param list Entity[]
function drawing.costumes(list)
  local hidden, plain, team_colours = drawing.filtered_out(list), drawing.is_plain(), {}
  easel.figures = list
  for _, entity in ipairs(list) do
    local worn, whose = entity.look, entity.owner or entity.team or (entity.seat and entity) or false
    local team = team_colours[whose] or colours.pack(colours.of_team(whose))
    team_colours[whose] = team
    local look = worn and not worn.hidden and not hidden[entity] and looks.of_entity(entity)
    if look then
      local face_x, face_y, tint = worn.face_x, worn.face_y, worn.tint
      face_x, face_y = type(face_x) == "number" and face_x or 0, type(face_y) == "number" and face_y or 0
      tint = tint and tint_of(tint, entity.prototype) or WHITE
      put(look.number, 0, look.animations[worn.animation] or 0, face_x, face_y, tint, team, 0)
    else
      put(0, plain and 1 or 0, 0, 0, 0, WHITE, team, 0)
    end
  end
end

--- What was last dressed, for whom and when, and the records.
local worn_by, worn_for, worn_at, wardrobe = "", nil, 0, ""

--- The costumes of the entities that Rust has listed. Most frames fall between ticks, and need no new ones.
---@param ids string
---@param changed boolean whether the world has changed or an input has come
---@return string
function drawing.dress(ids, changed)
  changed = changed or ids ~= worn_by or me.player ~= worn_for or me.time > worn_at + LAZIEST
  if changed then screen.revision = screen.revision + 1 end
  if changed or filters[1] then
    drawing.costumes(drawing.listed(ids))
    wardrobe = stream.take()
  end
  if changed then
    worn_by, worn_for, worn_at = ids, me.player, me.time
  end
  return wardrobe
end

--- Writes a record for each number that a layer of prototypes may hold. `src/scene/ground.rs` reads them.
function drawing.tiles()
  for _, prototype in ipairs(state.root.palette) do
    local look, body = looks.of_prototype(prototype), prototype.body or {}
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
    local worn = entity.look
    local shown = not (hidden[entity] or worn and worn.hidden)
    put(shown and dots[index] or 0, worn and worn.in_fog and 1 or 0, 0, 0, 0, 0, 0, 0)
  end
end

--- Runs the overlays and the visuals.
---@param places any a buffer with the place of each entity that `costumes` was given
function drawing.overlays(places)
  easel.begin(places)
  for _, overlay in ipairs(overlays) do
    visuals.paint(overlay, overlay.spec.draw, me, easel.board)
  end
  visuals.draw()
end

return drawing
