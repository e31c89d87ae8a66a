-- `sound` and `music`, as the scores that `engine/scene/src/score.rs` reads. The window synthesises and mixes them.
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local native = require "native"
local notes = require "view.music_notation"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"

local field = fields.of
local sounds = {}

local MOST_VOICES = 16

local VOICE = field.record {
  fields = {
    notes = field.text { required = true },
    wave = field.choice { "sine", of = { "sine", "triangle", "square", "saw", "noise", "pluck", "bell" } },
    step = field.number { 1, min = 0.001, max = 64 },
    volume = field.number { 0.5, min = 0, max = 2 },
    attack = field.number { 0.004, min = 0, max = 10 },
    decay = field.number { min = 0.005, max = 60 },
    release = field.number { 0.05, min = 0, max = 10 },
    slide = field.number { 0, min = -1000, max = 1000 },
    vibrato = field.number { 0, min = 0, max = 12 },
    bright = field.number { min = 20, max = 20000 },
    pan = field.number { 0, min = -1, max = 1 },
  },
}

---@param options table<string, Field>
---@return table<string, Field>
local function with_score(options)
  options.file = field.asset { doc = "A WAV or Ogg Vorbis file, in place of voices." }
  options.voices = field.list { of = VOICE, doc = "What the engine synthesises." }
  options.tempo = field.number { 60, min = 1, max = 6000, doc = "Beats a minute." }
  options.volume = field.number { 1, min = 0, max = 2 }
  options.echo = field.number { 0.1, min = 0, max = 1, doc = "How much of a hall is heard." }
  return options
end

declarations.named(
  "sound",
  with_score {
    vary = field.number { 0, min = 0, max = 12, doc = "Semitones by which its pitch may stray." },
    gap = field.number { 0.06, min = 0, doc = "The least seconds between two plays of it." },
    everywhere = field.boolean { false, doc = "Whether it is heard in full wherever it happens." },
  }
)
declarations.named(
  "music",
  with_score {
    when = field.callback { doc = "Returns whether it should play. The last declared that should, does." },
    once = field.boolean { false, doc = "Whether it ends, and does not start over." },
  }
)

---@param definition Definition
local function compose(definition)
  local spec, title = definition.spec, declarations.context(definition).title
  if (spec.file ~= nil) == (spec.voices[1] ~= nil) or #spec.voices > MOST_VOICES then
    local message = title .. " needs either a file, or from 1 to " .. MOST_VOICES .. " voices"
    problems.fail_at(definition.where, {}, message, 'write voices = { { wave = "sine", notes = "a4" } }')
  end
  local voices = {}
  for index, voice in ipairs(spec.voices) do
    local read, result = notes.read(voice.notes, voice.step * 60 / spec.tempo)
    if not read then
      local message = "in voice " .. index .. " of " .. title .. ", " .. result
      problems.fail_at(definition.where, { "voices" }, message, notes.HINT)
    end
    voices[index] = { tone = voice, notes = read, seconds = result }
  end
  definition.score = {
    key = title,
    name = definition.name,
    file = spec.file,
    voices = voices,
    volume = spec.volume,
    echo = spec.echo,
    repeats = spec.once == false,
  }
end

--- What stands for a sound that nobody declared. Its file is missing too, so the window shows its name.
---@param name any
---@return table
local function stand_in(name)
  local text = native.text(name)
  local score = { key = text, name = text, file = text, volume = 1, echo = 0, repeats = false }
  return { name = text, spec = { vary = 0, gap = 1 }, score = score }
end

--- The sound that an option of a declaration names, if it names one.
---@param owner Definition
---@param option string
---@return Definition?
function sounds.named_by(owner, option)
  local name = owner.spec[option]
  local sound = name and registry.find("sound", name, owner.mod)
  if sound or not name then return sound end
  problems.stand_in(owner.where, { option }, registry.unknown("sound", name, owner.mod))
  return stand_in(name)
end

--- The sound that view code names.
---@param name any
---@return Definition
function sounds.named(name)
  local sound = registry.find("sound", name)
  if not sound then problems.stand_in(problems.where(), {}, registry.unknown("sound", name)) end
  return sound or stand_in(name)
end

--- The themes' sounds.
---@type { press: Definition?, refusal: Definition? }
sounds.interface = {}

registry.on_loaded(function()
  for _, kind in ipairs { "sound", "music" } do
    for _, definition in ipairs(registry.all(kind)) do
      problems.attempt(compose, definition)
    end
  end
  for _, theme in ipairs(registry.all "theme") do
    for _, role in ipairs { "press", "refusal" } do
      sounds.interface[role] = sounds.named_by(theme, role .. "_sound") or sounds.interface[role]
    end
  end
end)

return sounds
