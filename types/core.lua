---@meta
-- Made by `moonkeep types` from the declarations. Edit those, not this file.

--- Can be hurt, healed and killed.
---@class trait.health
---@field left integer # (state) Health now. It starts full unless it is given.
---@field max integer # (config) Health when unhurt.

--- A name and a description, for panels and tooltips.
---@class trait.info
---@field description string # (config) A sentence or two on what it is for.
---@field name string # (config) What players call it.

--- Keywords, such as `undead` or `flying`.
---@class trait.tags
---@field list string[] # (config) Add to it with `append`.

---@class Entity
---@field health trait.health # Can be hurt, healed and killed.
---@field info trait.info # A name and a description, for panels and tooltips.
---@field tags trait.tags # Keywords, such as `undead` or `flying`.

---@class Prototype
---@field health trait.health # Can be hurt, healed and killed.
---@field info trait.info # A name and a description, for panels and tooltips.
---@field tags trait.tags # Keywords, such as `undead` or `flying`.
