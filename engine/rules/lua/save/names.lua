-- A name for each table and function that loading made: the shortest path to it, such as
-- "pond/init.lua finder._grid._nodes[3][4]". A save uses it for what it cannot hold by its contents.
--
-- A path starts at a file's local, a mod's globals or state, or a definition. Each step is `.key`, `[key]`,
-- `<metatable>`, a closure's `<local>`, or, where the key is a table or a function, `<key …>` and `<value …>`.
-- It leads through tables as loading left them, so a match never changes it.
local api = require "sandbox.api"
local closures = require "save.closures"
local key_order = require "sandbox.key_order"
local native = require "native"
local phase = require "sandbox.phase"
local registry = require "definitions.registry"
local state = require "world.state"

---@alias Node table|function

local names = {}

local constants = phase.constants
local MOST_LABELS = 4

---@type table<table, table> a copy of each table that a match may change, as loading left it
names.originals = {}
---@type table<string, table<string, any>> in a mod with libraries, each file's locals
names.locals = {}

---@type any[] a file, a name and a value for each local, in the order of their declaration
local noted = {}
---@type table<string, Node>
local starts = {}
---@type table<Node, Node|false>, table<Node, string>
local parents, steps = {}, {}
---@type Node[]
local queue, walked = {}, 0
---@type table<Node, true> what code holds, and not just a declaration
local held = {}
---@type table<string, true> the mods whose paths have been started
local begun = {}

--- Notes what a file's local holds.
---@param file string
---@param name string
---@param value any
function names.note(file, name, value)
  local count = #noted
  noted[count + 1], noted[count + 2], noted[count + 3] = file, name, value or false
end

---@param letter string
---@return string
local function as_code(letter)
  return string.format("%%%02x", string.byte(letter))
end

---@param text string
---@return string
local function escape(text)
  return (string.gsub(text, "[^%w_:/|#&-]", as_code))
end

---@param text string
---@return string
local function unescape(text)
  return (string.gsub(text, "%%(%x%x)", function(code)
    return string.char(tonumber(code, 16))
  end))
end

---@param value any
---@return boolean
local function is_node(value)
  return type(value) == "function" or constants[value] ~= nil and not native.kind(value)
end

---@param run function
---@return string
local function site_label(run)
  local site = closures.describe(run)
  return site and "{" .. escape(site.file) .. "@" .. closures.text_of(site) .. "}" or ""
end

--- Brings the sites in a saved path up to date with the files.
---@param path string
---@return string
local function with_current_sites(path)
  return (
    string.gsub(path, "{([^@}]*)@([^}]*)}", function(file, saved)
      local site = closures.find(unescape(file), saved)
      return site and "{" .. file .. "@" .. closures.text_of(site) .. "}"
    end)
  )
end

