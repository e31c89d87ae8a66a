-- Seats, and the bots that may hold them. Bots run inside the tick, so every machine derives their commands.
local api = require "sandbox.api"
local commands = require "world.commands"
local declarations = require "definitions.declarations"
local entities = require "world.entities"
local fields = require "definitions.fields"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local prototypes = require "definitions.prototypes"
local registry = require "definitions.registry"
local schedule = require "world.schedule"
local state = require "world.state"
local traits = require "definitions.traits"
local values = require "sandbox.values"

local field = fields.of
local players = {}

local bots = registry.lookup "bot"

traits.declare "seat" {
  doc = "Marks a player.",
  state = {
    number = field.integer { doc = "Seats count from 1." },
    name = field.text(),
    bot = field.reference { kind = "bot", doc = "The bot that holds the seat; nil for a person." },
    memory = field.any { doc = "The bot's saved state." },
    memory_of = field.reference { kind = "bot" },
  },
}

declarations.named("bot", {
  state = field.map(),
  every = field.integer { 1, min = 1 },
  think = field.callback { required = true },
}, function(bot)
  bot.state = fields.record(bot.spec.state, true, 'bot "' .. bot.name .. '"')
end)

---@param prototype (string|Prototype|table)?
---@param options table?
---@return Entity
function api.world.add_player(prototype, options)
  phase.must_write "world.add_player"
  if values.is_plain(prototype) then
    prototype, options = nil, prototype --[[@as table]]
  end
  options = table.clone(options or {})
  local seated = state.root.players
  local number = #seated + 1
  options.seat = { number = number, name = options.name or ("Player " .. number), bot = options.bot or nil }
  options.name, options.bot = nil, nil
  seated[number] = entities.spawn(prototype or prototypes.PLAYER, options, true)
  return seated[number]
end

---@return Entity[]
function api.world.players()
  phase.must_read "world.players"
  return phase.own(table.clone(state.root.players))
end

entities.method("can", commands.can)

entities.action("command", function(player, name, args)
  if not player.seat then problems.fail("only a player can send a command") end
  local command = registry.resolve("command", name)
  args = fields.conform(command.args, args or {}, fields.context(command.args.title))
  table.insert(state.root.queue, { player = player, command = command.handle, args = values.copy(args) })
end)

--- Gives each seat that a person holds to this bot.
---@param bot Handle
function players.seat_bots(bot)
  for _, player in ipairs(state.root.players) do
    player.seat.bot = player.seat.bot or bot
  end
end

function players.perform_queue()
  local queue = state.root.queue
  if not queue[1] then return end
  state.root.queue = {}
  commands.perform_all(queue)
end

---@param tick integer
function players.think(tick)
  for _, player in ipairs(state.root.players) do
    local seat = player.seat
    local bot = bots[seat.bot]
    if bot and tick % bot.spec.every == 0 and state.root.outcome == nil then
      if seat.memory_of ~= seat.bot then
        seat.memory, seat.memory_of = fields.conform(bot.state, {}, fields.context(bot.state.title)), seat.bot
      end
      schedule.timed(bot, bot.spec.think, seat.memory, player)
    end
  end
end

return players
