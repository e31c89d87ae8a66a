-- Playing the cues that the rules have given, and drawing with mod code.
local api = require "sandbox.api"
local audio = require "scene.audio"
local canvas = require "scene.canvas"
local faults = require "scene.faults"
local me = require("scene.me").me
local phase = require "sandbox.phase"
local registry = require "definitions.registry"
local screen = require "view.screen"
local stream = require "scene.transfer_buffer"
local visuals = require "view.visuals"

local give = phase.give_to_view
local cues = {}

local MOST_PLAYING = 600

---@type Cued[]
local playing = {}

--- Ages the cues that are playing, and starts the new ones.
---@param seconds number
function cues.advance(seconds)
  local still = {}
  for _, item in ipairs(playing) do
    item.age = item.age + seconds
    if item.age < item.visual.spec.seconds then still[#still + 1] = item end
  end
  local new = visuals.waiting
  visuals.waiting, playing = {}, still
  if new[1] then screen.revision = screen.revision + 1 end
  for _, item in ipairs(new) do
    local spec, cue = item.visual.spec, give(item.cue)
    local hidden = screen.fog
      and cue.x
      and not api.grid.visible(screen.fog, math.round(cue.x), math.round(cue.y))
    if spec.in_fog or not hidden then
      audio.play(me, item.visual.sound, cue.x, cue.y)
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
    if spec.particles and item.cue.x then
      canvas.particles(item.cue, item.number, item.age, spec.particles)
    end
    if spec.draw then spec.draw(me, canvas.board, item.cue) end
  end
end

---@type table<Definition, { revision: integer, records: string, texts: string[] }> what the lazy last drew
local kept = {}

--- Draws with mod code, and takes back what it drew if it fails.
---@param definition Definition
---@param draw function
function cues.paint(definition, draw, ...)
  local mark, texts, last = stream.mark(), #canvas.texts, kept[definition]
  if last and last.revision == screen.revision then
    stream.append(last.records)
    table.move(last.texts, 1, #last.texts, texts + 1, canvas.texts)
    return
  end
  canvas.layer(definition.spec.z)
  if not faults.call(definition, draw, ...) then
    stream.rewind(mark)
    canvas.texts = table.move(canvas.texts, 1, texts, 1, {})
  elseif definition.spec.lazy then
    local own = table.move(canvas.texts, texts + 1, #canvas.texts, 1, {})
    kept[definition] = { revision = screen.revision, records = stream.since(mark), texts = own }
  end
end

function cues.draw()
  local by_visual = {}
  for _, item in ipairs(playing) do
    by_visual[item.visual] = by_visual[item.visual] or {}
    table.insert(by_visual[item.visual], item)
  end
  for _, visual in ipairs(registry.all "visual") do
    if by_visual[visual] then cues.paint(visual, draw_all, by_visual[visual]) end
  end
end

--- The cues that are waiting or playing, as plain data.
---@return table[]
function cues.export()
  local all = {}
  for _, items in ipairs { visuals.waiting, playing } do
    for _, item in ipairs(items) do
      local copy = table.clone(item)
      copy.visual, copy.playing = item.visual.handle, items == playing
      all[#all + 1] = copy
    end
  end
  return all
end

---@param all table[] what `export` gave
function cues.import(all)
  visuals.waiting, playing = {}, {}
  for _, item in ipairs(all) do
    item.visual = registry.find("visual", item.visual)
    table.insert(item.playing and playing or visuals.waiting, item)
  end
end

function cues.clear()
  visuals.waiting, playing = {}, {}
end

return cues
