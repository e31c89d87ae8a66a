-- Loads the prelude, and returns the globals for mods. The order here is the order in which the parts
-- finish their work once the mods have loaded.
require "sandbox.natives"
require "sandbox.stdlib"
require "sandbox.inspect"
require "definitions.declarations"
require "definitions.patches"
require "definitions.traits"
require "definitions.prototypes"
require "world.state"
require "sandbox.memo"
require "world.events"
require "world.handlers"
require "world.entities"
require "world.modifiers"
require "world.schedule"
require "scripts.init"
require "scripts.triggers"
require "world.commands"
require "world.players"
require "world.messages"
require "world.game"
require "definitions.settings"
require "world.grid"
require "world.whole_layers"
require "world.spatial_queries"
require "world.breadth_first"
require "world.cheapest_first"
require "world.query_events"
require "world.movement"
require "definitions.maps"
require "definitions.editing"
require "world.board"
require "save.restore"
require "save.progress_files"
require "sandbox.loader"
require "definitions.module_patches"
-- What these modules keep is the view's, so undoing a prediction leaves it alone.
require("native").count_as_view(true)
require "view.init"
require("native").count_as_view(false)
require "host"

-- All else is loaded when it is first called.
require("sandbox.api").test = function(name, run)
  require("tooling.test_runner").declare(name, run)
end

return require("sandbox.loader").seal_api()
