-- What a tower is made of: rooms, and the fittings that lie over them.

local lists = require "core.rules.lists"
local site = require "tower.rules.site"

---@alias tower.Layer "room"|"fitting"

local pieces = {}

trait "piece" {
  doc = "Is offered in the library, and can be built.",
  config = {
    cost = field.integer { 0, min = 0, doc = "In gold." },
    group = field.text { "Other", doc = "Its heading in the library." },
  },
  state = { paid = field.integer { 0, doc = "What removing it refunds, modifications included." } },
}

trait "room" {
  doc = "Takes up cells, bears weight, and is crawled over.",
  config = {
    overhangs = field.boolean { false, doc = "Needs no room under each of its columns." },
    pricks = field.integer {
      10,
      min = 0,
      doc = "How often its spikes hurt in one wave, before they are blunt.",
    },
  },
  state = {
    pricked = field.integer { 0, doc = "How often they have in this wave." },
    boosted = field.list { of = field.prototype {}, doc = "The deposits and neighbours that better it." },
    levels = field.map { of = field.integer {}, doc = "The level of each modification that it has." },
  },
}

trait "fitting" { doc = "Lies over one cell of a room, and is lost with it." }

local ON_LAYER = { room = query { with = "room" }, fitting = query { with = "fitting" } }

pieces.CHANGED = event "tower_changed" {
  doc = "The tower, its staff or the gold for them has changed, by an edit or a collapse.",
  phases = { "shape", "price", "staff", "done" },
}

---The pieces that stand. Those removed in this draft are only suspended, so that Undo can bring them back.
---@param trait string
---@return Entity[]
function pieces.all(trait)
  return lists.filter(world.all(trait), function(piece)
    return not piece:suspended()
  end)
end

---@param layer tower.Layer
---@param x integer
---@param y integer
---@return Entity?
function pieces.at(layer, x, y)
  return grid.contains(x, y) and world.at(x, y, ON_LAYER[layer])[1] or nil
end

---@param piece Entity|Prototype
---@return tower.Layer
function pieces.layer_of(piece)
  return piece.room and "room" or "fitting"
end

---@param piece Entity|Prototype
---@return integer width
---@return integer height
function pieces.size(piece)
  local body = piece.body
  if not body then return 1, 1 end
  return body.width, body.height
end

---@param piece Entity
---@return integer gold What removing it refunds.
function pieces.paid(piece)
  return piece.piece and piece.piece.paid or 0
end

---@param x integer
---@param y integer
---@return Entity[] rooms Those that share a side with the cell, each once.
function pieces.rooms_beside(x, y)
  local rooms = {}
  for _, side in ipairs(site.SIDES) do
    local room = pieces.at("room", x + side[1], y + side[2])
    if room and not lists.contains(rooms, room) then rooms[#rooms + 1] = room end
  end
  return rooms
end

---@return Entity[] fittings Those whose room has gone.
function pieces.loose_fittings()
  return lists.filter(pieces.all "fitting", function(fitting)
    return not site.solid(fitting:cell())
  end)
end

---Puts a piece on the board with no questions asked.
---@param blueprint Prototype
---@param x integer
---@param y integer
---@return Entity
function pieces.spawn(blueprint, x, y)
  site.make_room(y + blueprint.body.height)
  return world.spawn(
    blueprint,
    { x = x, y = y, owner = world.players()[1], piece = { paid = blueprint.piece.cost } }
  )
end

validate "pieces" {
  run = function(problem)
    for _, blueprint in ipairs(prototypes.with "piece") do
      if not (blueprint.room or blueprint.fitting) or not blueprint.body then
        problem('A piece must extend "tower:room" or "tower:fitting".', blueprint)
      elseif not blueprint.info then
        problem('A piece needs a name for the library: info = { name = "…" }.', blueprint)
      end
    end
  end,
}

return pieces
