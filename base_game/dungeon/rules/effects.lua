-- What events can do. Each effect is a prototype, so a mod can add more in the same way.
local combat = require "dungeon.rules.combat"
local conditions = require "dungeon.rules.conditions"
local events = require "dungeon.rules.events"
local figures = require "dungeon.rules.figures"
local health = require "core.rules.health"
local info = require "core.rules.info"
local locks = require "dungeon.rules.locks"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local memory = require "dungeon.rules.memory"
local movement = require "dungeon.rules.movement"
local objects = require "dungeon.rules.objects"
local packs = require "dungeon.rules.packs"
local presence = require "core.rules.presence"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"

---@param name string
---@param title string
---@param description string
---@param config { uses: string[]?, needs: string?, what: string? }
---@param run fun(target: Entity, values: dungeon.Effect, context: dungeon.Context): string?
local function effect(name, title, description, config, run)
  prototype(name) {
    doc = description,
    info = { name = title, description = description },
    effect = { uses = config.uses, needs = config.needs, what = config.what, run = run },
  }
end

effect("damage", "Damage", "Wounds by the amount and the hits on the dice, less the target's blocks.", {
  needs = "creature",
  uses = { "amount", "dice", "against" },
}, function(target, values, context)
  combat.assail(target, values, context.cause.info.name, context.user)
end)

effect("heal", "Heal", "Mends this many wounds.", {
  needs = "creature",
  uses = { "amount" },
}, function(target, values)
  local healed, x, y = health.heal(target, values.amount), target:cell()
  if healed <= 0 then return end
  log.add(string.format("%s heals %d.", info.name(target), healed), target, "good")
  cue("core:number", x, y, { text = "+" .. healed, colour = "good", size = 24 })
end)

effect("change_figure", "Change a figure", "Adds the amount to a figure, for good.", {
  needs = "creature",
  uses = { "figure", "amount" },
}, function(target, values, context)
  local changes = target.creature.changes
  changes[values.figure] = (changes[values.figure] or 0) + values.amount
  log.add(string.format("%s: %s %+d.", info.name(target), values.figure, values.amount), target)
  if values.figure ~= "body" then return end
  target:modify("health.max", { key = "dungeon:body", add = changes.body, min = 1 })
  if values.amount > 0 then health.heal(target, values.amount, context.user) end
end)

effect("resist", "Let the mind resist", "A target whose mind blocks is spared the effects after this.", {
  needs = "creature",
}, function(target)
  if combat.resists(target) then return "skip" end
end)

effect("add_condition", "Add a condition", "The target bears the condition until it ends.", {
  needs = "creature",
  what = "condition",
  uses = { "what" },
}, function(target, values)
  conditions.add(target, values.what)
end)

effect("remove_condition", "Remove a condition", "Ends the condition at once.", {
  needs = "creature",
  what = "condition",
  uses = { "what" },
}, function(target, values)
  conditions.remove(target, values.what)
end)

effect("give_item", "Give an item", "Gives this many, at least one. What does not fit is dropped.", {
  needs = "pack",
  what = "equipment",
  uses = { "what", "amount" },
}, function(target, values)
  local count = math.max(1, values.amount)
  log.add(info.name(target) .. " gains " .. log.items(values.what, count) .. ".", target, "good")
  objects.give(target, values.what, count)
end)

effect(
  "take_item",
  "Take an item",
  "Takes this many, at least one. With too few, shows the text and stops the event.",
  {
    needs = "pack",
    what = "equipment",
    uses = { "what", "amount", "text" },
  },
  function(target, values, context)
    if locks.opens_from(context.source, target:cell()) then
      log.add(info.name(target) .. " draws the bolt.", target)
      return
    end
    local count = math.max(1, values.amount)
    if packs.count(target, values.what) < count then
      if values.text ~= "" then log.add(values.text, target, "story") end
      return "stop"
    end
    packs.remove(target, values.what, count)
    log.add(info.name(target) .. " gives up " .. log.items(values.what, count) .. ".", target)
  end
)

effect("become", "Turn into", "The target turns into another type of the same kind.", {
  what = "*",
  uses = { "what" },
}, function(target, values)
  cue("shift", target:cell())
  objects.become(target, values.what)
end)

---@param x integer
---@param y integer
---@return boolean
local function takes_creature(x, y)
  return tiles.free(x, y) and not tiles.get("trigger", x, y)
end

---@param what Prototype
---@param x integer
---@param y integer
local function spawn_fixture(what, x, y)
  local place = what.trigger and "trigger" or what.furniture and "furniture"
  local old = place and tiles.get(place, x, y)
  local crushed = old and packs.stacks(old) or {}
  if old then objects.remove(old) end
  objects.place { prototype = what, x = x, y = y }
  for _, stack in ipairs(crushed) do
    objects.drop(stack.item, stack.count, x, y)
  end
  for _, cell in ipairs(tiles.touched(what, x, y)) do
    local under = tiles.get("creature", cell.x, cell.y)
    if under and not tiles.standable(cell.x, cell.y) then movement.dislodge(under) end
  end
end

