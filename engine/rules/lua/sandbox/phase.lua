-- What mod code may do right now: declare, change the world, only look at it, or not even that.
--
-- Mods' source is rewritten so that each new table is noted in `guard.own`, and each write is checked
-- against it while `guard.read_only` is set. So the view and `check` read the real state, and cannot change it.
local native = require "native"
local problems = require "sandbox.problems"

---@alias Phase "load"|"run"|"view"|"check"|"bake"|"memo"|"award"

local phase = {}

---@type table<table, integer> every table that loading made, numbered in the order of its making
local constants = {}

---@class Guard
---@field own table<table, integer>|false
---@field count integer
---@field read_only boolean
---@field loading boolean
---@field maker "load"|table|false what is running whose results outlive it: loading, or a memo's entry
---@field event_depth integer
---@field claim? fun(name: string) told of each global that a file assigns, before it runs
---@field probe? boolean whether a function of a mod with libraries says what it is, in place of running
---@field trace? fun(line: integer?, is_beginning: boolean?) hears of each statement and block, in a traced VM
---@field open_marks? fun(): function gives a file what its statements report to, in a debugger's VM
---@field keep_locals? fun() hears there that a file has run
---@field open_file? fun(listing: string?): table
local guard =
  { own = constants, count = 0, read_only = false, loading = true, maker = "load", event_depth = 0 }
guard.probe = false

phase.guard = guard
phase.constants = constants
phase.constant_count = 0
---@type Phase
phase.now = "load"
phase.writable = false
phase.readable = false
--- Once a mod has libraries, `libraries/mutable_state.lua` sets these. Code that only looks runs through the first, and may
--- change a table that the second lends it.
---@type (fun(run: function, ...): ...)?, (fun(target: table): boolean)?
phase.isolate, phase.borrow = nil, nil

-- What the view makes is its own for as long as it lives, across frames.
local looked = native.lasting(setmetatable({}, { __mode = "k" }))

local WHY = {
  load = { "while the mod is loading", "call it from `start`, a system, a handler or a command" },
  view = { "in view code, which only reads the world", "send a command with `me:command`" },
  check = { "in a `check`, which only reads the world", "make the change in `apply`" },
  bake = { "in a navigation's `step`", "a step reads only its `params` and the layers listed in `reads`" },
  memo = { "in a `memo`, which sees only definitions", "pass what it needs as an argument" },
  award = { "in a change to progress, which sees nothing of the match", "use the function's arguments" },
  run = { "while the game is running", "move it to the top level of a file" },
}

--- Raises the error for something that this phase does not allow.
---@param what string
---@param hint string? for what is allowed in one phase only
function phase.refuse(what, hint)
  local why = WHY[phase.now]
  problems.fail(what .. " is not allowed " .. why[1], hint or why[2])
end

--- Refuses a change to a table by code that may only look at it.
---@param target table
function phase.must_own(target)
  if guard.read_only and not guard.own[target] and not (phase.borrow and phase.borrow(target)) then
    phase.refuse "changing this table"
  end
end

native.set_refusals(phase.refuse, phase.must_own)

--- The table that assignments go on to, under this metatable.
---@param meta any
---@return table?
local function forwarded_to(meta)
  local other = type(meta) == "table" and rawget(meta, "__newindex")
  return type(other) == "table" and other or nil
end

--- Refuses a metatable that would let such code change another table through its own.
---@param meta any
function phase.must_own_forwarded(meta)
  local other = guard.read_only and forwarded_to(meta)
  if other and not guard.own[other] then phase.refuse "a `__newindex` that changes this table" end
end

---@param what string
function phase.must_write(what)
  if not phase.writable then phase.refuse(what) end
end

---@param what string
function phase.must_read(what)
  if not phase.readable then phase.refuse(what) end
end

---@param what string
function phase.must_load(what)
  if phase.now ~= "load" then problems.fail(what .. " is only allowed while loading", WHY.run[2]) end
end

--- Notes a table that the engine made for mod code, as if that code had made it.
---@generic T: table
---@param made T
---@return T
function phase.own(made)
  local own = guard.own
  if own then
    guard.count = guard.count + 1
    own[made] = guard.count
  end
  return made
end

---@param now Phase
---@param own table|false
local function enter(now, own)
  phase.now, guard.own = now, own
  phase.writable = now == "run"
  phase.readable = now == "run" or now == "view" or now == "check"
  guard.read_only = now ~= "run" and now ~= "load"
  native.set_phase(now == "award" and "memo" or now)
end

---@param now Phase
---@param own table|false
---@param ok boolean
---@return any ...
local function leave(now, own, ok, ...)
  enter(now, own)
  if not ok then problems.raise(...) end
  return ...
end

--- Runs mod code in another phase, and comes back to this one even if it fails.
---@param now Phase
---@param own table|false where its new tables are noted
---@param run function
---@return any ...
function phase.during(now, own, run, ...)
  local before, own_before = phase.now, guard.own
  enter(now, own)
  if phase.isolate and guard.read_only then
    return leave(before, own_before, problems.protect(phase.isolate, run, ...))
  end
  return leave(before, own_before, problems.protect(run, ...))
end

--- Runs view code.
---@param run function
---@return any ...
function phase.look(run, ...)
  return phase.during("view", looked, run, ...)
end

--- Marks a table as the view's own, from any phase.
---@generic T: table
---@param made T
---@return T
function phase.give_to_view(made)
  if not forwarded_to(native.metatable(made)) then looked[made] = 0 end
  return made
end

--- Freezes all that loading made.
---@param open table<any, true>? but for these
function phase.end_loading(open)
  local weak = {}
  for made in pairs(constants) do
    if rawget(made, "__mode") then
      -- It may become a metatable later. Lua never promises to collect, so a strong table is as right as a weak one.
      weak[made] = true
      native.set_frozen(made, "__mode", nil)
    end
    if not (open and open[made]) then native.freeze(made) end
  end
  for made in pairs(next(weak) and constants or weak) do
    if weak[native.metatable(made)] then
      problems.report(nil, "a table made while loading has a weak metatable", "remove `__mode`")
    end
  end
  guard.loading, guard.maker, phase.constant_count = false, false, guard.count
  enter("run", false)
end

return phase
