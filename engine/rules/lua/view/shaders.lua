-- `shader`, and the values of its uniforms as numbers. Only a window compiles one.
local colours = require "view.colours"
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local native = require "native"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local values = require "sandbox.values"

local field = fields.of
local shaders = {}

--- WebGL promises a fragment shader 16, and the engine takes the rest.
local MOST_UNIFORMS = 12
local TAKEN = { time = true, resolution = true, place = true, pixel = true, effect = true, main = true }
local KINDS = "a uniform is a number, a list of two to four numbers, or a colour"

declarations.named("shader", {
  file = field.asset { required = true, doc = "A `.glsl` file that defines `effect`." },
  uniforms = field.map { of = field.any(), doc = "Its own values, with their defaults." },
})

--- A value's numbers, or nil if it cannot be a uniform.
---@param value any
---@return number[]?
local function numbers_of(value)
  if type(value) == "number" then return { value } end
  local packed = colours.find(value)
  if packed then return colours.channels(packed) end
  if not values.is_plain(value) or #value < 2 or #value > 4 then return nil end
  for index = 1, #value do
    if type(value[index]) ~= "number" then return nil end
  end
  return value
end

--- The numbers of all of a shader's uniforms, in order of name.
---@param shader Definition
---@param given table? values in place of the defaults
---@return number[]
function shaders.numbers(shader, given)
  local defaults, all = shader.spec.uniforms, {}
  for name in pairs(given or defaults) do
    if defaults[name] == nil then
      local message = 'shader "' .. shader.name .. '" has no uniform ' .. values.show(name)
      problems.fail(message, problems.suggest(name, native.sorted_keys(defaults)))
    end
  end
  for _, uniform in ipairs(shader.uniforms) do
    local value = given and given[uniform.name] or defaults[uniform.name]
    local numbers = numbers_of(value)
    if not numbers or #numbers ~= uniform.size then
      local wanted = values.show(defaults[uniform.name])
      problems.fail(
        "the uniform " .. uniform.name .. " must be like " .. wanted .. ", not " .. values.show(value, 1)
      )
    end
    table.move(numbers --[[@as table]], 1, uniform.size, #all + 1, all)
  end
  return all
end

--- What `engine/scene/src/shader.rs` reads, in the order of their `number`.
---@return table[]
function shaders.describe()
  local all = {}
  for number, shader in ipairs(registry.all "shader") do
    local defaults = shaders.numbers(shader)
    all[number] =
      { name = shader.name, file = shader.spec.file, uniforms = shader.uniforms, defaults = defaults }
  end
  return all
end

registry.on_loaded(function()
  for number, shader in ipairs(registry.all "shader") do
    shader.number, shader.uniforms = number, {}
    if not shader.spec.file:lower():find "%.glsl$" then
      problems.fail_at(shader.where, { "file" }, "a shader's file must end in .glsl")
    end
    for _, name in ipairs(native.sorted_keys(shader.spec.uniforms)) do
      local numbers, path = numbers_of(shader.spec.uniforms[name]), { "uniforms", name }
      local is_name = type(name) == "string" and name:find "^%a[%w_]*$"
      if not is_name or TAKEN[name] or name:find "^gl_" or name:find "^mk_" then
        problems.fail_at(
          shader.where,
          path,
          values.show(name) .. " cannot name a uniform",
          "choose another word"
        )
      elseif not numbers then
        problems.fail_at(shader.where, path, "the uniform " .. name .. " has no value that fits", KINDS)
      elseif #shader.uniforms == MOST_UNIFORMS then
        problems.fail_at(shader.where, path, "a shader may have " .. MOST_UNIFORMS .. " uniforms at most")
      end
      table.insert(shader.uniforms, { name = name, size = #numbers })
    end
  end
end)

return shaders
