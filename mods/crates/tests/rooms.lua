local saved = require "crates.init"

local function walk(t, keys)
  for key in keys:gmatch "%a" do
    t:key(key)
  end
end

test("a crate does not push another, or go through a wall", function(t)
  t:refused("step", { way = "w" }, "wall")
  t:start { setup = { level = 2 } }
  walk(t, "s")
  t:refused("step", { way = "d" }, "stuck")
end)

test("every room can be solved", function(t)
  walk(t, "ddd")
  walk(t, "ds wds")
  t:equal(saved.level, 3)
  walk(t, "ddwwasdsaaawawdsssasd")
  t:shows "Done"
end)
