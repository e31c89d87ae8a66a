-- Fitting a mod's progress to its declaration as it is now. What does not fit lies dormant until it does, or until a
-- migration takes it. Fitting twice changes nothing more, so a save and a load leave a match's copy as it was.
local fields = require "definitions.fields"
local native = require "native"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local state = require "world.state"
local values = require "sandbox.values"

---@class Kept
---@field values table by field
---@field dormant { name: string, value: any }[]

local fitting = {}

--- It looks at every item, so that its steps do not follow their order in memory.
---@param value any
---@param seen table?
---@return boolean
local function is_keepable(value, seen)
  if native.kind(value) == "handle" then return registry.find(value.kind, value) ~= nil end
  if type(value) ~= "table" then return type(value) ~= "function" and value == value end
  if not values.is_plain(value) then return false end
  seen = seen or {}
  if seen[value] then return true end
  seen[value] = true
  local all = true
  for key, item in pairs(value) do
    local is_key = not values.is_plain(key) and is_keepable(key, seen)
    all = is_keepable(item, seen) and is_key and all
  end
  return all
end
fitting.is_keepable = is_keepable

--- Freezes plain tables all the way down, so that a change which would not be kept is an error.
---@generic T
---@param value T
---@return T
function fitting.freeze(value)
  if values.is_plain(value) and not table.isfrozen(value) then
    for _, item in pairs(native.freeze(value)) do
      fitting.freeze(item)
    end
  end
  return value
end

---@param member Field
---@param value any
---@return any conformed nil if it does not fit
local function conformed(member, value)
  if not is_keepable(value) then return nil end
  local fits, result = pcall(fields.conform, member, value, fields.context "")
  if not fits then return nil end
  return result
end

--- What of a value fits a field, and what does not. A list or a map is taken item by item, so that one run with a
--- missing add-on's hero does not hide all the others.
---@param member Field?
---@param value any
---@return any fitting, any rest
local function sort_out(member, value)
  if not member then return nil, value end
  local whole, is_list = conformed(member, value), member.type == "list"
  if whole ~= nil then return whole, nil end
  if not (values.is_plain(value) and (member.type == "map" or is_list and values.is_list(value))) then
    return nil, value
  end
  local good, rest = {}, {}
  for _, key in ipairs(native.sorted_keys(value)) do
    local alone = is_list and 1 or key
    local one = conformed(member, { [alone] = value[key] })
    local into = one and good or rest
    into[is_list and #into + 1 or key] = (one or { [alone] = value[key] })[alone]
  end
  return next(good) and good or nil, rest
end

--- A value that wakes joins a list or a map. Anything else gives way to what has been earned since.
---@param member Field
---@param current any
---@param woken any
---@return any
local function joined(member, current, woken)
  if current == nil or values.equal(current, fields.default(member)) then return woken end
  if member.type == "list" then return table.move(woken, 1, #woken, #current + 1, table.clone(current)) end
  if member.type ~= "map" then return current end
  local both = table.clone(woken)
  for key, item in pairs(current) do
    both[key] = item
  end
  return both
end

---@param kept Kept
---@param record Field
local function sort_all(kept, record)
  local candidates, fitted, dormant = {}, {}, {}
  for index, name in ipairs(native.sorted_keys(kept.values)) do
    candidates[index] = { name = name, value = kept.values[name] }
  end
  for _, candidate in ipairs(table.move(kept.dormant, 1, #kept.dormant, #candidates + 1, candidates)) do
    local name = candidate.name
    local good, rest = sort_out(record.fields[name], candidate.value)
    if good ~= nil then fitted[name] = joined(record.fields[name], fitted[name], good) end
    if rest ~= nil then dormant[#dormant + 1] = { name = name, value = rest } end
  end
  kept.values, kept.dormant = fields.conform(record, fitted, fields.context(record.title)), dormant
end

---@param kept Kept
---@param migration Definition
---@return table
local function migrate(kept, migration)
  local after = values.copy(kept.values)
  migration.spec.progress(after, function(name)
    for index, sleeper in ipairs(kept.dormant) do
      if sleeper.name == name then return values.copy(table.remove(kept.dormant, index).value) end
    end
    return nil
  end)
  return after
end

---@param kept Kept
---@param record Field
---@param migrations Definition[] those that are due, in order
function fitting.fit(kept, record, migrations)
  sort_all(kept, record)
  for _, migration in ipairs(migrations) do
    if migration.spec.progress then
      local after = state.without("award", {}, migrate, kept, migration)
      local title = 'migration "' .. migration.name .. '"'
      if not is_keepable(after) then
        problems.fail_at(migration.where, { "progress" }, title .. " leaves a value that cannot be kept")
      end
      kept.values = values.copy(fields.conform(record, after, fields.context(title, migration.where)))
    end
  end
end

return fitting
