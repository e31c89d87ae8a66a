-- Commands: the only way in for people, bots, tests and the network. One check serves them all.
local api = require "sandbox.api"
local declarations = require "definitions.declarations"
local events = require "world.events"
local fields = require "definitions.fields"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local state = require "world.state"
local values = require "sandbox.values"

local field = fields.of
local commands = native.lasting {}

--- What the view has sent and the session has not yet recorded.
---@type { player: Entity, command: Handle, args: table }[]
commands.outbox = native.lasting {}

--- Whether the view may send developer commands.
commands.developer = false

declarations.named("command", {
  args = field.map(),
  check = field.callback(),
  apply = field.callback { required = true },
  developer = field.boolean(false),
}, function(command)
  command.args = fields.record(command.spec.args, false, 'command "' .. command.name .. '"')
end)

local COMMAND = field.reference { kind = "command" }

local CHECK_COMMAND = registry.resolve(
  "event",
  events.declare "check_command" {
    doc = "A question, before any command's own `check`; addressed to the player. Change its `args`, or cancel this to refuse it.",
    fields = {
      command = COMMAND,
      args = field.any(),
      code = field.text { doc = 'Of the refusal; "refused" by default.' },
      message = field.text { doc = "What the player is told." },
    },
  }
)

local BEFORE_COMMAND = registry.resolve(
  "event",
  events.declare "before_command" {
    doc = "A command has been accepted, and is about to be applied; addressed to the player. Cancelling drops it in silence.",
    fields = { command = COMMAND, args = field.any() },
  }
)

--- It looks at every item, so that its steps do not follow their order in memory.
---@param value any
---@param depth integer
---@return boolean
local function holds_dead(value, depth)
  if native.kind(value) == "entity" then return not value:alive() end
  if depth == 0 or not values.is_plain(value) then return false end
  local found = false
  for _, item in pairs(value) do
    if type(item) == "table" and holds_dead(item, depth - 1) then found = true end
  end
  return found
end

---@param player Entity
---@param command Definition
---@param args table?
---@param asks boolean? whether `check_command` has yet to be asked
---@return table?, string?, string?
local function check_with(player, command, args, asks)
  local fits, checked = pcall(fields.conform, command.args, args or {}, fields.context(command.args.title))
  if not fits then return nil, "bad_argument", (checked:gsub("^[^\n:]+:%d+: ", ""):gsub("\n", ": ")) end
  if holds_dead(checked, 8) then return nil, "bad_argument", "That is no longer there." end
  if asks then
    local answer = api.ask(CHECK_COMMAND.handle, { command = command.handle, args = checked }, player)
    if answer.cancelled then
      return nil, answer.code or "refused", answer.message or "That is not allowed."
    end
    return check_with(player, command, answer.args)
  end
  local check = command.spec.check
  if check then
    local code, message = phase.during("check", {}, check, player, checked)
    if code == true then
      local hint = "return nothing to accept, or a code and a message to refuse"
      problems.fail_at(
        command.where,
        { "check" },
        'the check of "' .. command.name .. '" returned true',
        hint
      )
    end
    if code then return nil, code, message or native.text(code) end
  end
  return checked
end

--- Checks a command. It returns the arguments as `apply` takes them; or nil, a code and a message.
---@param player Entity
---@param command Definition
---@param args table?
---@return table?, string?, string?
function commands.check(player, command, args)
  if not phase.readable then phase.refuse "checking a command" end
  if not command.spec.enabled then return nil, "disabled", "That is switched off." end
  return check_with(player, command, args, CHECK_COMMAND.handlers[1] ~= nil)
end

--- Checks a command and applies it.
---@param player Entity
---@param command Definition
---@param args table?
---@return boolean, string?, string?
function commands.perform(player, command, args)
  local checked, code, message = commands.check(player, command, args)
  if checked and (BEFORE_COMMAND.handlers[1] or BEFORE_COMMAND.awaited) then
    local told =
      events.dispatch(BEFORE_COMMAND, { command = command.handle, args = values.copy(checked) }, player)
    if told.cancelled then return true end
    -- A handler may have changed the arguments, or the world.
    checked, code, message = check_with(player, command, told.args)
  end
  if not checked then return false, code, message end
  command.spec.apply(player, checked)
  return true
end

--- For bots and the view: whether a command would be accepted, or its code and message.
---@param player Entity
---@param name string|Handle
---@param args table?
---@return boolean, string?, string?
function commands.can(player, name, args)
  local command = registry.resolve("command", name)
  if command.spec.developer and phase.now == "view" and not commands.developer then
    return false, "developer", "This needs developer mode."
  end
  local checked, code, message = commands.check(player, command, args)
  if checked then return true end
  return false, code, message
end

--- For the view: checks a command, and leaves it for the session to record and apply.
---@param player Entity
---@param name string|Handle
---@param args table?
---@return boolean, string?, string?
function commands.send(player, name, args)
  local ok, code, message = commands.can(player, name, args)
  if not ok then return ok, code, message end
  local command = registry.resolve("command", name)
  local resolved = fields.conform(command.args, args or {}, fields.context(command.args.title))
  table.insert(commands.outbox, { player = player, command = command.handle, args = values.copy(resolved) })
  return true
end

--- Performs a list of sent commands, and returns the refusals' messages.
---@param sent table[]
---@return string[]
function commands.perform_all(sent)
  local refusals = {}
  for _, item in ipairs(sent) do
    local command = registry.find("command", item.command)
    local ok, _, message = false, nil, "There is no command " .. native.text(item.command) .. "."
    if command and table.find(state.root.players, item.player) then
      ok, _, message = commands.perform(item.player, command, item.args)
    end
    if not ok then refusals[#refusals + 1] = native.text(message) end
  end
  return refusals
end

---@return table[]
function commands.take_outbox()
  local sent = commands.outbox
  commands.outbox = native.lasting {}
  return sent
end

return commands
