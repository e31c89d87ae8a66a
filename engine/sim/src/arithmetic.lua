-- What compilers, C libraries and processors are known to disagree on, with the answers that every build must give.

---@param what string
---@param wanted string
local function expect(what, wanted, ...)
  local parts = {}
  for index, value in ipairs { ... } do
    parts[index] = type(value) == "number" and string.format("%.17g", value) or value
  end
  local got = table.concat(parts, " ")
  if got ~= wanted then error(what .. " gave " .. got .. ", and not " .. wanted, 0) end
end

-- From text, so that the compiler folds nothing.
local a, b, huge, tiny = tonumber "0.37", tonumber "0.1", tonumber "1e30", tonumber "4e-320"
local nan = huge * 1e300 * 0

expect("a remainder", "0.069999999999999951", a % b)
expect(
  "a product and a sum",
  "1.7347234759768071e-18 0.28899999999999998",
  b * b - 0.01,
  math.lerp(a, b, 0.3)
)
expect("extra precision", "0 inf", (1e16 + 3 * b) - 1e16, 1e308 * (b * 100) / 1e308)
expect("tiny numbers", "1.3334831781255244e-320 4.6116346773694214e-302", tiny / 3, tiny * 2 ^ 60)
expect("NaN", "false false nan", tostring(nan == nan), tostring(nan < 1), string.format("%f", -nan))
expect(
  "functions",
  "0.0093314689311758247 1.4477346146633243 0.90535764334199176 -0.99425227334386701 0.60827625302982191",
  math.sin(huge),
  math.exp(a),
  a ^ b,
  math.log(a),
  math.sqrt(a)
)
expect(
  "whole numbers",
  "0 0 -9223372036854775808",
  bit32.band(huge, 255),
  bit32.lshift(1, huge),
  string.format("%d", huge)
)
expect(
  "text",
  "2 0.2 1.000000e+30 3.99996e-320 1 1.1099999999999999",
  string.format("%.0f %.1f %e %g", 2.5, 0.25, huge, tiny),
  tonumber "0x.8p1",
  tostring(a * 3)
)
expect("the sign of a zero", "-0 -0 -0", select(2, math.modf(-huge)), math.ceil(-b), math.round(-b))
