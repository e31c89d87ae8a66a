-- The order in which systems and trait ticks run.
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local native = require "native"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local rosters = require "world.trait_index"

---@class Step
---@field definition Definition
---@field run function
---@field every integer
---@field needs Step[]
---@field pulled Step[] the steps that asked to run before it

local field = fields.of
local schedule = {}

--- How many entities are fetched into the processor's cache together.
local BATCH = native.BATCH

---@type Step[]
local steps = {}

--- Seconds spent by definition, while the profiler is on.
---@type table<Definition, number>?
schedule.profile = nil

schedule.declare = declarations.named("system", {
  run = field.callback { required = true },
  every = field.integer { 1, min = 1 },
  after = declarations.naming("system", field.list { or_one = true }),
  before = declarations.naming("system", field.list { or_one = true }),
})

---@param trait Definition
---@return function
local function tick_each(trait)
  local name, tick = trait.short, trait.spec.tick
  return function()
    local roster = rosters.of(name)
    local list, removals = roster.list, roster.removals
    local count = #list
    for first = 1, count, BATCH do
      if count > BATCH then native.prefetch_ticks(list, first, name) end
      for index = first, math.min(first + BATCH - 1, count) do
        local entity = list[index]
        if roster.removals == removals or rawget(entity, name) and not rawget(entity, "_dead") then
          tick(entity)
        end
      end
    end
  end
end

---@param step Step
---@param option string
---@param name any
---@param by_definition table<Definition, Step>
---@return Step
local function other_step(step, option, name, by_definition)
  local definition = step.definition
  local other =
    by_definition[registry.find("system", name, definition.mod) or registry.find("trait", name) or false]
  if not other then
    problems.fail_at(definition.where, { option }, registry.unknown("system", name, definition.mod))
  end
  return other
end

---@param a Step
---@param b Step
---@return boolean
local function by_default(a, b)
  local first, second = a.definition, b.definition
  if (first.mod == "engine") ~= (second.mod == "engine") then return second.mod == "engine" end
  return first.order < second.order
end

registry.on_loaded(function()
  local all, by_definition = {}, {}
  for _, kind in ipairs { "system", "trait" } do
    for _, definition in ipairs(registry.declared(kind)) do
      local spec = definition.spec
      if spec.run or spec.tick then
        local run = spec.run or tick_each(definition)
        all[#all + 1] = { definition = definition, run = run, every = spec.every, needs = {}, pulled = {} }
        by_definition[definition] = all[#all]
      end
    end
  end
  table.sort(all, by_default)
  for _, step in ipairs(all) do
    for _, name in ipairs(step.definition.spec.after) do
      table.insert(step.needs, other_step(step, "after", name, by_definition))
    end
    for _, name in ipairs(step.definition.spec.before) do
      table.insert(other_step(step, "before", name, by_definition).pulled, step)
    end
  end

  -- `after` holds a step back and `before` pulls it forward, so only the step that asks is moved.
  local placed, asking = {}, {}
  local function place(step)
    if placed[step] or asking[step] then return placed[step] end
    for _, need in ipairs(step.needs) do
      if not placed[need] then return false end
    end
    asking[step] = true
    local ready = true
    for _, pulled in ipairs(step.pulled) do
      ready = place(pulled) and ready
    end
    asking[step] = nil
    if ready then
      placed[step], steps[#steps + 1] = true, step
    end
    return ready
  end
  while #steps < #all do
    local count, stuck = #steps, {}
    for _, step in ipairs(all) do
      if not place(step) then stuck[#stuck + 1] = step.definition end
      if #steps > count then break end
    end
    if #steps == count then
      local names = {}
      for index, definition in ipairs(stuck) do
        names[index] = definition.name
      end
      local message = "these wait for each other: " .. table.concat(names, ", ")
      problems.fail_at(stuck[1].where, {}, message, "remove an `after` or a `before`")
    end
  end
  -- One that is switched off has held its place until now, so that the others keep their order.
  for index = #steps, 1, -1 do
    if not steps[index].definition.spec.enabled then table.remove(steps, index) end
  end
end)

--- Runs one piece of a tick, timing it if the profiler is on.
---@param definition Definition
---@param run function
function schedule.timed(definition, run, ...)
  local profile = schedule.profile
  if not profile then return run(...) end
  local started = native.call_on_own_budget(os.clock)
  run(...)
  profile[definition] = (profile[definition] or 0) + native.call_on_own_budget(os.clock) - started
end

---@param tick integer
function schedule.run(tick)
  for _, step in ipairs(steps) do
    if tick % step.every == 0 then schedule.timed(step.definition, step.run) end
  end
end

return schedule
