-- The mods' calls that are running, with their variables as they were written: none of the rewriter's shows.
local locals = require "tooling.locals"
local native = require "native"

--- Names and values in order. A value may be nil.
---@alias Bindings { name: string, value: any }[]

---@class ModCall
---@field file string
---@field line integer
---@field name string?
---@field cause string? what the engine called it for
---@field script integer? the running script whose function it is
---@field locals Bindings
---@field upvalues Bindings

local calls = {}

local ENGINE = string.byte "["

---@type table<string, Bindings> the locals at the top of each file, as loading left them
calls.of_file = {}

---@param name string
---@return boolean
local function is_shown(name)
  return name ~= "" and name ~= "_" and not string.find(name, "^__mk")
end

--- The number of the script that a function which waits is running for.
---@param call Call?
---@return integer?
function calls.script_of(call)
  return call and call.record.ticket.id or nil
end

--- Luau lists the innermost block's first, and within a block the earliest.
---@param frame StackFrame
---@return Bindings, integer? script
local function locals_of(frame)
  local all, by_name, script = {}, {}, nil
  for index = 1, frame.count do
    local name, value = frame.locals[2 * index - 1], frame.locals[2 * index]
    local again = by_name[string.match(name, "^__mk_again_(.*)") or false]
    if again and #again > 1 then table.remove(again, #again - 1) end
    if name == "__mk_frame" then script = calls.script_of(value) end
    if is_shown(name) then
      all[#all + 1], by_name[name] =
        { name = name, value = locals.out_of_cell(frame, name, value) }, by_name[name] or {}
      table.insert(by_name[name], all[#all])
    end
  end
  local in_force = {}
  for _, binding in ipairs(all) do
    in_force[#in_force + 1] = by_name[binding.name][1] == binding and binding or nil
  end
  return in_force, script
end

---@param frame StackFrame
---@param run function
---@return Bindings
local function upvalues_of(frame, run)
  local found, number = {}, 1
  local value, name = native.upvalue(run, number)
  while name do
    if is_shown(name) then
      found[#found + 1] = { name = name, value = locals.out_of_cell(frame, name, value) }
    end
    number = number + 1
    value, name = native.upvalue(run, number)
  end
  return found
end

--- Innermost first.
---@param most integer?
---@return ModCall[]
function calls.list(most)
  local found, engines = {}, {}
  local function note_cause()
    local causes = {}
    if found[1] then locals.add_causes(engines, causes) end
    if causes[1] then found[#found].cause = causes[1] end
    engines = {}
  end
  for index, frame in ipairs(native.frames()) do
    if string.byte(frame.file) == ENGINE then
      engines[#engines + 1] = frame
    elseif not string.find(frame.name or "", "^__mk") then
      note_cause()
      local call = { file = frame.file, line = frame.line, name = frame.name }
      call.locals, call.script = locals_of(frame)
      call.upvalues = upvalues_of(frame, debug.info(index - 1, "f"))
      found[#found + 1] = call
      if #found == most then return found end
    end
  end
  note_cause()
  return found
end

--- How many of the mods' calls are running, counted no further than one past `most`; and the innermost one's function.
---@param most number
---@return integer, function?
function calls.depth(most)
  local depth, level, innermost = 0, 2, nil
  local file = debug.info(level, "s")
  while file and depth <= most do
    if string.byte(file) ~= ENGINE then
      depth, innermost = depth + 1, innermost or debug.info(level, "f")
    end
    level = level + 1
    file = debug.info(level, "s")
  end
  return depth, innermost
end

return calls
