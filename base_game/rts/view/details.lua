-- What the sidebar says of the selection.

local dialogue = require "core.rules.dialogue"
local figures = require "rts.view.figures"
local health = require "core.rules.health"
local health_bar = require "core.view.health_bar"
local heroes = require "rts.rules.heroes"
local icons = require "rts.view.icons"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local objectives = require "core.rules.objectives"
local screen = require "rts.view.screen"
local selection = require "rts.view.selection"
local transports = require "rts.rules.transports"

local details = {}

local HEIGHT, MOST_FACES = 196, 15

local DOING = {
  move = "Moving",
  attack = "Attacking",
  attack_move = "Marching",
  patrol = "Patrolling",
  hold = "Holding",
  gather = "Gathering",
  deliver = "Delivering",
  build = "Building",
  repair = "Repairing",
  cast = "Casting",
  take = "Fetching",
  board = "Going aboard",
  unload = "Landing troops",
}

local STALLS = { supply = "Needs a farm", room = "No room to come out" }

details.health_colour = health_bar.colour

---@param unit Entity
---@return string
local function doing(unit)
  local order, worker, waiting = unit.unit.order, unit.worker, #unit.unit.queue
  local text = order and (DOING[order.kind] or order.kind)
    or unit.weapon and unit.weapon.target and "Fighting"
    or "Idle"
  if worker and worker.gold > 0 then text = ("%s, with %d gold"):format(text, worker.gold) end
  if worker and worker.wood > 0 then text = ("%s, with %d wood"):format(text, worker.wood) end
  return waiting > 0 and ("%s, then %d more"):format(text, waiting) or text
end

---@param building Entity
---@return Widget
local function queue(building)
  local producer, slots = building.producer, {}
  for slot, item in ipairs(producer.queue) do
    local sprite, scale = icons.of(item)
    slots[slot] = ui.button {
      sprite = sprite,
      scale = scale and 0.8,
      command = "cancel",
      args = { building = building, slot = slot },
      tooltip = "Cancel " .. figures.name(item),
    }
  end
  local first = producer.queue[1]
  local total = math.max(world.ticks(first.price.seconds), 1)
  local left = math.ceil((total - producer.done) / world.ticks(1))
  return ui.column {
    ui.bar {
      producer.done / total,
      text = STALLS[producer.stalled] or ("%s: %d s"):format(figures.name(first), left),
      colour = "#b88a2c",
    },
    ui.row { slots, gap = 4, wrap = true },
  }
end

