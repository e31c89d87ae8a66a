-- The fields with which a trigger says whom it is about. Each that is left out narrows nothing.
-- translate: no

local lists = require "core.rules.lists"
local places = require "core.rules.places"

local subjects = {}

--- The fields `who`, `kind` and `team`, with some more.
---@param more table<string, any>?
---@return table<string, any>
function subjects.fields(more)
  local all = table.clone(more or {})
  all.who = field.thing { doc = "With none, anything that has health or a way to move." }
  all.kind = field.prototype { doc = "Only this prototype, and those that extend it." }
  all.team = field.integer { min = 1, max = 255, doc = "Only this team's." }
  return all
end

--- Whether an entity is one of those that the fields ask for. Missiles and markers are nobody, unless they are asked for.
---@param args { who: core.Thing?, kind: Prototype?, team: integer? }
---@param entity Entity?
---@return boolean
function subjects.match(args, entity)
  if not entity or args.team and entity.team ~= args.team then return false end
  if args.kind and not entity.prototype:is(args.kind) then return false end
  if args.who then return places.is(entity, args.who) end
  return (args.kind or entity.health or entity.mover) ~= nil
end

---@param args { who: core.Thing?, kind: Prototype?, team: integer? }
---@param entities Entity[]
---@return Entity[]
function subjects.among(args, entities)
  return lists.filter(entities, function(entity)
    return subjects.match(args, entity)
  end)
end

return subjects
