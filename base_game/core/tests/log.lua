local log = require "core.rules.log"

test("the log keeps its last hundred messages", function(t)
  for number = 1, 120 do
    log.add("message " .. number)
  end
  local messages = log.read()
  t:equal({ #messages, messages[1].text }, { 100, "message 21" })
end)

test("a private message is for its player alone", function(t)
  local player = world.players()[1]
  local public = #log.read()
  log.add("Psst.", { to = player })
  t:equal({ #log.read(), #log.read(player) }, { public, public + 1 })
end)
