-- `filter` and `overlay`.
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"

local field = fields.of

declarations.named(
  "filter",
  { shows = field.callback { required = true, doc = "Returns whether an entity is drawn." } }
)
declarations.named("overlay", {
  z = field.number { 100, doc = "Fog is at 50." },
  draw = field.callback { required = true },
  lazy = field.boolean { false, doc = "Keeps its drawing until the world, the view or an input has changed." },
})
