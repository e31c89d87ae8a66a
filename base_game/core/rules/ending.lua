-- The end of a mission.

local ending = {}

local CONCLUDING = event "concluding" {
  doc = "A mission is about to end. A game may add to its outcome, or cancel this to play on.",
  fields = { outcome = field.map { doc = 'Its `result` is "won" or "lost", and its `text` says why.' } },
}

--- Ends the match, unless it has ended already.
---@param result "won"|"lost"
---@param text string?
function ending.conclude(result, text)
  if world.outcome() then return end
  local told = emit(CONCLUDING, { outcome = { result = result, text = text } })
  if not told.cancelled then world.finish(told.outcome) end
end

return ending
