local tutorial = require "core.view.tutorial"

local saved = state { lessons = 0 }
local options = preferences { tutorial = true }

local function has_learnt(count)
  return function()
    return saved.lessons >= count
  end
end

panel "tutorial" {
  view = tutorial(options, {
    { text = "First", done = has_learnt(1) },
    { text = "Second", done = has_learnt(2) },
    { text = "Third", when = has_learnt(3) },
    { text = "Last" },
  }),
}

test("steps that are done pass at once, and one that is not due waits out of sight", function(t)
  t:shows "Tutorial: step 1 of 4"
  saved.lessons = 2
  t:hides "Tutorial"
  t:hears "chime"
  saved.lessons = 3
  t:shows "Third"
  t:press "Next step"
  t:press "Got it"
  t:hides "Tutorial"
end)
