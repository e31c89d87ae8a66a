-- Whose eyes this screen looks through, and what its first click has planned.
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local party = require "dungeon.rules.party"
local plans = require "dungeon.rules.plans"
local turns = require "dungeon.rules.turns"

local screen = {}
-- A fog that nobody has, for while the screen changes hands.
local BLIND = 255

screen.options = preferences {
  tutorial = field.boolean { true, doc = "Show the first steps of a quest." },
  party = field.boolean { true, doc = "With no enemy about, one click moves the whole party." },
  quick_moves = field.boolean { true, doc = "After the tutorial, one click walks to a blue tile." },
  end_spent_turns = field.boolean {
    true,
    doc = "After the tutorial, a turn with no move and no action left ends by itself.",
  },
}

locals {
  viewer = false, -- the seat that is looking
  viewer_fog = 0,
  chosen_for = "", -- the turn in which the choices below were made
  order = false, -- a click that is planned
  power = false, -- a spell, ability or item that is picked
  aim = false, -- its planned target
  dungeon_perk = false, -- a perk that has been clicked once
  closed = 0, -- the dealings that have been dismissed
  briefed = 0, -- the last level whose introduction was read
  dungeon_giving_up = false, -- whether it is asking if the player means it
}

---@param player Entity
---@return boolean
local function is_person(player)
  return not player.seat.bot
end

---@param me Me
function screen.forget(me)
  me.order, me.power, me.aim, me.dungeon_perk = false, false, false, false
end

---Hands the screen to the player whose turn it is.
---@param me Me
function screen.take_over(me)
  local who = match.turn.creature
  me.viewer, me.viewer_fog = who.owner, who.creature.fog
  if is_person(who.owner) then me.player = who.owner end
end

---The fog of a screen that is tied to one seat: its active creature's, or else the one that it last used.
---@param me Me
---@param active Entity?
---@return integer
local function own_fog(me, active)
  if active then return active.creature.fog end
  if lists.contains(match.fogs, me.viewer_fog) and me.viewer == me.fixed then return me.viewer_fog end
  local own = lists.find(world.all "creature", function(who)
    return who.owner == me.fixed
  end)
  return own and own.creature.fog or 0
end

---Follows the turn from seat to seat. A person with other secrets must first take the screen.
---@param me Me
---@return Entity? waiting the player that the screen is to be passed to
function screen.follow(me)
  local who = match.turn and match.turn.creature.creature and match.turn.creature
  local stamp = who and string.format("%d,%d,%d", match.visits, match.round, who.id) or ""
  if me.chosen_for ~= stamp then
    screen.forget(me)
    me.chosen_for, me.closed = stamp, 0
  end
  local owner = who and who.owner
  if me.fixed then
    -- In a network match the screen has one seat, and watches the others' turns through its own fog.
    me.viewer, me.viewer_fog = me.fixed, own_fog(me, owner == me.fixed and who or nil)
    return nil
  end
  if not owner or not is_person(owner) and lists.find(world.players(), is_person) then return nil end
  local secret = me.viewer and me.viewer ~= owner and me.viewer_fog ~= who.creature.fog
  if secret and is_person(owner) then return owner end
  screen.take_over(me)
end

---@param me Me
---@return integer
function screen.fog(me)
  if screen.follow(me) then return BLIND end
  return me.viewer_fog > 0 and me.viewer_fog or me.player.team or BLIND
end

---The creature that this screen may give orders to now.
---@param me Me
---@return Entity?
function screen.actor(me)
  if screen.follow(me) or world.outcome() or not turns.waiting() then return nil end
  local who = match.turn.creature
  return who.owner == me.player and is_person(who.owner) and who or nil
end

---@param me Me
---@return dungeon.Plan?, string? code, string? message
function screen.plan(me)
  if not (screen.actor(me) and me.order) then return nil end
  return plans.make(me.order)
end

---Whether a click would take the party along.
---@param who Entity
---@return boolean
function screen.leads(who)
  return screen.options.party and not party.refusal(who)
end

---Carries out what is planned.
---@param me Me
---@param finish dungeon.Finish? by default, as the player prefers
local function carry_out(me, finish)
  -- The tutorial teaches End turn first.
  finish = finish or screen.options.end_spent_turns and not screen.options.tutorial and "spent" or "never"
  local order = me.order
  if order then
    me:command(
      "order",
      { x = order.x, y = order.y, edge = order.edge, how = order.how, party = order.party, finish = finish }
    )
  elseif me.power then
    me:command("use", { power = me.power, target = me.aim or nil, finish = finish })
  end
  screen.forget(me)
end

---@param me Me
function screen.confirm(me)
  carry_out(me)
end

---@param me Me
function screen.confirm_and_end(me)
  carry_out(me, "always")
end

return screen
