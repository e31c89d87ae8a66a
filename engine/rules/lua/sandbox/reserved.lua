-- The globals that no mod may replace: those of the first release. The list never grows, since a mod that was written
-- before a name was added may use it for itself.
local reserved = {}

local NAMES = [[
  _VERSION assert bit32 error getmetatable ipairs math next pairs pcall print rawequal rawget rawlen rawset require
  select setmetatable string table tonumber tostring type typeof unpack utf8 xpcall
  append bot camera class command cue editor emit event field filter game grid input layer legend locals map memo
  migration mods music navigation on overlay panel patch patch_all preferences prototype prototypes query remove
  replace scale settings sound state system test theme trait ui validate vision visual world
]]

for name in NAMES:gmatch "%S+" do
  reserved[name] = true
end

return reserved
