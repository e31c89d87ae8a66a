-- Messages, which are saved with the match. `core.view.log` shows them. There is one log for a game that needs no
-- more; a game with a log for each player or level keeps those lists itself, and passes them in.

local KEPT = 100

local saved = state { messages = {} }

---@class core.Message
---@field text string
---@field tick? integer
---@field colour? string
---@field to? Entity The only player who may read it.
---@field seen? table<integer, boolean> The only fogs that may read it.
---@field urgent? boolean For a while, it is shown after all routine messages.
---@field [string] any

local log = {}

---Stamps a message with the tick and adds it to a list, which drops its oldest when it is full.
---@param messages core.Message[]
---@param message core.Message
---@param kept integer?
---@return core.Message
function log.write(messages, message, kept)
  message.tick = world.tick()
  messages[#messages + 1] = message
  if #messages > (kept or KEPT) then table.remove(messages, 1) end
  return message
end

---@param text string
---@param options { colour: string?, to: Entity?, urgent: boolean? }?
function log.add(text, options)
  options = options or {}
  log.write(
    saved.messages,
    { text = text, colour = options.colour, to = options.to, urgent = options.urgent }
  )
end

---@param reader (Entity|integer)? A player or a fog.
---@param messages core.Message[]?
---@return core.Message[] messages Those that are public or the reader's own, oldest first.
function log.read(reader, messages)
  local readable = {}
  for _, message in ipairs(messages or saved.messages) do
    local for_reader = not message.to or message.to == reader
    if for_reader and (not message.seen or reader and message.seen[reader]) then
      readable[#readable + 1] = message
    end
  end
  return readable
end

---Whether a text was written in the last few seconds.
---@param text string
---@param seconds number
---@param messages core.Message[]?
---@return boolean
function log.just_said(text, seconds, messages)
  messages = messages or saved.messages
  local since = world.tick() - world.ticks(seconds)
  for index = #messages, 1, -1 do
    if messages[index].tick <= since then break end
    if messages[index].text == text then return true end
  end
  return false
end

return log
