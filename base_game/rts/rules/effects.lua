-- What spells and items do to an entity's numbers.

local effects = {}

effects.LIST = field.list {
  doc = "The modifiers that it gives.",
  of = field.record {
    fields = {
      field = field.text { required = true, doc = 'The number to change, as "trait.field".' },
      add = field.number { 0, doc = "What is added to it." },
      times = field.number { 1, doc = "What it is then multiplied by." },
    },
  },
}

--- Gives modifiers under one key. A modifier replaces one with its key and field, so those of one field are made one.
---@param entity Entity
---@param list { field: string, add: number, times: number }[]
---@param key string
---@param seconds number? How long they last; for good by default.
function effects.apply(entity, list, key, seconds)
  local sums = {}
  for _, effect in ipairs(list) do
    local sum = sums[effect.field] or { key = key, add = 0, times = 1, seconds = seconds }
    sum.add, sum.times = sum.add + effect.add, sum.times * effect.times
    sums[effect.field] = sum
    entity:modify(effect.field, sum)
  end
end

return effects
