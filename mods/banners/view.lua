-- The board's marks, the panels and the pointer.
local battle = require "banners.battle"
local turns = require "banners.turns"

local saved, GOAL = state {}, turns.GOAL

theme { panel = "#231f26", border = "#5c4c3c", accent = "#e8bc58", teams = { "#4f8cf0", "#e8503c" } }

camera {
  cell = { 32, 36 },
  background = "#14131c",
  update = function(me)
    if not (me.fixed or turns.player().seat.bot) then me.player = turns.player() end
    if me.turn ~= saved.turn or me.unit and (not me.unit:alive() or me.unit.troop.struck) then
      me.turn, me.unit, me.slot = saved.turn, nil, nil
    end
  end,
}

---@type fun(me: Me, slot: integer, click: Click)
local function play(me, slot, click)
  me.slot = nil
  me:command("play", { slot = slot, x = click.cell_x, y = click.cell_y })
end

input "orders" {
  on_drop = play,
  on_click = function(me, click)
    local there = battle.troop_at(click.cell_x, click.cell_y)
    if click.button == "right" then
      me.unit, me.slot = nil, nil
    elseif me.slot then
      play(me, me.slot, click)
    elseif there and (there.owner == me.player or not me.unit) then
      local code, why = turns.refusal(me.player, { unit = there })
      me.unit = not code and there ~= me.unit and there or nil
      if why then me:toast(why) end
    elseif there then
      me:command("strike", { unit = me.unit, foe = there })
    elseif me.unit then
      me:command("move", { unit = me.unit, x = click.cell_x, y = click.cell_y })
    end
  end,
}

overlay "ground" {
  z = -0.5,
  draw = function(me, board)
    local slot, unit, at = ui.dragged() or me.slot, me.unit, me.pointer
    for _, hex in ipairs(world.setup().field.things) do
      local x, y, held = hex.x, hex.y, grid.get("held", hex.x, hex.y)
      local suits = slot and hex.layer == "land" and me:can("play", { slot = slot, x = x, y = y })
      if suits then board:rect(x, y, 1, 1, "#ffe070a0") end
      if held > 0 then board:outline(x, y, 1, 1, me:team_colour(held), 4) end
    end
    for _, cell in ipairs(unit and not slot and battle.moves(unit) or {}) do
      local is_stop = cell.from and battle.must_stop(unit, cell.x, cell.y)
      board:rect(cell.x, cell.y, 1, 1, is_stop and "#ff702880" or cell.from and "#ffffff58" or "#ffe070c0")
    end
    if at then board:outline(at.cell_x, at.cell_y, 1, 1, "white", 2) end
    me.route = unit and at and turns.route(unit, at.cell_x, at.cell_y) or {}
    board:path(unit and { battle.moves(unit)[1], table.unpack(me.route) } or {}, "white", 3)
  end,
}

overlay "troops" {
  draw = function(me, board)
    for _, unit in ipairs(world.all "troop") do
      local men, x, y = battle.men(unit), board:where(unit)
      local colour = turns.refusal(me.player, { unit = unit }) and "white" or "gold"
      board:bar(x, y, men / unit.troop.men, me:team_colour(unit), { width = 16, offset = { 2, 12 } })
      board:text(men, x, y, { offset = { -10, 11 }, colour = colour })
      if me.unit and unit.owner ~= me.player then
        -- Over a hex that the troop could move to, the odds are those from there.
        local dealt, taken = battle.blow(me.unit, unit, me.route[#me.route])
        local odds = dealt and message("odds", { dealt = dealt, taken = taken })
        if odds then board:text(odds, x, y, { offset = { 0, -17 }, colour = "gold", plate = true }) end
      end
    end
  end,
}

sound "blow" { vary = 2, voices = { { wave = "noise", notes = "c3:0.15", decay = 0.15 } } }
sound "boon" { voices = { { wave = "bell", notes = "g5:0.1 d6:0.3", volume = 0.3 } } }
sound "step" { vary = 2, voices = { { wave = "noise", notes = "c2:0.05", decay = 0.05, volume = 0.3 } } }

visual "step" { sound = "step", particles = { count = 4, colour = "#dfc088", speed = 1, offset = { 0, 9 } } }
visual "shaft" {
  seconds = 0.3,
  draw = function(_, board, cue)
    board:line(cue.x, cue.y, cue.data[1], cue.data[2], "white", 5 * (1 - cue.progress))
  end,
}
for name, colour in pairs { blow = "#ff8870", boon = "#c8f080" } do
  local function draw(_, board, cue)
    board:text(cue.data, cue.x, cue.y, { colour = colour, size = 22, offset = { 0, -6 - 16 * cue.progress } })
  end
  visual(name) { sound = name, seconds = 1.1, z = 200, particles = { colour = colour }, draw = draw }
end

---@type fun(kind: Prototype?, team: integer?): any
local function describe(kind, team)
  if not kind then return nil end
  local title = ui.row { ui.image { sprite = kind, team = team, scale = 1 }, ui.heading(message(kind.short)) }
  return { title, ui.label { message(kind.short .. "-text"), size = 13, colour = "dim" } }
end

panel "score" {
  dock = "right",
  width = 250,
  view = function(me)
    local parts, news, at = {}, {}, me.pointer
    for index, player in ipairs(world.players()) do
      local points, colour = player.side.points, me:team_colour(player)
      local text = message("points", { points = points, goal = GOAL, villages = turns.villages(player) })
      parts[index] = { player.seat.name, ui.bar { points / GOAL, text = text, colour = colour } }
    end
    for index, line in ipairs(saved.news) do
      news[index] = ui.label { line.text, size = 13, colour = me:team_colour(line.side) }
    end
    local unit = at and battle.troop_at(at.cell_x, at.cell_y) or me.unit
    local land = at and grid.get("land", at.cell_x, at.cell_y)
    return ui.column {
      ui.heading(message("round", { round = math.ceil(saved.turn / 2), rounds = turns.ROUNDS })),
      parts,
      ui.minimap { layer = "land", width = 250, height = 110 },
      ui.scroll { news, height = 130, stick = true, frame = true },
      describe(unit and unit.prototype, unit and unit.team),
      describe(land) or not unit and ui.label { message("rules", { goal = GOAL }), size = 13 },
    }
  end,
}

panel "hand" {
  dock = "bottom",
  view = function(me)
    local cards, is_mine = {}, me.player == turns.player()
    for slot, kind in ipairs(me.player.side.hand) do
      local card = { describe(kind), frame = true, width = 190, height = 100, selected = me.slot == slot }
      card.drag, card.ghost = is_mine and not saved.played and slot, ui.image { sprite = kind, scale = 2 }
      function card.on_click()
        me.slot, me.unit = me.slot ~= slot and card.drag or nil, nil
      end
      cards[slot] = ui.column(card)
    end
    local status = message("orders", { orders = saved.orders, cards = saved.played and 0 or 1 })
    local finish = ui.button { message "end-turn", command = "end_turn", key = "space" }
    local whose = ui.heading(message(is_mine and "your-turn" or "their-turn"))
    return ui.row { ui.column { whose, is_mine and status, finish, width = 200 }, cards }
  end,
}

panel "outcome" {
  dock = "centre",
  width = 280,
  view = function(me)
    if not world.outcome() then return nil end
    local winner, round = world.players()[world.outcome().winner], world.outcome().round
    local verdict = winner and message("victory", { who = winner.seat.name, round = round }) or message "draw"
    local function again()
      me:restart()
    end
    return { ui.heading(verdict), not me.fixed and ui.button { message "again", on_click = again } }
  end,
}
