-- Caches that cannot desync: what they hold depends on nothing but definitions and arguments.
--
-- A machine that has just loaded the match has them cold. So each entry notes the steps that it took and the entries
-- that it used, and its first use in a tick pays for them, whether it was at hand or not.
local api = require "sandbox.api"
local native = require "native"
local patchable = require "sandbox.patchable"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local state = require "world.state"
local values = require "sandbox.values"

---@class Memo
---@field name string its file, and its place among the file's memos
---@field run function
---@field cache table a tree, with a level for each argument

--- One call of a memo.
---@class Entry
---@field memo Memo
---@field arguments table packed
---@field results table? packed
---@field made table<table, integer> its tables, numbered in the order of their making
---@field needs Entry[]
---@field needed_by Entry? the last that used it
---@field steps integer its own, without those of what it needs
---@field paid integer? the refill of the meter in which it was last paid for

local memos = {}

local guard, meter = phase.guard, native.meter
local NIL, MINUS_ZERO, ENTRY, WEAK = {}, {}, {}, { __mode = "k" }
--- What an entry costs beyond its function, and what it costs to set one aside.
local ENTRY_STEPS, POSTPONE_STEPS = 100, 500
--- Deeper calls are worked out first and apart, since the stack is short and a cold cache must not overflow it.
local MOST_DEPTH = 32

---@type table<string, Memo>
local by_name = {}
---@type table<string, integer>
local count_by_file = {}
---@type table<table, Entry>
local makers = native.lasting(setmetatable({}, WEAK))
---@type Entry?, Entry?
local running, postponed
local depth = 0
local call_on_own_budget, lasting = native.call_on_own_budget, native.lasting
--- All the steps that entries have been charged so far.
local charged = 0

--- The entry for these arguments, worked out or not. It takes the same steps either way, and outlasts a prediction.
---@param memo Memo
---@return Entry
local function entry_for(memo, ...)
  local node = memo.cache
  for index = 1, select("#", ...) do
    local key = select(index, ...)
    if
      type(key) == "function"
      or type(key) == "table" and not phase.constants[key] and native.kind(key) ~= "handle"
    then
      problems.fail(
        "a memo cannot take " .. native.text(key) .. ", which may change",
        "pass numbers, text or handles"
      )
    end
    if key == nil then key = NIL end
    if key == 0 and 1 / key < 0 then key = MINUS_ZERO end
    node[key] = node[key] or call_on_own_budget(lasting, {})
    node = node[key]
  end
  node[ENTRY] = node[ENTRY]
    or call_on_own_budget(lasting, { memo = memo, arguments = { n = select("#", ...), ... } })
  return node[ENTRY]
end

