-- Numbers on their way to Rust, in records of eight. `engine/scene/src/transfer_buffer.rs` is the other end.
local problems = require "sandbox.problems"

local stream = {}

local RECORD, MOST_BYTES = 64, 16 * 1024 * 1024
local write = buffer.writef64
local bytes, used = buffer.create(1024 * RECORD), 0

local function grow()
  if buffer.len(bytes) >= MOST_BYTES then
    problems.fail("too much is drawn in one frame", "draw only what is inside me:bounds()")
  end
  local larger = buffer.create(2 * buffer.len(bytes))
  buffer.copy(larger, 0, bytes)
  bytes = larger
end

--- Adds a record.
---@type fun(a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number)
function stream.put(a, b, c, d, e, f, g, h)
  if used == buffer.len(bytes) then grow() end
  local into, at = bytes, used
  write(into, at, a)
  write(into, at + 8, b)
  write(into, at + 16, c)
  write(into, at + 24, d)
  write(into, at + 32, e)
  write(into, at + 40, f)
  write(into, at + 48, g)
  write(into, at + 56, h)
  used = at + RECORD
end

--- Adds records that `since` gave.
---@param records string
function stream.append(records)
  while used + #records > buffer.len(bytes) do
    grow()
  end
  buffer.writestring(bytes, used, records)
  used = used + #records
end

---@param mark integer
---@return string
function stream.since(mark)
  return buffer.readstring(bytes, mark, used - mark)
end

---@return integer
function stream.mark()
  return used
end

--- Drops what was added since a mark.
---@param mark integer
function stream.rewind(mark)
  used = mark
end

--- All that has been added, which starts the stream again.
---@return string
function stream.take()
  local taken = buffer.readstring(bytes, 0, used)
  used = 0
  return taken
end

return stream
