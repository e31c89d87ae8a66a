-- Fitting saved scripts to the source as it is now: each goes on from the same wait, or the restore is refused.
--
-- A snapshot's schema holds an outline of each function that waits. `waits/matching.rs` compares it with today's.
local api = require "sandbox.api"
local code = require "save.code"
local frames = require "scripts.frames"
local functions = require "scripts.functions"
local native = require "native"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local runner = require "scripts.runner"
local running = require "scripts.wait_index"
local state = require "world.state"
local values = require "sandbox.values"

local saved_scripts = {}

local named = registry.lookup "script"
local NONE = {}
local WHY = {
  gone = " and is gone",
  ambiguous = " and cannot be told from another wait now",
  other_loop = ", in a loop that is of another kind now",
}

functions.stand_in_for = code.stand_in_for

---@param schema Schema
function saved_scripts.add_outlines(schema)
  for _, script in ipairs(registry.all "script") do
    local outlines = {}
    for key, layer in pairs(script.layers) do
      outlines[key] = layer.source and layer.source.outline
    end
    schema["script " .. script.name] = next(outlines) and outlines or nil
  end
end

---@return any
local function refuse_damage()
  return problems.fail("this save is damaged, in its scripts", "go back to an earlier save")
end

---@param list any
---@param is_whole fun(item: table): any
---@return boolean
local function all_are(list, is_whole)
  if not values.is_plain(list) then return false end
  for _, item in pairs(list) do
    if not (values.is_plain(item) and is_whole(item)) then return false end
  end
  return true
end

---@param frame table
---@return any
local function is_frame(frame)
  return type(frame.layer) == "string" and type(frame.at) == "number" and values.is_plain(frame.locals)
end

---@param condition table
---@return any
local function is_condition(condition)
  if condition.script then return running.is_ticket(condition.script) end
  return type(condition.due) == "number" or native.kind(condition.event) == "handle"
end

---@param record any
local function check_whole(record)
  local is_whole = values.is_plain(record)
    and running.is_ticket(record.ticket)
    and running.find(record.ticket) == record
    and native.kind(record.ticket.script) == "handle"
    and all_are(record.frames, is_frame)
    and all_are(record.conditions, is_condition)
  if not (is_whole and record.frames[1]) then refuse_damage() end
end

--- What has been worked out in this restore, since many scripts may stand at one wait.
---@type table<string, any>
local known = {}

--- The wait that a frame stands at, as it was written when the frame was saved.
---@param frame ScriptFrame
---@param outline string?
---@return table
local function old_wait(frame, outline)
  if not outline then return refuse_damage() end
  known[outline] = known[outline] or { read = native.read_outline(outline) or refuse_damage() }
  return known[outline].read.waits[frame.at] or refuse_damage()
end

--- Where a frame goes on in a layer: a `Resumption` of `matching.rs`, or nil and the reason.
---@param frame ScriptFrame
---@param outline string which `old_wait` has read
---@param layer Layer?
---@param label string?
---@return table?, string?
local function resumption(frame, outline, layer, label)
  if not (layer and layer.source) then return nil, "gone" end
  local by_wait, key = known[outline][layer] or {}, frame.at .. (label and " " .. label or "")
  known[outline][layer] = by_wait
  by_wait[key] = by_wait[key] or { native.resume_in(outline, frame.at, layer.source.outline, label) }
  return by_wait[key][1], by_wait[key][2]
end

---@param frame ScriptFrame
---@param layer Layer
---@param found table
local function move(frame, layer, found)
  local locals = {}
  for new, old in pairs(found.locals) do
    locals[new] = frames.value_of(frame, old)
    if new:match "^%S+" == old:match "^%S+" then locals["&" .. new] = frame.locals["&" .. old] end
  end
  frame.layer, frame.at, frame.locals = layer.key, found.wait, locals
end

---@param name string the script's
---@param wait table
---@param why string
---@return any
local function refuse(name, wait, why)
  local message = ('script "%s" is waiting at `%s`, which was on line %d'):format(name, wait.text, wait.line)
  local migrate = ('a migration can say where to go on, with scripts = { ["%s"] = "label" }, or stop it with false'):format(
    name:match "[^:]*$"
  )
  if not named[name] then
    problems.fail(message .. ", and the script is no longer declared", "put it back; or " .. migrate)
  end
  local mend = wait.label and 'keep the label "' .. wait.label .. '" on one wait'
    or "undo the edit, give that wait a label as its last argument, save, and edit again"
  local hint = mend .. "; or save again once the script has gone past it; or " .. migrate
  return problems.fail_at(named[name].where, {}, message .. WHY[why], hint)
end

--- Calls a migration's function with a frame's locals, which it may change.
---@param decide function
---@param frame ScriptFrame
---@param old table
---@return any
local function ask_function(decide, frame, old)
  local cells = {}
  for key, cell in pairs(frame.locals) do
    cells[key:match "^&(.*)" or false] = cell
  end
  cells[false], old.locals = nil, frame.locals
  for key in pairs(cells) do
    frame.locals[key] = frames.value_of(frame, key)
  end
  local answer = decide(old)
  for key, cell in pairs(cells) do
    cell[key:match "^%S+"] = frame.locals[key]
  end
  return answer
end

