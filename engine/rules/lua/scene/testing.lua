-- Driving the view from a test, with no window. The whole grid is in view, and a fault fails the test.
local ambience = require "scene.ambience"
local api = require "sandbox.api"
local camera = require "view.camera"
local canvas = require "scene.canvas"
local commands = require "world.commands"
local drawing = require "scene.drawing"
local entities = require "world.entities"
local faults = require "scene.faults"
local frames = require "scene.frames"
local game = require "world.game"
local holding = require "scene.holding"
local inputs = require "scene.inputs"
local keeper = require "scene.me"
local keys = require "view.keys"
local menu = require "scene.menu"
local native = require "native"
local panels = require "scene.panels"
local preferences = require "view.preferences"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local screen = require "view.screen"
local stream = require "scene.transfer_buffer"
local testing = require "tooling.testing"
local values = require "sandbox.values"

local Test, me = testing.methods, keeper.me

local FRAME_SECONDS = 0.1

local awake = false
---@type string[] the toasts since the last click, key or press
local toasts = {}
---@type string[] the sounds that were played, and that the test has not yet heard
local heard = {}
---@type string[] what the view has asked of the window since then, such as "quit"
local asked = {}
---@type table? the score that is playing
local music
---@type table<string, any> what `me` held when view code last ran
local known = {}
---@type table the test in hand
local current

---@type Controls[]
local held = {}

table.insert(testing.on_start, function(t)
  held = {}
  holding.hold({}, held, 0)
  awake, current, screen.watching, heard = false, t, false, {}
  preferences.take {}
  asked, menu.saves = {}, {}
end)

local function fit_screen()
  local spec, width, height = camera.spec, api.grid.size()
  local across, down = spec.cell[1], spec.cell[2] * (spec.y_up and -1 or 1)
  if spec.projection == "isometric" then
    screen.xx, screen.xy, screen.yx, screen.yy =
      across / 2, spec.cell[2] / 2, across / -2 * math.sign(down), down / 2
  else
    screen.xx, screen.xy, screen.yx, screen.yy = across, 0, 0, down
  end
  -- Hexes interlock by a quarter.
  if game.definition.spec.cells == "hex_rows" then
    screen.yx, screen.yy = screen.yx * 0.75, screen.yy * 0.75
  elseif game.definition.spec.cells == "hex_columns" then
    screen.xx, screen.xy = screen.xx * 0.75, screen.xy * 0.75
  end
  local reach = math.max(width, height, 1) * math.max(across, spec.cell[2])
  me.screen =
    { x = -reach, y = -reach, width = 2 * reach, height = 2 * reach, compact = false, touch = false }
end

