-- The closing screen: who won, everybody's totals, and graphs of the match.

local figures = require "rts.view.figures"
local icons = require "rts.view.icons"
local lists = require "core.rules.lists"
local screen = require "rts.view.screen"

local TOTALS = { "Gold", "Wood", "Trained", "Built", "Killed", "Lost" }
local GRAPHS = { "Army", "Workers", "Buildings", "Gold", "Wood" }

---@param me Me
---@return string title
---@return string sentence
local function verdict(me)
  local outcome, time = world.outcome(), screen.clock(world.tick())
  if not outcome then return "Defeat", "Your last building has fallen. The others fight on." end
  if outcome.draw then return "A draw", ("Nothing was left standing at %s."):format(time) end
  if outcome.result == "won" or outcome.result == "lost" then
    local title = outcome.result == "won" and "Victory" or "Defeat"
    return title, type(outcome.text) == "string" and outcome.text or ("The match ended at %s."):format(time)
  end
  -- A mod may finish the match with an outcome of its own.
  if not outcome.seats then return "The end", ("The match ended at %s."):format(time) end
  local names = lists.map(outcome.seats, function(seat)
    return world.players()[seat].seat.name
  end)
  local sentence = ("%s won at %s."):format(table.concat(names, " and "), time)
  if me.player.seat.bot then return "The end", sentence end
  return outcome.team == me.player.team and "Victory" or "Defeat", sentence
end

---@param me Me
---@return Widget
local function totals(me)
  local cells = { ui.label "" }
  for _, name in ipairs(TOTALS) do
    cells[#cells + 1] = ui.label { name, colour = "dim", width = 54 }
  end
  for _, player in ipairs(world.players()) do
    local commander = player.commander
    local who = player.seat.bot and figures.name(commander.personality) or "Player"
    if me.fixed then who = player.seat.name end
    cells[#cells + 1] = ui.row {
      ui.bar { 1, colour = me:team_colour(player), width = 14, height = 14 },
      ui.label(("%s, %s"):format(figures.name(commander.faction), who)),
      width = 190,
    }
    for _, name in ipairs(TOTALS) do
      cells[#cells + 1] = ui.label(tostring(player.tally[name:lower()]))
    end
  end
  return ui.grid { cells, columns = #TOTALS + 1, frame = true }
end

---@param me Me
---@return Widget
local function tabs(me)
  return ui.row(lists.map(GRAPHS, function(name)
    return ui.button {
      name,
      selected = me.graph == name,
      on_click = function()
        me.graph = name
      end,
    }
  end))
end

---@param me Me
---@return Widget
local function graph(me)
  local series = lists.map(world.players(), function(player)
    return {
      name = player.seat.name,
      colour = me:team_colour(player),
      values = player.history[me.graph:lower()],
    }
  end)
  return ui.graph { series = series, height = 150 }
end

---@param me Me
---@return boolean
local function over(me)
  return world.outcome() ~= nil or me.player.commander.out and not me.player.seat.bot
end

---@param me Me
local function toggle(me)
  me.reviewing = not me.reviewing
end

panel "closing" {
  dock = "centre",
  width = 600,
  view = function(me)
    if not over(me) or me.reviewing or me.help then return nil end
    local title, sentence = verdict(me)
    local winner = me.player.seat.bot and world.players()[world.outcome().seat or 0] or me.player
    return ui.column {
      ui.image { sprite = title == "Defeat" and icons.defeat or icons.victory, scale = 2, team = winner },
      ui.label { title, size = 30, colour = title == "Defeat" and "foe" or "accent" },
      ui.label(sentence),
      ui.image { sprite = icons.strap, scale = 1 },
      totals(me),
      tabs(me),
      graph(me),
      ui.row {
        ui.button {
          "Play again",
          on_click = function()
            me:restart {}
          end,
        },
        ui.button { "Look at the map", on_click = toggle },
        ui.button {
          "Quit",
          on_click = function()
            me:quit()
          end,
        },
      },
      align = "centre",
    }
  end,
}

panel "results" {
  dock = "top_right",
  view = function(me)
    return over(me) and me.reviewing and ui.button { "Results", on_click = toggle } or nil
  end,
}
