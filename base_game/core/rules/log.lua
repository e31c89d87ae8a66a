-- The match's messages, which are saved with it. `core.view.log` shows them.

local KEPT = 100

local saved = state { messages = {} }

---@class core.Message
---@field text string
---@field tick integer
---@field colour string?
---@field to Entity? The only player who may read it.

local log = {}

---@param text string
---@param options { colour: string?, to: Entity? }?
function log.add(text, options)
  options = options or {}
  local messages = saved.messages
  messages[#messages + 1] = { text = text, tick = world.tick(), colour = options.colour, to = options.to }
  if #messages > KEPT then table.remove(messages, 1) end
end

---@param reader Entity? A player.
---@return core.Message[] messages Those that are public or the reader's own, oldest first.
function log.read(reader)
  local readable = {}
  for _, message in ipairs(saved.messages) do
    if not message.to or message.to == reader then readable[#readable + 1] = message end
  end
  return readable
end

return log