--- Does what the window would after view code has run.
local function flush()
  for _, refusal in ipairs(commands.perform_all(commands.take_outbox())) do
    toasts[#toasts + 1] = refusal
  end
  local requests = screen.requests
  screen.requests, known = {}, keeper.kept()
  for _, request in ipairs(requests) do
    toasts[#toasts + 1] = request.text
    asked[#asked + 1] = request.kind .. (request.name and " " .. request.name or "")
    if request.kind == "save_game" then
      table.insert(menu.saves, 1, { name = request.name or "quick save", age = "just now" })
    end
    if request.score and not table.find(heard, request.score.name) then
      table.insert(heard, request.score.name)
    end
    if request.kind == "restart" then
      current:start { seed = request.seed, setup = request.setup, progress = current:progress() }
    end
  end
end

local function wake()
  if not awake then
    awake, faults.strict, screen.watching, toasts = true, true, true, {}
    frames.reset()
    fit_screen()
    frames.start()
    flush()
  end
  for key, value in pairs(me) do
    if value ~= known[key] and key ~= "screen" then keeper.adopt(value, {}) end
  end
  commands.developer = me.developer
end

--- Runs a frame, and returns the entities that it drew.
---@return Entity[]
local function frame()
  wake()
  flush()
  wake()
  fit_screen()
  me.time = me.time + FRAME_SECONDS
  music = frames.update(FRAME_SECONDS)
  flush()
  wake()
  local list, drawn = {}, {}
  for _, entity in ipairs(entities.all()) do
    local x, y = entity:cell()
    local fog, worn = screen.fog, entity.look
    local seen = not fog or entity:visible_to(fog) or worn and worn.in_fog and api.grid.explored(fog, x, y)
    if seen and not entity:suspended() then list[#list + 1] = entity end
  end
  local hidden = drawing.filtered_out(list)
  for _, entity in ipairs(list) do
    local worn = entity.look
    if drawing.is_plain() or worn and worn.sheet and not worn.hidden and not hidden[entity] then
      drawn[#drawn + 1] = entity
    end
  end
  local places = buffer.create(16 * #drawn)
  for index, entity in ipairs(drawn) do
    local x, y = entity:position()
    buffer.writef64(places, 16 * index - 16, x)
    buffer.writef64(places, 16 * index - 8, y)
  end
  screen.revision = screen.revision + 1
  ambience.now()
  drawing.write_sprites(drawn)
  drawing.overlays(places)
  stream.rewind(0)
  return drawn
end

--- With no pixels to go by, an entity is under the pointer if its footprint is; the highest z comes first.
---@param x number
---@param y number
local function point_at(x, y)
  local under = {}
  for _, entity in ipairs(frame()) do
    local left, top = entity:position()
    local body = entity.body or {}
    local across, down = x - left + 0.5, y - top + 0.5
    if game.definition.spec.cells ~= "squares" then
      local cell_x, cell_y = screen.cell(x, y)
      left, top = entity:cell()
      across, down = cell_x - left, cell_y - top
    end
    if across >= 0 and across < (body.width or 1) and down >= 0 and down < (body.height or 1) then
      under[#under + 1] = { id = entity.id, z = entity.look and entity.look.z or 0 }
    end
  end
  table.sort(under, function(a, b)
    return a.z > b.z or a.z == b.z and a.id > b.id
  end)
  for index, item in ipairs(under) do
    under[index] = item.id
  end
  frames.point(under, screen.from_board(x, y))
end

---@param button string?
---@return boolean
local function is_right(button)
  if button ~= nil and button ~= "left" and button ~= "right" and button ~= "double" then
    problems.fail("there is no button " .. values.show(button), 'choose from "left", "right" and "double"')
  end
  return button == "right"
end

--- Runs a frame with its panels, as the window would.
local function whole_frame()
  frame()
  panels.build()
end

---@param act function
local function perform(act, ...)
  toasts, asked = {}, {}
  act(...)
  flush()
  whole_frame()
end

function Test.point(_, x, y)
  point_at(x, y)
  whole_frame()
end

function Test.click(_, x, y, button)
  if button == "double" then Test.click(_, x, y) end
  point_at(x, y)
  perform(inputs.click, is_right(button), button == "double")
end

function Test.drag(_, x1, y1, x2, y2, button)
  local right, steps =
    is_right(button), math.max(2, math.ceil(4 * math.max(math.abs(x2 - x1), math.abs(y2 - y1))))
  point_at(x1, y1)
  perform(function()
    inputs.press(right)
    for step = 1, steps do
      point_at(x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps)
      inputs.drag(step == 1 and "start" or "move", right)
      flush()
    end
    inputs.drag("end", right)
  end)
end

--- Changes what one device holds.
---@param device integer
---@param change fun(controls: Controls)
local function change_held(device, change)
  whole_frame()
  local before, now, own = held, {}, { device = device, keys = {}, sticks = { { 0, 0 }, { 0, 0 } } }
  for _, controls in ipairs(values.copy(before)) do
    if controls.device == device then
      own = controls
    else
      now[#now + 1] = controls
    end
  end
  change(own)
  now[#now + 1], held = own, now
  perform(holding.hold, before, now, 0)
end

---@param written string
---@param device integer?
---@return string name, integer device
local function key_and_device(written, device)
  local chord, name, hint = keys.read(written)
  if not chord then problems.fail(name, hint) end
  return name, device or (name:find "^pad_" and 1 or 0)
end

function Test.hold(t, written, pad)
  local name, device = key_and_device(written, pad)
  change_held(device, function(controls)
    if not table.find(controls.keys, name) then table.insert(controls.keys, name) end
  end)
  if not keys.is_button(name) then t:key(written) end
end

function Test.release(_, written, pad)
  local name, device = key_and_device(written, pad)
  change_held(device, function(controls)
    table.remove(controls.keys, table.find(controls.keys, name) or problems.fail(name .. " is not held"))
  end)
end

function Test.stick(_, side, x, y, pad)
  if side ~= "left" and side ~= "right" then problems.fail 'a stick is "left" or "right"' end
  change_held(pad or 1, function(controls)
    controls.sticks[side == "left" and 1 or 2] = { x, y }
  end)
end

function Test.wheel(_, notches)
  whole_frame()
  perform(inputs.wheel, notches)
end

function Test.play(t, ticks)
  whole_frame()
  for _ = 1, ticks do
    t:ticks(1)
    holding.hold(held, held, 1 / game.definition.spec.tick_rate)
    flush()
  end
  whole_frame()
end

function Test.key(t, written)
  local chord, name, modifiers = keys.read(written)
  if not chord then problems.fail(name, modifiers) end
  if keys.is_button(name) then
    t:hold(written)
    return t:release(written)
  end
  frame()
  perform(function()
    local control, shift, alt = me.control, me.shift, me.alt
    me.control, me.shift, me.alt = modifiers.ctrl or control, modifiers.shift or shift, modifiers.alt or alt
    inputs.key(name)
    me.control, me.shift, me.alt = control, shift, alt
  end)
end

---@type fun(text: string, language: string?): string, string? gives the words, and the id of a message that is unknown
local read_messages

---@param text string
---@param language string?
---@return string
local function in_words(text, language)
  if not (read_messages and text:find("⟦", 1, true)) then return text end
  local words, unknown = read_messages(text, language)
  if unknown then
    local mod, id = unknown:match "^([^:]*):?(.*)"
    problems.fail(
      'there is no message "' .. unknown .. '"',
      "add `" .. id .. " = …` to lang/en/" .. mod .. ".ftl"
    )
  end
  return words
end

function Test.read(_, text, language)
  if type(text) ~= "string" then problems.fail("t:read needs text, not " .. values.show(text, 1)) end
  return in_words(text, language)
end

---@param texts string[]
---@param first integer?
---@return string[]
local function all_in_words(texts, first)
  for index = first or 1, #texts do
    texts[index] = in_words(texts[index])
  end
  return texts
end

---@param widget table
---@param into string[]
---@return string[]
local function texts_of(widget, into)
  local first = #into + 1
  panels.walk(widget, function(part)
    for _, text in ipairs(part.texts or { type(part[1]) == "string" and part[1] or part.text }) do
      into[#into + 1] = text
    end
    into[#into + 1] = part[1] == "" and part.hint or nil
    if part.tooltip then texts_of(part.tooltip, into) end
    into[#into + 1] = part.refusal
  end)
  return all_in_words(into, first)
end

---@return string[]
local function all_texts()
  frame()
  local texts = table.clone(toasts)
  for _, panel in ipairs(panels.build()) do
    texts_of(panel.content, texts)
  end
  return all_in_words(table.move(canvas.texts, 1, #canvas.texts, #texts + 1, texts))
end

---@param texts string[]
---@return string
local function listing(texts)
  return "the screen shows: " .. table.concat(texts, " | ")
end

function Test.press(_, text)
  frame()
  local function named(matches)
    return panels.find(function(widget)
      if widget.kind == "choice" then return table.find(texts_of(widget, {}), text) end
      local is_pressable = widget.kind == "button"
        or widget.kind == "toggle"
        or widget.children and widget.on_click
      return is_pressable and matches(in_words(widget.name or texts_of(widget, {})[1] or ""))
    end)
  end
  local widget = named(function(name)
    return name == text
  end) or named(function(name)
    return name:find(text, 1, true)
  end)
  if not widget then problems.fail("there is no button " .. values.show(text), listing(all_texts())) end
  ---@cast widget table
  if widget.enabled == false then
    problems.fail(
      "the button " .. values.show(text) .. " is greyed",
      widget.refusal and in_words(widget.refusal)
    )
  end
  perform(
    panels.use,
    widget,
    widget.kind == "choice" and table.find(texts_of(widget, {}), text) or not widget.value
  )
end

---@param text string
---@return string?, string[]
local function holder(text)
  local texts = all_texts()
  for _, shown in ipairs(texts) do
    if shown:find(text, 1, true) then return shown, texts end
  end
  return nil, texts
end

function Test.shows(_, text)
  local shown, texts = holder(text)
  return shown or problems.fail(values.show(text) .. " is not shown", listing(texts))
end

function Test.hides(_, text)
  local shown = holder(text)
  if shown then problems.fail(values.show(text) .. " is shown, in " .. values.show(shown)) end
end

function Test.drawn(_, method)
  local board, calls, spy = canvas.board, {}, {}
  if not board[method] then
    problems.fail(
      "the board has no " .. values.show(method),
      problems.suggest(method, native.sorted_keys(board))
    )
  end
  for name, draw in pairs(board) do
    spy[name] = function(_, ...)
      if name == method then calls[#calls + 1] = { ... } end
      return draw(board, ...)
    end
  end
  canvas.board = spy
  local ok, problem = problems.protect(frame)
  canvas.board = board
  if not ok then problems.raise(problem) end
  return calls
end

function Test.ambient()
  frame()
  return ("#%06x"):format(bit32.rshift(ambience.now(), 8))
end

function Test.hears(_, name)
  local wanted = registry.resolve("sound", name).name
  whole_frame()
  flush()
  local index = table.find(heard, wanted)
  if not index then
    problems.fail(wanted .. " was not played", "these were: " .. table.concat(heard, ", "))
  end
  table.remove(heard, index)
end

function Test.asked(_, request)
  if not table.find(asked, request) then
    problems.fail("the view did not ask for " .. values.show(request), "it asked for " .. values.show(asked))
  end
end

function Test.music()
  whole_frame()
  return music and music.name
end

-- A test that never touches the view never runs it.
setmetatable(Test, {
  __index = function(_, key)
    if key ~= "me" then return nil end
    wake()
    return me
  end,
})

--- What other files of test helpers build on.
return {
  frame = frame,
  perform = perform,
  point_at = point_at,
  texts_of = texts_of,
  read_messages_with = function(read)
    read_messages = read
  end,
  listing = function()
    return listing(all_texts())
  end,
}
