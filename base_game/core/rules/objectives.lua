-- What the players have been asked to do, and the one hint that says how. `core.view.objectives` shows them.

local lists = require "core.rules.lists"

local objectives = {}

---@class core.Objective
---@field name string
---@field text string
---@field status "hidden"|"open"|"done"|"failed" It is hidden only until it has been shown.
---@field tick integer When its status last changed.
---@field optional? boolean
---@field at? core.Place Where it is marked while it is open.

local NONE = {}

local CHANGED = event "objective_changed" {
  doc = "An objective has been shown, done or failed.",
  fields = {
    objective = field.text { doc = "Its name." },
    status = field.choice { of = { "open", "done", "failed" } },
  },
}

local saved = state {
  objectives = field.any { doc = "In the order in which they were first shown." },
  hint = field.any { doc = "The text of the hint." },
}

---@return core.Objective[]
function objectives.all()
  return saved.objectives or NONE
end

---@param name string
---@return core.Objective?
function objectives.get(name)
  return lists.find(objectives.all(), function(objective)
    return objective.name == name
  end)
end

---@param name string
---@return "hidden"|"open"|"done"|"failed"
function objectives.status(name)
  local objective = objectives.get(name)
  return objective and objective.status or "hidden"
end

---@param objective core.Objective
---@param status "open"|"done"|"failed"
local function set_status(objective, status)
  if objective.status == status then return end
  objective.status, objective.tick = status, world.tick()
  cue("objective", 0, 0, { status = status })
  emit(CHANGED, { objective = objective.name, status = status })
end

--- Shows an objective, or gives one that is shown a new text and mark. Either way it is open.
---@param name string
---@param given { text: string, optional: boolean?, at: core.Place? }
function objectives.show(name, given)
  saved.objectives = saved.objectives or {}
  local objective = objectives.get(name)
  if not objective then
    objective = { name = name, text = given.text, status = "hidden", tick = world.tick() }
    table.insert(saved.objectives, objective)
  end
  objective.text, objective.optional, objective.at = given.text, given.optional, given.at
  set_status(objective, "open")
end

--- Ends an objective, if it is open.
---@param name string
---@param status "done"|"failed"
function objectives.close(name, status)
  local objective = objectives.get(name)
  if objective and objective.status == "open" then set_status(objective, status) end
end

---@param text string? With none, the hint is taken away.
function objectives.set_hint(text)
  saved.hint = text ~= "" and text or nil
end

---@return string?
function objectives.hint()
  return saved.hint
end

return objectives