effect(
  "spawn",
  "Spawn",
  "Puts an object on the target's tile, or creatures near it: by default, the wandering monster.",
  {
    uses = { "what", "amount" },
  },
  function(target, values, context)
    local what, x, y = values.what or match.level.level.wanderer, target:cell()
    if not what then return end
    if not what.creature then return spawn_fixture(what, x, y) end
    -- What a creature's own power summons is on its side; anything else belongs to the dungeon.
    local team = (context.cause.spell or context.cause.condition or context.cause.equipment)
      and context.user.team
    for _ = 1, math.max(1, values.amount) do
      local free_x, free_y = tiles.nearest(x, y, takes_creature)
      if not (free_x and free_y) then return end
      local made = objects.place { prototype = what, x = free_x, y = free_y, team = team or nil }
      ---@cast made Entity
      if presence.on_board(made, "creature") then
        made.creature.awake = true
        if team then made.creature.played = match.round end
      end
      log.add(info.name(made) .. " appears!", made, "bad")
      cue("magic", free_x, free_y, { colour = "#a070e0" })
    end
  end
)

---Where one who is turned back from a tile lands: a step behind it, or past the friends that it came through.
---@param who Entity
---@param x integer
---@param y integer
---@return integer?, integer?
local function way_back(who, x, y)
  return tiles.nearest_walk(x, y, tiles.free, function(at_x, at_y)
    local other = tiles.get("creature", at_x, at_y)
    return other ~= nil
      and (other == who or sight.hostile(who, other) and figures.get(who, "passes_creatures") == 0)
  end)
end

effect("push", "Push", "Shoves the target this many tiles away, or back the way it came.", {
  needs = "creature",
  uses = { "amount" },
}, function(target, values, context)
  local x, y = target:cell()
  local from_x, from_y = context.source:cell()
  local dx, dy, back = x - from_x, y - from_y, target.creature.came_from
  local turned_back = dx == 0 and dy == 0 and back
  if turned_back then
    dx, dy = back.x - x, back.y - y
  end
  if math.abs(dx) >= math.abs(dy) then
    dx, dy = dx > 0 and 1 or -1, 0
  else
    dx, dy = 0, dy > 0 and 1 or -1
  end
  for shove = 1, math.max(1, values.amount) do
    local to_x, to_y = x + dx, y + dy
    if not tiles.joined(x, y, to_x, to_y) then return end
    if shove == 1 and turned_back and tiles.standable(to_x, to_y) then
      local back_x, back_y = way_back(target, to_x, to_y)
      to_x, to_y = back_x or to_x, back_y or to_y
    end
    if not tiles.free(to_x, to_y) then return end
    x, y = to_x, to_y
    if
      movement.put(target, x, y)
      or not presence.on_board(target, "creature")
      or target:distance(x, y) > 0
    then
      return
    end
  end
end)

effect("teleport", "Teleport", "Moves the target to the tile, or to the nearest free one.", {
  needs = "creature",
  uses = { "x", "y" },
}, function(target, values)
  if not (values.x and values.y and grid.contains(values.x, values.y)) then return end
  local x, y = tiles.nearest(values.x, values.y, tiles.free)
  if not (x and y) then return end
  cue("magic", x, y, { colour = "#70c0f0" })
  movement.put(target, x, y)
end)

effect("reveal", "Reveal", "Shows the user a hidden target, and the map within this many tiles of it.", {
  uses = { "amount" },
}, function(target, values, context)
  local fog, x, y = context.user.creature and context.user.creature.fog or 0, target:cell()
  if fog == 0 then return end
  if not target.creature then memory.note(memory.of(target), fog) end
  if values.amount > 0 then memory.chart(fog, x, y, values.amount) end
end)

effect(
  "leave_map",
  "Leave the map",
  "A creature that can leave does, as by an exit. Anything else is gone.",
  {},
  function(target)
    if target.creature and target.creature.can_leave and target.team then return movement.leave(target) end
    objects.destroy(target)
  end
)

effect("finish_turn", "End the turn", "Ends the target's turn, if it is taking one.", {}, function(target)
  if match.turn and match.turn.creature == target then match.turn.over = true end
end)

effect(
  "work",
  "Work",
  "Works a door, lever or piece of furniture from afar.",
  {},
  function(target, _, context)
    events.set_off(events.on_use(target), target, context.user)
  end
)

effect(
  "show_text",
  "Show text",
  "Tells those who see the user.",
  { uses = { "text" } },
  function(_, values, context)
    log.add(values.text, context.user:alive() and context.user or nil, "story")
  end
)

effect("set_flag", "Set a flag", "Sets the flag to the amount. Flags start at 0.", {
  uses = { "flag", "amount" },
}, function(_, values)
  match.flags[values.flag] = values.amount
end)

effect("test_flag", "Test a flag", "Unless the flag equals the amount, shows the text and stops the event.", {
  uses = { "flag", "amount", "text" },
}, function(_, values, context)
  if (match.flags[values.flag] or 0) == values.amount then return end
  if values.text ~= "" then log.add(values.text, context.user:alive() and context.user or nil, "story") end
  return "stop"
end)
