-- Does to a match all that the API lets a mod do to an entity: changes its owner or team, makes it become something
-- else, suspends it, takes a trait away or despawns it. It draws from the match's generator, so a seed repeats.

local lists = require "core.rules.lists"

local meddler = {}

-- It is state, so that a test which fails half way leaves the next one in peace.
local saved = state { meddling = false }

local plan, busy, undo = nil, false, {}

local function pick(list)
  return list[math.random(math.max(#list, 1))]
end

local function traits_of(entity)
  local names = {}
  for name, held in pairs(entity) do
    if type(held) == "table" and name ~= "prototype" and not name:find "^_" then names[#names + 1] = name end
  end
  return names
end

local DEEDS = {}

function DEEDS.capture(entity)
  local player = pick(world.players())
  entity.owner, entity.team = player, player.team
end

function DEEDS.owner(entity)
  entity.owner = math.random(3) > 1 and pick(world.players()) or nil
end

function DEEDS.team(entity)
  entity.team = math.random(4) > 1 and math.random(#world.players() + 2) or nil
end

function DEEDS.disown(entity)
  entity.owner, entity.team = nil, nil
end

-- Mostly into one of its own kind, as a mod would.
function DEEDS.become(entity)
  local own = lists.find(plan.kinds, function(kind)
    return entity[kind]
  end)
  entity:become(pick(prototypes.with(math.random(3) > 1 and own or pick(plan.kinds))))
end

function DEEDS.suspend(entity)
  if entity:suspended() then return end
  entity:suspend()
  undo[#undo + 1] = { entity = entity }
end

function DEEDS.remove(entity)
  local name = pick(traits_of(entity))
  if not name then return end
  entity:remove(name)
  undo[#undo + 1] = { entity = entity, trait = name }
end

function DEEDS.despawn(entity)
  entity:despawn()
end

local function put_back(deed)
  local entity = deed.entity
  if not entity:alive() then return end
  if plan.after then plan.after(entity, "put_back") end
  if not deed.trait then return entity:resume() end
  if entity.prototype[deed.trait] and not entity[deed.trait] then entity:add(deed.trait) end
end

local NAMES = {
  "capture",
  "owner",
  "team",
  "disown",
  "become",
  "become",
  "suspend",
  "remove",
  "remove",
  "remove",
  "despawn",
}

-- Does one thing to an entity, by default any; or takes an earlier one back.
function meddler.act(entity)
  if not saved.meddling or busy then return end
  busy = true
  entity = entity or pick(world.all(pick(plan.kinds)))
  if #undo > 0 and math.random(5) == 1 then
    put_back(table.remove(undo, math.random(#undo)))
  elseif entity and entity:alive() and not entity.seat then
    local name = pick(NAMES)
    meddler.count = meddler.count + 1
    DEEDS[name](entity)
    if plan.after then plan.after(entity, name) end
  end
  busy = false
end

-- Meddles from within these events too, often with those whom they concern. Call it while loading.
function meddler.hear(events)
  for _, heard in ipairs(events) do
    local name, phase = unpack(type(heard) == "table" and heard or { heard })
    on(name, { phase = phase }, function(data, entity)
      if not saved.meddling or math.random(plan.one_event_in) > 1 then return end
      meddler.act(
        pick { entity or false, entity or false, data.by or data.target or data.unit or false, false } or nil
      )
    end)
  end
end

meddler.hear {
  "spawned",
  "despawned",
  { "core:hit", "dodge" },
  { "core:hit", "after" },
  "core:dealt_hit",
  { "core:died", "rescue" },
  { "core:died", "mourn" },
  { "core:heal", "boost" },
  "core:heal",
}

-- Begins to meddle with this match. `options.kinds` are the traits of what may be meddled with, and of what it may
-- become; `one_event_in` says how often a handler meddles; `after(entity, deed)` hears of each deed.
function meddler.begin(options)
  plan, busy, undo, meddler.count = options, false, {}, 0
  saved.meddling = true
end

function meddler.stop()
  saved.meddling = false
end

function meddler.go_on()
  saved.meddling = true
end

function meddler.active()
  return saved.meddling
end

-- Where the screen may look: at a random entity of the kinds.
function meddler.somewhere()
  local entity = pick(world.all(pick(plan.kinds)))
  if entity then return entity:cell() end
  return 0, 0
end

return meddler
