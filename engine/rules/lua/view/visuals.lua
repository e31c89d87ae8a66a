-- `visual`, and `cue`, by which the rules show one. Nothing here can be read back by the rules.
local api = require "sandbox.api"
local blends = require "view.blends"
local colours = require "view.colours"
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local screen = require "view.screen"
local sounds = require "view.sounds"
local values = require "sandbox.values"

local field = fields.of
local visuals = {}

local MOST_WAITING = 2000

declarations.named("visual", {
  seconds = field.number { 0.5, min = 0 },
  z = field.number { 40, doc = "Under the fog by default." },
  in_fog = field.boolean { false, doc = "Whether it shows on cells that the fog hides." },
  particles = field.record {
    fields = {
      count = field.integer { 8, min = 1, max = 500 },
      colour = field.colour "white",
      speed = field.number { 2, doc = "Cells a second." },
      size = field.number { 1, min = 0, doc = "Pixels of art." },
      gravity = field.number { 0, doc = "Cells a second squared, down the screen." },
      blend = field.choice { "alpha", of = blends.NAMES },
      offset = field.list { of = field.number(), doc = "Pixels of art, right and down." },
    },
  },
  sound = declarations.naming("sound", field.any { doc = "A sound, played where the cue is." }),
  start = field.callback { doc = "Runs once." },
  draw = field.callback { doc = "Runs each frame." },
  lazy = field.boolean { false, doc = "As in an overlay." },
})

registry.on_loaded(function()
  for _, visual in ipairs(registry.all "visual") do
    local particles = visual.spec.particles
    colours.check(visual.where, { "particles", "colour" }, particles and particles.colour)
    visual.sound = sounds.named_by(visual, "sound")
  end
end)

---@alias Cued { visual: Definition, cue: table, age: number, number: integer }

---@type Cued[] until the next frame starts them
visuals.waiting = {}
local count = 0

---@param visual Definition
---@param x number?
---@param y number?
---@param data any
local function enqueue(visual, x, y, data)
  if native.quiet() then return end
  local cue = { x = x, y = y, data = values.is_plain(data) and table.clone(data) or data or {}, progress = 0 }
  count = count + 1
  table.insert(visuals.waiting, { visual = visual, cue = cue, age = 0, number = count })
end

--- It takes the same steps whether or not anyone is watching, so the step limit cannot tell.
---@param name string|Handle
---@param x number?
---@param y number?
---@param data any
function api.cue(name, x, y, data)
  if phase.now ~= "run" and phase.now ~= "view" then phase.refuse "cue" end
  local visual = registry.resolve("visual", name)
  if x ~= nil and (type(x) ~= "number" or type(y) ~= "number") then
    problems.fail(
      "cue needs a place, not " .. values.show(x, 1) .. ", " .. values.show(y, 1),
      "write cue(name, x, y, data)"
    )
  end
  if screen.watching and #visuals.waiting < MOST_WAITING then
    native.call_on_own_budget(enqueue, visual, x, y, data)
  end
end

return visuals
