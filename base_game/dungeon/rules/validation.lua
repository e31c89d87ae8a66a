-- What `moonkeep check` asks of a dungeon's content.
-- translate: no
local blueprint = require "dungeon.rules.blueprint"
local lists = require "core.rules.lists"
local map_check = require "dungeon.rules.map_check"

local EVENT_FIELDS = {
  wall = { "on_use" },
  trigger = { "on_enter", "on_leave", "on_use" },
  furniture = { "on_use" },
  creature = { "on_death" },
  equipment = { "on_use" },
  spell = { "on_use" },
  condition = { "on_use", "on_turn" },
  treasure = { "event" },
  side = {},
  level = {},
  campaign = {},
}

---The teams that come to a level, in any campaign. For a level that none uses yet, the first.
---@param level Prototype
---@return integer[]
local function visitors(level)
  local teams = {}
  for _, campaign in ipairs(prototypes.with "campaign") do
    local interlude = lists.find(campaign.campaign.interludes, function(between)
      return between.level == level
    end)
    if interlude or lists.contains(campaign.campaign.levels, level) then
      for number, side in ipairs(campaign.campaign.teams) do
        local comes = #side.side.members > 0 and not side.side.native
        if comes and not lists.contains(teams, number) then table.insert(teams, number) end
      end
    end
  end
  return #teams > 0 and teams or { 1 }
end

validate "maps" {
  doc = "Every level has a map that holds together and can be won.",
  run = function(problem)
    for _, level in ipairs(prototypes.with "level") do
      local map = level.level.map
      if map then
        map_check.run(
          map --[[@as dungeon.Layout]],
          level.level.goals,
          visitors(level),
          function(message, x, y)
            problem(message, map, x, y)
          end
        )
      elseif not level.level.generator then
        problem("this level has no map; set `map` or `generator`", level)
      end
      for _, goal in ipairs(level.level.goals) do
        if goal.goal == "hold" and not goal.item then problem("a `hold` goal needs an `item`", level) end
      end
    end
    for _, campaign in ipairs(prototypes.with "campaign") do
      if #campaign.campaign.levels == 0 then problem("this campaign has no levels", campaign) end
      if #campaign.campaign.teams == 0 then problem("this campaign has no teams", campaign) end
    end
  end,
}

---@param owner Prototype
---@param step dungeon.Step
---@param values dungeon.Effect
---@return string?
local function fault(owner, step, values)
  local wanted, what, name = values.effect.effect.what, values.what, values.effect.name
  if wanted ~= "" and not what then return name .. " needs a `what`" end
  if not what then return nil end
  if wanted ~= "" and wanted ~= "*" then
    return not what[wanted] and string.format('%s needs a %s, and "%s" is not one', name, wanted, what.name)
      or nil
  end
  local place = blueprint.place(what)
  if name == "dungeon:spawn" and not place then return '"' .. what.name .. '" cannot be put on a tile' end
  if name ~= "dungeon:become" then return nil end
  local own = step.target == "self" and blueprint.place(owner)
  local kind = (step.target == "self" or step.target == "user") and "creature" or step.place
  if own and own ~= place or not own and not what[kind] then
    return string.format('an object can only turn into its own kind, and "%s" is another', what.name)
  end
end

validate "objects" {
  doc = "Every object has a name, and its events name the right kinds of thing.",
  run = function(problem)
    for trait, names in pairs(EVENT_FIELDS) do
      for _, owner in ipairs(prototypes.with(trait)) do
        if not owner.info then
          problem("this " .. trait .. ' has no name; add `info = { name = "..." }`', owner)
        end
        for _, name in ipairs(names) do
          for _, step in ipairs(owner[trait][name]) do
            for _, values in ipairs(step.effects) do
              local message = fault(owner, step, values)
              if message then problem(trait .. "." .. name .. ": " .. message, owner) end
            end
          end
        end
      end
    end
  end,
}
