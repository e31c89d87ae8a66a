-- What happens between one moment and the next: cells on the way, and an entity's last event.
local entered, paid = {}, 0

on("entered_cell", function(cell)
  entered[#entered + 1] = cell.x
end)

event "touched" {}
local function pay(self)
  paid = paid + 1
  self:despawn()
end
trait "gold_coin" { on = { touched = pay } }
trait "lucky_coin" { on = { touched = pay } }
prototype "coin" { gold_coin = {}, lucky_coin = {} }
prototype "sprinter" { mover = { speed = 50 } }

for _, radius in ipairs { 0, 0.3 } do
  test("a fast mover of radius " .. radius .. " enters every cell on its way", function(t)
    grid.resize(8, 8)
    entered = {}
    world.spawn("sprinter", { x = 0, y = 7, mover = { radius = radius } }):move_to(6, 7)
    t:ticks(10)
    t:equal(entered, { 1, 2, 3, 4, 5, 6 })
  end)
end

test("a dead entity's traits hear no more", function(t)
  local coin = world.spawn "coin"
  coin:emit "touched"
  coin:emit "touched"
  t:equal(paid, 1)
end)
