-- What the seed sends: each wave from the second trades part of its rabble for warbands, which come in packs from one side.

local chance = require "core.rules.chance"
local lists = require "core.rules.lists"
local run = require "tower.rules.run"
local waves = require "tower.rules.waves"

---@class tower.Host
---@field band Prototype
---@field side "left"|"right"

local SIDES = { "left", "right" }

local saved = state { hosts = {} }

local hosts = {}

trait "tower_warband" {
  doc = "May be drawn for a wave. It comes in packs, from one side.",
  config = {
    from_wave = field.integer { 2, min = 1 },
    until_wave = field.integer { min = 1, doc = "The last that it may come in; any, if this is not set." },
    pack = field.integer { 3, min = 1, doc = "How many of a kind come together." },
    members = field.list {
      of = field.record {
        fields = {
          enemy = field.prototype { with = "enemy", required = true },
          share = field.number { 1, min = 0, doc = "Of the band's threat." },
        },
      },
    },
  },
}

---Draws every wave's warbands from the seed. None comes twice until all that may come have.
function hosts.draw()
  local draw, deck = chance.stream "hosts", {}
  for wave, threat in ipairs(run.campaign().threats) do
    local drawn = {}
    local function fits(band)
      return band.tower_warband.from_wave <= wave and wave <= (band.tower_warband.until_wave or wave)
    end
    for index = 1, threat == 0 and 0 or wave >= run.campaign().two_bands_from and 2 or 1 do
      if not lists.find(deck, fits) then deck = chance.shuffled(prototypes.with "tower_warband", draw) end
      local band = lists.find(deck, fits)
      lists.remove(deck, band)
      drawn[index] = band and { band = band, side = SIDES[draw(2)] }
    end
    saved.hosts[wave] = drawn
  end
end

---@return boolean drawn False without the map, and in a run that was begun before there were warbands.
function hosts.drawn()
  return #saved.hosts > 0
end

---@param wave integer
---@return tower.Host[]
function hosts.of(wave)
  return saved.hosts[wave] or {}
end

---@param kind Prototype
---@param threat number
---@return integer count How many of a kind make up this much threat; at least 1.
function hosts.count(kind, threat)
  return math.max(math.floor(threat / (kind.enemy.threat or kind.health.max) + 0.5), 1)
end

on(waves.MUSTERING, { phase = "draw" }, function(wave)
  local campaign, drawn = run.campaign(), hosts.of(wave.number)
  if #drawn == 0 then return end
  for _, group in ipairs(wave.groups) do
    if lists.contains(campaign.rabble, group.kind) then group.count = math.ceil(group.count / 2) end
  end
  wave.toughness = wave.toughness * (campaign.hardening[wave.number] or 1)
  local threat = (campaign.threats[wave.number] or 0) / #drawn
  for _, host in ipairs(drawn) do
    local band = host.band.tower_warband
    for _, member in ipairs(band.members) do
      local count = hosts.count(member.enemy, threat * member.share)
      table.insert(wave.groups, { kind = member.enemy, count = count, side = host.side, pack = band.pack })
    end
  end
end)

return hosts
