-- What a test's `t` can do.
local commands = require "world.commands"
local fields = require "definitions.fields"
local game = require "world.game"
local host = require "host"
local native = require "native"
local problems = require "sandbox.problems"
local progress = require "save.progress"
local registry = require "definitions.registry"
local seating = require "world.seating"
local state = require "world.state"
local values = require "sandbox.values"

local field, show = fields.of, values.show
local testing = {}

--- The methods of `t`; the view adds its own.
local Test = {}
testing.methods = Test

---@type fun(t: table)[] called whenever a test's game has started
testing.on_start = {}

---@param note any
---@param message string
local function fail(note, message)
  problems.fail(note and native.text(note) .. ": " .. message or message)
end

local START = fields.record(
  { seed = field.integer { 0, min = 0 }, setup = field.map(), progress = field.map { of = field.map() } },
  false,
  "t:start"
)

---@param options { seed: integer?, setup: table?, progress: table? }?
function Test:start(options)
  local checked = fields.conform(START, options or {}, fields.context "t:start")
  for _, mod in ipairs(native.sorted_keys(checked.progress)) do
    if not progress.declared[mod] then fail(nil, "mod " .. show(mod) .. " declares no progress") end
  end
  progress.opening = checked.progress
  game.start(checked.seed, checked.setup)
  testing.started(self)
end

---@param t table
function testing.started(t)
  for _, started in ipairs(testing.on_start) do
    started(t)
  end
end

--- A mod's `state`.
---@param mod string
---@return table
function Test.state(_, mod)
  return state.mods[mod] and state.mods[mod].saved or fail(nil, "mod " .. show(mod) .. " has no state")
end

--- The match's progress, by mod, as `t:start` takes it.
---@return table<string, table>
function Test.progress()
  local by_mod = {}
  for mod in pairs(progress.declared) do
    by_mod[mod] = values.copy(state.root.progress[mod].values)
  end
  return by_mod
end

---@param count integer?
function Test.ticks(_, count)
  for _ = 1, count or 1 do
    if not game.tick() then return end
  end
end

---@param most integer
---@param done fun(): any
---@return any
function Test.wait(_, most, done)
  for _ = 1, most do
    if done() or not game.tick() then break end
  end
  return done() or fail(nil, "it had not happened by tick " .. state.root.tick)
end

---@param name string|Handle
---@param args table?
---@param player Entity?
function Test.command(_, name, args, player)
  local command = registry.resolve("command", name)
  local ok, code, message = commands.perform(player or state.root.players[1], command, values.copy(args))
  if not ok then
    fail(nil, command.name .. " was refused with " .. show(code) .. ": " .. native.text(message))
  end
end

---@param name string|Handle
---@param args table?
---@param code string?
---@param player Entity?
---@return string?
function Test.refused(_, name, args, code, player)
  local command = registry.resolve("command", name)
  local accepted, got, message = commands.check(player or state.root.players[1], command, args)
  if accepted then fail(nil, command.name .. " was accepted, not refused with " .. show(code)) end
  if code ~= nil and got ~= code then
    fail(
      nil,
      command.name
        .. " was refused with "
        .. show(got)
        .. ", not "
        .. show(code)
        .. ": "
        .. native.text(message)
    )
  end
  return message
end

---@param got any
---@param want any
---@param note string?
function Test.equal(_, got, want, note)
  if not values.equal(got, want) then fail(note, "got " .. show(got) .. ", but wanted " .. show(want)) end
end

---@param got number
---@param want number
---@param margin number?
---@param note string?
function Test.near(_, got, want, margin, note)
  margin = margin or 1e-9
  if type(got) == "number" and math.abs(got - want) <= margin then return end
  fail(note, "got " .. show(got) .. ", but wanted " .. want .. " give or take " .. margin)
end

---@generic T
---@param value T
---@param note string?
---@return T
function Test.ok(_, value, note)
  if not value then fail(note, "got " .. show(value)) end
  return value
end

---@param run function
---@param text string?
function Test.fails(_, run, text)
  local ok, problem = problems.protect(run)
  if ok then fail(nil, "it did not fail") end
  if text and not problem.text:find(text, 1, true) then
    fail(nil, "it failed with " .. show(problem.text) .. ", which does not hold " .. show(text))
  end
end

function Test.bots()
  game.seat_bots()
end

--- Carries on from a save among the mod's files.
---@param path string
function Test:load(path)
  local provenance, saved_or_error = native.open_save(native.calling_mod() .. ":" .. path)
  if not provenance then problems.fail(saved_or_error) end
  host.restore(provenance, saved_or_error)
  testing.started(self)
end

---@param source string
---@return string
function Test.evaluate(_, source)
  return host.evaluate(source)
end

---@param number integer
---@param holder { name: string?, bot: boolean? }
function Test.seat(_, number, holder)
  seating.assign(number, holder.name, holder.bot == true)
end

return testing
