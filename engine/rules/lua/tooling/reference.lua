-- The language server's definitions and the reference manual, both made from what is declared.
local SIGNATURES = require "tooling.signatures"
local api = require "sandbox.api"
local declarations = require "definitions.declarations"
local entities = require "world.entities"
local graph_handles = require "save.graph_handles"
local modules = require "tooling.modules"
local native = require "native"
local patches = require "definitions.patches"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local progress = require "save.progress"
local registry = require "definitions.registry"
local state = require "world.state"
local values = require "sandbox.values"

-- They declare fields, as only loading may.
local testing = phase.during("load", false, require, "tooling.testing")
phase.during("load", false, require, "scene.testing")
phase.during("load", false, require, "scene.widget_testing")

---@class Signature
---@field section string
---@field name string such as "world.spawn" or "Entity:position"
---@field parameters string? nil if it is no function
---@field results string
---@field doc string

local reference = {}

local sorted_keys = native.sorted_keys
local STANDARD = { bit32 = true, math = true, string = true, table = true, utf8 = true }
local NOTICE = "Made by `moonkeep types` from the declarations. Edit those, not this file."

local HEAD = [[
---@alias Name string|Handle
---@alias Listener fun(data: any, entity: Entity): any
---@class Query
---@class Widget
---@class Prototype: Handle
---@class Map: Handle
---@class Script: Handle
---@class Me
---@field [string] any

---@type table<string, fun(...: integer): integer>
bit32 = {}
---@type table<string, function>
utf8 = {}
---@type fun(original: table): any
table.clone = nil
---@type fun(target: table)
table.clear = nil
---@type fun(count: integer, value?: any): any[]
table.create = nil
---@type fun(list: any[], value: any, first?: integer): integer?
table.find = nil
---@type fun(target: table): any
table.freeze = nil
---@type fun(target: table): boolean
table.isfrozen = nil
---@type fun(from: table, first: integer, last: integer, at: integer, to?: table): any
table.move = nil
---@type fun(...): table
table.pack = nil
table.unpack = unpack
---@type fun(subject: string, separator?: string): string[]
string.split = nil
---@type fun(value: number, least: number, most: number): number
math.clamp = nil
---@type fun(value: number): integer
math.round = nil
---@type fun(value: number): integer
math.sign = nil
---@type fun(from: number, to: number, part: number): number
math.lerp = nil
---@type fun(value: number, low: number, high: number, new_low: number, new_high: number): number
math.map = nil
---@type fun(x: number, y?: number, z?: number): number
math.noise = nil
---@type fun(value: number): boolean
math.isnan = nil
---@type fun(value: number): boolean
math.isinf = nil
---@type fun(value: number): boolean
math.isfinite = nil
math.e, math.phi, math.sqrt2, math.tau = 2.718281828459045, 1.618033988749895, 2 ^ 0.5, 2 * math.pi
math.nan = 0 / 0
]]