--- Who is aboard a transport.
---@param ship Entity
---@return Widget[]
local function cargo(ship)
  local aboard = transports.cargo(ship)
  local faces = lists.map(aboard, function(unit)
    return ui.image { sprite = (icons.of(unit.prototype)), width = 24, tooltip = figures.name(unit) }
  end)
  return {
    ui.label { ("%d of %d aboard"):format(#aboard, ship.rts_transport.capacity), size = 13 },
    ui.row { faces, gap = 3, wrap = true },
  }
end

---@param entity Entity
---@return Widget
local function level(entity)
  local hero = entity.rts_hero
  local from, to = heroes.LEVELS[hero.level], heroes.LEVELS[hero.level + 1]
  return ui.bar {
    to and (hero.experience - from) / (to - from) or 1,
    text = ("Level %d"):format(hero.level),
    colour = "#b88a2c",
    tooltip = to and ("%d more experience to the next level"):format(to - hero.experience) or nil,
  }
end

--- What is going on in a thing, if its owner may know, or else its figures.
---@param me Me
---@param entity Entity
---@return Widget[]
local function particulars(me, entity)
  local ours, site = entity.team == me.player.team or screen.onlooker(me), entity.site
  if site and ours then
    local done = site.done / site.total
    local idle = site.worked < world.tick() - world.ticks(1)
    return {
      ui.bar { done, text = ("%d%% built"):format(math.floor(done * 100)), colour = "#b88a2c" },
      idle and ui.label { "Nobody is at work here. Right-click it with a worker.", size = 13 },
    }
  end
  if ours and entity.producer and entity.producer.queue[1] then return { queue(entity) } end
  local caster, description = entity.caster, info.description(entity)
  local talents = table.concat(figures.talents(entity), "\n")
  return {
    entity.mine ~= nil and icons.amount("gold", ("%d gold left"):format(entity.mine.gold)),
    caster ~= nil and ui.bar {
      caster.mana / math.max(caster.most_mana, 1),
      text = ("%d / %d mana"):format(caster.mana, caster.most_mana),
      colour = "#3f6fc0",
    },
    ui.grid { figures.of(entity), columns = 4, gap = 4, tooltip = talents ~= "" and talents or nil },
    entity.rts_transport ~= nil and ours and cargo(entity),
    not entity.unit and description ~= "" and ui.label { description, colour = "dim", size = 13 },
    entity.unit ~= nil and ours and ui.label { doing(entity), colour = "accent", size = 13 },
  }
end

---@param me Me
---@param entity Entity
---@return Widget[]
local function one(me, entity)
  local owner = entity.owner
  return {
    ui.row {
      ui.image { sprite = (icons.of(entity.prototype)), width = 40, team = owner },
      ui.column {
        ui.label { figures.name(entity), size = 17, colour = "accent" },
        entity.rts_hero ~= nil and level(entity),
        owner ~= nil
          and not entity.rts_hero
          and ui.label {
            ("%s, of %s"):format(
              owner.seat.name,
              (figures.name(owner.commander.faction):gsub("^The", "the"))
            ),
            colour = screen.standing(me, entity),
            size = 12,
          },
        gap = 1,
        grow = true,
      },
    },
    entity.health ~= nil and health_bar.widget(entity),
    ui.column(particulars(me, entity)),
  }
end

---@param members Entity[] Those that the face stands for, all of one kind.
---@param counted boolean
---@return Widget
local function face(members, counted)
  local entity = members[1]
  local sprite, scale = icons.of(entity.prototype)
  local fraction = lists.sum(members, health.fraction) / #members
  return ui.column {
    ui.button {
      sprite = sprite,
      scale = scale and 0.8,
      tooltip = ("%s: click to pick out, Shift-click to leave out"):format(figures.name(entity)),
      on_click = function(me)
        selection.set(
          me,
          lists.filter(selection.all(me), function(other)
            return lists.contains(members, other) ~= (me.shift == true)
          end)
        )
      end,
    },
    ui.bar {
      fraction,
      text = counted and tostring(#members) or nil,
      colour = details.health_colour(fraction),
      width = 40,
      height = counted and 16 or 6,
    },
    gap = 1,
    width = 40,
  }
end

--- A face for each, or for each kind when there are too many.
---@param entities Entity[]
---@return Widget[]
local function many(entities)
  local parties, by_kind = {}, {}
  for _, entity in ipairs(entities) do
    local key = #entities > MOST_FACES and entity.prototype.name or entity.id
    if not by_kind[key] then
      by_kind[key] = {}
      parties[#parties + 1] = by_kind[key]
    end
    table.insert(by_kind[key], entity)
  end
  local faces = lists.map(parties, function(members)
    return face(members, #entities > MOST_FACES)
  end)
  return {
    ui.label { ("%d selected"):format(#entities), colour = "accent" },
    ui.row { faces, wrap = true, gap = 5 },
  }
end

---@param me Me
---@return Widget[]
local function nothing(me)
  local faction, has_story = me.player.commander.faction, objectives.all()[1] or dialogue.current()
  return {
    ui.label { figures.name(faction), size = 17, colour = "accent" },
    ui.label { faction.info.description or "", size = 13 },
    ui.separator(),
    ui.label { "Click or drag a box to select.", colour = "dim", size = 13 },
    ui.label {
      "Right-click to move, gather, repair or attack. Shift queues orders.",
      colour = "dim",
      size = 13,
    },
    not has_story and ui.label { "Raze every enemy building to win.", colour = "dim", size = 13 },
  }
end

---@param me Me
---@return Widget
function details.view(me)
  local selected = selection.all(me)
  local parts = #selected == 0 and nothing(me) or #selected == 1 and one(me, selected[1]) or many(selected)
  return ui.column { parts, frame = true, height = HEIGHT }
end

return details
