local hall = require "frost.init"

test("the map just holds a floor of stone and moss, a region and an orc", function(t)
  local counts = {}
  for _, thing in ipairs(hall.things) do
    counts[thing.prototype.name] = (counts[thing.prototype.name] or 0) + 1
  end
  t:equal(counts, { ["frost:stone"] = 8, ["frost:moss"] = 2, ["frost:orc"] = 1 })
  t:equal({ hall.width, hall.height, #hall.regions }, { 6, 2, 1 })
end)
