-- How spells, steam and stones look.

local ENEMIES = query { with = "enemy" }
local FLAME = { sheet = "art/fittings.png", cell = { 7, 0 }, frames = 4, fps = 10 }

---@param colour string As `#rrggbb`.
---@param opacity number
---@return string
local function faded(colour, opacity)
  return ("%s%02x"):format(colour, math.floor(255 * math.min(math.max(opacity, 0), 1)))
end

---Scatters points evenly over a disc, the same way in every frame.
---@param cue table
---@param index integer
---@param count integer
---@return number x
---@return number y
local function scattered(cue, index, count)
  local distance, angle = cue.data.radius * math.sqrt(index / count), index * 2.4
  return cue.x + distance * math.cos(angle), cue.y + distance * math.sin(angle)
end

visual "burst" {
  sound = "blast",
  seconds = 0.45,
  draw = function(_, board, burst)
    local grown, left = math.sqrt(burst.progress), 1 - burst.progress
    board:light(burst.x, burst.y, 3 * burst.data.radius, burst.data.colour, { glow = 0.8, brightness = left })
    board:blend "add"
    board:disc(burst.x, burst.y, burst.data.radius * grown, faded("#ffffff", left * left * 0.7))
    board:circle(burst.x, burst.y, burst.data.radius * grown, burst.data.colour, 1 + 9 * left)
    for spark = 1, 14 do
      local x, y = scattered(burst, spark, 14)
      board:disc(
        burst.x + (x - burst.x) * grown,
        burst.y + (y - burst.y) * grown,
        0.2 * left,
        burst.data.colour
      )
    end
  end,
}

visual "flames" {
  sound = "flames",
  seconds = 0.4,
  draw = function(_, board, fire)
    local brightness = math.sin(math.pi * fire.progress)
    board:light(fire.x, fire.y, 2 + 2 * fire.data.radius, "#ff8030", { glow = 0.4, brightness = brightness })
    for tongue = 1, 7 do
      local x, y = scattered(fire, tongue, 12)
      board:sprite(FLAME, x, y + 0.15, { flip = tongue % 2 == 0 })
    end
  end,
}

visual "snow" {
  sound = "wind",
  seconds = 0.5,
  draw = function(_, board, storm)
    board:disc(storm.x, storm.y, storm.data.radius, "#b5f0f220")
    local brightness = 0.6 * math.sin(math.pi * storm.progress)
    board:light(storm.x, storm.y, 2 * storm.data.radius, "#60b0ff", { glow = 0.3, brightness = brightness })
    for flake = 1, 40 do
      local x, y = scattered(storm, flake, 48)
      local drift = (storm.progress + flake * 0.37) % 1 - 0.5
      board:rect(x - drift * 0.5 - 0.44, y - drift * 0.8 - 0.44, 0.12, 0.12, "white")
    end
  end,
}

visual "lightning" {
  sound = "core:thunder",
  seconds = 0.3,
  draw = function(_, board, strike)
    for _, spot in ipairs(#strike.data.spots > 0 and strike.data.spots or { strike }) do
      local bends = {}
      for bend = 0, 8 do
        bends[bend + 1] =
          { x = spot.x + (math.random() - 0.5) * math.min(bend, 2) * 0.4, y = spot.y + bend * 0.8 }
      end
      board:light(
        spot.x,
        spot.y + 0.5,
        6,
        strike.data.colour,
        { glow = 0.5, brightness = 1 - strike.progress }
      )
      board:path(bends, strike.data.colour, 6)
      board:path(bends, "white", 2)
    end
  end,
}

visual "steam" {
  sound = "steam",
  seconds = 0.6,
  draw = function(_, board, jet)
    local grown = math.sqrt(jet.progress)
    for puff = 1, 16 do
      local reach = (0.5 + puff / 16 * 2.6) * grown
      local y = jet.y + math.sin(puff * 2.4) * reach * 0.4
      board:disc(
        jet.x + jet.data.side * (0.4 + reach),
        y,
        0.15 + reach * 0.14,
        faded("#f8f6ee", (1 - jet.progress) * 0.6)
      )
    end
  end,
}

visual "stone" {
  sound = "core:thud",
  seconds = 0.2,
  draw = function(_, board, stone)
    board:disc(stone.x, stone.y + (stone.data.y - stone.y) * stone.progress, 0.17, "#a7adbb")
  end,
}

overlay "frost" {
  z = 23,
  draw = function(_, board)
    for _, enemy in ipairs(board:entities(ENEMIES)) do
      if world.tick() < (enemy.enemy.chilled_until or 0) then
        local x, y = board:where(enemy)
        board:disc(x, y, 0.45, "#b5f0f260")
      end
    end
  end,
}
