test("one saved message reads in each language, with its plural forms", function(t)
  t:shows "Ann finds 3 rubies."
  t:equal(t:read(t:state("vault").news, "pl"), "Ann znajduje 3 rubiny.")
  t:equal(message("ruby", { count = 3 }), "⟦vault:ruby|count#3⟧")
  for count, words in pairs {
    "rubin",
    "2 rubiny",
    [5] = "5 rubinów",
    [12] = "12 rubinów",
    [22] = "22 rubiny",
  } do
    t:equal(t:read(message("ruby", { count = count }), "pl-PL"), words)
  end
  t:equal(t:read("• " .. message("ruby", { count = 1 }) .. "!", "fi"), "• a ruby!")
  t:equal(t:read(message("ruby", { count = 0.1 + 0.2 })), "0.3 rubies")
  t:equal(t:read(message("ruby", { count = 1e-300 })), "0 rubies")
end)

test("a name stays as it is, whatever it holds", function(t)
  for _, name in ipairs { "", "100%7C", "a|what=b", "⟧{ $what }[red]⟦", "月…", "7" } do
    t:equal(t:read(message("found", { who = name, what = "it" })), name .. " finds it.")
  end
end)

test("mistakes are named", function(t)
  t:fails(function()
    t:read(message "rubby")
  end, 'there is no message "vault:rubby"')
  t:fails(function()
    message("ruby", { count = {} })
  end, "the count of a message must be")
  t:fails(function()
    message "Ann finds a ruby"
  end, "needs an id")
end)
