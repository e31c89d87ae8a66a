-- The globals that mods see. Each part of the prelude adds its own; nothing else is reachable from a mod.

---@type table<string, any>
local api = { world = {}, grid = {} }

return api
