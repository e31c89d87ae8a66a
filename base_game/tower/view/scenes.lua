-- The title screen, victory and game over.

local masonry = require "tower.view.masonry"
local pieces = require "tower.rules.pieces"
local record_widgets = require "tower.view.records"
local records = require "tower.rules.records"
local run = require "tower.rules.run"
local site = require "tower.rules.site"

-- The tower on the title screen, top row first. A dash continues the room on its left.
local SHOWPIECE = { "  I  ", "  T  ", " <-- ", " SIS ", " IBI ", "[-I[-", "TIMIT", "IIIII" }
local ROOMS = {
  I = "spire",
  T = "turret",
  S = "slot",
  B = "barracks",
  M = "gold_mine",
  ["["] = "buttress",
  ["<"] = "wide_buttress",
}
local LEFT = site.MIDDLE - 11

---@param x integer
---@param y integer
---@return string
local function letter(x, y)
  return x >= LEFT and (SHOWPIECE[#SHOWPIECE - y] or ""):sub(x - LEFT + 1, x - LEFT + 1) or ""
end

---@param x integer
---@param y integer
---@return boolean
local function solid(x, y)
  return letter(x, y):find "%S" ~= nil
end

overlay "showpiece" {
  z = 0,
  draw = function(_, board)
    if run.phase() ~= "menu" then return end
    for y = 0, #SHOWPIECE - 1 do
      for x = LEFT, LEFT + #SHOWPIECE[1] - 1 do
        if ROOMS[letter(x, y)] then board:sprite(prototypes.get(ROOMS[letter(x, y)]), x, y) end
        if solid(x, y) then masonry.dress(board, solid, x, y, 0) end
      end
    end

    board:sprite(prototypes.get "wizard", LEFT + 2, #SHOWPIECE)
  end,
}

---@param title string
---@param colour string
---@param lines string[]
---@param buttons (Widget|false)[]
---@return Widget
local function card(title, colour, lines, buttons)
  local labels = {}
  for index, line in ipairs(lines) do
    labels[index] = ui.label { line, size = 16 }
  end
  return ui.column {
    ui.space(8),
    ui.heading { title, colour = colour, size = 34 },
    ui.space(4),
    labels,
    ui.space(12),
    buttons,
    ui.space(8),
    align = "centre",
  }
end

---@param text string
---@param options table
---@return Widget
local function choice(text, options)
  options[1], options.width, options.height = text, 240, 34
  return ui.button(options)
end

---@param me Me
local function leave(me)
  me:quit()
end

---A player who has ranks to choose from goes by way of the title screen.
---@param me Me
---@param seed integer?
local function play_again(me, seed)
  local setup = world.setup()
  me.tower_rank = seed and run.rank() or false
  me:restart {
    seed = seed,
    setup = {
      menu = records.open_rank() > 0,
      map = setup.map,
      gold = setup.gold,
      endless = setup.endless,
      rank = setup.rank,
    },
  }
end

---@return string
local function what_next()
  local hardship = prototypes.with("tower_rank")[run.rank() + 1]
  if not (hardship and records.counts()) then return "Worse things wait in the dark." end
  return ("Rank %d is open: %s"):format(run.rank() + 1, hardship.info.name)
end

---@return Widget
local function ending()
  local held, won = run.waves_cleared(), world.outcome().result == "victory"
  local lines = {
    run.phase() == "defeat" and ("The wizard fell in wave %d."):format(run.wave())
      or "The wizard sleeps soundly.",
    ("Waves held: %d. Rooms standing: %d."):format(held, #pieces.all "room"),
  }
  return card(won and "A tower of legend" or "Game over", won and "accent" or "red", lines, {
    choice("New run", {
      on_click = function(me)
        play_again(me)
      end,
    }),
    choice("The same night again", {
      tooltip = "The same site, waves, map and boss.",
      on_click = function(me)
        play_again(me, world.seed())
      end,
    }),
    choice("Leave", { on_click = leave }),
    record_widgets.best(),
  })
end

panel "scene" {
  dock = "centre",
  width = 400,
  view = function(me)
    local waves = run.campaign().waves
    if world.outcome() then return ending() end
    if run.phase() == "menu" then
      local lines =
        { "Build by moonlight. Man the walls.", ("Keep the wizard alive for %d waves."):format(waves) }
      return card("The Wizard's Tower", "accent", lines, {
        record_widgets.ranks(me),
        choice(
          "Begin",
          { command = "begin", args = { rank = record_widgets.chosen_rank(me) }, key = "enter" }
        ),
        choice("Leave", { on_click = leave }),
        record_widgets.best(),
      })
    elseif run.phase() == "victory" then
      return card("Victory", "accent", { ("The tower has stood for %d waves."):format(waves), what_next() }, {
        choice("Play on, endlessly", { command = "go_on" }),
        choice("Retire", { command = "retire" }),
      })
    end
    return nil
  end,
}
