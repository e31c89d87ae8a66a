-- Does all that might differ between a desktop and a browser, and keeps every result in the state.

local saved = state { results = {}, order = "", sum = 0 }

local ONE =
  { "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "exp", "log", "log10", "sqrt" }
local WHOLE = { "floor", "ceil", "round", "abs", "sign", "deg", "rad", "frexp", "modf" }
local FORMATS =
  { "%.17g", "%g", "%5.2f", "%.30f", "%e", "%+.3E", "%d", "%i", "%u", "%x", "%o", "%c", "%q", "%s" }
local EDGES =
  { 0, -0.0, 0.5, -2.5, 1e-320, 2 ^ 31, -2 ^ 31 - 1, 2 ^ 32 + 5, 2 ^ 53, 2 ^ 63, 2 ^ 64, -1e30, 1e308 }

local function text(fine, ...)
  local parts = { tostring(fine) }
  for index = 1, fine and select("#", ...) or 0 do
    parts[index + 1] = tostring((select(index, ...)))
  end
  return (table.concat(parts, " "):gsub("[^ -~]", string.byte))
end

local function examine(x, y)
  local found = {}
  local function try(name, ...)
    found[name] = text(pcall(...))
  end
  for _, names in ipairs { ONE, WHOLE } do
    for _, name in ipairs(names) do
      try(name, math[name], x)
    end
  end
  for _, name in ipairs { "atan2", "pow", "fmod", "log", "ldexp", "min", "max" } do
    try(name .. " of two", math[name], x, y)
  end
  for _, format in ipairs(FORMATS) do
    try(format, string.format, format, x)
    try(format .. " of text", string.format, format, tostring(x))
  end
  for _, name in ipairs {
    "band",
    "bxor",
    "bnot",
    "countlz",
    "lshift",
    "arshift",
    "rrotate",
    "extract",
    "replace",
  } do
    try(name, bit32[name], x, y)
  end
  try("operators", function()
    return x ^ y, x ^ 2, x ^ 0.5, 2 ^ x, x % y, x / y, x .. ""
  end)
  try("builtins", function()
    return bit32.bor(x, y), bit32.rshift(x, y), bit32.lrotate(y, x), bit32.band(1e30, 255), bit32.byteswap(x)
  end)
  try("char", function()
    return string.char(x)
  end)
  try("letter", utf8.char, x)
  try("lerp", math.lerp, x, y, 0.3)
  try("noise", math.noise, x, y)
  try("read", tonumber, string.format("0x%x", x) .. ".8p1")
  try("parsed", tonumber, string.format("%.12g", x))
  try("sub", string.sub, "abcdef", x)
  try("byte", string.byte, "abcdef", x)
  try("find", string.find, "abcdef", "c", x)
  try("select", select, x, "a", "b")
  try("base", tonumber, "ffffffffffff", 16)
  for _, format in ipairs { "d", "f", "j", "T", "l", "i4", "!bT", "!bXd" } do
    try("pack " .. format, string.pack, format, format:find "b" and 1 or x, 1)
  end
  return found
end

local function examine_edges()
  for index, x in ipairs(EDGES) do
    saved.results["edge " .. index] = examine(x, EDGES[index % #EDGES + 1])
  end
  local infinity = math.huge
  for name, x in pairs { above = infinity, below = -infinity, nan = infinity * 0, other = -(infinity * 0) } do
    saved.results[name], saved.results["with " .. name] = examine(x, 2), examine(2, x)
  end
end

-- It is all done in ticks, since a replay does not run `start` again.
system "examine" {
  run = function()
    if world.tick() == 1 then examine_edges() end
    local x, y = (math.random() - 0.5) * 10 ^ math.random(-3, 6), math.random() * 9 - 3
    saved.results[world.tick()] = examine(x, y)
    local mixed = { [x] = 1, [y] = 2, [true] = 3, [world.tick()] = 4, ["key" .. x] = 5, [2 ^ 40] = 6 }
    for key, value in pairs(mixed) do
      saved.order = saved.order:sub(-200) .. tostring(key)
      saved.sum = saved.sum * 0.9 + math.sin(value * x) ^ 3
    end
  end,
}

game {}
