-- Keys, the mouse and gamepads.
local aiming = require "core.rules.aiming"
local couch = require "core.view.couch"
local heroes = require "emberdeep.heroes"

---@param deed string
---@return fun(me: Me, hold: Hold): any
local function doing(deed)
  return function(me, hold)
    local hero = couch.take_seat(me, hold.device).delver.hero
    if not heroes.can(hero, deed) then return end
    if deed == "walk" then return me:command("walk", { x = hold.x, y = hold.y }) end
    local x, y = me:direction(deed == "dash" and "walk" or "aim", hold.device)
    local pointed = deed ~= "dash" and me:is_held("aim", hold.device) and me.pointer
    local angle = (x ~= 0 or y ~= 0) and math.atan2(y, x) or pointed and aiming.bearing(hero, pointed)
    me:command("act", { deed = deed, angle = angle or nil })
  end
end

local WASD = { up = "w", left = "a", down = "s", right = "d", stick = "left" }
input "walk" { doc = "Walk", direction = WASD, on_hold = doing "walk" }
input "aim" { doc = "Aim", key = { "mouse_left", "mouse_right" }, direction = { stick = "right" } }
input "swing" { doc = "Swing", key = { "j", "mouse_left", "pad_x", "pad_rt" }, on_hold = doing "swing" }
input "throw" { doc = "Throw fire", key = { "k", "mouse_right", "pad_y", "pad_rb" }, on_hold = doing "throw" }
input "dash" { doc = "Dash", key = { "space", "pad_a", "pad_lt" }, on_hold = doing "dash" }
