trait "lucky_target" {
  doc = "Now and then a blow finds a weak spot.",
  config = {
    every = field.integer { 3, min = 1 },
    extra = field.integer { 4, min = 0, doc = "Damage added." },
  },
  state = { taken = 0 },
  on = {
    ["core:hit"] = {
      phase = "boost",
      run = function(self, hit)
        local target = self.lucky_target
        target.taken = target.taken + 1
        if target.taken % target.every == 0 then hit.damage = hit.damage + target.extra end
      end,
    },
  },
}

patch "tower:goblin" { lucky_target = {}, enemy = { bounty = scale(1.5) } }
