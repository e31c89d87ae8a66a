-- Loads the prelude, and returns the globals for mods. The order here is the order in which the parts
-- finish their work once the mods have loaded.
require "natives"

for name in
  string.gmatch(
    [[stdlib declarations traits prototypes state memo events entities modifiers schedule commands players game
      settings grid searches movement maps editing board restore loader testing view.init view.remote seating
      dangling reference host]],
    "%S+"
  )
do
  require(name)
end

return require("loader").seal_api()
