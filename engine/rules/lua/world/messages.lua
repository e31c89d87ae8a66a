-- `message`. A message is text, so it goes wherever text does, and is the same on every machine: `⟦mod:id|who=Ann|count#3⟧`.
-- Each screen turns it into words as it draws it, in `engine/scene/src/messages`.
local api = require "sandbox.api"
local native = require "native"
local problems = require "sandbox.problems"
local values = require "sandbox.values"

local NAME, NONE = "%a[%w_-]*$", {}
--- Braces and square brackets are marks in `ui.text`.
local ESCAPES = {
  ["%"] = "%25",
  ["|"] = "%7C",
  ["{"] = "%7B",
  ["}"] = "%7D",
  ["["] = "%5B",
  ["]"] = "%5D",
  ["⟦"] = "%E2%9F%A6",
  ["⟧"] = "%E2%9F%A7",
}

---@param name any
---@param value any
---@return string
local function argument(name, value)
  if type(name) ~= "string" or not name:find("^" .. NAME) then
    local hint = 'write message("loot", { count = 3 })'
    problems.fail("the arguments of a message need names, not " .. values.show(name), hint)
  elseif type(value) == "number" and value - value == 0 then
    return name .. "#" .. native.text(value)
  elseif type(value) ~= "string" and type(value) ~= "boolean" then
    local wanted = "the " .. name .. " of a message must be text, a number, a boolean or another message"
    problems.fail(wanted .. ", not " .. values.show(value, 1))
  end
  return name .. "=" .. native.text(value):gsub("[%%|{}%[%]]", ESCAPES):gsub("\226\159[\166\167]", ESCAPES)
end

---@param id string
---@param arguments table<string, string|number|boolean>?
---@return string
function api.message(id, arguments)
  if type(id) ~= "string" or not (id:find("^" .. NAME) or id:find("^[%w_-]+:" .. NAME)) then
    local hint = 'write message "loot", and `loot = …` in lang/en/MOD.ftl'
    problems.fail("a message needs an id of letters, digits, - and _, not " .. values.show(id, 1), hint)
  elseif arguments ~= nil and not values.is_plain(arguments) then
    problems.fail("a message takes its arguments in a table", 'write message("loot", { count = 3 })')
  end
  local parts = { id:find(":", 1, true) and id or native.calling_mod() .. ":" .. id }
  for index, name in ipairs(arguments and native.sorted_keys(arguments) or NONE) do
    parts[index + 1] = argument(name, (arguments or NONE)[name])
  end
  return "⟦" .. table.concat(parts, "|") .. "⟧"
end