---@return Signature[]
local function signatures()
  local all, section = {}, ""
  for line in SIGNATURES:gmatch "[^\n]+" do
    section = line:match "^# (.*)" or section
    local head, doc = line:match "^(.-) | (.*)$"
    if head then
      local name, parameters, results = head:match "^([%w_.:]+)(%b()):? ?(.*)$"
      if not name then
        name, results = head:match "^([%w_.]+): (.*)$"
      end
      parameters = parameters and parameters:sub(2, -2)
      all[#all + 1] =
        { section = section, name = name, parameters = parameters, results = results, doc = doc }
    end
  end
  return all
end

--- The kinds of `kind "name" { … }`, and of `kind { … }`.
---@return string[]
local function kinds()
  local all = { "prototype", table.unpack(sorted_keys(declarations.options)) }
  table.sort(all)
  return all
end

--- Raises an error unless the signatures name just what the API holds.
local function check_complete()
  local real = { ["patch.KIND"] = true, ["patch.module"] = true }
  for name, value in pairs(api) do
    local is_library = values.is_plain(value) and not STANDARD[name]
    for member in pairs(is_library and value or {}) do
      real[name .. "." .. member] = true
    end
    real[name] = not is_library and (_G[name] == nil or name == "require") and not table.find(kinds(), name)
      or nil
  end
  real.__relay = nil
  for class, methods in pairs { Entity = entities.methods, Test = testing.methods } do
    for name, method in pairs(methods) do
      real[class .. ":" .. name] = type(method) == "function" or nil
    end
  end
  for _, signature in ipairs(signatures()) do
    local checked = signature.name:find "^%l"
      or signature.name:find "^Entity:"
      or signature.name:find "^Test:"
    if checked and not real[signature.name] then
      problems.fail(signature.name .. " has a signature, but does not exist")
    end
    real[signature.name] = nil
  end
  if next(real) then problems.fail("these have no signature: " .. table.concat(sorted_keys(real), ", ")) end
end

local TYPES = { text = "string", asset = "string", colour = "string", callback = "function", choice = "any" }
TYPES.entity, TYPES.prototype, TYPES.reference = "Entity", "Prototype", "Handle"
TYPES.name, TYPES.region, TYPES.thing, TYPES.place = "string", "string", "any", "any"

--- The language server's type for a field as it is read.
---@param field Field?
---@return string
local function type_of(field)
  if not field then return "any" end
  if field.type == "list" then return type_of(field.of) .. "[]" end
  if field.type == "map" then return "table<any, " .. type_of(field.of) .. ">" end
  if field.type == "record" then return "table" end
  return field.kind == "map" and "Map" or TYPES[field.type] or field.type
end

---@param text any
---@return string
local function one_line(text)
  return (native.text(text or ""):gsub("%s+", " "))
end

---@param kind string
---@param mod string
---@return Definition[]
local function declared_by(kind, mod)
  local found = {}
  for _, definition in ipairs(registry.declared(kind)) do
    found[#found + 1] = definition.mod == mod and definition or nil
  end
  return found
end

---@param out string[]
---@param mod string
local function add_trait_types(out, mod)
  local members = {}
  for _, trait in ipairs(declared_by("trait", mod)) do
    local class = "trait." .. trait.short
    out[#out + 1] = "\n--- " .. one_line(trait.spec.doc) .. "\n---@class " .. class
    for _, name in ipairs(trait.all.names) do
      local field, role = trait.all.fields[name], trait.state.fields[name] and "(state) " or "(config) "
      out[#out + 1] = "---@field " .. name .. " " .. type_of(field) .. " # " .. role .. one_line(field.doc)
    end
    members[#members + 1] = "---@field " .. trait.short .. " " .. class .. " # " .. one_line(trait.spec.doc)
  end
  for _, class in ipairs(members[1] and { "Entity", "Prototype" } or {}) do
    out[#out + 1] = "\n---@class " .. class .. "\n" .. table.concat(members, "\n")
  end
end

local CALLBACKS = {
  trait = { tick = "fun(self: Entity)" },
  command = { check = "fun(player: Entity, args: any): any, any", apply = "fun(player: Entity, args: any)" },
  handler = { run = "Listener" },
  bot = { think = "fun(self: any, player: Entity)" },
  panel = { view = "fun(me: Me): any" },
  overlay = { draw = "fun(me: Me, board: Board)" },
}
local HANDLES = { prototype = "Prototype", map = "Map", script = "Script" }

---@param out string[]
local function add_declaration_types(out)
  for _, kind in ipairs(kinds()) do
    local options = declarations.options[kind]
    out[#out + 1] = "\n---@class options." .. kind
    for _, name in ipairs(options and options.names or {}) do
      local field = options.fields[name]
      local plain = field.type == "number"
        or field.type == "integer"
        or field.type == "boolean"
        or field.type == "text"
      local written = CALLBACKS[kind] and CALLBACKS[kind][name] or plain and type_of(field) or "any"
      out[#out + 1] = "---@field "
        .. name
        .. (field.required and " " or "? ")
        .. written
        .. " # "
        .. one_line(field.doc)
    end
    local declare = "fun(options: "
      .. (options and "options." .. kind or "table")
      .. "): "
      .. (HANDLES[kind] or "Handle")
    out[#out + 1] = "\n---@type " .. (declarations.unnamed[kind] and "" or "fun(name: string): ") .. declare
    out[#out + 1] = kind .. " = nil"
  end
end

---@param out string[]
local function add_patch_types(out)
  out[#out + 1] =
    "\n--- Changes another prototype, or as `patch.KIND` a declaration of any kind.\n---@class Patcher"
  for _, kind in ipairs(patches.kinds()) do
    local target = declarations.unnamed[kind] and "Name|table" or "Name"
    out[#out + 1] = "---@field " .. kind .. " fun(target: " .. target .. "): fun(changes: table)"
  end
  out[#out + 1] = "---@overload fun(prototype: Name): fun(changes: table)\npatch = {}"
end

---@param out string[]
local function add_engine_types(out)
  out[#out + 1] = HEAD
  local owners = {}
  for _, signature in ipairs(signatures()) do
    local owner, how, member = signature.name:match "^(%w+)([.:])(.*)$"
    local parameters, results = signature.parameters, signature.results
    if how == ":" then parameters = "self: " .. owner .. (parameters ~= "" and ", " or "") .. parameters end
    local written = parameters and "fun(" .. parameters .. ")" .. (results ~= "" and ": " or "") .. results
      or results
    if owner and owner ~= "patch" and not owners[owner] then
      owners[owner] = true
      if owner:find "^%l" then out[#out + 1] = owner .. " = {}\n" end
    end
    if owner and owner:find "^%u" then
      out[#out + 1] = "---@class "
        .. owner
        .. "\n---@field "
        .. member
        .. " "
        .. written
        .. " # "
        .. signature.doc
        .. "\n"
    elseif signature.name ~= "require" and (owner or signature.name) ~= "patch" then
      out[#out + 1] = "--- "
        .. signature.doc
        .. "\n---@type "
        .. written
        .. "\n"
        .. signature.name
        .. " = nil\n"
    end
  end
  add_declaration_types(out)
  add_patch_types(out)
end

--- The language server's definitions of a mod's traits and modules or, for "engine", of the whole API.
---@param mod string
---@return string
function reference.types(mod)
  local out = { "---@meta\n-- " .. NOTICE }
  if mod == "engine" then
    check_complete()
    add_engine_types(out)
  end
  add_trait_types(out, mod)
  for _, module in ipairs(modules.of(mod)) do
    out[#out + 1] = modules.class(module)
  end
  return (table.concat(out, "\n"):gsub(" # \n", "\n"):gsub(" +\n", "\n")) .. "\n"
end

--- Selene's description of the globals.
---@return string
function reference.globals()
  local out = { "# " .. NOTICE, "base: lua51", "globals:" }
  for _, name in ipairs(sorted_keys(api)) do
    local is_ours = _G[name] == nil and name ~= "__relay" or STANDARD[name]
    out[#out + 1] = is_ours and "  " .. (name == "on" and '"on"' or name) .. ":\n    any: true" or nil
  end
  return table.concat(out, "\n") .. "\n"
end

---@param ... any
---@return string
local function row(...)
  local cells = table.pack(...)
  for index = 1, cells.n do
    cells[index] = one_line(cells[index]):gsub("[|<]", "\\%0")
  end
  return "| " .. table.concat(cells, " | ") .. " |"
end

---@param field Field
---@return string
local function describe_type(field)
  local text = field.type
  if field.type == "choice" then return values.show(field.of) end
  if field.kind or field.with then
    text = field.kind or text .. " with " .. registry.resolve("trait", field.with).short
  end
  if field.of then text = text .. " of " .. describe_type(field.of) end
  if field.names then text = text .. " of " .. table.concat(field.names, ", ") end
  return text .. (field.min and ", from " .. field.min or "") .. (field.max and ", up to " .. field.max or "")
end

---@param out string[]
---@param heading string
---@param members table<string, Field>?
local function add_fields(out, heading, members)
  local rows = {}
  for _, name in ipairs(sorted_keys(members or {})) do
    local field = (members or {})[name]
    local default = field.required and "required"
      or field.default ~= nil and "`" .. values.show(field.default, 2) .. "`"
    rows[#rows + 1] = name ~= "cancelled"
        and row("`" .. name .. "`", describe_type(field), default, field.doc)
      or nil
  end
  if rows[1] then
    out[#out + 1] = row(heading, "Type", "Default", "") .. "\n|---|---|---|---|\n" .. table.concat(rows, "\n")
  end
end

---@param out string[]
local function add_engine_manual(out)
  local section
  for _, signature in ipairs(signatures()) do
    if signature.section ~= section then
      section = signature.section
      out[#out + 1] = "## " .. section .. "\n\n| Name | Gives | |\n|---|---|---|"
    end
    local call = signature.name .. (signature.parameters and "(" .. signature.parameters .. ")" or "")
    local gives = signature.results ~= "" and "`" .. signature.results .. "`"
    out[#out] = out[#out] .. "\n" .. row("`" .. call .. "`", gives, signature.doc)
  end
  out[#out + 1] = "## Declarations"
  for _, kind in ipairs(sorted_keys(declarations.options)) do
    out[#out + 1] = "### " .. kind
    add_fields(out, "Option", declarations.options[kind].fields)
  end
end

---@param out string[]
---@param mod string
local function add_modules(out, mod)
  for index, module in ipairs(modules.of(mod)) do
    out[#out + 1] = index == 1 and "## Modules\n\n`require` gives these, and `patch.module` changes them."
      or nil
    out[#out + 1] = "### " .. module.name
    out[#out + 1] = module.summary ~= "" and module.summary or nil
    out[#out + 1] = module.functions[1].name and "| Function | Gives | |\n|---|---|---|"
      or "| It is a function | Gives | |\n|---|---|---|"
    for _, described in ipairs(module.functions) do
      local call, results, doc = modules.row(module, described)
      out[#out] = out[#out] .. "\n" .. row("`" .. call .. "`", results ~= "" and "`" .. results .. "`", doc)
    end
  end
end

local PARTS = {
  { "game", "Game", setup = "Setup" },
  { "trait", "Traits", config = "Config", state = "State" },
  { "event", "Events", data = "Field" },
  { "command", "Commands", args = "Argument" },
  { "award", "Awards", args = "Argument" },
  { "trigger_event", "Triggers' events", fields = "Field" },
  { "condition", "Conditions", fields = "Field" },
  { "action", "Actions", fields = "Field" },
}

--- The names of the declarations that have no section of their own.
---@param out string[]
---@param mod string
local function add_other_names(out, mod)
  local rows, has_section = {}, {}
  for _, part in ipairs(PARTS) do
    has_section[part[1]] = true
  end
  for _, kind in ipairs(sorted_keys(declarations.options)) do
    local names = {}
    for index, definition in
      ipairs(not (has_section[kind] or declarations.unnamed[kind]) and declared_by(kind, mod) or {})
    do
      names[index] = "`" .. definition.short .. "`"
    end
    rows[#rows + 1] = names[1] and row(kind, table.concat(names, ", ")) or nil
  end
  if rows[1] then
    out[#out + 1] = "## More to patch\n\n| Kind | Names |\n|---|---|\n" .. table.concat(rows, "\n")
  end
end

--- For completion: the signatures, the standard library's names, and each kind of declaration with its options.
---@return GraphHandle
function reference.api()
  ---@type table[], table
  local all, declared = signatures(), {}
  for index, signature in ipairs(all) do
    -- In the reference, that is the row above.
    local above = signature.doc:find "^The same" and all[index - 1]
    if above then signature.doc = signature.doc .. "\n" .. above.name .. ": " .. above.doc end
  end
  for _, name in ipairs(sorted_keys(api)) do
    all[#all + 1] = _G[name] ~= nil and not STANDARD[name] and { name = name } or nil
    for _, member in ipairs(STANDARD[name] and sorted_keys(api[name]) or {}) do
      all[#all + 1] = { name = name .. "." .. member }
    end
  end
  for _, kind in ipairs(kinds()) do
    local options = {}
    for name, field in pairs(declarations.options[kind] and declarations.options[kind].fields or {}) do
      local names = field.kind
        or field.of and field.of.kind
        or field.type == "prototype" and field.type
        or nil
      options[name] = { type = describe_type(field), doc = field.doc, names = names }
      options[name].choices = field.type == "choice" and field.of or nil
    end
    declared[kind] = { options = options, unnamed = declarations.unnamed[kind] }
  end
  return graph_handles.plain { signatures = all, declarations = declared }
end

--- The reference of a mod or of the engine, in Markdown.
---@param mod string
---@return string
function reference.manual(mod)
  local out = { "# Reference: " .. mod, NOTICE }
  if mod == "engine" then add_engine_manual(out) end
  for _, part in ipairs(PARTS) do
    local definitions = (mod ~= "engine" or part[1] ~= "game") and declared_by(part[1], mod) or {}
    out[#out + 1] = definitions[1] and "## " .. part[2] or nil
    for _, definition in ipairs(definitions) do
      local phases = definition.spec.phases
      out[#out + 1] = part[1] ~= "game" and "### " .. definition.short or nil
      out[#out + 1] = definition.spec.sentence and "*" .. definition.spec.sentence .. "*"
      out[#out + 1] = definition.spec.doc
      out[#out + 1] = phases and phases[1] and "Phases: " .. table.concat(phases, ", ") .. "." or nil
      for _, name in ipairs { "setup", "config", "state", "data", "args", "fields" } do
        if part[name] and definition[name] then add_fields(out, part[name], definition[name].fields) end
      end
    end
  end
  out[#out + 1] = state.mods[mod] and "## State" or nil
  add_fields(out, "Key", state.mods[mod] and state.mods[mod].fields)
  out[#out + 1] = progress.declared[mod] and "## Progress" or nil
  add_fields(out, "Key", progress.declared[mod] and progress.declared[mod].fields)
  local rows = {}
  for _, prototype in ipairs(mod ~= "engine" and declared_by("prototype", mod) or {}) do
    local traits = table.concat(sorted_keys(prototype.values), ", ")
    rows[#rows + 1] = row("`" .. prototype.short .. "`", prototype.parent and prototype.parent.short, traits)
  end
  if rows[1] then
    out[#out + 1] = "## Prototypes\n\n| Name | Extends | Traits |\n|---|---|---|\n"
      .. table.concat(rows, "\n")
  end
  add_other_names(out, mod)
  add_modules(out, mod)
  return table.concat(out, "\n\n") .. "\n"
end

return reference
