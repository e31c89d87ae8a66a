-- An add-on. Save this file while the game runs, and it changes.
--
-- `moonkeep check --dump` lists the game's prototypes and traits. Change one with
--   patch "game:prototype" { trait = { field = scale(2) } }

local saved = state { seconds = 0 }

system "clock" {
  run = function()
    if world.tick() % world.ticks(1) == 0 then saved.seconds = saved.seconds + 1 end
  end,
}

-- An add-on starts its traits with its own name, so that two add-ons never clash.
trait "my_mod_fades" {
  doc = "Disappears after a while.",
  config = { seconds = field.number { 3, min = 0, doc = "How long it lasts." } },
  state = { age = 0 },
  tick = function(self)
    local fades = self.my_mod_fades
    fades.age = fades.age + 1
    if fades.age >= world.ticks(fades.seconds) then self:despawn() end
  end,
}

prototype "marker" { my_mod_fades = { seconds = 1 } }

panel "clock" {
  dock = "bottom_left",
  view = function()
    return ui.label("my_mod: " .. saved.seconds .. " s")
  end,
}

return saved
