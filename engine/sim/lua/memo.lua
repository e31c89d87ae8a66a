-- Caches that cannot desync: what they hold depends on nothing but definitions and arguments.
local api = require "api"
local native = require "native"
local phase = require "phase"
local problems = require "problems"
local state = require "state"

local NIL, RESULT = {}, {}

-- A warm cache must leave a tick as many steps as a cold one.
local compute = native.on_own_budget(function(run, ...)
  local made = {}
  local result = state.without("memo", made, run, ...)
  for each in pairs(made) do
    native.freeze(each)
  end
  return result
end)

---@generic F: function
---@param run F
---@return F
function api.memo(run)
  phase.must_load "memo"
  if type(run) ~= "function" then problems.fail("memo needs a function") end
  local cache = {}
  return function(...)
    if phase.now == "load" then return run(...) end
    local node = cache
    for index = 1, select("#", ...) do
      local key = select(index, ...)
      if key == nil then key = NIL end
      if not node[key] then
        local changes = type(key) == "table" and not phase.constants[key] and native.kind(key) ~= "handle"
        if key ~= NIL and (changes or type(key) == "function") then
          problems.fail(
            "a memo cannot take " .. native.text(key) .. ", which may change",
            "pass numbers, text or handles"
          )
        end
        node[key] = {}
      end
      node = node[key]
    end
    if not node[RESULT] then node[RESULT] = { compute(run, ...) } end
    return node[RESULT][1]
  end
end

return {}
