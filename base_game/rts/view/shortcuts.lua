-- Keys that call up a selection or a place: control groups, idle workers, the army, the halls and the last alarm.

local footprint = require "rts.rules.footprint"
local lists = require "core.rules.lists"
local selection = require "rts.view.selection"

local shortcuts = {}

local DOUBLE_TAP_SECONDS = 0.5

--- The members of a control group that live, and are still the player's.
---@param me Me
---@param number integer
---@return Entity[]
function shortcuts.group(me, number)
  return lists.filter(me.groups[number] or {}, function(entity)
    return entity:alive() and entity.owner == me.player
  end)
end

--- Selects a control group, and looks at it on a second tap.
---@param me Me
---@param number integer
function shortcuts.recall(me, number)
  local group, last = shortcuts.group(me, number), me.recalled
  if #group == 0 then
    return me:toast(("Group %d is empty: %s fills it."):format(number, me:key("ctrl+" .. number)))
  end
  if last and last.number == number and me.time - last.time <= DOUBLE_TAP_SECONDS then
    me:look_at(footprint.centre(group[1]))
  end
  me.recalled = { number = number, time = me.time }
  selection.set(me, group)
end

local DIGITS = { "1", "2", "3", "4", "5", "6", "7", "8", "9" }

input "group" {
  key = DIGITS,
  doc = "Call up a control group",
  on_key = function(me, key)
    shortcuts.recall(me, tonumber(key) --[[@as integer]])
  end,
}

input "set_group" {
  key = lists.map(DIGITS, function(digit)
    return "ctrl+" .. digit
  end),
  doc = "Make a control group",
  on_key = function(me, key)
    me.groups[tonumber(key:sub(-1))] = selection.own(me, "health")
  end,
}

--- Selects and looks at the one after the one that is selected.
---@param me Me
---@param entities Entity[] By id.
local function cycle(me, entities)
  local current = #me.selection == 1 and me.selection[1].id or 0
  local chosen = lists.find(entities, function(entity)
    return entity.id > current
  end) or entities[1]
  if not chosen then return end
  selection.set(me, { chosen })
  me:look_at(footprint.centre(chosen))
end

---@param me Me
---@return Entity[]
function shortcuts.idle_workers(me)
  return lists.filter(selection.owned(me, "worker"), function(worker)
    return worker.unit and not worker.unit.order
  end)
end

---@param me Me
function shortcuts.next_idle_worker(me)
  cycle(me, shortcuts.idle_workers(me))
end

---@param me Me
function shortcuts.army(me)
  selection.set(me, selection.owned(me, "soldier"))
end

--- Looks at the last attack, or failing that the last news.
---@param me Me
function shortcuts.alarm(me)
  local journal = me.player.journal
  local place = journal.attacked or journal.log[#journal.log]
  if place then me:look_at(place.x, place.y) end
end

input "alarm" { key = "space", doc = "Look at the last attack", on_key = shortcuts.alarm }

input "next_hero" {
  key = "n",
  doc = "Go to the next hero",
  on_key = function(me)
    cycle(me, selection.owned(me, "rts_hero"))
  end,
}

input "next_producer" {
  key = "tab",
  doc = "Go to the next building that trains or researches",
  on_key = function(me)
    cycle(me, selection.owned(me, "producer"))
  end,
}

return shortcuts
