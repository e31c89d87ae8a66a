-- Functions in a script's locals. A save holds a mod's own by itself. One of the engine's, as in
-- `local floor = math.floor`, is kept by its name while the script waits.
local api = require "sandbox.api"
local native = require "native"
local problems = require "sandbox.problems"
local state = require "world.state"
local values = require "sandbox.values"

local functions = {}

--- What a save holds in place of a function, if it can hold that one. `save/scripts.lua` sets it.
---@type fun(run: function): table?
functions.stand_in_for = nil

local NAMED = native.register_kind({}, "class", "engine:function")
state.classes["engine:function"] = NAMED

---@type table<function, string>, table<string, function>
local names, by_name = {}, {}

local function name_the_api()
  for _, name in ipairs(native.sorted_keys(api)) do
    local members = values.is_plain(api[name]) and api[name] or { [""] = api[name] }
    for _, key in ipairs(native.sorted_keys(members)) do
      local path, member = key == "" and name or name .. "." .. key, members[key]
      if type(member) == "function" then
        names[member], by_name[path] = names[member] or path, member
      end
    end
  end
end

--- Makes locals fit to be saved, or fails. Returns whether `restore` has anything to do.
---@param locals table<string, any>
---@return true?
function functions.put_away(locals)
  if not by_name.print then native.call_on_own_budget(name_the_api) end
  local any
  for _, key in ipairs(native.sorted_keys(locals)) do
    local value = locals[key]
    if names[value] then
      locals[key], any = setmetatable({ name = names[value] }, NAMED), true
    elseif type(value) == "function" and not functions.stand_in_for(value) then
      local name = key:match "^%S+"
      problems.fail(
        'the local "' .. name .. '" holds a function that cannot be saved while the script waits',
        "declare it once as `local function "
          .. name
          .. "`, move it out of `run`, or end its block before the wait"
      )
    end
  end
  return any
end

---@param locals table<string, any>
function functions.restore(locals)
  if not by_name.print then native.call_on_own_budget(name_the_api) end
  for key, value in pairs(locals) do
    if type(value) == "table" and native.metatable(value) == NAMED then locals[key] = by_name[value.name] end
  end
end

return functions
