-- What triggers share with each other: variables and signals.
-- translate: no

local GROUP = "Logic"

local saved = state { variables = field.any { doc = "Triggers' numbers, by name." } }

local SIGNAL = event "signal" {
  doc = "One trigger has told the others of something.",
  fields = { signal = field.text { doc = "Its name." } },
}

local COMPARE = {
  ["at least"] = function(a, b)
    return a >= b
  end,
  ["at most"] = function(a, b)
    return a <= b
  end,
  ["exactly"] = function(a, b)
    return a == b
  end,
}

---@param name string
---@return number
local function get(name)
  return saved.variables and saved.variables[name] or 0
end

---@param name string
---@param value number
local function set(name, value)
  saved.variables = saved.variables or {}
  saved.variables[name] = value
end

local CHANGE = { variable = field.name { kind = "variable", role = "makes", required = true }, value = 1 }

action "set" {
  sentence = "Set {variable} to {value}",
  group = GROUP,
  fields = CHANGE,
  run = function(args)
    set(args.variable, args.value)
  end,
}

action "add" {
  sentence = "Add {value} to {variable}",
  group = GROUP,
  fields = CHANGE,
  run = function(args)
    set(args.variable, get(args.variable) + args.value)
  end,
}

condition "variable" {
  sentence = "{variable} is {is} {value}",
  doc = "One that has not been set is 0.",
  group = GROUP,
  fields = {
    variable = field.name { kind = "variable", required = true },
    is = field.choice { "at least", of = { "at least", "at most", "exactly" } },
    value = 1,
  },
  test = function(args)
    return COMPARE[args.is](get(args.variable), args.value)
  end,
}

condition "chance" {
  sentence = "A chance of {percent}% comes up",
  group = GROUP,
  fields = { percent = field.number { 50, min = 0, max = 100 } },
  test = function(args)
    return math.random() * 100 < args.percent
  end,
}

action "signal" {
  sentence = "Give the signal {signal}",
  group = GROUP,
  fields = { signal = field.name { kind = "signal", role = "makes", required = true } },
  run = function(args)
    emit(SIGNAL, { signal = args.signal })
  end,
}

trigger_event "signalled" {
  sentence = "The signal {signal} is given",
  group = GROUP,
  fields = { signal = field.name { kind = "signal", required = true } },
  event = SIGNAL,
  matches = function(args, data)
    return data.signal == args.signal
  end,
}
