-- The methods of `me` that a game's own menu needs. They are later than mods that may use their names, so a local
-- is allowed to hide one.
local keeper = require "scene.me"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local screen = require "view.screen"
local values = require "sandbox.values"

local PAGES = { "keys", "load", "restart", "save", "settings" }
local LONGEST_NAME = 60

---@type { saves: { name: string, age: string }[] } as the window last listed them
local menu = { saves = {} }

keeper.add_method("open_menu", function(page)
  if page ~= nil and not table.find(PAGES, page) then
    problems.fail("the menu has no page " .. values.show(page), problems.suggest(page, PAGES))
  end
  screen.ask { kind = "open_menu", name = page }
end)

for _, kind in ipairs { "save_game", "load_game" } do
  keeper.add_method(kind, function(name)
    if name ~= nil and (type(name) ~= "string" or not utf8.len(name)) then
      problems.fail("me:" .. kind .. " needs a name, not " .. values.show(name, 1))
    end
    if kind == "save_game" and name then
      -- It may be what a player typed, so it is mended and not refused.
      name = name:sub(1, (utf8.offset(name, LONGEST_NAME + 1) or 0) - 1)
      name = name:match "^%s*(.*%S)" or "game 1"
    end
    screen.ask { kind = kind, name = name }
  end)
end

keeper.add_method("saved_games", function()
  screen.ask { kind = "list_saves" }
  local saves = phase.give_to_view {}
  for index, save in ipairs(menu.saves) do
    saves[index] = phase.give_to_view { name = save.name, age = save.age }
  end
  return saves
end)

return menu
