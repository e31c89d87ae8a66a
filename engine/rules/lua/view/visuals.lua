-- `visual`, and `cue`, by which the rules show one. Nothing here can be read back by the rules.
local api = require "sandbox.api"
local colours = require "view.colours"
local declarations = require "definitions.declarations"
local easel = require "view.board"
local faults = require "view.faults"
local fields = require "definitions.fields"
local me = require("view.me").me
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local screen = require "view.screen"
local sounds = require "view.sounds"
local stream = require "view.stream"
local values = require "sandbox.values"

local field, give = fields.of, phase.give_to_view
local visuals = {}

local MOST_WAITING, MOST_PLAYING = 2000, 600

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

---@type { visual: Definition, cue: table, age: number, number: integer }[]
local waiting, playing = {}, {}
local count = 0

---@param visual Definition
---@param x number?
---@param y number?
---@param data any
local function enqueue(visual, x, y, data)
  if native.quiet() then return end
  local cue = { x = x, y = y, data = values.is_plain(data) and table.clone(data) or data or {}, progress = 0 }
  count = count + 1
  waiting[#waiting + 1] = { visual = visual, cue = cue, age = 0, number = count }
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
  if screen.watching and #waiting < MOST_WAITING then
    native.call_on_own_budget(enqueue, visual, x, y, data)
  end
end

--- Ages the cues that are playing, and starts the new ones.
---@param seconds number
function visuals.advance(seconds)
  local still = {}
  for _, item in ipairs(playing) do
    item.age = item.age + seconds
    if item.age < item.visual.spec.seconds then still[#still + 1] = item end
  end
  local new = waiting
  waiting, playing = {}, still
  if new[1] then screen.revision = screen.revision + 1 end
  for _, item in ipairs(new) do
    local spec, cue = item.visual.spec, give(item.cue)
    local hidden = screen.fog
      and cue.x
      and not api.grid.visible(screen.fog, math.round(cue.x), math.round(cue.y))
    if spec.in_fog or not hidden then
      sounds.play(me, item.visual.sound, cue.x, cue.y)
      if spec.start then faults.call(item.visual, spec.start, me, cue) end
      if (spec.draw or spec.particles) and spec.seconds > 0 and #still < MOST_PLAYING then
        still[#still + 1] = item
      end
    end
  end
end

---@param items table[] of one visual
local function draw_all(items)
  local spec = items[1].visual.spec
  for _, item in ipairs(items) do
    item.cue.progress = item.age / spec.seconds
    if spec.particles and item.cue.x then easel.particles(item.cue, item.number, item.age, spec.particles) end
    if spec.draw then spec.draw(me, easel.board, item.cue) end
  end
end

---@type table<Definition, { revision: integer, records: string, texts: string[] }> what the lazy last drew
local kept = {}

--- Draws with mod code, and takes back what it drew if it fails.
---@param definition Definition
---@param draw function
function visuals.paint(definition, draw, ...)
  local mark, texts, last = stream.mark(), #easel.texts, kept[definition]
  if last and last.revision == screen.revision then
    stream.append(last.records)
    table.move(last.texts, 1, #last.texts, texts + 1, easel.texts)
    return
  end
  easel.layer(definition.spec.z)
  if not faults.call(definition, draw, ...) then
    stream.rewind(mark)
    easel.texts = table.move(easel.texts, 1, texts, 1, {})
  elseif definition.spec.lazy then
    local own = table.move(easel.texts, texts + 1, #easel.texts, 1, {})
    kept[definition] = { revision = screen.revision, records = stream.since(mark), texts = own }
  end
end

function visuals.draw()
  local by_visual = {}
  for _, item in ipairs(playing) do
    by_visual[item.visual] = by_visual[item.visual] or {}
    table.insert(by_visual[item.visual], item)
  end
  for _, visual in ipairs(registry.all "visual") do
    if by_visual[visual] then visuals.paint(visual, draw_all, by_visual[visual]) end
  end
end

--- The cues that are waiting or playing, as plain data.
---@return table[]
function visuals.export()
  local all = {}
  for _, items in ipairs { waiting, playing } do
    for _, item in ipairs(items) do
      local copy = table.clone(item)
      copy.visual, copy.playing = item.visual.handle, items == playing
      all[#all + 1] = copy
    end
  end
  return all
end

---@param all table[] what `export` gave
function visuals.import(all)
  waiting, playing = {}, {}
  for _, item in ipairs(all) do
    item.visual = registry.find("visual", item.visual)
    table.insert(item.playing and playing or waiting, item)
  end
end

function visuals.clear()
  waiting, playing = {}, {}
end

return visuals
