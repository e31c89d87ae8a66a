-- The wizard, who stands on top of the tower, and the pool of mana that he keeps for it.

local health = require "core.rules.health"
local pieces = require "tower.rules.pieces"
local run = require "tower.rules.run"
local site = require "tower.rules.site"

local saved = state { wizard = false }

local wizard = {}

trait "wizard" {
  doc = "Is what the enemies come for.",
  on = {
    firing = function(self, shot)
      if not self.look then return end
      self.look.face_x, self.look.face_y = shot.target:position() < self:position() and -1 or 1, 0
    end,
  },
}

trait "mana" {
  doc = "The tower's one pool of mana, full at the start of each wave.",
  config = { most = field.integer { 20, min = 0 } },
  state = { left = field.number { 0 } },
}

---@return Entity
function wizard.get()
  return saved.wizard
end

---@return integer x
---@return integer y
function wizard.perch()
  local _, height = grid.size()
  for y = height - 1, 0, -1 do
    for first = site.LEFT, site.RIGHT do
      if site.solid(first, y) then
        local last = first
        while site.solid(last + 1, y) do
          last = last + 1
        end
        return math.ceil((first + last) / 2), y + 1
      end
    end
  end
  return site.MIDDLE, 0
end

function wizard.summon()
  local x, y = wizard.perch()
  saved.wizard = world.spawn("wizard", { x = x, y = y, owner = world.players()[1] })
end

---@return number left
---@return integer most Both are 0 for a wizard who has lost his `mana`.
function wizard.mana()
  local mana = saved.wizard.mana
  if not mana then return 0, 0 end
  return mana.left, mana.most
end

---@param amount number
function wizard.gain_mana(amount)
  local mana = saved.wizard:alive() and saved.wizard.mana
  if mana then mana.left = math.min(mana.left + amount, mana.most) end
end

---@param amount number
---@return boolean paid False, with nothing taken, if the pool is short.
function wizard.spend_mana(amount)
  local mana = saved.wizard:alive() and saved.wizard.mana
  if not mana then return amount <= 0 end
  if mana.left < amount then return false end
  mana.left = mana.left - amount
  return true
end

on(pieces.CHANGED, { phase = "shape" }, function()
  if saved.wizard:alive() then saved.wizard:set_position(wizard.perch()) end
end)

on(run.PHASE_BEGAN, { phase = "tidy" }, function(began)
  if began.phase == "defeat" or not saved.wizard:alive() then return end
  health.restore(saved.wizard)
  wizard.gain_mana(math.huge)
end)

return wizard
