-- The map, drawn as a constellation over the tower, and the shop and dilemmas that it leads to.

local figures = require "tower.view.figures"
local hosts = require "tower.rules.hosts"
local lists = require "core.rules.lists"
local omens = require "tower.rules.omens"
local prices = require "tower.rules.prices"
local run = require "tower.rules.run"

---@param me Me
---@param wave integer
---@param lane number Less than 1 for the wave's heading.
---@return number x
---@return number y
local function star(me, wave, lane)
  local screen, count = me.screen, #omens.stages()
  local stagger = count > wave
      and wave > 1
      and lane >= 1
      and lane <= 3
      and math.sin(wave * 2.1 + lane * 4) * 0.018
    or 0
  return me:to_board(
    screen.x + screen.width * (0.5 + (wave - (count + 1) / 2) / (count + 1.5)),
    screen.y + screen.height * (0.05 + lane * 0.14 + stagger)
  )
end

---@param me Me
---@param x number
---@param y number
---@return tower.Node? node
---@return integer? wave
local function node_at(me, x, y)
  for wave, stage in ipairs(omens.stages()) do
    for _, node in ipairs(stage) do
      local at_x, at_y = star(me, wave, node.lane)
      if math.abs(x - at_x) < 0.6 and math.abs(y - at_y) < 0.6 then return node, wave end
    end
  end
  return nil
end

---@param me Me
---@param board Board
---@param wave integer
---@param node tower.Node
local function draw_paths(me, board, wave, node)
  local x, y = star(me, wave, node.lane)
  local here, after = omens.followed(wave) == node, omens.followed(wave + 1)
  for _, lane in ipairs(wave < #omens.stages() and node.leads_to or {}) do
    local to_x, to_y = star(me, wave + 1, lane)
    local lit = here and (not after or after.lane == lane)
    board:line(x, y, to_x, to_y, lit and "accent" or "#a7adbb50", lit and 3 or 2)
  end
end

---Under each wave to come, the first kind of each of its warbands.
---@param me Me
---@param board Board
---@param wave integer
local function draw_hosts(me, board, wave)
  local drawn, x, y = wave >= run.wave() and hosts.of(wave) or {}, star(me, wave, 3.75)
  for index, host in ipairs(drawn) do
    local member = host.band.tower_warband.members[1]
    local at = x + (index - (#drawn + 1) / 2) * 0.7
    if member and member.enemy.look then board:sprite(member.enemy, at, y, { z = 71 }) end
    if me.pointer and math.abs(me.pointer.x - at) < 0.35 and math.abs(me.pointer.y - y) < 0.6 then
      board:text(host.band.info.name, at, y - 0.9, { size = 16, plate = true })
    end
  end
end

overlay "star_chart" {
  z = 70,
  draw = function(me, board)
    if run.phase() ~= "map" then return end
    board:gradient("#0d0b18f0", "#0d0b18b0")
    for wave, stage in ipairs(omens.stages()) do
      for _, node in ipairs(stage) do
        draw_paths(me, board, wave, node)
      end
    end
    local ahead = omens.ahead()
    for wave, stage in ipairs(omens.stages()) do
      for _, node in ipairs(stage) do
        local x, y = star(me, wave, node.lane)
        local open, followed = lists.contains(ahead, node), omens.followed(wave) == node
        local radius = 0.62 + (open and 0.04 * math.sin(me.time * 5) or 0)
        board:disc(x, y, radius, open and "#354272" or "#1b1e3f")
        board:circle(x, y, radius, (open or followed) and "accent" or "#4c5f91", open and 3 or 1)
        board:sprite(
          node.omen,
          x,
          y,
          { z = 71, tint = wave < run.wave() and not followed and "#ffffff40" or nil }
        )
      end
      local x, y = star(me, wave, 0.15)
      board:text(tostring(wave), x, y, { colour = wave == run.wave() and "accent" or "dim", size = 16 })
      draw_hosts(me, board, wave)
    end
    local pointed, wave =
      node_at(me, me.pointer and me.pointer.x or math.huge, me.pointer and me.pointer.y or 0)
    if pointed and wave then
      local x, y = star(me, wave, pointed.lane)
      board:text(pointed.omen.info.name, x, y - 0.9, { size = 16 })
    end
  end,
}

input "star_chart" {
  on_click = function(me, click)
    if run.phase() ~= "map" then return false end
    local node, wave = node_at(me, click.x, click.y)
    if node and wave == run.wave() then me:command("follow", { lane = node.lane }) end
    return true
  end,
}

---@param node tower.Node
---@return Widget
local function path_ahead(node)
  local omen = node.omen
  local escort = lists.map(omens.escort(omen, run.wave()), function(entry)
    return ui.label {
      ("+%d × %s"):format(entry.count, entry.kind.info.name),
      colour = "warning",
      tooltip = figures.card(entry.kind),
    }
  end)
  return ui.row {
    ui.button { omen.info.name, sprite = omen, command = "follow", args = { lane = node.lane }, width = 220 },
    ui.column { ui.label { omen.info.description, colour = "dim" }, escort, gap = 0 },
  }
end

panel "omens" {
  dock = "bottom_centre",
  width = 660,
  view = function()
    if run.phase() ~= "map" then return nil end
    local bands = lists.map(hosts.of(run.wave()), function(host)
      return host.band.info.name
    end)
    return ui.column {
      ui.heading(("Choose an omen for wave %d"):format(run.wave())),
      #bands > 0
        and ui.label { ("Whichever you choose: %s"):format(table.concat(bands, ", ")), colour = "warning" },
      lists.map(omens.ahead(), path_ahead),
    }
  end,
}

---@param relic Prototype
---@return Widget
local function ware(relic)
  local text = ("%s (%d gold)"):format(relic.info.name, prices.relic(relic))
  return ui.row {
    ui.button { text, sprite = relic, command = "buy", args = { relic = relic }, width = 220 },
    ui.label(relic.info.description),
  }
end

---@param choice table
---@param index integer
---@return Widget
local function answer(choice, index)
  local terms = {}
  terms[#terms + 1] = choice.gold ~= 0 and ("%+d gold"):format(choice.gold) or nil
  terms[#terms + 1] = choice.lore ~= 0 and ("%+d lore"):format(choice.lore) or nil
  terms[#terms + 1] = choice.relic and "a relic" or nil
  terms[#terms + 1] = choice.blueprint and "one more blueprint" or nil
  terms[#terms + 1] = choice.health ~= 0 and ("%+d health for good"):format(choice.health) or nil
  terms[#terms + 1] = choice.angers and ("one more %s in the wave"):format(choice.angers.info.name:lower())
    or nil
  return ui.row {
    ui.button { choice.text, command = "choose", args = { choice = index }, width = 220, height = 32 },
    ui.label(table.concat(terms, ", ")),
  }
end

panel "visit" {
  dock = "centre",
  width = 520,
  view = function()
    local omen, shop = omens.current(), run.phase() == "shop"
    if not omen or not (shop or run.phase() == "dilemma") then return nil end
    return ui.column {
      ui.row { ui.image { sprite = omen, scale = 3 }, ui.heading(omen.info.name) },
      ui.label { omen.info.description, colour = "dim" },
      ui.separator(),
      shop and { lists.map(omens.wares(), ware), ui.button { "Back to the tower", command = "leave_shop" } },
      not shop and lists.map(omen.omen.choices, answer),
    }
  end,
}
