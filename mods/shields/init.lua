trait "shields_carried" {
  doc = "Halves blows, until the shield breaks.",
  config = { blows = field.integer { 3, min = 0, doc = "How many blows the shield lasts." } },
  state = { taken = 0 },
  on = {
    -- The phase, not the order of mods, decides that this comes after every boost.
    ["core:hit"] = {
      phase = "reduce",
      run = function(self, hit)
        local shield = self.shields_carried
        if shield.taken >= shield.blows then return end
        shield.taken, hit.damage = shield.taken + 1, math.ceil(hit.damage / 2)
      end,
    },
  },
}

patch "tower:goblin" { shields_carried = {}, enemy = { bounty = scale(2) } }
