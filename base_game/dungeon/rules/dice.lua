-- The combat die. Faces 1 to 3 are hits, 4 and 5 are shields, and 6 is a horned shield.
local dice = {}

local ROLLING = event "rolling" {
  doc = "Dice are rolled; addressed to whoever rolls, if anyone. Change `count` in the `count` phase, and `faces` in `adjust`.",
  fields = {
    purpose = field.text { doc = "`attack`, `defence`, `mind`, `move`, `jump` or `disarm`." },
    count = field.integer { 0 },
    faces = field.list { of = field.integer { min = 1, max = 6 } },
    against = field.entity { doc = "The other party, if there is one." },
  },
  phases = { "count", "roll", "adjust" },
}

on(ROLLING, { phase = "roll" }, function(roll)
  for i = #roll.faces + 1, roll.count do
    roll.faces[i] = math.random(6)
  end
end)

---@param count integer
---@param purpose string?
---@param who Entity?
---@param against Entity?
---@return integer[]
function dice.roll(count, purpose, who, against)
  local roll = { count = count, purpose = purpose, against = against }
  return (who and who:alive() and who:emit(ROLLING, roll) or emit(ROLLING, roll)).faces
end

---@param face integer
---@return boolean
function dice.is_hit(face)
  return face <= 3
end

---With one blocking face a creature needs the horned shield; with two, a plain one; with three, either.
---@param face integer
---@param blocking integer
---@return boolean
function dice.is_block(face, blocking)
  if face == 6 then return blocking % 2 == 1 end
  return face > 3 and blocking >= 2
end

---@param faces integer[]
---@return integer
function dice.hits(faces)
  local hits = 0
  for _, face in ipairs(faces) do
    if dice.is_hit(face) then hits = hits + 1 end
  end
  return hits
end

---@param faces integer[]
---@param blocking integer
---@return integer
function dice.blocks(faces, blocking)
  local blocks = 0
  for _, face in ipairs(faces) do
    if dice.is_block(face, blocking) then blocks = blocks + 1 end
  end
  return blocks
end

---The chance of each number of successes, from 0 at index 1.
---@param count integer
---@param chance number
---@return number[]
local function binomial(count, chance)
  local spread = { 1 }
  for _ = 1, count do
    for i = #spread + 1, 1, -1 do
      spread[i] = (spread[i] or 0) * (1 - chance) + (spread[i - 1] or 0) * chance
    end
  end
  return spread
end

---The chance that a blow wounds, and its mean damage.
---@param attack integer
---@param defence integer
---@param blocking integer
---@return number, number
function dice.odds(attack, defence, blocking)
  local chance, mean, blocks = 0, 0, binomial(defence, math.min(blocking, 3) / 6)
  for hit, hit_chance in ipairs(binomial(attack, 0.5)) do
    for block = 1, math.min(hit - 1, #blocks) do
      chance = chance + hit_chance * blocks[block]
      mean = mean + hit_chance * blocks[block] * (hit - block)
    end
  end
  return chance, mean
end

return dice
