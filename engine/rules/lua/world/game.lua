-- The match: its start, its tick and its end.
local api = require "sandbox.api"
local commands = require "world.commands"
local declarations = require "definitions.declarations"
local entities = require "world.entities"
local events = require "world.events"
local fields = require "definitions.fields"
local library_data = require "libraries.mutable_state"
local modifiers = require "world.modifiers"
local native = require "native"
local phase = require "sandbox.phase"
local players = require "world.players"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local schedule = require "world.schedule"
local scripts = require "scripts.init"
local shapes = require "world.trait_sets"
local state = require "world.state"
local values = require "sandbox.values"

local field, world = fields.of, api.world
local game = {}

local STARTED =
  events.builtin("started", "A new match has begun: it is tick 0, and the game's `start` has run.")

declarations.single("game", {
  extends = field.text {
    doc = "A mod, whose game gives the options that this one leaves out. They merge as in a patch.",
  },
  title = field.text(),
  tick_rate = field.integer { 20, min = 1, max = 1000 },
  cells = field.choice {
    "squares",
    of = { "squares", "hex_rows", "hex_columns" },
    doc = "With hexes, each odd row lies half a cell to the right, or each odd column half a cell down.",
  },
  setup = field.map(),
  bot = field.reference { kind = "bot" },
  start = field.callback(),
}, function(definition)
  definition.setup = fields.record(definition.spec.setup, false, "the game's setup")
end)

-- A mod that belongs to no game is tested in an empty one.
local EMPTY = api.game {}

--- The game that is played.
---@type Definition
game.definition = nil