--- Pays for an entry that is at hand, and for all that it needs.
---@param entry Entry
---@param refill integer
local function pay(entry, refill)
  local pending = { entry }
  while pending[1] do
    local due = pending[#pending]
    pending[#pending] = nil
    if due.paid ~= refill then
      due.paid, charged = refill, charged + due.steps
      table.move(due.needs, 1, #due.needs, #pending + 1, pending)
    end
  end
end

--- Runs an entry's function and pays for it.
---@param entry Entry
---@return Problem?
local function compute(entry)
  local outer, own, count, maker = running, guard.own, guard.count, guard.maker
  local attempt = { needs = {}, made = setmetatable({}, WEAK) }
  running, guard.own, guard.count, guard.maker, depth = attempt, attempt.made, 0, attempt, depth + 1
  local charged_before, steps, refill = charged, meter()
  local arguments = entry.arguments
  local results
  native.set_walks_aside()
  if phase.isolate then
    results =
      table.pack(problems.protect(phase.isolate, entry.memo.run, table.unpack(arguments, 1, arguments.n)))
  else
    results = table.pack(problems.protect(entry.memo.run, table.unpack(arguments, 1, arguments.n)))
  end
  native.take_walks_up()
  attempt.steps = ENTRY_STEPS + steps - meter() - (charged - charged_before)
  running, guard.own, guard.count, guard.maker, depth = outer, own, count, maker, depth - 1
  if postponed then
    native.charge(POSTPONE_STEPS)
    return { text = "set aside" }
  end
  attempt.paid, charged = refill, charged + attempt.steps
  if not results[1] then
    -- The memo that called it may catch this, and then its result rests on the attempt.
    if outer then table.insert(outer.needs, attempt) end
    return results[2]
  end
  entry.results, entry.needs, entry.made = results, attempt.needs, attempt.made
  entry.steps, entry.paid = attempt.steps, refill
  for made in pairs(entry.made) do
    makers[native.freeze(made)] = entry
  end
end

--- Works out an entry that no other is waiting for.
---@param entry Entry
---@return Problem?
local function compute_outermost(entry)
  local waiting = { entry }
  while waiting[1] do
    local last = waiting[#waiting]
    local problem = not last.results and compute(last)
    if problem and not postponed then return problem end
    waiting[#waiting + (postponed and 1 or 0)], postponed = postponed, nil
  end
end

--- Makes an entry ready, and leaves the meter as if that had taken only what entries were charged.
---@param entry Entry
---@param steps integer as the meter stood before
---@param refill integer
---@return Problem?
local function settle(entry, steps, refill)
  local charged_before, problem = charged, nil
  if entry.results then
    pay(entry, refill)
  elseif not running then
    problem = state.without("memo", {}, compute_outermost, entry)
  elseif depth < MOST_DEPTH and not postponed then
    problem = compute(entry)
  else
    postponed, problem = postponed or entry, { text = "set aside" }
  end
  if postponed then problems.raise(problem) end
  native.set_steps_left(steps - (charged - charged_before))
  return problem
end

---@param entry Entry
---@return Problem?
local function settle_outermost(entry)
  -- A limit may have cut the last call short.
  postponed = nil
  state.charge_for_hiding()
  return settle(entry, meter())
end

---@param entry Entry
---@return any ...
local function use(entry)
  local steps, refill = meter()
  local problem
  if entry.paid ~= refill and running then
    -- One more for the return from `settle`.
    problem = settle(entry, steps + 1, refill)
  elseif entry.paid ~= refill then
    problem = native.call_for_memos(settle_outermost, entry)
  end
  if problem then problems.raise(problem) end
  if running and entry.needed_by ~= running then
    entry.needed_by, running.needs[#running.needs + 1] = running, entry
  end
  return table.unpack(entry.results, 2, entry.results.n)
end

---@generic F: function
---@param run F
---@return F
function api.memo(run)
  phase.must_load "memo"
  if type(run) ~= "function" then problems.fail("memo needs a function") end
  local file = native.caller() or "engine"
  count_by_file[file] = (count_by_file[file] or 0) + 1
  local memo = { name = file .. " " .. count_by_file[file], run = run, cache = lasting {} }
  by_name[memo.name] = memo
  return patchable.made_for_caller(function(...)
    if phase.now == "load" then return run(...) end
    return use(entry_for(memo, ...))
  end)
end

--- The origin of a table, if a memo made it.
---@param made table
---@return table?
function memos.origin_of(made)
  local entry = makers[made]
  return entry and { memo = entry.memo.name, arguments = entry.arguments, number = entry.made[made] }
end

---@param origin any
---@return Entry
local function entry_of(origin)
  local entry = entry_for(by_name[origin.memo], table.unpack(origin.arguments, 1, origin.arguments.n))
  native.refill()
  use(entry)
  return entry
end

--- Finds the memo's own table for each saved one, unless the memo now gives something else.
---@param all Saved[]
function memos.find_again(all)
  local numbered, equals = {}, {}
  for _, saved in ipairs(all) do
    local ok, entry = pcall(entry_of, saved.origin)
    if ok and not numbered[entry] then
      numbered[entry] = {}
      for made, number in pairs(entry.made) do
        numbered[entry][number] = made
      end
    end
    local made = ok and numbered[entry][saved.origin.number]
    if made and values.equal(made, saved.copy, equals) then saved.found = made end
  end
  native.refill()
end

return memos
