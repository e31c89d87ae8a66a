-- Callbacks that wait: functions and tables as keys, closures in data, and one instance behind the module.
local Alarms = {}
Alarms.__index = Alarms

function Alarms.new()
  return setmetatable({ waiting = {}, listeners = {} }, Alarms)
end

function Alarms:after(turns, ring)
  local alarm = { left = turns, ring = ring }
  self.waiting[alarm] = true
  return alarm
end

function Alarms:slide(turns, target, key, by)
  local done = 0
  local function step()
    done, target[key] = done + 1, target[key] + by / turns
    if done < turns then self:after(1, step) end
  end
  return self:after(1, step)
end

function Alarms:listen(listener)
  self.listeners[listener] = true
end

function Alarms:turn()
  for alarm in pairs(self.waiting) do
    alarm.left = alarm.left - 1
    if alarm.left <= 0 then
      self.waiting[alarm] = nil
      alarm.ring()
    end
  end
  for listener in pairs(self.listeners) do
    listener()
  end
end

local shared, module = Alarms.new(), { new = Alarms.new }
for _, name in ipairs { "after", "slide", "listen", "turn" } do
  module[name] = function(...)
    return shared[name](shared, ...)
  end
end
return module
