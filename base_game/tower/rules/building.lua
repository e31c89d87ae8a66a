-- Placing and removing. Only the new piece is judged, so that a broken tower can be mended.

local budget = require "tower.rules.budget"
local draft = require "tower.rules.draft"
local lists = require "core.rules.lists"
local pieces = require "tower.rules.pieces"
local prices = require "tower.rules.prices"
local run = require "tower.rules.run"
local site = require "tower.rules.site"
local support = require "tower.rules.support"

local building = {}

trait "building_rule" {
  doc = "A further rule about placing, asked after those of gravity.",
  config = {
    judge = field.callback {
      required = true,
      doc = "`function(blueprint, x, y)`; it refuses with a code and a message.",
    },
  },
}

building.PLACING = event "placing" {
  doc = "A question: may this piece, which would stand, go here? Set or clear `refusal`.",
  fields = {
    piece = field.prototype {},
    x = field.integer {},
    y = field.integer {},
    refusal = field.text { doc = "The code of the first `building_rule` that it breaks, or else `too_high`." },
    reason = field.text { "That cannot go there." },
  },
}

trait "tower_grounded" {
  doc = "Must be built near the ground.",
  config = { storeys = field.integer { 2, min = 1, doc = "It goes on one of the lowest so many." } },
}

building.REASONS = {
  out_of_bounds = "That is outside the building site.",
  overlap = "It would cover part of a room.",
  disconnected = "It must touch the tower along a side.",
  overhang_too_far = "It would hang more than one column out.",
  no_support = "It needs something under it.",
  no_room = "It must go on a room.",
}

---@param blueprint Prototype
---@param x integer
---@param y integer
---@return string? code
---@return Entity[] replaced
local function judge_room(blueprint, x, y)
  local new = support.footprint(blueprint, x, y)
  if x < site.LEFT or new.right > site.RIGHT or y < 0 then return "out_of_bounds", {} end

  local standing, replaced = { new }, {}
  for _, old in ipairs(support.footprints()) do
    if old.right < x or old.x > new.right or old.top < y or old.y > new.top then
      standing[#standing + 1] = old
    elseif old.x >= x and old.right <= new.right and old.y >= y and old.top <= new.top then
      replaced[#replaced + 1] = old.room
    else
      return "overlap", {}
    end
  end

  local survey = support.survey(standing)
  if #standing > 1 and #support.neighbours(survey, new) == 0 then return "disconnected", replaced end
  return support.flaw(survey, new), replaced
end

---Whether a piece may go here, gold aside.
---@param blueprint Prototype
---@param x integer
---@param y integer
---@return string? code A key of `REASONS`, or nil if it may.
---@return Entity[] replaced The pieces that it would take the place of.
function building.judge(blueprint, x, y)
  if blueprint.room then return judge_room(blueprint, x, y) end
  if not site.solid(x, y) then return "no_room", {} end
  return nil, { pieces.at("fitting", x, y) }
end

---@param blueprint Prototype
---@param replaced Entity[]
---@return boolean
local function already_there(blueprint, replaced)
  return #replaced == 1 and replaced[1].prototype == blueprint
end

---@param blueprint Prototype
---@param replaced Entity[]
---@param x integer?
---@param y integer? With none, height is left out.
---@return integer gold The cost less the refunds.
function building.price(blueprint, replaced, x, y)
  if already_there(blueprint, replaced) then return 0 end
  return prices.piece(blueprint, x, y) - lists.sum(replaced, pieces.paid)
end

---@param blueprint Prototype
---@param cell Cell
---@return string? code
---@return string? message
local function broken_rule(blueprint, cell)
  for _, rule in ipairs(prototypes.with "building_rule") do
    local code, message = rule.building_rule.judge(blueprint, cell.x, cell.y)
    if code then return code, message end
  end
  -- It comes last, so that a mod which lifts it lifts no other.
  local storeys = blueprint.tower_grounded and blueprint.tower_grounded.storeys or math.huge
  if cell.y >= storeys then
    return "too_high", ("It must be on one of the lowest %d storeys."):format(storeys)
  end
  return nil
end

---@param args { piece: Prototype }
---@param cell Cell
---@return string? code
---@return string? message
local function check_place(args, cell)
  local code, replaced = building.judge(args.piece, cell.x, cell.y)
  if code then return code, building.REASONS[code] end
  local refusal, reason = broken_rule(args.piece, cell)
  local verdict =
    ask(building.PLACING, { piece = args.piece, x = cell.x, y = cell.y, refusal = refusal, reason = reason })
  if verdict.refusal then return verdict.refusal, verdict.reason end
  return budget.refusal(building.price(args.piece, replaced, cell.x, cell.y))
end

---@param args { piece: Prototype }
---@param cell Cell
local function place(args, cell)
  local _, replaced = building.judge(args.piece, cell.x, cell.y)
  if already_there(args.piece, replaced) then return end
  for _, piece in ipairs(replaced) do
    draft.take(piece)
  end
  draft.add(args.piece, cell.x, cell.y)
  cue("built", cell.x, cell.y, { piece = args.piece })
end

---@param args { layer: tower.Layer }
---@param cell Cell
---@return string? code
---@return string? message
local function check_remove(args, cell)
  if pieces.at(args.layer, cell.x, cell.y) then return nil end
  return "nothing_there", args.layer == "room" and "There is no room there." or "There is no fitting there."
end

---@param args { layer: tower.Layer }
---@param cell Cell
local function demolish(args, cell)
  draft.take(assert(pieces.at(args.layer, cell.x, cell.y)))
  cue("core:dust", cell.x, cell.y)
end

local COORDINATE = field.integer { required = true }
local CELLS = field.list { of = field.record { fields = { x = COORDINATE, y = COORDINATE } } }
local EDIT =
  field.integer { min = 1, doc = "If this is the number of the latest edit, the command joins it." }

---Declares two commands: NAME for a click on (x, y), and NAME_along for a stretch of a drag, which skips the cells that are refused.
---@param name string
---@param tool { doc: string, arg: string, field: table, check: function, act: function }
local function declare_tool(name, tool)
  command(name) {
    doc = tool.doc,
    args = { [tool.arg] = tool.field, x = COORDINATE, y = COORDINATE },
    check = run.only_in("build", function(args)
      return tool.check(args, args)
    end),
    apply = function(_, args)
      draft.edit(function()
        tool.act(args, args)
      end)
    end,
  }

  command(name .. "_along") {
    doc = ("Does `%s` on each cell that allows it, as one edit."):format(name),
    args = { [tool.arg] = tool.field, cells = CELLS, edit = EDIT },
    check = run.only_in("build", function(args)
      if #args.cells == 0 then return "no_cells", "Give at least one cell." end
      for _, cell in ipairs(args.cells) do
        if not tool.check(args, cell) then return nil end
      end
      return tool.check(args, args.cells[1])
    end),
    apply = function(_, args)
      local edit = args.edit == draft.count() and args.edit or draft.count() + 1
      for _, cell in ipairs(args.cells) do
        if not tool.check(args, cell) then
          draft.edit(function()
            tool.act(args, cell)
          end, edit)
        end
      end
    end,
  }
end

declare_tool("place", {
  doc = "Builds a piece with its lower left cell at (x, y).",
  arg = "piece",
  field = field.prototype { with = "piece", required = true },
  check = check_place,
  act = place,
})

declare_tool("remove", {
  doc = "Removes the piece on one layer of a cell, for a full refund. A room takes its fittings with it.",
  arg = "layer",
  field = field.choice { "room", of = { "room", "fitting" } },
  check = check_remove,
  act = demolish,
})

return building
