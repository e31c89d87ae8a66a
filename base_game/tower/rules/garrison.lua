-- Barracks and slots, and the muster that says who will go where. It is drawn up again after every edit.

local budget = require "tower.rules.budget"
local corridors = require "tower.rules.corridors"
local draft = require "tower.rules.draft"
local lists = require "core.rules.lists"
local pieces = require "tower.rules.pieces"
local prices = require "tower.rules.prices"
local run = require "tower.rules.run"

---@class tower.Posting
---@field barracks Entity
---@field slot Entity

local saved = state { muster = {} }

local garrison = {}

local WARNINGS = {
  no_barracks = "No room houses a %s to man it.",
  no_route = "No %s can walk here: it needs stairs.",
  too_few = "It is short of hands: recruit another %s.",
  unpaid = "No gold is left to pay a %s to man it.",
}

trait "barracks" {
  doc = "Houses soldiers, who start each wave here.",
  config = {
    beds = field.integer { 5, min = 0 },
    recruits = field.prototype { with = "soldier", required = true, doc = "The kind of soldier." },
  },
  state = {
    roster = field.integer { 0, doc = "Soldiers who live here." },
    fresh = field.integer { 0, doc = "Those of them recruited in this draft, and not yet paid for." },
  },
}

trait "slot" {
  doc = "Its `weapon` shoots only while soldiers man it.",
  config = {
    takes = field.prototype { with = "soldier", required = true, doc = "The kind of soldier." },
    places = field.integer { 2, min = 0 },
    volleys = field.list {
      of = field.integer { min = 0 },
      doc = "Damage for one soldier, for two, and so on.",
    },
    vantage = field.number {
      0,
      min = 0,
      doc = "The share that a volley gains for each storey above the ground.",
    },
    best_storey = field.integer { 8, min = 0, doc = "Above this it gains no more." },
  },
  state = {
    headcount = field.integer { doc = "How many soldiers are wanted; every place, until it is set." },
    expected = field.integer { 0, doc = "How many the muster sends." },
    warning = field.text { doc = "Why that is fewer: `no_barracks`, `no_route`, `too_few` or `unpaid`." },
  },
}

---@param slot Entity
---@return integer
function garrison.wanted(slot)
  return math.min(slot.slot.headcount or slot.slot.places, slot.slot.places)
end

---@param barracks Entity
---@return integer count Soldiers with no bed do not serve.
function garrison.housed(barracks)
  return math.min(barracks.barracks.roster, barracks.barracks.beds)
end

---@param slot Entity
---@return Entity[] barracks Those that house the kind of soldier it takes.
function garrison.homes_for(slot)
  return lists.filter(pieces.all "barracks", function(room)
    return room.barracks.recruits == slot.slot.takes
  end)
end

---@param slot Entity
---@return string? warning Why it will not be fully manned.
function garrison.warning(slot)
  local text = WARNINGS[slot.slot.warning or ""]
  return text and text:format(slot.slot.takes.info.name:lower()):gsub("a ([aeiou])", "an %1") or nil
end

---@param slot Entity|Prototype
---@param y integer
---@return number factor What its volleys are multiplied by on this storey.
function garrison.vantage(slot, y)
  return 1 + slot.slot.vantage * math.min(y, slot.slot.best_storey)
end

---@return tower.Posting[] muster One for each soldier who will be sent out.
function garrison.muster()
  return saved.muster
end

---@return { barracks: Entity, slot: Entity, cost: number }[] links Each pair that has a route, nearest first.
local function links()
  local found = {}
  for _, slot in ipairs(pieces.all "slot") do
    for _, barracks in ipairs(garrison.homes_for(slot)) do
      local route, cost = corridors.route(barracks, slot)
      if route then found[#found + 1] = { barracks = barracks, slot = slot, cost = cost } end
    end
  end
  table.sort(found, function(a, b)
    return a.cost < b.cost
  end)
  return found
end

---Sends nobody who cannot arrive or be paid, so that a slot is never a reason to refuse the wave.
---@param gold integer
---@return integer upkeep
local function draw_up_muster(gold)
  local muster, sent, why, upkeep = {}, {}, {}, 0
  for _, slot in ipairs(pieces.all "slot") do
    slot.slot.expected = 0
  end
  for _, link in ipairs(links()) do
    local barracks, slot = link.barracks, link.slot
    local pay = barracks.barracks.recruits.soldier.upkeep
    why[slot] = why[slot] or "too_few"
    while slot.slot.expected < garrison.wanted(slot) and (sent[barracks] or 0) < garrison.housed(barracks) do
      if upkeep + pay > gold then
        why[slot] = "unpaid"
        break
      end
      sent[barracks], slot.slot.expected, upkeep =
        (sent[barracks] or 0) + 1, slot.slot.expected + 1, upkeep + pay
      muster[#muster + 1] = { barracks = barracks, slot = slot }
    end
  end
  for _, slot in ipairs(pieces.all "slot") do
    local unlinked = #garrison.homes_for(slot) == 0 and "no_barracks" or "no_route"
    slot.slot.warning = slot.slot.expected < garrison.wanted(slot) and (why[slot] or unlinked) or nil
  end
  saved.muster = muster
  return upkeep
end

on(pieces.CHANGED, { phase = "staff" }, function()
  if run.phase() ~= "build" then return end
  local recruiting = lists.sum(pieces.all "barracks", function(room)
    return room.barracks.fresh > 0 and room.barracks.fresh * prices.recruit(room.barracks.recruits) or 0
  end)
  budget.claim("Recruits", recruiting)
  budget.claim("Upkeep", 0)
  budget.claim("Upkeep", draw_up_muster(budget.left()))
end)

on(run.PHASE_BEGAN, { phase = "tidy" }, function()
  for _, room in ipairs(pieces.all "barracks") do
    room.barracks.fresh = 0
  end
end)

---@param room Entity
---@param by integer
local function change_roster(room, by)
  draft.edit(function()
    draft.set(room, "barracks", "roster", room.barracks.roster + by)
    draft.set(room, "barracks", "fresh", math.max(room.barracks.fresh + by, 0))
  end)
end

local BARRACKS = field.entity { with = "barracks", required = true }

command "recruit" {
  doc = "Adds a soldier to a barracks.",
  args = { barracks = BARRACKS },
  check = run.only_in("build", function(args)
    local barracks = args.barracks.barracks
    if args.barracks:suspended() then return draft.gone(args.barracks) end
    if barracks.roster >= barracks.beds then return "full", "Every bed is taken." end
    return budget.refusal(prices.recruit(barracks.recruits))
  end),
  apply = function(_, args)
    change_roster(args.barracks, 1)
  end,
}

command "dismiss" {
  doc = "Sends a soldier away. Only one recruited in this draft is refunded.",
  args = { barracks = BARRACKS },
  check = run.only_in("build", function(args)
    if args.barracks.barracks.roster == 0 then return "empty", "Nobody lives here." end
    return draft.gone(args.barracks)
  end),
  apply = function(_, args)
    change_roster(args.barracks, -1)
  end,
}

command "assign" {
  doc = "Sets how many soldiers a slot asks for.",
  args = { slot = field.entity { with = "slot", required = true }, count = field.integer { required = true } },
  check = run.only_in("build", function(args)
    local places = args.slot.slot.places
    if args.count < 0 or args.count > places then
      return "bad_headcount", ("This slot takes from 0 to %d soldiers."):format(places)
    end
    return draft.gone(args.slot)
  end),
  apply = function(_, args)
    draft.edit(function()
      draft.set(args.slot, "slot", "headcount", args.count)
    end)
  end,
}

return garrison
