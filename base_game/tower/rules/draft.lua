-- The edits of one build phase. Each is a journal of small steps, which Undo plays backward.

local pieces = require "tower.rules.pieces"
local prices = require "tower.rules.prices"
local run = require "tower.rules.run"

---@class tower.Step
---@field piece Entity
---@field did "add"|"take"|"set"
---@field trait string?
---@field field string?
---@field old any

local saved = state { edits = {} }

local draft = {}

---@param step tower.Step
local function record(step)
  table.insert(saved.edits[#saved.edits], step)
end

---@return integer count The edits that can be undone.
function draft.count()
  return #saved.edits
end

---Makes one edit out of the `add`, `take` and `set` calls in `change`. One that changes nothing is forgotten.
---@param change fun()
---@param number integer? If this is the number of the latest edit, the change joins it: a drag is one edit.
function draft.edit(change, number)
  if number ~= #saved.edits then table.insert(saved.edits, {}) end
  change()
  for _, fitting in ipairs(pieces.loose_fittings()) do
    draft.take(fitting)
  end
  if #saved.edits[#saved.edits] == 0 then table.remove(saved.edits) end
  emit(pieces.CHANGED, {})
end

---@param blueprint Prototype
---@param x integer
---@param y integer
function draft.add(blueprint, x, y)
  local price = prices.piece(blueprint, x, y)
  local piece = pieces.spawn(blueprint, x, y)
  if piece.piece and piece:alive() then piece.piece.paid = price end
  record { did = "add", piece = piece }
end

---@param piece Entity
function draft.take(piece)
  piece:suspend()
  record { did = "take", piece = piece }
end

---Writes a field of a trait's state.
---@param piece Entity
---@param trait string
---@param field string
---@param value any
function draft.set(piece, trait, field, value)
  if not piece[trait] then return end
  local old = piece[trait][field]
  if value == old then return end
  piece[trait][field] = value
  record { did = "set", piece = piece, trait = trait, field = field, old = old }
end

---A command's refusal, if it names a piece that this draft has removed.
---@param piece Entity
---@return string? code
---@return string? message
function draft.gone(piece)
  if piece:suspended() then return "removed", "That room has been removed." end
  return nil
end

---@param count integer
local function undo(count)
  for _ = 1, count do
    local steps = table.remove(saved.edits)
    for index = #steps, 1, -1 do
      local step = steps[index]
      if step.did == "add" then
        step.piece:despawn()
      elseif step.did == "take" then
        step.piece:resume()
      elseif step.piece[step.trait] and step.piece:alive() then
        step.piece[step.trait][step.field] = step.old
      end
    end
  end
  emit(pieces.CHANGED, {})
end

local something_to_undo = run.only_in("build", function()
  if #saved.edits == 0 then return "nothing_to_undo", "Nothing has been changed since the last wave." end
  return nil
end)

command "undo" {
  doc = "Takes back the last edit.",
  check = something_to_undo,
  apply = function()
    undo(1)
  end,
}

command "revert" {
  doc = "Takes back every edit of this build phase.",
  check = something_to_undo,
  apply = function()
    undo(#saved.edits)
  end,
}

on(run.PHASE_BEGAN, { phase = "tidy" }, function()
  saved.edits = {}
  for _, piece in ipairs(world.all "piece") do
    if piece:suspended() then piece:despawn() end
  end
end)

on(run.PHASE_BEGAN, function(began)
  if began.phase == "build" then emit(pieces.CHANGED, {}) end
end)

return draft
