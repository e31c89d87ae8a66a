-- Triggers about regions, the camera and the fog.
-- translate: no

local places = require "core.rules.places"
local subjects = require "core.triggers.subjects"

local GROUP = "Places"

---@param args table
---@param data table
---@param entity Entity
---@return boolean
local function crosses(args, data, entity)
  return data.region == args.region and subjects.match(args, entity)
end

trigger_event "enters" {
  sentence = "{who} enters {region}",
  doc = "One who is there already has not entered. To allow for that, wait until they are in the region.",
  group = GROUP,
  fields = subjects.fields { region = field.region { required = true } },
  gives = "who",
  event = "entered",
  matches = crosses,
}

trigger_event "leaves" {
  sentence = "{who} leaves {region}",
  group = GROUP,
  fields = subjects.fields { region = field.region { required = true } },
  gives = "who",
  event = "left",
  matches = crosses,
}

condition "inside" {
  sentence = "{who} is in {region}",
  group = GROUP,
  fields = subjects.fields {
    region = field.region { required = true },
    at_least = field.integer { 1, min = 1, doc = "How many of them." },
  },
  test = function(args)
    return #subjects.among(args, places.inside(args.region)) >= args.at_least
  end,
}

action "look" {
  sentence = "Move the camera to {at}",
  doc = "Every player's camera goes there, and is then theirs to move again.",
  group = GROUP,
  fields = {
    at = field.place { required = true },
    seconds = field.number { 1, min = 0, max = 60, doc = "How long the move takes." },
  },
  run = function(args)
    local x, y = places.centre(args.at)
    if x then cue("camera_move", x, y, { seconds = args.seconds }) end
  end,
}

action "shake" {
  sentence = "Shake the screen for {seconds} seconds",
  group = GROUP,
  fields = {
    seconds = field.number { 1, min = 0.1, max = 60 },
    pixels = field.number { 6, min = 1, max = 64, doc = "How hard." },
  },
  run = function(args)
    cue("camera_shake", 0, 0, { pixels = args.pixels, seconds = args.seconds })
  end,
}

vision "from_above" { doc = "For revealed places: nothing blocks it." }

local LOOKOUT = prototype "lookout" {
  doc = "Keeps a revealed place in sight.",
  sight = { vision = "from_above" },
}

local FADE = script "revealing" {
  doc = "Ends the sight of a revealed place.",
  run = function(lookout, seconds)
    wait(world.ticks(seconds), "seen")
    lookout:despawn()
  end,
}

action "reveal" {
  sentence = "Reveal {radius} cells around {at} for {seconds} seconds",
  doc = "The place stays explored afterwards.",
  group = GROUP,
  fields = {
    at = field.place { required = true },
    radius = field.number { 6, min = 1, max = 64 },
    seconds = field.number { 10, min = 0, doc = "With 0, it stays in sight for good." },
    fog = field.integer { 1, min = 1, max = 255, doc = "Whose fog is lifted: usually a team's number." },
  },
  run = function(args)
    local x, y = places.cell(args.at)
    if not x then return end
    local lookout = world.spawn(LOOKOUT, { x = x, y = y, sight = { radius = args.radius, fog = args.fog } })
    grid.look()
    if args.seconds > 0 then FADE:start_for(lookout, args.seconds) end
  end,
}
