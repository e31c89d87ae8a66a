-- The ways in which a colour can meet what is behind it. `engine/scene/src/style.rs` knows them by their places here.
local problems = require "sandbox.problems"
local values = require "sandbox.values"

local blends = { NAMES = { "alpha", "add", "multiply" } }

---@param name any
---@return integer
function blends.number(name)
  return table.find(blends.NAMES, name)
    or problems.fail(
      "there is no blend " .. values.show(name, 1),
      'choose from "alpha", "add" and "multiply"'
    ) --[[@as integer]]
end

return blends
