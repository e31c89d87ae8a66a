local describe = require "syntax.sum"

test("Luau's additions work", function(t)
  t:equal(describe { { gold = 2500 }, { gold = -9 } }, "2 thousand, rich")
end)
