-- The methods of `me` that move the camera. `engine/scene/src/camera_motion.rs` carries out those that take time.
local keeper = require "scene.me"
local native = require "native"
local problems = require "sandbox.problems"
local screen = require "view.screen"
local values = require "sandbox.values"

local method, check_numbers = keeper.add_method, keeper.check_numbers

method("look_at", function(x, y, seconds)
  check_numbers("look_at", x, y, seconds or 0)
  if not seconds or seconds <= 0 then return screen.ask { kind = "look_at", x = x, y = y } end
  screen.ask { kind = "motion", motion = "glide", x = x, y = y, seconds = seconds }
end)

method("set_zoom", function(zoom, seconds)
  check_numbers("set_zoom", zoom, seconds or 0)
  if not seconds or seconds <= 0 then return screen.ask { kind = "zoom", zoom = zoom } end
  screen.ask { kind = "motion", motion = "zoom", zoom = zoom, seconds = seconds }
end)

method("follow", function(followed, lag)
  check_numbers("follow", lag or 0)
  local ids = {}
  for index, entity in ipairs(values.is_plain(followed) and followed or { followed or nil }) do
    if native.kind(entity) ~= "entity" then
      problems.fail("me:follow needs an entity, a list of them or nil, not " .. values.show(entity, 1))
    end
    ids[index] = entity.id
  end
  screen.ask { kind = "motion", motion = "follow", ids = ids, seconds = lag or 0.12 }
end)

method("shake", function(pixels, seconds)
  check_numbers("shake", pixels, seconds or 0)
  screen.ask { kind = "motion", motion = "shake", pixels = pixels, seconds = math.max(seconds or 0.3, 0.01) }
end)
