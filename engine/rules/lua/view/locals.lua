-- `locals { … }`: what each screen's `me` starts with.
local api = require "sandbox.api"
local fields = require "definitions.fields"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local values = require "sandbox.values"

local field = fields.of
local locals = {}

--- The options of `me:restart`, since fields can be made only while loading.
locals.RESTART =
  fields.record({ seed = field.integer { min = 0, max = 2 ^ 53 }, setup = field.map() }, false, "me:restart")

--- The fields that the engine keeps up, with their values when there is no window.
locals.GIVEN = {
  shift = false,
  control = false,
  alt = false,
  time = 0,
  developer = false,
  paused = false,
  speed = 1,
  zoom = 1,
}
--- The other fields of `me`, and its methods.
locals.RESERVED = string.split(
  "player fixed pointer screen "
    .. "can command toast play key look_at set_zoom to_screen to_board bounds pick team_colour restart quit",
  " "
)

---@type table<string, { value: any, where: Where }>
locals.declared = {}

---@param defaults table
function api.locals(defaults)
  phase.must_load "locals"
  if not values.is_plain(defaults) then
    problems.fail("locals needs a table", 'write locals { tool = "select" }')
  end
  for _, key in ipairs(native.sorted_keys(defaults)) do
    local earlier = locals.declared[key] and locals.declared[key].where
    if table.find(locals.RESERVED, key) or locals.GIVEN[key] ~= nil then
      problems.fail("me." .. key .. " belongs to the engine", "give this local another name")
    elseif earlier then
      problems.fail(
        'the local "' .. key .. '" is already declared at ' .. earlier.file .. ":" .. earlier.line
      )
    end
    locals.declared[key] = { value = values.copy(defaults[key]), where = problems.where() }
  end
end

return locals
