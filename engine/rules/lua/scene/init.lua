-- What `engine/scene` calls to make a frame. This folder is loaded only where there is a screen or a test.
local ambience = require "scene.ambience"
local camera = require "view.camera"
local canvas = require "scene.canvas"
local colours = require "view.colours"
local commands = require "world.commands"
local dragging = require "scene.dragging"
local drawing = require "scene.drawing"
local faults = require "scene.faults"
local frames = require "scene.frames"
local game = require "world.game"
local holding = require "scene.holding"
local inputs = require "scene.inputs"
local keeper = require "scene.me"
local keys = require "view.keys"
local menu = require "scene.menu"
local panels = require "scene.panels"
local preferences = require "view.preferences"
local registry = require "definitions.registry"
local screen = require "view.screen"
local shaders = require "view.shaders"
local sprites = require "scene.sprites"
local stream = require "scene.transfer_buffer"

local me = keeper.me

local view = {
  begin = frames.reset,
  start = frames.start,
  update = frames.update,
  point = frames.point,
  click = inputs.click,
  press = inputs.press,
  drag = inputs.drag,
  key = inputs.key,
  hold = holding.hold,
  hears = holding.hears,
  wheel = inputs.wheel,
  help = inputs.help,
  use_widget = panels.use,
  interact = panels.interact,
  ghost = dragging.ghost,
  drop_on_board = dragging.drop_on_board,
  sprites = drawing.sprites,
  new_looks = sprites.take_new,
  name_tags = sprites.name_tags,
  lighting = ambience.now,
}

--- What the window needs to know of these rules; nil if it has been told.
---@param again boolean
---@return table?
function view.attach(again)
  if screen.attached and not again then return nil end
  screen.attached = true
  sprites.retell()
  if not me.screen then frames.reset() end
  local spec, layers = table.clone(camera.spec), {}
  spec.background = colours.pack(spec.background)
  for _, layer in ipairs(registry.all "layer") do
    layers[#layers + 1] = layer.spec.drawn and layer or nil
  end
  local title = game.title_in(game.definition.mod)
  return {
    title = title,
    camera = spec,
    theme = colours.theme(),
    layers = layers,
    plain = drawing.is_plain(),
    shaders = shaders.describe(),
  }
end

--- Takes the person's own settings.
---@param own { colour_blind: boolean, keys: table<string, string>, preferences: table }
function view.localise(own)
  colours.suit_colour_blind(own.colour_blind)
  keys.bind(own.keys)
  preferences.take(own.preferences)
end

--- Takes the fields of `me` that the window keeps up.
---@param given table
function view.sync(given)
  for key, value in pairs(given) do
    me[key] = value
  end
  commands.developer, screen.watching = given.developer, true
end

---@param zoom number
---@param room number[] the board's rectangle on the screen
---@param axes number[] where cell (0, 0) is, and one step along x and along y
---@param compact boolean
---@param touch boolean
function view.place(zoom, room, axes, compact, touch)
  me.zoom = zoom
  me.screen =
    { x = room[1], y = room[2], width = room[3], height = room[4], compact = compact, touch = touch }
  screen.origin_x, screen.origin_y, screen.xx, screen.xy, screen.yx, screen.yy = table.unpack(axes)
end

--- What view code has asked for, or got wrong, since the last call.
---@return table[] requests, Problem[] faults, boolean paused, number? speed, integer? fog
function view.take()
  local requests = screen.requests
  screen.requests = {}
  return requests,
    faults.take(),
    not not me.paused,
    type(me.speed) == "number" and me.speed or nil,
    screen.fog
end

--- Drops what view code has asked for and sent.
function view.take_back()
  screen.requests = {}
  commands.take_outbox()
end

view.panels = panels.build

---@param saves { name: string, age: string }[]
function view.list_saves(saves)
  menu.saves = saves
end

---@return string
function view.tiles()
  -- A limit may have cut the last frame short.
  stream.rewind(0)
  drawing.tiles()
  return stream.take()
end

---@param minimap table
---@param ids string
---@return string
function view.dots(minimap, ids)
  drawing.dots(minimap, drawing.listed(ids))
  return stream.take()
end

---@param places string
---@return string, string[]
function view.overlays(places)
  drawing.overlays(buffer.fromstring(places))
  return stream.take(), canvas.texts
end

return view
