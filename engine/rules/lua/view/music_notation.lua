-- The notation of a voice: "c4 e4:2 -:0.5 | c4+e4+g4:4" is a note, one of two steps, half a step's rest and a chord.
local notes = {}

local SEMITONES = { c = 0, d = 2, e = 4, f = 5, g = 7, a = 9, b = 11 }
local ACCIDENTALS = { [""] = 0, ["#"] = 1, b = -1 }
local MOST_NOTES, SHORTEST, LONGEST = 4096, 0.005, 600

notes.HINT = 'write notes as "c4", "f#3" or "bb2", a rest as "-", a chord as "c4+e4", and a length as "c4:2"'

---@param name string
---@return integer? semitones above A4
local function pitch(name)
  local letter, accidental, octave = string.match(name, "^([a-g])([#b]?)(%d)$")
  return letter and SEMITONES[letter] + ACCIDENTALS[accidental] + 12 * octave - 57
end

--- It returns each note's start, length and pitch, and the seconds that all take; or nil and what is wrong.
---@param text string
---@param step number the seconds of a note with no length
---@return number[][]?, any
function notes.read(text, step)
  local all, now = {}, 0
  for word in string.gmatch(string.lower(text), "[^%s|]+") do
    local names, written = string.match(word, "^([^:]+):(.*)$")
    local steps = not names and 1 or tonumber(written)
    local length = steps and steps * step
    if not (length and length >= SHORTEST and length <= LONGEST) then
      return nil, '"' .. word .. '" must last from ' .. SHORTEST .. " to " .. LONGEST .. " seconds"
    end
    for _, name in ipairs((names or word) == "-" and {} or string.split(names or word, "+")) do
      local semitones = pitch(name)
      if not semitones then return nil, '"' .. word .. '" is not a note' end
      all[#all + 1] = { now, length, semitones }
    end
    if #all > MOST_NOTES then return nil, "a voice holds at most " .. MOST_NOTES .. " notes" end
    now = now + length
  end
  if not all[1] then return nil, "this voice has no notes" end
  return all, now
end

return notes
