-- What each of a mod's files returns, for the reference and the language server. The functions are those that loading
-- really made, and what is said of each is the `---` comment above its first line.
local loader = require "sandbox.loader"
local native = require "native"
local patchable = require "sandbox.patchable"

---@class ModuleFunction
---@field name string? nil if the module is the function
---@field parameters string[]
---@field comment string[] its lines as written
---@field line number

---@class Module
---@field name string as `require` takes it
---@field file string
---@field summary string
---@field functions ModuleFunction[] in the order of the source
---@field others string[] the names of its other fields

local modules = {}

local MOST_HEAD_LINES = 12
local KEYWORDS =
  " and break do else elseif end false for function if in local nil not or repeat return then true until while "

---@type table<string, string[]>
local texts = {}

---@param file string
---@return string[]
local function lines_of(file)
  texts[file] = texts[file] or native.read_source(file):split "\n"
  return texts[file]
end

---@param name string?
---@param held function
---@return ModuleFunction
local function describe(name, held)
  local file, first = patchable.place_of(held)
  if not file then return { name = name, parameters = { "..." }, comment = {}, line = math.huge } end
  local lines, comment, parameters = lines_of(file), {}, {}
  for number = first - 1, 1, -1 do
    local line = lines[number]:match "^%s*(%-%-%-.*)$"
    if not line then break end
    table.insert(comment, 1, line)
  end
  local head = table.concat(lines, " ", first, math.min(first + MOST_HEAD_LINES, #lines))
  local path, list = head:match "%f[%w_]function%f[^%w_]([^(]*)%(([^)]*)"
  parameters[1] = path and path:find ":" and "self" or nil
  for parameter in (list or "..."):gmatch "[^,]+" do
    parameters[#parameters + 1] = parameter:match "[%w_.]+"
  end
  return { name = name, parameters = parameters, comment = comment, line = first }
end

---@param file string
---@param value any
---@return Module
local function read(file, value)
  local module = { name = file:gsub("%.lua$", ""):gsub("/", "."), file = file, functions = {}, others = {} }
  local summary, names = {}, {}
  for index, line in ipairs(lines_of(file)) do
    summary[index] = line:match "^%-%- (.*)$"
    if not summary[index] then break end
  end
  module.summary = table.concat(summary, " "):gsub("%s*translate: no%s*", "")
  if type(value) == "function" then module.functions[1] = describe(nil, value) end
  for key in pairs(type(value) == "table" and not native.kind(value) and value or {}) do
    local is_name = type(key) == "string"
      and key:find "^%a[%w_]*$"
      and not KEYWORDS:find(" " .. key .. " ", 1, true)
    names[#names + 1] = is_name and key or nil
  end
  table.sort(names)
  for _, name in ipairs(names) do
    if type(value[name]) == "function" then
      table.insert(module.functions, describe(name, value[name]))
    else
      table.insert(module.others, name)
    end
  end
  table.sort(module.functions, function(a, b)
    return a.line < b.line or a.line == b.line and a.name < b.name
  end)
  return module
end

---@param mod string
---@return Module[]
local function read_all(mod)
  local all, returned = {}, loader.returned()
  for _, file in ipairs(native.sorted_keys(returned)) do
    local owner, folder = file:match "^([^/]+)/([^/]*)"
    all[#all + 1] = owner == mod and folder ~= "lib" and folder ~= "tests" and read(file, returned[file])
      or nil
  end
  return all
end

--- Those of a mod's own files that return a function, or a table with one.
---@param mod string
---@return Module[]
function modules.of(mod)
  local with_functions = {}
  for _, module in ipairs(read_all(mod)) do
    with_functions[#with_functions + 1] = module.functions[1] and module
  end
  return with_functions
end

--- The type that an annotation starts with, which may hold spaces inside brackets and after a colon.
---@param text string
---@return string written, string rest
local function split_type(text)
  local at = 1
  while true do
    at = text:match("^%b()()", at)
      or text:match("^%b{}()", at)
      or text:match("^%b<>()", at)
      or text:match("^[:|]%s*()", at)
      or text:match("^%S()", at)
      or -at
    if at < 0 then return text:sub(1, -at - 1), text:sub(-at) end
  end
end

--- A function as a row of the reference: how it is called, what it gives, and what is said of it.
---@param module Module
---@param described ModuleFunction
---@return string call, string results, string doc
function modules.row(module, described)
  local types, results, prose, parameters = {}, {}, {}, {}
  for _, line in ipairs(described.comment) do
    local parameter, optional, rest = line:match "^%-%-%-%s*@param%s+([%w_.]+)(%??)%s+(.*)$"
    local result = line:match "^%-%-%-%s*@return%s+(.*)$"
    if parameter then types[parameter] = optional .. ": " .. split_type(rest) end
    while result do
      results[#results + 1], rest = split_type(result)
      result = results[#results]:find ",$" and rest:match "^%s*(.+)$"
      results[#results] = results[#results]:gsub(",$", "")
    end
    prose[#prose + 1] = line:match "^%-%-%-%s*([^@%s].*)$"
  end
  for index, parameter in ipairs(described.parameters) do
    parameters[index] = parameter .. (types[parameter] or "")
  end
  local call = (described.name or module.name:match "[^.]*$") .. "(" .. table.concat(parameters, ", ") .. ")"
  return call, table.concat(results, ", "), table.concat(prose, " ")
end

---@param described ModuleFunction
---@param head string
---@return string
local function declaration(described, head)
  local lines = table.clone(described.comment)
  lines[#lines + 1] = head .. "(" .. table.concat(described.parameters, ", ") .. ") end"
  return table.concat(lines, "\n")
end

--- A module that is a table, as a class of the same name.
---@param module Module
---@return string?
function modules.class(module)
  if not module.functions[1].name then return nil end
  local out = { "\n--- " .. module.summary, "---@class " .. module.name }
  for _, name in ipairs(module.others) do
    out[#out + 1] = "---@field " .. name .. " any"
  end
  out[#out + 1] = "local M = {}"
  for _, described in ipairs(module.functions) do
    out[#out + 1] = declaration(described, "function M." .. described.name)
  end
  -- A block each, since a chunk may have only 200 locals.
  return "\ndo" .. table.concat(out, "\n") .. "\nend"
end

--- The classes and aliases that a file declares. A class that lists no fields has them from its code, so it takes any.
---@param file string
---@return string[]
local function declared_types(file)
  local lines, out = lines_of(file), {}
  for number, line in ipairs(lines) do
    local annotation, tag = line:match "^%s*(%-%-%-@(%a+).*)$"
    out[#out + 1] = tag == "field" and annotation
      or (tag == "class" or tag == "alias") and "\n" .. annotation
      or nil
    if tag == "class" and not (lines[number + 1] or ""):find "@field" then
      out[#out + 1] = "---@field [string] any"
    end
  end
  return out
end

--- For each file, one by which the language server follows a `require` to its module, with the types that it declares.
---@param mod string
---@return table<string, string> by path
function modules.stubs(mod)
  local stubs = {}
  for _, module in ipairs(read_all(mod)) do
    local out, first = declared_types(module.file), module.functions[1]
    if first and first.name then
      out[#out + 1] = "\n---@type " .. module.name .. "\nlocal M\nreturn M"
    elseif first then
      out[#out + 1] = "\n" .. declaration(first, "local function M") .. "\nreturn M"
    elseif out[1] then
      out[#out + 1] = "\n---@type any\nlocal M\nreturn M"
    end
    stubs[module.file] = out[1] and "---@meta " .. module.name .. "\n" .. table.concat(out, "\n") .. "\n"
  end
  return stubs
end

return modules
