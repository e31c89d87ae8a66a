local saved = state { food = 3 }
local FISH = query { with = "fish" }

trait "fish" { state = { fed = 0 } }

layer "ground" { holds = "prototypes", remembered = true }
layer "rock" {}
vision "eyes" {}
navigation "swim" { blocked_by = "rock", directions = 8 }

prototype "water" { look = { sheet = "art.png", cell = { 0, 0 }, z = -1 } }
prototype "reeds" { look = { sheet = "art.png", cell = { 2, 0 }, z = -1 } }
prototype "carp" {
  fish = {},
  look = { sheet = "art.png", cell = { 1, 0 }, team_colour = true, directions = 2 },
  mover = { navigation = "swim", speed = 5 },
  sight = { vision = "eyes", radius = 2 },
}

command "feed" {
  args = { fish = field.entity { with = "fish", required = true } },
  check = function()
    if saved.food == 0 then return "empty", "There is no food left." end
  end,
  apply = function(_, args)
    saved.food, args.fish.fish.fed = saved.food - 1, args.fish.fish.fed + 1
    local x, y = args.fish:position()
    cue("crumbs", x, y, { text = "Yum" })
  end,
}

command "swim" {
  args = { fish = field.entity { with = "fish", required = true }, x = 0, y = 0 },
  apply = function(_, args)
    args.fish:move_to(args.x, args.y)
  end,
}

game {
  title = "The Pond",
  tick_rate = 10,
  setup = { fog = false },
  start = function()
    world.add_player { team = 1 }
    grid.resize(12, 8)
    grid.fill("ground", "water")
    world.spawn("carp", { x = 2, y = 2, team = 1 })
    world.spawn("carp", { x = 9, y = 5, team = 2 })
  end,
}

locals { selected = false, shy = false, size = "small", heard = {} }

theme { colours = { weed = "#208040" }, teams = { "#0000ff", "#ff0000" } }

camera {
  zoom = 4,
  fog = function()
    return world.setup().fog and 1 or nil
  end,
}

filter "shy" {
  shows = function(me, entity)
    return not me.shy or entity.team == me.player.team
  end,
}

input "select" {
  on_click = function(me, click)
    if click.button == "left" then
      me.selected = me:pick(FISH) or false
    elseif me.selected then
      me:command("swim", { fish = me.selected, x = click.cell_x, y = click.cell_y })
    end
  end,
  on_drag = function(me, drag)
    if drag.phase == "end" then me:toast("From " .. drag.from.cell_x .. " to " .. drag.cell_x) end
  end,
}

for _, name in ipairs { "first", "second", "third" } do
  input(name) {
    key = "ctrl+k",
    on_key = function(me)
      table.insert(me.heard, name)
      return name == "second"
    end,
  }
end

overlay "count" {
  draw = function(me, board)
    board:text(#board:entities(FISH) .. " in view", 0, 0, { colour = "weed" })
    if me.selected then
      local x, y = board:where(me.selected)
      board:circle(x, y, 0.5, "gold", 2)
    end
  end,
}

visual "crumbs" {
  seconds = 0.5,
  particles = { count = 5 },
  draw = function(_, board, cue)
    board:text(cue.data.text, cue.x, cue.y)
  end,
}

panel "side" {
  dock = "right",
  view = function(me)
    return ui.column {
      ui.heading("Food: " .. saved.food),
      me.selected and ui.button { "Feed", command = "feed", args = { fish = me.selected }, key = "f" },
      ui.toggle {
        "Only mine",
        value = me.shy,
        on_change = function(_, value)
          me.shy = value
        end,
      },
      ui.choice {
        options = { "small", "large" },
        value = me.size,
        on_change = function(_, value)
          me.size = value
        end,
      },
      ui.minimap { layer = "ground" },
    }
  end,
}

panel "guest" {
  into = "side",
  view = function(me)
    return me.selected and ui.label("Fed " .. me.selected.fish.fed .. " times")
  end,
}
