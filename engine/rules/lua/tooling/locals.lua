-- The call stack in a VM that keeps the names of locals: each frame of a mod, and between them what the engine was
-- doing, which the engine's own locals tell.
local closures = require "save.closures"
local inspect = require "sandbox.inspect"
local native = require "native"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"

---@class StackFrame
---@field file string
---@field line integer
---@field name string?
---@field locals any[] a name and a value for each
---@field count integer

local locals = {}

local MOST_LOCALS, MOST_ITEMS, LONGEST = 24, 12, 160
--- The kinds of definition that the engine runs a mod's code for.
local RUNS = { bot = true, command = true, event = true, script = true, system = true, trait = true }

---@param value any
---@return string
local function show(value)
  -- A `__tostring` may fail.
  local ok, line = pcall(inspect.line, value, MOST_ITEMS)
  if not ok then return type(value) end
  local past = utf8.len(line) and utf8.offset(line, LONGEST + 1)
  if not utf8.len(line) then line = string.gsub(string.sub(line, 1, LONGEST), "[\128-\255]", "?") end
  return (string.gsub(past and past <= #line and string.sub(line, 1, past - 1) .. "…" or line, "\n", " "))
end

--- In a mod with libraries, a captured local may be in a cell.
---@param frame StackFrame
---@param name string
---@param value any
---@return any
local function out_of_cell(frame, name, value)
  local is_cell = closures.has_file(frame.file) and type(value) == "table" and next(value) == name
  if is_cell and next(value, name) == nil then return value[name] end
  return value
end

---@param frame StackFrame
---@return string
local function list_locals(frame)
  local lines = {}
  for index = 1, frame.count do
    local name, value = frame.locals[2 * index - 1], frame.locals[2 * index]
    if not string.find(name, "^__mk") and name ~= "_" then
      lines[#lines + 1] = "\n" .. name .. " = " .. show(out_of_cell(frame, name, value))
    end
  end
  -- Luau lists those of the innermost block first.
  return table.concat(lines, "", 1, math.min(#lines, MOST_LOCALS)) .. (#lines > MOST_LOCALS and "\n…" or "")
end

---@param value any
---@return boolean
local function is_run(value)
  return type(value) == "table"
    and RUNS[rawget(value, "kind") or false]
    and registry.find(value.kind, value.handle or false) == value
end

--- What a stretch of the engine's frames was running, innermost first.
---@param frames StackFrame[]
---@param out string[]
local function add_causes(frames, out)
  local seen, known = {}, {}
  for _, frame in ipairs(frames) do
    local definition
    for index = 1, frame.count do
      local name, value = frame.locals[2 * index - 1], frame.locals[2 * index]
      if name == "entity" or name == "player" or name == "data" or name == "args" then known[name] = value end
      if is_run(value) and not definition then definition = value end
    end
    if definition and not seen[definition] then
      local about, given = known.entity or known.player, known.data or known.args
      local cause = definition.kind .. ' "' .. definition.name .. '"'
      if native.kind(about) == "entity" then
        cause = cause .. (known.entity and ", for " or ", by ") .. show(about)
      end
      if type(given) == "table" and next(given) ~= nil then cause = cause .. ", with " .. show(given) end
      seen[definition], out[#out + 1] = true, cause
    end
    if definition then known = {} end
  end
end

--- The stack, from the innermost line of a mod. Locals follow their frame, each on a line of its own.
---@param with_locals boolean
---@return string[]
function locals.stack(with_locals)
  local out, engines = {}, {}
  for _, frame in ipairs(native.frames()) do
    if string.sub(frame.file, 1, 1) == "[" then
      engines[#engines + 1] = frame
    elseif not string.find(frame.name or "", "^__mk") then
      if out[1] then add_causes(engines, out) end
      local place = frame.file .. ":" .. frame.line .. (frame.name and ", in " .. frame.name or "")
      engines, out[#out + 1] = {}, place .. (with_locals and list_locals(frame) or "")
    end
  end
  add_causes(engines, out)
  return out
end

--- Gives each fault from now on such a stack.
function locals.watch()
  function problems.stack()
    return native.call_on_own_budget(locals.stack, true)
  end
end

locals.add_causes, locals.out_of_cell, locals.show = add_causes, out_of_cell, show

return locals
