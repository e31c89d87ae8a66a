-- `test("name", function(t) … end)`, and running each.
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local testing = require "tooling.testing"
require "scene.testing"
require "scene.widget_testing"

local runner = {}

---@type { name: string, run: function }[]
local tests = {}

---@param name string
---@param run fun(t: table)
function runner.declare(name, run)
  phase.must_load "test"
  if type(name) ~= "string" or type(run) ~= "function" then
    problems.fail("a test needs a name and a function", 'write test("name", function(t) … end)')
  end
  if not native.caller():find "^[^/]+/tests/" then problems.fail("a test belongs in a file under tests/") end
  table.insert(tests, { name = name, run = run })
end

---@return string[]
function runner.names()
  local names = {}
  for index, test in ipairs(tests) do
    names[index] = test.name
  end
  return names
end

--- Runs one test in a new game.
---@param index integer
function runner.run(index)
  local t = setmetatable({}, { __index = testing.methods })
  t:start()
  tests[index].run(t)
end

return runner
