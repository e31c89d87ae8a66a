-- Progress: what a person keeps from one match to the next.
--
-- A match holds a copy in its state, so replays stay exact. Only an award changes it. The same award is then applied to
-- what is stored, which another window may have changed since: see `progress_files.lua`.
local api = require "sandbox.api"
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local fitting = require "save.progress_fitting"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local restore = require "save.restore"
local state = require "world.state"
local values = require "sandbox.values"

--- One mod's progress in a match.
---@class Account: Kept
---@field earned table<string, integer> how often the match has earned each award

---@class Earning
---@field award Definition
---@field args table
---@field number integer among the match's earnings of this award

local field = fields.of
local progress = {}

---@type table<string, Field> a record for each mod that declares any
progress.declared = {}
---@type table<string, table> by mod: the values that the next match starts from
progress.opening = {}

local KEEPABLE =
  "progress outlives the match, so it holds only booleans, numbers, text, handles and plain tables"

---@param members table
---@return any
function api.progress(members)
  phase.must_load "progress"
  local mod, given = native.calling_mod(), fields.record(members, false, "progress")
  local record = progress.declared[mod] or fields.record({}, false, 'the progress of "' .. mod .. '"')
  for _, name in ipairs(given.names) do
    local member = given.fields[name]
    if record.fields[name] then
      problems.fail('"' .. name .. "\" is already in this mod's progress", "rename one of them")
    elseif member.required or member.type == "entity" or member.type == "callback" then
      problems.fail(
        '"' .. name .. '" cannot be kept as progress',
        member.required and "give it a default" or KEEPABLE
      )
    end
    record.fields[name], record.names[#record.names + 1] = member, name
  end
  progress.declared[mod] = record
  local meta = { __metatable = "progress" }
  function meta.__index(_, name)
    if not phase.readable then phase.refuse "reading the match's progress" end
    if not record.fields[name] then
      problems.fail(record.title .. " has no " .. values.show(name), problems.suggest(name, record.names))
    end
    return state.root.progress[mod].values[name]
  end
  function meta.__newindex()
    problems.fail("only an award changes progress", 'declare award "name" { apply = … }, and `earn` it')
  end
  return phase.give_to_view(native.freeze(setmetatable({}, meta)))
end

declarations.named("award", {
  args = field.map(),
  apply = field.callback {
    required = true,
    doc = "function(progress, args), which sees nothing of the match.",
  },
}, function(award)
  award.args = fields.record(award.spec.args, false, 'award "' .. award.name .. '"')
end)

registry.on_loaded(function()
  for _, award in ipairs(registry.declared "award") do
    if not progress.declared[award.mod] then
      problems.report(
        award.where,
        award.args.title .. " has no progress to change",
        "declare progress { … } in this mod"
      )
    end
  end
end)

---@param award Definition
---@param before table
---@param args table
---@return table
local function run_apply(award, before, args)
  local after = values.copy(before)
  award.spec.apply(after, values.copy(args))
  return after
end

--- The values after an award. Those before are left as they were.
---@param award Definition
---@param before table
---@param args table
---@return table
function progress.apply(award, before, args)
  local after = state.without("award", {}, run_apply, award, before, args)
  after = fields.conform(progress.declared[award.mod], after, declarations.context(award))
  if not fitting.is_keepable(after) then
    problems.fail_at(
      award.where,
      { "apply" },
      award.args.title .. " leaves a value that cannot be kept",
      KEEPABLE
    )
  end
  return values.copy(after)
end

--- What one tick, or the inputs after it, have earned. It is no part of the state, and most sessions never look at it.
---@type { root: Root?, tick: integer?, [integer]: Earning }
local outbox = {}

---@param name string|Handle
---@param args table?
function api.earn(name, args)
  phase.must_write "earn"
  local award, root = registry.resolve("award", name), state.root
  args = values.copy(fields.conform(award.args, args or {}, fields.context(award.args.title)))
  if not fitting.is_keepable(args) then
    problems.fail(award.args.title .. " is given a value that cannot be kept", KEEPABLE)
  end
  local account = root.progress[award.mod]
  account.values = fitting.freeze(progress.apply(award, account.values, args))
  account.earned[award.short] = (account.earned[award.short] or 0) + 1
  if outbox.root ~= root or outbox.tick ~= root.tick then outbox = { root = root, tick = root.tick } end
  outbox[#outbox + 1] = { award = award, args = args, number = account.earned[award.short] }
end

--- What has been earned since the last call, if that was in this tick.
---@return Earning[]
function progress.take_earnings()
  local taken = outbox
  outbox = {}
  return taken.root == state.root and taken or {}
end

-- A match whose mods declare none has no `progress` in its state, and so hashes as it always has.
table.insert(state.on_reset, function(root)
  for _, mod in ipairs(native.sorted_keys(progress.declared)) do
    local opening =
      fields.conform(progress.declared[mod], progress.opening[mod] or {}, fields.context "the progress")
    root.progress = root.progress or {}
    root.progress[mod] = { values = fitting.freeze(values.copy(opening)), dormant = {}, earned = {} }
  end
end)

table.insert(restore.on_fit, function(root, migrations)
  for _, mod in ipairs(native.sorted_keys(progress.declared)) do
    root.progress = root.progress or {}
    local account, due = root.progress[mod], {}
    for _, migration in ipairs(migrations) do
      local was = migration.mod == mod and migration.spec.was
      if was and not account then
        account, root.progress[was] = root.progress[was], nil
      end
      due[#due + 1] = account and migration.mod == mod and migration or nil
    end
    account = account or { values = {}, dormant = {}, earned = {} }
    fitting.fit(account, progress.declared[mod], due)
    root.progress[mod] = account
    fitting.freeze(account.values)
  end
end)

return progress
