local saved = state { extras = { "salt" }, tamper = false }

event "pricing" { fields = { cost = field.integer { 3 }, extras = field.list { of = field.text {} } } }

on("pricing", function(price, buyer)
  if saved.tamper then saved.tamper = false end
  price.cost = price.cost + (buyer and buyer.fish.bite or 0)
  table.insert(price.extras, "lemon")
end)

command "buy" {
  check = function()
    if ask("pricing", { cost = 1 }, world.all("fish")[1]).cost > 1 then return "dear", "Too dear." end
  end,
  apply = function() end,
}

panel "price" {
  dock = "top",
  view = function()
    return ui.label(table.concat(ask("pricing").extras, " and "))
  end,
}

test("a question's handlers change a copy of its data", function(t)
  local answer = ask("pricing", { extras = saved.extras }, world.spawn "carp")
  t:equal({ answer.cost, answer.extras, saved.extras }, { 6, { "salt", "lemon" }, { "salt" } })
  t:equal({ ask("pricing").extras, ask("pricing").extras }, { { "lemon" }, { "lemon" } })
end)

test("a check and the view can ask", function(t)
  t:command "buy"
  world.spawn "carp"
  t:refused("buy", {}, "dear")
  t:shows "lemon"
end)

test("a question's handlers cannot change the world", function(t)
  saved.tamper = true
  t:fails(function()
    ask "pricing"
  end, "only reads the world")
  t:equal(saved.tamper, true)
  saved.tamper = false
  t:equal(ask("pricing").cost, 3)
end)
