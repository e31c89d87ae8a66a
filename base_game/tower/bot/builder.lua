-- Bots work down a plan, a list of what they wish the tower had. They begin again at the top of it in each build
-- phase, so what has been broken is mended before anything new is bought.

local boosts = require "tower.rules.boosts"
local caster = require "tower.bot.caster"
local garrison = require "tower.rules.garrison"
local lists = require "core.rules.lists"
local modifications = require "tower.rules.modifications"
local pieces = require "tower.rules.pieces"
local run = require "tower.rules.run"
local site = require "tower.rules.site"
local support = require "tower.rules.support"
local traveller = require "tower.bot.traveller"

trait "plan" {
  doc = "What a bot builds, most wanted first.",
  config = {
    wishes = field.list {
      of = field.record {
        fields = {
          x = field.integer { 0, doc = "Columns from the tower's middle." },
          y = field.integer { 0 },
          up_to = field.integer { doc = "The same on each storey from `y` to this one." },
          build = field.prototype { with = "piece" },
          fit = field.prototype { with = "modification" },
          level = field.integer { 1, doc = "Of the modification." },
          study = field.prototype { with = "research" },
          soldiers = field.integer { doc = "The roster of the barracks here." },
        },
      },
    },
    likes = field.list {
      of = field.prototype {},
      doc = "The blueprints that it takes and the relics that it buys, best first.",
    },
  },
}

---@param wish table
---@param x integer
---@param y integer
---@return string? command Nil if the wish is granted already.
---@return table? args
local function pursue(wish, x, y)
  local room = pieces.at("room", x, y)
  if wish.study then
    return "study", { subject = wish.study }
  elseif wish.build then
    -- A spire may be there for its height until something better takes its place, but never the other way round.
    local there = pieces.at(pieces.layer_of(wish.build), x, y)
    if there and there.piece and there.piece.cost >= wish.build.piece.cost then return nil end
    return "place", { piece = wish.build, x = x, y = y }
  elseif wish.fit and room and modifications.level(room, wish.fit) < wish.level then
    return "modify", { room = room, modification = wish.fit }
  elseif wish.soldiers and room and room.barracks and garrison.housed(room) < wish.soldiers then
    return "recruit", { barracks = room }
  end
  return nil
end

---It saves up for the first wish that only gold stands in the way of.
---@param player Entity
---@param plan Prototype
---@param middle integer
---@return boolean granted
local function grant_a_wish(player, plan, middle)
  for _, wish in ipairs(plan.plan.wishes) do
    for y = wish.y, wish.up_to or wish.y do
      local name, args = pursue(wish, middle + wish.x, y)
      if name then
        local allowed, code = player:can(name, args)
        if allowed then player:command(name, args) end
        if allowed or code == "no_gold" then return allowed end
      end
    end
  end
  return false
end

---@param plan Prototype
---@return integer column Where the most of the plan's rooms stand over a deposit that suits them.
local function best_middle(plan)
  local columns = lists.map({ 0, -1, 1, -2, 2, -3 }, function(offset)
    return site.MIDDLE + offset
  end)
  return (
    assert(lists.least(columns, function(middle)
      return -lists.sum(plan.plan.wishes, function(wish)
        return wish.build and #boosts.at(wish.build, middle + wish.x, wish.y) or 0
      end)
    end))
  )
end

---@param self table
---@param player Entity
---@param plan Prototype
local function build(self, player, plan)
  if traveller.take_blueprint(player, plan) then return end
  if grant_a_wish(player, plan, self.middle) then return end
  local fault = support.faults()[1]
  if fault then
    local x, y = fault.room:cell()
    return player:command("remove", { x = x, y = y })
  end
  if player:can "start_wave" then return player:command "start_wave" end
  -- With nothing to build on or with, there is no wave to start.
  player:command "give_up"
end

bot "builder" {
  doc = "Builds the plan that the game's setup names, casts spells, and takes any path over the map.",
  state = { middle = false },
  every = 6,
  think = function(self, player)
    self.middle = self.middle or best_middle(world.setup().plan)
    if run.phase() == "menu" then
      player:command "begin"
    elseif run.phase() == "victory" then
      player:command "retire"
    elseif run.phase() == "build" then
      build(self, player, world.setup().plan)
    elseif run.phase() == "attack" then
      caster.think(player)
    else
      traveller.think(player)
    end
  end,
}
