-- What `lighting` says of each frame.
local colours = require "view.colours"
local faults = require "scene.faults"
local lighting = require "view.lighting"
local me = require("scene.me").me
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local values = require "sandbox.values"

local spec = lighting.spec
local ambience = {}

---@return integer
local function ask_ambient()
  local from, to, fraction = spec.ambient(me)
  for _, colour in ipairs { from or false, to } do
    if not colours.find(colour) then
      problems.fail_at(lighting.source.where, { "ambient" }, colours.unknown(colour))
    end
  end
  if not to then return colours.pack(from) end
  if type(fraction) ~= "number" or fraction ~= fraction then
    local message = "the ambient light needs a fraction after two colours, not " .. values.show(fraction, 1)
    problems.fail_at(lighting.source.where, { "ambient" }, message)
  end
  local mixed, others = 0, colours.channels(colours.pack(to))
  for index, channel in ipairs(colours.channels(colours.pack(from))) do
    mixed = mixed * 256 + math.round(255 * math.lerp(channel, others[index], math.clamp(fraction, 0, 1)))
  end
  return mixed
end

---@return integer ambient, number z, number brightest, integer? vision
function ambience.now()
  local ambient = colours.find(spec.ambient)
    or select(2, faults.call(lighting.source --[[@as Definition]], ask_ambient))
    or colours.WHITE
  return ambient,
    spec.z,
    spec.brightest,
    spec.shadows and registry.resolve("vision", spec.shadows).index or nil
end

return ambience
