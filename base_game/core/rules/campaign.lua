-- A campaign: missions in order, which winning unlocks, and what is carried from each into the next. It is kept in the
-- game's own progress, so a game with no campaign keeps nothing.

local lists = require "core.rules.lists"

local campaign = {}

trait "core_mission" {
  doc = "A mission of a campaign. Missions are numbered from 1 as they are declared, but each after those it follows.",
  config = {
    map = field.reference { kind = "map", doc = "Where it is played." },
    after = field.list {
      of = field.prototype { with = "core_mission" },
      doc = "The missions that must be won first. What the first of them carried out is carried in.",
    },
  },
}

---@class core.Victory
---@field rank integer The highest at which it has been won, such as a difficulty's number.
---@field carried table What was carried out of it the last time.

---@alias core.Victories { victories: table<string, core.Victory> }

--- For the game's `progress`.
campaign.PROGRESS = {
  victories = field.map {
    of = field.record { fields = { rank = field.integer { 1 }, carried = field.map {} } },
    doc = "The missions that have been won, by full name.",
  },
}

--- For an `award` of the game's.
campaign.AWARD = {
  doc = "A mission has been won.",
  args = {
    mission = field.prototype { with = "core_mission", required = true },
    rank = field.integer { 1, doc = "How well, or on what difficulty." },
    carried = field.map { doc = "What goes on into later missions." },
  },
  apply = function(progress, args)
    local before = progress.victories[args.mission.name]
    local rank = math.max(args.rank, before and before.rank or args.rank)
    progress.victories[args.mission.name] = { rank = rank, carried = args.carried }
  end,
}

--- In the order of their declaration, but each after those that it comes `after`.
---@return Prototype[]
function campaign.missions()
  local ordered, seen = {}, {}
  ---@param missions Prototype[]
  local function add(missions)
    for _, mission in ipairs(missions) do
      if not seen[mission.name] then
        seen[mission.name] = true
        add(mission.core_mission.after)
        table.insert(ordered, mission)
      end
    end
  end
  add(prototypes.with "core_mission")
  return ordered
end

---@param kept core.Victories
---@param mission Prototype
---@return core.Victory?
function campaign.victory(kept, mission)
  return kept.victories[mission.name]
end

---@param kept core.Victories
---@param mission Prototype
---@return boolean
function campaign.is_unlocked(kept, mission)
  return not lists.find(mission.core_mission.after, function(earlier)
    return not campaign.victory(kept, earlier)
  end)
end

--- The first mission that is unlocked and not yet won.
---@param kept core.Victories
---@return Prototype?
function campaign.next(kept)
  return lists.find(campaign.missions(), function(mission)
    return not campaign.victory(kept, mission) and campaign.is_unlocked(kept, mission)
  end)
end

--- What comes into a mission from the one before it. Playing a mission again so starts as it did the first time.
---@param kept core.Victories
---@param mission Prototype
---@return table? carried Nil if that one has not been won.
function campaign.carried_into(kept, mission)
  local before = mission.core_mission.after[1]
  local victory = before and campaign.victory(kept, before)
  return victory and victory.carried
end

return campaign
