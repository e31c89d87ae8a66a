-- Who needs attention on which tick, so that a tick costs what happens in it and not the number of entities.
-- A trait that keeps an agenda has a `wake` tick in its state. Entries are never taken out: one whose entity has since
-- been given a later `wake` is for the reader to skip.

local NOBODY = {}

---Makes an agenda, while loading. `saved[key]` holds an empty table for each trait that keeps one.
---@param saved table The game's `state`.
---@param key string
---@return core.Agenda
return function(saved, key)
  ---@class core.Agenda
  local agenda = {}

  ---The `wake` of what sleeps until something wakes it.
  agenda.NEVER = 2 ^ 40

  ---@param entity Entity
  ---@param trait string
  ---@param tick integer
  local function enter(entity, trait, tick)
    local pages = saved[key][trait]
    local page = pages[tick]
    if page then
      page[#page + 1] = entity
    else
      pages[tick] = { entity }
    end
  end

  ---@param entity Entity
  ---@param trait string
  ---@param tick integer A later one, or this one if its turn is still to come.
  function agenda.sleep(entity, trait, tick)
    entity[trait].wake = tick
    enter(entity, trait, tick)
  end

  ---Asks for attention in this tick, or in the next if its turn has passed.
  ---@param entity Entity
  ---@param trait string
  function agenda.wake(entity, trait)
    local now = world.tick()
    entity[trait].wake = 0
    enter(entity, trait, now)
    enter(entity, trait, now + 1)
  end

  ---This tick's entries, which may be stale, dead or there twice.
  ---@param trait string
  ---@return Entity[]
  function agenda.due(trait)
    return saved[key][trait][world.tick()] or NOBODY
  end

  ---Forgets the last tick's entries. Call it once in each tick.
  function agenda.turn_page()
    for _, pages in pairs(saved[key]) do
      pages[world.tick() - 1] = nil
    end
  end

  return agenda
end