--- Chooses the game: this mod's, or else the one that was loaded last.
---@param mod string
function game.choose(mod)
  local all = registry.all "game"
  game.definition = registry.find("game", mod .. ":game") or all[#all]
  declarations.chosen.game = game.definition
end

---@return boolean
function game.is_playable()
  return game.definition.handle ~= EMPTY
end

---@param mod string
---@return string? nil if the game is another mod's
function game.title_in(mod)
  return game.definition.mod == mod and (game.definition.spec.title or mod) or nil
end

--- The mod that declares the game, if there is one.
---@return string?
function game.declared_by()
  return game.is_playable() and game.definition.mod or nil
end

--- What a name from outside means: a bare one is the game's, or else that of a game which it extends.
---@param kind string
---@param name any
---@return Definition?
function game.find(kind, name)
  local layer, found = game.definition, nil
  while layer and not found do
    layer, found = layer.parent, registry.find(kind, name, layer.mod)
  end
  return found
end

local TRUTHS = { ["true"] = true, yes = true, on = true, ["1"] = true }
local FALSEHOODS = { ["false"] = true, no = true, off = true, ["0"] = true }

--- The definition with this short name, if only one mod has one.
---@param kind string
---@param short string
---@return Definition?
local function only_one_called(kind, short)
  local found = {}
  for _, definition in ipairs(registry.all(kind)) do
    if definition.short == short then found[#found + 1] = definition end
  end
  return #found == 1 and found[1] or nil
end

--- Reads text from the command line or a form as a value of this field. What does not fit is left as it is.
---@param member Field
---@param text string
---@return any
local function read_as(member, text)
  local word, kind = text:match "^%s*(.-)%s*$", member.type == "prototype" and "prototype"
  if member.type == "reference" then kind = member.kind end
  if member.type == "number" or member.type == "integer" then return tonumber(word) or text end
  if member.type == "boolean" and (TRUTHS[word:lower()] or FALSEHOODS[word:lower()]) then
    return TRUTHS[word:lower()] == true
  end
  if member.type == "choice" and not table.find(member.of, text) then
    for _, option in ipairs(member.of) do
      if native.text(option):lower() == word:lower() then return option end
    end
  end
  if kind then
    local named = game.find(kind, word) or only_one_called(kind, word)
    return named and named.handle or word:find ":" and word or game.definition.mod .. ":" .. word
  end
  if member.type == "any" and not values.is_plain(member.default) then return tonumber(word) or text end
  if member.type ~= "list" and member.type ~= "any" then return text end
  local items = {}
  for item in word:gmatch '[^%[%]{},"%s][^%[%]{},"]*' do
    items[#items + 1] = read_as(member.of or { type = "any" }, item)
  end
  return items
end

--- The setup that these values give, with defaults for the rest.
---@param given table?
---@return table
function game.checked_setup(given)
  local record, setup = game.definition.setup, table.clone(given or {})
  for key, value in pairs(setup) do
    if type(value) == "string" and record.fields[key] then setup[key] = read_as(record.fields[key], value) end
  end
  return values.copy(fields.conform(record, setup, fields.context "the setup"))
end

--- Empties the Lua side of the world, for a start or a restore.
function game.clear()
  entities.clear()
  scripts.clear()
  events.unwind()
  commands.take_outbox()
  shapes.teach_all()
end

---@param seed integer
---@param setup table?
function game.start(seed, setup)
  setup = game.checked_setup(setup)
  native.reset(seed)
  game.clear()
  library_data.reset()
  state.reset(seed, setup)
  local start = game.definition.spec.start
  if start then start(values.copy(setup)) end
  if not state.root.players[1] then world.add_player() end
  if STARTED.handlers[1] or STARTED.awaited then events.dispatch(STARTED, {}) end
  scripts.start_match()
  native.look()
end

--- The bot that takes seats, if there is one.
---@return Handle?
function game.bot()
  local layer, bot = game.definition, game.definition.spec.bot
  while layer do
    for _, candidate in ipairs(registry.all "bot") do
      bot = bot or candidate.mod == layer.mod and candidate.handle
    end
    layer = layer.parent
  end
  return bot or nil
end

function game.seat_bots()
  local bot = game.bot()
  if bot then
    players.seat_bots(bot)
  else
    problems.warn(nil, "the game has no bot to take the seats", 'declare one with bot "name" { think = … }')
  end
end

--- Runs one tick, and returns whether the game goes on.
---@return boolean
function game.tick()
  local root = state.root
  if root.outcome ~= nil then return false end
  native.begin_tick()
  events.unwind()
  local tick = root.tick + 1
  root.tick = tick
  players.perform_queue()
  modifiers.expire()
  events.fire_timers()
  if root.scripts then scripts.tick(tick) end
  schedule.run(tick)
  players.think(tick)
  return root.outcome == nil
end

for _, name in ipairs { "tick", "seed", "setup", "outcome" } do
  world[name] = function()
    if not phase.readable then phase.refuse("world." .. name) end
    return state.root[name]
  end
end

---@param seconds number
---@return integer
function world.ticks(seconds)
  if phase.now == "load" then phase.refuse "world.ticks" end
  return math.round(seconds * game.definition.spec.tick_rate)
end

---@param outcome string|table
function world.finish(outcome)
  phase.must_write "world.finish"
  if type(outcome) ~= "string" and not values.is_plain(outcome) then
    problems.fail("world.finish needs a string or a plain table, not " .. values.show(outcome))
  end
  if state.root.outcome == nil then state.root.outcome = values.copy(outcome) end
end

local RESET = fields.record({ keep = field.list { of = field.entity() } }, false, "world.reset")

---@param options { keep: Entity[] }?
function world.reset(options)
  phase.must_write "world.reset"
  native.begin_level()
  local kept = {}
  for _, entity in ipairs(fields.conform(RESET, options or {}, fields.context "world.reset").keep) do
    kept[entity] = true
  end
  for _, entity in ipairs(entities.all()) do
    if not (kept[entity] or entity.seat) then entities.remove(entity) end
  end
  native.clear_grid()
end

---@param done number from 0 to 1
---@param text string?
function world.loading(done, text)
  phase.must_write "world.loading"
  if type(done) ~= "number" or done ~= done or type(text or "") ~= "string" then
    problems.fail(
      "world.loading needs a number from 0 to 1, and may have text",
      'write world.loading(0.5, "Rivers")'
    )
  end
  native.report_loading(done, text or "")
end

return game
