-- Who needs attention on which tick, so that a tick costs what happens in it and not the size of the armies.
-- A trait that keeps an agenda has a `wake` tick in its state. Entries are never taken out: one whose entity has since
-- been given a later `wake` is skipped.

local agenda = {}

local saved = state { agendas = { unit = {}, weapon = {} } }

local NOBODY = {}

--- Ticks between searches for entities that gained or lost a trait, by `become`, `remove` or a reload.
local ROLL_CALL = 30

--- The `wake` of a weapon that waits for its unit's order to end.
agenda.NEVER = 2 ^ 40

---@alias rts.Agenda "unit"|"weapon"

---@param entity Entity
---@param which rts.Agenda
---@param tick integer
local function enter(entity, which, tick)
  local pages = saved.agendas[which]
  local page = pages[tick]
  if page then
    page[#page + 1] = entity
  else
    pages[tick] = { entity }
  end
end

---@param entity Entity
---@param which rts.Agenda
---@param tick integer A later one, or this one if its turn is still to come.
function agenda.sleep(entity, which, tick)
  entity[which].wake = tick
  enter(entity, which, tick)
end

--- Asks for attention in this tick, or in the next if its turn has passed.
---@param entity Entity
---@param which rts.Agenda
function agenda.wake(entity, which)
  local now = world.tick()
  entity[which].wake = 0
  enter(entity, which, now)
  enter(entity, which, now + 1)
end

--- This tick's entries, which may be stale, dead or there twice.
---@param which rts.Agenda
---@return Entity[]
function agenda.due(which)
  return saved.agendas[which][world.tick()] or NOBODY
end

system "agenda" {
  before = "production",
  run = function()
    local now = world.tick()
    saved.agendas.unit[now - 1], saved.agendas.weapon[now - 1] = nil, nil
    if now % ROLL_CALL ~= 0 then return end
    for _, entity in ipairs(world.all "weapon") do
      local wake = entity.weapon.wake
      if wake < now or wake == agenda.NEVER and not (entity.unit and entity.unit.order) then
        agenda.sleep(entity, "weapon", now)
      end
    end
  end,
}

return agenda