--- What tells a key from its neighbours better than its place does: its local's name, or the functions in it.
---@param key Node
---@return string
local function label_of(key)
  if parents[key] == false and held[key] then return escape(string.match(steps[key], "[^ ]*$")) end
  if type(key) == "function" then return site_label(key) end
  local contents, fields, labels = names.originals[key] or key, {}, {}
  for name, value in pairs(contents) do
    if type(name) == "string" and type(value) == "function" then fields[#fields + 1] = name end
  end
  table.sort(fields)
  for index = 1, math.min(#fields, MOST_LABELS) do
    labels[index] = site_label(rawget(contents, fields[index]))
  end
  return table.concat(labels)
end

---@param key any
---@return string
local function step_for(key)
  if type(key) == "string" then return "." .. escape(key) end
  if native.kind(key) then return "[" .. escape(key.kind .. ":" .. key.name) .. "]" end
  return "[" .. escape(tostring(key)) .. "]"
end

--- Calls `visit` with each step from a node, in a fixed order, and what it leads to.
---@param node Node
---@param visit fun(step: string, child: any)
local function each_step(node, visit)
  if type(node) == "function" then
    local site, _, carried = closures.describe(node)
    for _, name in ipairs(site and site.carried or {}) do
      local bare, cell = string.match(name, "^&(.*)"), carried[name]
      if bare then visit("<" .. bare .. ">", (names.originals[cell] or cell)[bare]) end
      visit("<" .. name .. ">", cell)
    end
    return
  end
  local contents, chosen, counts = names.originals[node] or node, {}, {}
  for key, value in pairs(contents) do
    local is_object = type(key) == "function" or type(key) == "table" and not native.kind(key)
    if is_object and key_order.is_fixed(key) or not is_object and is_node(value) then
      chosen[key] = is_object
    end
  end
  for _, key in ipairs(native.sorted_keys(chosen)) do
    if chosen[key] then
      local label = label_of(key)
      counts[label] = (counts[label] or 0) + 1
      visit("<key:" .. label .. "#" .. counts[label] .. ">", key)
      visit("<value:" .. label .. "#" .. counts[label] .. ">", rawget(contents, key))
    else
      visit(step_for(key), rawget(contents, key))
    end
  end
  visit("<metatable>", native.metatable(contents))
end

---@param node Node
---@param parent Node|false
---@param step string
---@param is_held boolean?
local function reach(node, parent, step, is_held)
  if steps[node] then return end
  parents[node], steps[node], held[node], queue[#queue + 1] = parent, step, is_held or nil, node
end

---@param node Node
local function reach_children(node)
  local is_held = held[node] or type(node) == "function"
  each_step(node, function(step, child)
    if is_node(child) then reach(child, node, step, is_held) end
  end)
end

local function walk()
  while queue[walked + 1] do
    walked = walked + 1
    native.call_on_own_budget(reach_children, queue[walked])
  end
end

---@param place string
---@param name string escaped
---@param node any
---@param is_held boolean
local function start(place, name, node, is_held)
  local path, count = place .. " " .. name, 1
  while starts[path] and not rawequal(starts[path], node) do
    count = count + 1
    path = place .. " " .. name .. "#" .. count
  end
  starts[path] = node
  reach(node, false, path, is_held)
end

--- Names the engine's own functions, which a library may be handed.
function names.start_at_api()
  for _, name in ipairs(native.sorted_keys(api)) do
    if type(api[name]) ~= "string" then start("engine/api", name, api[name], false) end
  end
  start("engine/api", "strings", native.metatable "", false)
end

---@param mods table<string, any>
local function start_at_files(mods)
  for index = 1, #noted, 3 do
    local file, name, value = noted[index], noted[index + 1], noted[index + 2]
    if mods[registry.mod_of(file)] then
      local locals = names.locals[file]
      if locals and name ~= "return" and closures.has_file(file) then value = locals[name] end
      local bare, variable = string.match(name, "^&(([^#]*).*)")
      if bare and is_node(value[variable]) then start(file, bare, value[variable], true) end
      if is_node(value) then start(file, name, value, true) end
    end
  end
  for _, mod in ipairs(native.sorted_keys(state.mods)) do
    local fields = mods[mod] and state.mods[mod].fields or {}
    for _, key in ipairs(native.sorted_keys(fields)) do
      if is_node(fields[key].default) then start(mod .. "/state", escape(key), fields[key].default, true) end
    end
  end
end

---@param mods table<string, any>
local function start_at_definitions(mods)
  for _, kind in ipairs(registry.kinds()) do
    for _, definition in ipairs(registry.all(kind)) do
      local node = kind == "prototype" and definition.handle or definition.spec
      if node and mods[definition.mod] then
        start(definition.mod .. "/" .. kind, escape(definition.short), node, false)
      end
      for _, handler in ipairs(kind == "event" and definition.handlers or {}) do
        local file = closures.file_of(handler.run)
        if mods[registry.mod_of(file)] then
          start(file, "on:" .. site_label(handler.run), handler.run, false)
        end
      end
    end
  end
end

--- Names what these mods have made. The rest is named only if a save needs it.
---@param mods table<string, any> by name
---@return Node[] named, table<Node, true> held
function names.walk(mods)
  for mod in pairs(mods) do
    begun[mod] = true
  end
  start_at_files(mods)
  walk()
  start_at_definitions(mods)
  walk()
  return queue, held
end

local function walk_the_rest()
  local rest = {}
  for index = 1, #noted, 3 do
    local mod = registry.mod_of(noted[index])
    rest[mod] = not begun[mod] or nil
  end
  names.walk(rest)
  begun.engine = true
end

---@param node Node
---@return string? mod, string? path within it
function names.of(node)
  if not (steps[node] or begun.engine) then native.call_on_own_budget(walk_the_rest) end
  if not steps[node] then return nil end
  local path = ""
  while node do
    path, node = steps[node] .. path, parents[node]
  end
  return string.match(path, "^([^/]*)/(.*)")
end

---@type table<Node, table<string, any>>
local children = {}

--- What a saved path leads to now.
---@param mod string
---@param path string
---@return Node?
function names.follow(mod, path)
  local first, rest = string.match(with_current_sites(mod .. "/" .. path), "^(.* [^.%[<]*)(.*)$")
  if not (starts[first] or begun.engine) then native.call_on_own_budget(walk_the_rest) end
  local node = starts[first]
  for step in string.gmatch(rest or "", ".[^.%[<]*") do
    if not node then return nil end
    if not children[node] then
      local found = {}
      each_step(node, function(each, child)
        found[each] = is_node(child) and child or nil
      end)
      children[node] = found
    end
    node = children[node][step]
  end
  return node
end

return names
