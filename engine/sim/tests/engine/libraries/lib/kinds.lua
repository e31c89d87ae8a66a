-- Classes as libraries make them: metatables that go on changing, a count on each class, and a weak set of subclasses.
local Kind = { count = 0 }

function Kind:extend(name)
  local subclass = { name = name, count = 0, subclasses = setmetatable({}, { __mode = "k" }) }
  self.__index = self
  if self.subclasses then self.subclasses[subclass] = true end
  return setmetatable(subclass, self)
end

function Kind:new(fields)
  local instance = setmetatable(fields or {}, self)
  self.__index, self.count = self, self.count + 1
  return instance
end

return Kind
