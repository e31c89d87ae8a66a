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

test("a game's own log is read by the fogs that saw each message", function(t)
  local messages = {}
  for _, text in ipairs { "Dropped.", "For all." } do
    log.write(messages, { text = text }, 2)
  end
  log.write(messages, { text = "For the second.", seen = { [2] = true } }, 2)
  t:equal({ #log.read(nil, messages), #log.read(1, messages), #log.read(2, messages) }, { 1, 1, 2 })
  t:equal({ log.just_said("For all.", 1, messages), log.just_said("Dropped.", 1, messages) }, { true, false })
end)
