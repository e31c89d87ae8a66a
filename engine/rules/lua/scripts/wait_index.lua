-- The scripts that are running, and indexes of what they wait for, so that one that sleeps costs nothing.
--
-- The indexes are caches, made again after a load. A condition is in exactly one, whatever led to it, so a
-- machine that has just joined takes the same steps as any other.
local native = require "native"
local phase = require "sandbox.phase"
local registry = require "definitions.registry"
local state = require "world.state"

--- One thing that a script waits for.
---@class Condition
---@field key any its name in a `wait_any`
---@field due integer? the tick in which to look at it
---@field tries boolean? whether it is a function
---@field event Handle?
---@field entity Entity?
---@field filter Handle? the `trigger_event` that chooses among those events
---@field args table? its arguments
---@field script Running?

--- Where one function of a script was left.
---@class ScriptFrame
---@field layer string
---@field at integer the wait's number
---@field locals table<string, any>
---@field rest table? its `...`, packed
---@field has_builtins true? whether a local holds a function of the engine's, by its name

--- A running script, as it is saved. Mods hold only its `ticket`.
---@class Record
---@field ticket Running
---@field owner Entity?
---@field frames ScriptFrame[] the one that waits, and then the wrappers around it
---@field conditions Condition[]
---@field outlines table<string, string>? while it is switched off or its mod is missing, the source that it stands in

---@class Index
---@field size integer
---@field sets table<any, { size: integer, records: table<integer, Record> }>

local running = {}

local events = registry.lookup "event"
local NONE, ANYONE = {}, {}

---@return Index
local function new_index()
  return { size = 0, sets = {} }
end

---@type Index, Index, Index, Index
local by_tick, by_awaited, by_owner, by_script = new_index(), new_index(), new_index(), new_index()

---@param index Index
---@param key any
---@param record Record
local function add(index, key, record)
  local set, id = index.sets[key], record.ticket.id
  if not set then
    set = { size = 0, records = {} }
    index.sets[key], index.size = set, index.size + 1
  end
  if not set.records[id] then
    set.records[id], set.size = record, set.size + 1
  end
end

---@param index Index
---@param key any
---@param record Record
local function remove(index, key, record)
  local set, id = index.sets[key], record.ticket.id
  if not (set and set.records[id]) then return end
  set.records[id], set.size = nil, set.size - 1
  if set.size == 0 then
    index.sets[key], index.size = nil, index.size - 1
  end
end

--- In the order in which they were started.
---@param records table<integer, Record>
---@return Record[]
local function in_order(records)
  local list = native.sorted_keys(records)
  for place, id in ipairs(list) do
    list[place] = records[id]
  end
  return list
end

---@param index Index
---@param key any
---@return Record[]
local function listed(index, key)
  local set = index.sets[key]
  return set and in_order(set.records) or NONE
end

---@param record Record
---@param change fun(index: Index, key: any, record: Record)
local function index_conditions(record, change)
  for _, condition in ipairs(record.conditions) do
    local event = events[condition.event]
    if condition.due then
      change(by_tick, condition.due, record)
    elseif condition.script then
      change(by_awaited, condition.script.id, record)
    elseif event and event.spec.enabled then
      local index = event.awaited or new_index()
      change(index, condition.entity or ANYONE, record)
      event.awaited = index.size > 0 and index or nil
    end
  end
end

--- The script that a ticket stands for, unless it has ended.
---@param ticket Running
---@return Record?
function running.find(ticket)
  local scripts = state.root.scripts
  return scripts and scripts.running[ticket.id]
end

--- Has the script woken when one of its conditions comes about.
---@param record Record
function running.watch(record)
  local next_tick = state.root.tick + 1
  for _, condition in ipairs(record.conditions) do
    local has_ended = condition.script and not running.find(condition.script)
    if has_ended and not condition.due then condition.due = next_tick end
  end
  index_conditions(record, add)
end

---@param record Record
function running.unwatch(record)
  index_conditions(record, remove)
end

--- Puts a saved script in the indexes that do not depend on its wait.
---@param record Record
function running.enrol(record)
  add(by_script, record.ticket.script, record)
  if record.owner then add(by_owner, record.owner, record) end
end

--- The metatable of tickets. A ticket is frozen, so that no mod can reach the indexes' keys.
running.TICKET = {
  __index = {},
  __metatable = "script",
  __tostring = function(ticket)
    return "script " .. native.text(ticket.script) .. " #" .. native.text(ticket.id)
  end,
}
state.classes["engine:script"] = native.register_kind(running.TICKET, "class", "engine:script")

---@param value any
---@return boolean
function running.is_ticket(value)
  return type(value) == "table" and native.metatable(value) == running.TICKET and type(value.id) == "number"
end

--- Adds a script that has not run yet.
---@param script Handle
---@param owner Entity?
---@return Record
function running.add(script, owner)
  -- A match with no scripts saves and hashes nothing for them.
  local scripts = state.root.scripts or { started = 0, running = {} }
  state.root.scripts, scripts.started = scripts, scripts.started + 1
  local ticket = native.freeze(setmetatable({ id = scripts.started, script = script }, running.TICKET))
  local record = { ticket = ticket, owner = owner, frames = {}, conditions = {} }
  scripts.running[ticket.id] = record
  running.enrol(record)
  return record
end

--- Ends a script. Those that waited for it are returned, and go on in the next tick unless the caller is sooner.
---@param record Record
---@return Record[]
function running.remove(record)
  local ticket = record.ticket
  if running.find(ticket) ~= record then return NONE end
  state.root.scripts.running[ticket.id] = nil
  running.unwatch(record)
  record.conditions = NONE
  remove(by_script, ticket.script, record)
  if record.owner then remove(by_owner, record.owner, record) end
  local waiting = listed(by_awaited, ticket.id)
  for _, other in ipairs(waiting) do
    running.unwatch(other)
    running.watch(other)
  end
  return waiting
end

--- Gives back the number of a script that failed as it started, so that the call has changed nothing.
---@param record Record
function running.take_back(record)
  local scripts = assert(state.root.scripts, "it was started")
  if scripts.started == record.ticket.id then scripts.started = scripts.started - 1 end
  if scripts.started == 0 then state.root.scripts = nil end
end

---@param owner Entity
function running.remove_owned(owner)
  if not by_owner.sets[owner] then return end
  for _, record in ipairs(listed(by_owner, owner)) do
    running.remove(record)
  end
end

---@param tick integer
---@return Record[]
function running.due(tick)
  return listed(by_tick, tick)
end

--- Those that wait for an event that is addressed to this entity, or to nobody.
---@param event Definition
---@param entity Entity?
---@return Record[]
function running.awaiting(event, entity)
  local general, own = event.awaited.sets[ANYONE], event.awaited.sets[entity]
  if not (general and own) then return listed(event.awaited, general and ANYONE or entity) end
  local both = {}
  for _, set in ipairs { general, own } do
    for id, record in pairs(set.records) do
      both[id] = record
    end
  end
  return in_order(both)
end

---@param script Handle
---@return Running[]
function running.tickets_of(script)
  local tickets = phase.own {}
  for place, record in ipairs(listed(by_script, script)) do
    tickets[place] = record.ticket
  end
  return tickets
end

---@return Record[]
function running.all()
  return state.root.scripts and native.call_on_own_budget(in_order, state.root.scripts.running) or NONE
end

--- Empties the indexes, before a new match or a restore.
function running.clear()
  by_tick, by_awaited, by_owner, by_script = new_index(), new_index(), new_index(), new_index()
  for _, event in ipairs(registry.all "event") do
    event.awaited = nil
  end
end

return running
