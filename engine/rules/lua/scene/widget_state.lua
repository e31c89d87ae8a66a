-- What widgets remember between frames: a list's position, the chosen tab, what is being dragged. It is kept in
-- `me`, so that it lasts through a reload and a rewind, and ends with the match.
local me = require("scene.me").me

local KEY = "ui:state"
local NOTHING = table.freeze {}

local widget_state = {}

---@param identity string
---@return table
function widget_state.read(identity)
  return me[KEY] and me[KEY][identity] or NOTHING
end

---@param identity string
---@param state table?
function widget_state.write(identity, state)
  me[KEY] = me[KEY] or {}
  me[KEY][identity] = state
end

return widget_state
