-- What pipes feed: mana springs, boilers, and the steam turrets that share a boiler's output.

local effects = require "tower.rules.effects"
local lists = require "core.rules.lists"
local pieces = require "tower.rules.pieces"
local plumbing = require "tower.rules.plumbing"
local presence = require "core.rules.presence"
local run = require "tower.rules.run"
local site = require "tower.rules.site"
local wizard = require "tower.rules.wizard"

local ENEMIES = query { with = "enemy" }
local BLAST = 3

local steam = {}

steam.PIPING = event "piping" {
  doc = "A question: how much of a boiler's steam reaches a turret? Addressed to the boiler.",
  fields = {
    turret = field.entity {},
    pipes = field.integer { doc = "How many the shortest way has." },
    heat = field.number { 1, doc = "The share that arrives." },
  },
}

trait "spring" {
  doc = "Refills the pool of mana during a wave, if it is beside water.",
  config = { mana = field.number { 0.5, min = 0, doc = "Each second." } },
  state = { wet = false },
  tick = function(self)
    if run.phase() ~= "attack" or not self.spring.wet or self:suspended() then return end
    wizard.gain_mana(self.spring.mana / world.ticks(1))
  end,
}

trait "boiler" {
  doc = "Beside water and steam, burns mana to charge the steam turrets on its pipes.",
  config = {
    mana = field.number { 0.25, min = 0, doc = "Burnt each second of a wave." },
    output = field.number { 3, min = 0, doc = "Shared evenly among its turrets." },
    cools = field.number { 0.12, min = 0, max = 1, doc = "The share that each pipe after the first loses." },
  },
  state = {
    wet = false,
    turrets = field.list { of = field.entity {} },
    heats = field.list { of = field.number {}, doc = "The share of its steam that reaches each of them." },
  },
  tick = function(self)
    local boiler = self.boiler
    if run.phase() ~= "attack" or not boiler.wet or #boiler.turrets == 0 or self:suspended() then return end
    if not wizard.spend_mana(boiler.mana / world.ticks(1)) then return end
    for index, turret in ipairs(boiler.turrets) do
      if presence.on_board(turret, "steam_turret") then
        local share = boiler.output / #boiler.turrets * (boiler.heats[index] or 1)
        turret.steam_turret.charge = turret.steam_turret.charge + share
      end
    end
  end,
}

trait "steam_turret" {
  doc = "Once charged, scalds three by three cells on each open side.",
  config = {
    damage = field.integer { 10, min = 0 },
    seconds = field.number { 3, min = 0, doc = "To charge on a share of 1." },
  },
  state = { charge = field.number { 0 } },
  tick = function(self)
    local turret = self.steam_turret
    if run.phase() ~= "attack" or turret.charge < world.ticks(turret.seconds) or self:suspended() then
      return
    end
    local x, y = self:cell()
    for side = -1, 1, 2 do
      local left = side == 1 and x + 1 or x - BLAST
      local caught = site.solid(x + side, y) and {}
        or world.inside(ENEMIES, left, y - 1, left + BLAST - 1, y + 1)
      if #caught > 0 then
        turret.charge = 0
        cue("steam", x, y, { side = side })
      end
      for _, enemy in ipairs(caught) do
        effects.strike(enemy, { damage = turret.damage, by = self, kind = "steam" })
      end
    end
  end,
}

---@param room Entity
---@return string? warning Why its pipes leave it idle.
function steam.warning(room)
  local supply = room.boiler or room.spring
  if supply and not supply.wet then
    return "It needs water: a pipe on or beside it that reaches the ground."
  end
  if room.boiler and #room.boiler.turrets == 0 then return "It needs a second pipe, to a steam turret." end
  if not room.steam_turret then return nil end
  for _, other in ipairs(pieces.all "boiler") do
    if other.boiler.wet and lists.contains(other.boiler.turrets, room) then return nil end
  end
  return "It needs a pipe from a boiler that has water."
end

---@param turret Entity
---@return number output What it gets from all its boilers.
---@return number heat The share that their pipes let through.
function steam.supply(turret)
  local sent, arrives = 0, 0
  for _, room in ipairs(pieces.all "boiler") do
    local boiler = room.boiler
    for index, fed in ipairs(boiler.wet and boiler.turrets or {}) do
      if fed == turret then
        local share = boiler.output / #boiler.turrets
        sent, arrives = sent + share, arrives + share * (boiler.heats[index] or 1)
      end
    end
  end
  return arrives, sent > 0 and arrives / sent or 0
end

---@param boiler Entity
---@param turret Entity
---@return number
local function heat(boiler, turret)
  local pipes = plumbing.length(boiler, turret) or 1
  local share = (1 - boiler.boiler.cools) ^ (pipes - 1)
  return ask(steam.PIPING, { turret = turret, pipes = pipes, heat = share }, boiler).heat
end

on(pieces.CHANGED, function()
  local networks = plumbing.networks()
  for _, room in ipairs(pieces.all "room") do
    local supply = room.boiler or room.spring
    if supply then
      local turrets = {}
      supply.wet = false
      for _, network in ipairs(networks) do
        if plumbing.touches(network, room) then
          supply.wet = supply.wet or network.water
          for _, turret in ipairs(plumbing.turrets_on(network)) do
            if not lists.contains(turrets, turret) then turrets[#turrets + 1] = turret end
          end
        end
      end
      if room.boiler then
        room.boiler.turrets = turrets
        room.boiler.heats = lists.map(turrets, function(turret)
          return heat(room, turret)
        end)
      end
    end
  end
end)

on(run.PHASE_BEGAN, { phase = "tidy" }, function()
  for _, turret in ipairs(world.all "steam_turret") do
    turret.steam_turret.charge = 0
  end
end)

return steam
