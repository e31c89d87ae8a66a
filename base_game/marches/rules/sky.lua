-- The time of day, which only the view goes by.
-- translate: no

local sky = {}

local saved = state {
  sky = field.any { doc = "Its colours `from` and `to`, when it `began` to change, and for what `ticks`." },
}

action "sky" {
  sentence = "Fade the light from {from} to {to} over {seconds} seconds",
  group = "The Marches",
  fields = {
    from = field.colour { "white" },
    to = field.colour { "white" },
    seconds = field.number { 10, min = 0 },
  },
  run = function(args)
    saved.sky =
      { from = args.from, to = args.to, began = world.tick(), ticks = math.max(world.ticks(args.seconds), 1) }
  end,
}

--- As `lighting` takes its ambient light.
---@return string from
---@return string? to
---@return number? fraction
function sky.light()
  local fade = saved.sky
  if not fade then return "white" end
  return fade.from, fade.to, math.min((world.tick() - fade.began) / fade.ticks, 1)
end

return sky
