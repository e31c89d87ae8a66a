-- Prepared queries, and the searches that take them.
local api = require "sandbox.api"
local entities = require "world.entities"
local fields = require "definitions.fields"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local shapes = require "world.trait_sets"
local values = require "sandbox.values"

local field, own, world = fields.of, phase.own, api.world
local searches = {}

local TRAITS = field.list { of = field.reference { kind = "trait" }, or_one = true }
local TEAM_WORDS = field.choice { "any", "other", "same" }
local TEAM_NUMBER = field.integer { min = 1, max = 255 }
local OPTIONS = fields.record(
  { with = TRAITS, without = TRAITS, team = field.any "any", visible = field.boolean(false) },
  false,
  "a query"
)

--- A query is `{ number }`, counted from 0. Once loading has ended it also has `with` and `without`, as lists of
--- names, and `team` and `visible`.
---@type { query: table, spec: table, where: Where? }[]
local declared = {}

---@param spec table
---@return table
function api.query(spec)
  phase.must_load "query"
  local query = own { #declared }
  declared[#declared + 1] = { query = query, spec = values.copy(spec), where = problems.where() }
  return query
end

---@param item { query: table, spec: table, where: Where? }
local function prepare(item)
  local context, query = fields.context("this query", item.where), item.query
  local spec = fields.conform(OPTIONS, item.spec, context)
  query.team =
    fields.conform_at(type(spec.team) == "number" and TEAM_NUMBER or TEAM_WORDS, spec.team, context, "team")
  query.visible = spec.visible
  for _, side in ipairs { "with", "without" } do
    query[side] = own {}
    for index, trait in ipairs(spec[side]) do
      query[side][index] = trait.short
    end
  end
end

registry.on_loaded(function()
  for index, item in ipairs(declared) do
    problems.attempt(prepare, item)
    shapes.filters[index] = item.query
  end
end)

---@param search function
---@return fun(...): Entity[]
local function listing(search)
  return function(...)
    return own(search(...))
  end
end

entities.method("nearest", native.nearest)
entities.method("within", listing(native.within))
world.nearest, world.within = native.nearest_at, listing(native.within_at)
world.inside, world.at = listing(native.inside), listing(native.at)

return searches
