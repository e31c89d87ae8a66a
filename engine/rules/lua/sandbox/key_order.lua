-- The order of tables and functions as keys, which must not come from their addresses.
--
-- Loading's tables go in the order of their making. In a mod with libraries, anything else draws a number when it is
-- first used as a key. A save keeps the order of those numbers, so only what lasts as long as the saved state may draw
-- one for good. A check, a memo or a `step` rule draws for itself, and forgets on returning.
local closures = require "save.closures"
local native = require "native"
local phase = require "sandbox.phase"

local key_order = {}

local guard, constants = phase.guard, phase.constants
local WEAK = { __mode = "k" }
local SAVED, PASSING = 3, 4

---@type table<any, integer> what else loading has used as a key, and its functions
local fixed = {}
local seen_by_view = native.lasting(setmetatable({}, WEAK))
--- Where `order.rs` looks for a key's number, in turn.
local numbers = { constants, fixed, setmetatable({}, WEAK), {} }
local drawn = 0

native.set_key_numbers(numbers)

---@param key table|function
---@param among table<any, integer>
local function draw(key, among)
  drawn = drawn + 1
  among[key] = among[key] or drawn
end

--- Takes any key that is about to be written, and gives the key to write.
---@param key any
---@return any
function key_order.admit(key)
  local kind = type(key)
  if kind ~= "table" and kind ~= "function" then return key == "__mode" and "__mode_ignored" or key end
  if numbers[SAVED][key] or constants[key] or fixed[key] or native.kind(key) then return key end
  if phase.now == "load" then
    draw(key, fixed)
  elseif guard.read_only then
    -- The view's own never reach the saved state, and are carried over a reload.
    draw(key, numbers[phase.now == "view" and guard.own[key] and SAVED or PASSING])
  elseif
    kind == "table" and not table.isfrozen(key) or kind == "function" and closures.is_of_the_match(key)
  then
    draw(key, numbers[SAVED])
  end
  return key
end

--- Gives one of loading's functions a place.
---@param run function
function key_order.fix(run)
  draw(run, fixed)
end

--- Whether its place is the same in every match.
---@param key any
---@return boolean
function key_order.is_fixed(key)
  return (constants[key] or fixed[key]) ~= nil
end

--- Gives places to what a save has brought back.
---@param keys (table|function|false)[] in their order
function key_order.restore(keys)
  for _, key in ipairs(keys) do
    if key and not (constants[key] or fixed[key] or numbers[SAVED][key]) then
      native.call_on_own_budget(draw, key, numbers[SAVED])
    end
  end
end

function key_order.forget()
  numbers[SAVED] = setmetatable({}, WEAK)
end

--- Starts a call in a phase that only looks.
---@param now Phase
---@return table outer for `leave`
function key_order.enter(now)
  local outer = numbers[PASSING]
  numbers[PASSING] = now == "view" and seen_by_view or {}
  return outer
end

---@param outer table
function key_order.leave(outer)
  numbers[PASSING] = outer
end

return key_order