--- What the migrations say of a script: a label to go on from, false to stop it, or nothing.
---@param record Record
---@param outline string
---@param migrations Definition[]
---@return string|false|nil
local function ask(record, outline, migrations)
  local frame, ticket, label = record.frames[1], record.ticket, nil
  local wait = old_wait(frame, outline)
  for _, migration in ipairs(migrations) do
    local handle, script = ticket.script, named[ticket.script]
    local answer = migration.spec.scripts[handle.name]
    if answer == nil and handle.mod == migration.mod then answer = migration.spec.scripts[handle.short] end
    local is_lost = answer ~= nil
      and not resumption(frame, outline, script and script.layers[frame.layer], label)
    if type(answer) == "function" then
      answer = ask_function(answer, frame, { label = label or wait.label, text = wait.text, lost = is_lost })
    elseif not (is_lost or type(answer) == "table") then
      answer = nil
    end
    if answer == false then return false end
    if type(answer) == "table" and named[answer] then
      native.set_frozen(ticket, "script", answer)
    elseif type(answer) == "string" then
      label = answer
    elseif answer ~= nil then
      local message = "a script goes on from a label or in another script, and not from "
        .. values.show(answer)
      problems.fail_at(migration.where, { "scripts" }, message, "give false to stop it")
    end
  end
  return label
end

--- Moves a script to its wait in today's source, and says whether that wait must be worked out again.
---@param record Record
---@param outlines table<string, string>
---@param label string?
---@return boolean
local function fit_wait(record, outlines, label)
  local frame, name = record.frames[1], record.ticket.script.name
  local layers, outline = named[name] and named[name].layers or NONE, outlines[frame.layer]
  local layer, wait = layers[frame.layer] or label and layers.run, old_wait(frame, outline)
  local found, why = resumption(frame, outline, layer, label)
  if not found and label and named[name] then
    local message = 'a migration says that script "' .. name .. '" goes on from "' .. label .. '"'
    problems.fail_at(named[name].where, {}, message .. ", but it has no wait with that label")
  end
  if not (found and layer) then return refuse(name, wait, why) end
  move(frame, layer, found)
  local is_other = label and label ~= wait.label or layer.outline.waits[frame.at].kind ~= wait.kind
  if not (is_other or found.changed) then return false end
  -- A time keeps its end, and a script that was started is not started again.
  local before = record.conditions
  record.conditions = {}
  for _, condition in ipairs(is_other and NONE or before) do
    if not condition.event then table.insert(record.conditions, condition) end
  end
  return not record.conditions[1] or wait.kind == "wait_any"
end

--- The same for the wrappers around it. One that is gone has nothing left to do.
---@param record Record
---@param outlines table<string, string>
local function fit_wrappers(record, outlines)
  local script, kept = named[record.ticket.script], { record.frames[1] }
  for depth = 2, #record.frames do
    local frame = record.frames[depth]
    local layer, outline = script.layers[frame.layer], outlines[frame.layer]
    if layer and layer.source then
      local wait, found, why = old_wait(frame, outline), resumption(frame, outline, layer)
      if not found then refuse(script.name, wait, why) end
      move(frame, layer, found)
      table.insert(kept, frame)
    end
  end
  record.frames = kept
end

---@param record Record
---@param outlines table<string, string>
---@return boolean
local function is_unedited(record, outlines)
  local script = named[record.ticket.script]
  for _, frame in ipairs(record.frames) do
    local layer = script and script.layers[frame.layer]
    if not (layer and layer.source and layer.source.outline == outlines[frame.layer]) then return false end
    if not layer.outline.waits[frame.at] then refuse_damage() end
  end
  return true
end

---@param record Record
---@param outlines_of table<string, table<string, string>>
---@param migrations Definition[]
---@return "stop"|"retry"|nil
local function fit(record, outlines_of, migrations)
  check_whole(record)
  local ticket = record.ticket
  local outlines = record.outlines or outlines_of[ticket.script.name] or NONE
  local label = nil
  if migrations[1] then label = ask(record, outlines[record.frames[1].layer], migrations) end
  running.enrol(record)
  if label == false then return "stop" end
  local script = named[ticket.script]
  if script and not script.spec.enabled or not (script or api.mods.has(ticket.script.mod)) then
    record.outlines = outlines
    return nil
  end
  local retries = false
  if label or not is_unedited(record, outlines) then
    retries = fit_wait(record, outlines, label)
    fit_wrappers(record, outlines)
  end
  record.outlines = nil
  for _, condition in ipairs(record.conditions) do
    -- Its time may have passed while it lay dormant.
    condition.due = condition.due and math.max(condition.due, state.root.tick + 1)
  end
  running.watch(record)
  return retries and "retry" or nil
end

--- Fits every script, and gives a function that begins the waits that have changed. That runs mods' code.
---@param schema Schema as it was when the snapshot was taken
---@param new_names table<string, string> for what was declared by a mod that has been renamed
---@param migrations Definition[]
---@return function
function saved_scripts.fit(schema, new_names, migrations)
  local all, outlines_of, retries = state.root.scripts, {}, {}
  if
    all ~= nil
    and not (values.is_plain(all) and type(all.started) == "number" and values.is_plain(all.running))
  then
    refuse_damage()
  end
  for owner, outlines in pairs(all and schema or NONE) do
    local name = owner:match "^script (.*)"
    if name then outlines_of[new_names[name] or name] = outlines end
  end
  known = {}
  for _, record in ipairs(running.all()) do
    local verdict = native.call_on_own_budget(fit, record, outlines_of, migrations)
    if verdict == "stop" then native.call_on_own_budget(running.remove, record) end
    if verdict == "retry" then table.insert(retries, { record, record.conditions }) end
  end
  known = {}
  return function()
    for _, retry in ipairs(retries) do
      if retry[1].conditions == retry[2] then native.call_on_own_budget(runner.wake, retry[1]) end
    end
  end
end

return saved_scripts
