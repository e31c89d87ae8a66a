-- What players read about a thing.

local info = {}

trait "info" {
  doc = "A name and a description, for panels and tooltips.",
  config = {
    name = field.text { "", doc = "What players call it." },
    description = field.text { "", doc = "A sentence or two on what it is for." },
  },
}

---What to call a thing. One that has lost its `info` goes by its prototype.
---@param thing Entity|Prototype
---@return string
function info.name(thing)
  local kind = thing.prototype or thing
  local given = thing.info or kind.info
  return given and given.name or kind.short
end

---@param thing Entity|Prototype
---@return string description Empty if it has none.
function info.description(thing)
  return thing.info and thing.info.description or ""
end

return info
