-- Functions that `patch.module` can change for everyone who holds them.
--
-- Luau inlines a local function, and any caller may keep a copy, so a table's field is not enough. Such a function is
-- made as a relay: a small one that calls whatever it has last been given. Only those that are patched pay for it.
-- Which they are is found by a survey: the mods are first loaded on the side, and each patch notes a line.
local api = require "sandbox.api"
local native = require "native"
local phase = require "sandbox.phase"

local patchable = {}

---@type table<string, integer[]> by file: the lines whose functions are made as relays
local lines = {}
---@type table<function, { run: function, first: function }>
local relays = {}
---@type table<function, Where> the engine's functions that a mod's line asked for
local asked_at = {}

--- What each function that `wrap` has led to is made of.
---@type table<function, { wrapper: function, inner: function }>
patchable.wrappings = {}

--- Whether this load is only a survey.
patchable.surveying = false

---@param run function
---@return function
local function relay(run)
  if phase.now ~= "load" then return run end
  local target = { run = run, first = run }
  local function made(...)
    return target.run(...)
  end
  relays[made] = target
  return made
end

--- What a function calls now if it is a relay, and otherwise itself.
---@param held function
---@return function
function patchable.behind(held)
  return relays[held] and relays[held].run or held
end

-- What `engine/script` puts around such a function in the source.
api.__relay = relay

---@param known table<string, integer[]> what a survey has found
function patchable.expect(known)
  lines = known
end

--- What is known now, with the lines that patches have asked for.
---@return table<string, integer[]>
function patchable.found()
  return lines
end

--- A file's text with its relays, or nil if it has none.
---@param file string
---@return string?
function patchable.source(file)
  return lines[file] and native.with_relays(file, lines[file])
end

--- For a function that the engine makes at a mod's line, as `memo` does.
---@generic F: function
---@param run F
---@return F
function patchable.made_for_caller(run)
  local file, line = native.caller()
  asked_at[run] = file and { file = file, line = line }
  return lines[file] and table.find(lines[file], line) and relay(run) or run
end

--- Where a function starts in a mod's source, or where a mod asked the engine for it. Any other has no place.
---@param held function
---@return string? file, integer line
function patchable.place_of(held)
  held = relays[held] and relays[held].first or held
  if asked_at[held] then return asked_at[held].file, asked_at[held].line end
  local file, line = debug.info(held, "sl")
  return not file:find "^%[" and file or nil, line
end

--- The relay that stands for a function, and its target. A mod's function that was not made as one gives nothing.
---@param held function
---@return function?, { run: function }?
function patchable.relay_of(held)
  if relays[held] then return held, relays[held] end
  local file, line = patchable.place_of(held)
  -- The engine's own functions are the same for all mods, so only the module's field leads to the patch.
  if file then
    if not patchable.surveying then return nil end
    lines[file] = lines[file] or {}
    if not table.find(lines[file], line) then table.insert(lines[file], line) end
  end
  return patchable.relay_of(relay(held))
end

return patchable
