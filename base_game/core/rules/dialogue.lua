-- Lines, questions and briefings, one at a time and the same for every player. Each ends when every person has passed
-- it or its time is up, so that nobody can hold up a match. `core.view.dialogue` shows them.

local lists = require "core.rules.lists"

local dialogue = {}

---@class core.Line
---@field text string
---@field who? Prototype The speaker, with `info` for a name and `core_portrait` or `look` for a face.
---@field title? string It is a briefing, under this heading.
---@field choices? string[] It is a question.
---@field default? integer The answer if nobody gives one; 1 by default.
---@field number? integer Counts the match's lines from 1.
---@field began? integer
---@field ends? integer
---@field passed? table<integer, boolean> The seats that have read it.
---@field answer? integer

local LEAST_SECONDS, LETTERS_A_SECOND, THINKING_SECONDS = 2.5, 16, 25
local REMEMBERED = 100
local NONE = {}

trait "core_portrait" {
  doc = "A face for dialogue. A speaker with none is shown by its `look`.",
  config = {
    sheet = field.asset { required = true },
    size = field.list { { 96, 96 }, of = field.integer { min = 1 }, doc = "Pixels in one cell of the sheet." },
    cell = field.list { { 0, 0 }, of = field.integer { min = 0 }, doc = "Its column and row." },
  },
}

local saved = state {
  dialogue = field.any { doc = "The lines that are `waiting`, those that were `said`, and their `count`." },
}

--- The line that is on the screen.
---@return core.Line?
function dialogue.current()
  local line = saved.dialogue and saved.dialogue.waiting[1]
  return line and line.ends and line or nil
end

--- The last lines that have ended, oldest first.
---@return core.Line[]
function dialogue.history()
  return saved.dialogue and saved.dialogue.said or NONE
end

--- Whether nobody is left to read a line. With only bots playing, a briefing is passed over and the rest run their time.
---@param line core.Line
---@return boolean
local function is_read(line)
  local has_reader = false
  for _, player in ipairs(world.players()) do
    local seat = player.seat
    if not seat.bot and not line.passed[seat.number] then return false end
    has_reader = has_reader or line.passed[seat.number]
  end
  return has_reader or line.title ~= nil
end

---@param line core.Line
local function show(line)
  local seconds = LEAST_SECONDS + (utf8.len(line.text) or #line.text) / LETTERS_A_SECOND
  if line.choices or line.title then seconds = seconds + THINKING_SECONDS end
  line.began, line.ends, line.passed = world.tick(), world.tick() + world.ticks(seconds), {}
end

local SPEAK = script "line" {
  doc = "A line of dialogue, from when it is asked for until it has been read.",
  run = function(line)
    wait_until(function()
      return saved.dialogue.waiting[1] == line
    end, "turn")
    show(line)
    wait_until(function()
      return line.answer or world.tick() >= line.ends or is_read(line)
    end, "read")
    local talk = saved.dialogue
    line.answer = line.choices and (line.answer or math.min(line.default or 1, #line.choices))
    table.insert(talk.said, table.remove(talk.waiting, 1))
    if #talk.said > REMEMBERED then table.remove(talk.said, 1) end
    return line.answer
  end,
}

--- Shows a line after those that are waiting.
---@param line core.Line
---@return Running running It ends with the line, and returns the number of a question's answer.
function dialogue.say(line)
  local talk = saved.dialogue or { waiting = {}, said = {}, count = 0 }
  saved.dialogue, talk.count = talk, talk.count + 1
  local own =
    { text = line.text, who = line.who, title = line.title, default = line.default, number = talk.count }
  own.choices = line.choices and line.choices[1] and lists.copy(line.choices) or nil
  table.insert(talk.waiting, own)
  return SPEAK:start(own)
end

command "reply" {
  doc = "Pass the line of dialogue that is shown, or answer its question for everyone.",
  args = {
    line = field.integer {
      required = true,
      doc = "Its number, so that a late click cannot answer the next one.",
    },
    answer = field.integer { min = 1, doc = "For a question: which choice." },
  },
  check = function(_, args)
    local line = dialogue.current()
    if not line or line.number ~= args.line or line.answer then
      return "too_late", "That has been said already."
    end
    if line.choices and not line.choices[args.answer or 0] or args.answer and not line.choices then
      return "no_such_answer", "That is not one of the answers."
    end
  end,
  apply = function(player, args)
    local line = dialogue.current() --[[@as core.Line]]
    line.passed[player.seat.number], line.answer = true, args.answer
  end,
}

return dialogue
