-- Gold. While building, nothing is spent: each expense is a claim on the gold that the phase began with, and the claims
-- are paid when the wave starts.

local lists = require "core.rules.lists"
local pieces = require "tower.rules.pieces"
local run = require "tower.rules.run"

local saved = state { gold = 0, opening_value = 0, claims = {} }

local budget = {}

---@return integer
local function tower_value()
  return lists.sum(pieces.all "piece", pieces.paid)
end

---@return integer gold What is left after every claim.
function budget.left()
  local left = saved.gold
  for _, amount in pairs(saved.claims) do
    left = left - amount
  end
  return left
end

---@return integer gold Before any claim.
function budget.opening()
  return saved.gold
end

---@return table<string, integer> claims By what they are for.
function budget.claims()
  return saved.claims
end

---Sets what this draft will pay for something. Call it from `tower_changed`.
---@param purpose string
---@param amount integer
function budget.claim(purpose, amount)
  saved.claims[purpose] = amount ~= 0 and amount or nil
end

---@param amount integer
function budget.earn(amount)
  saved.gold = saved.gold + amount
end

---A command's refusal, if this much is not left.
---@param cost integer
---@return string? code
---@return string? message
function budget.refusal(cost)
  local short = cost - budget.left()
  if cost > 0 and short > 0 then return "no_gold", ("You need %d more gold."):format(short) end
  return nil
end

on(pieces.CHANGED, { phase = "price" }, function()
  if run.phase() == "build" then budget.claim("Building", tower_value() - saved.opening_value) end
end)

on(run.PHASE_BEGAN, { phase = "tidy" }, function()
  saved.gold, saved.claims, saved.opening_value = budget.left(), {}, tower_value()
end)

return budget
