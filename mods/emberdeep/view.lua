-- Light, blows and sound.
local aiming = require "core.rules.aiming"
local band = require "core.view.band"
local couch = require "core.view.couch"
local crypt = require "emberdeep.crypt"
local fighting = require "emberdeep.fighting"
local health_bar = require "core.view.health_bar"

local MONSTERS, BAR = query { with = "monster" }, { lift = 11, width = 10, height = 1 }
local SLASH = { sheet = "art/crypt.png", cell = { 10, 2 }, pivot = { 0, 8 }, offset = { 8, 0 } }
local options = preferences { shake = field.boolean { true, doc = "Shake the screen at a blow." } }

locals { hurt_at = -1 }
shader "hurt" { file = "hurt.glsl", uniforms = { amount = 0 } }
lighting { ambient = "#30304c", shadows = crypt.EYES, brightest = 1.3 }
camera {
  zoom = 3,
  background = "#07060c",
  soft_fog = true,
  fog = function(me)
    return me.player.team
  end,
}

overlay "torches" {
  z = 39,
  draw = function(me, board)
    for _, monster in ipairs(board:entities(MONSTERS)) do
      local it = monster.monster
      local arc = it.strikes
        and it.volley == 0
        and { angle = it.aim, spread = fighting.ARC, radius = it.reach }
      board:anchor(monster)
      if arc then board:polygon(aiming.outline(arc), "#ff302060") end
      if it.strikes and not arc then board:light(0, 0, 3, "#c070ff", { glow = 0.4 }) end
      if monster.health.left < monster.health.max then health_bar.draw(board, monster, BAR) end
    end
    local followed, torch = {}, { brightness = 1.2 / math.sqrt(#world.players()), flicker = 0.08 }
    for _, hero in ipairs(world.all "hero") do
      board:anchor(hero)
      board:light(0, 0, 3 + 0.7 * math.sqrt(math.min(hero.hero.fuel, 100)), "#ffb858", torch)
      followed[#followed + 1] = table.find(couch.players(me), hero.owner) and hero or nil
    end
    me:follow(followed)
    if me.time < me.hurt_at + 0.5 then board:effect("hurt", { amount = 2 * (me.hurt_at + 0.5 - me.time) }) end
  end,
}

for name, flash in pairs {
  kindle = { sound = "core:thunder", colour = "#ffb050", radius = 12 },
  rise = { colour = "#7050c0", radius = 3 },
  slain = { sound = "core:fall", colour = "#d3d8de", radius = 2 },
  pickup = { sound = "core:coins", colour = "gold", radius = 3 },
  dash = { sound = "core:arrow", colour = "#6080a0", radius = 3 },
  firebolt = { sound = "core:arrow", colour = "#ff9040", radius = 1 },
  hex = { sound = "core:magic", colour = "#a060ff", radius = 2 },
} do
  visual(name) {
    sound = flash.sound,
    particles = { count = 4 * flash.radius, colour = flash.colour, speed = 3, blend = "add" },
    draw = function(_, board, cue)
      board:light(cue.x, cue.y, flash.radius, flash.colour, { brightness = 1 - cue.progress, glow = 0.3 })
    end,
  }
end

visual "slash" {
  sound = "core:arrow",
  seconds = 0.16,
  draw = function(_, board, cue)
    local rotation, reach = cue.data.angle + (cue.progress - 0.5) * 0.9, cue.data.radius
    board:sprite(SLASH, cue.x, cue.y, { rotation = rotation, scale = { reach, 1.5 * reach }, blend = "add" })
  end,
}
visual "wound" {
  sound = "core:blow",
  seconds = 0.15,
  particles = { colour = "#e04040", speed = 5 },
  draw = function(me, board, cue)
    local victim = cue.data.victim
    board:anchor(victim)
    if victim:alive() then board:sprite(victim, 0, 0, { blend = "add" }) end
    if table.find(couch.players(me), victim.owner or false) then me.hurt_at = me.time end
    if me.hurt_at == me.time and options.shake then me:shake(3) end
  end,
}

local BASS = band.lute "d2 a2 d3 a2 | bb1 f2 bb2 f2 | g1 d2 g2 d2 | a1 e2 a2 c#3"
music "deep" { tempo = 80, echo = 0.6, voices = { BASS, band.bells "d5:3 f5 | d5:4 | bb4:3 d5 | a4:20" } }
