-- Keywords, by which rules pick out families of things that they have never heard of.

local lists = require "core.rules.lists"

local tags = {}

trait "tags" {
  doc = "Keywords, such as `undead` or `flying`.",
  config = { list = field.list { of = field.text {}, doc = "Add to it with `append`." } },
}

---@param thing Entity|Prototype
---@param tag string
---@return boolean
function tags.has(thing, tag)
  return thing.tags ~= nil and lists.contains(thing.tags.list, tag)
end

return tags
