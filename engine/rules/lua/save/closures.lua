-- What a function of a mod with libraries is: which one of its file, when it was made, and what it has captured.
--
-- A save names a function by a *site*, such as "system-waves/run/Timer:after|2/3|9c0ffee1": the words that it is
-- written under, its place among the functions under the same words, and a hash of its text.
local phase = require "sandbox.phase"

---@class Site
---@field file string
---@field number integer among the file's functions
---@field name string
---@field text string a hash
---@field siblings Site[] all that have this name
---@field place integer among those
---@field captures string[] `&` marks a cell, and `:` a local of the file
---@field carried string[] those that are not the file's

local closures = {}

local guard = phase.guard

---@type table<string, string> by file, as `libraries/mod.rs` lists its functions
local listings = {}
---@type table<string, Site[]>
local sites = {}

---@param file string
---@param listing string
function closures.note_file(file, listing)
  listings[file] = listing
end

---@param file string
---@return boolean
function closures.has_file(file)
  return listings[file] ~= nil
end

---@param file string
local function read_listing(file)
  local all, by_name = {}, {}
  for name, text, captured in string.gmatch(listings[file], "([^|]*)|(%x+)|([^\n]*)\n") do
    local siblings = by_name[name] or {}
    local site = { file = file, number = #all + 1, name = name, text = text, captures = {}, carried = {} }
    site.siblings, site.place = siblings, #siblings + 1
    all[site.number], siblings[site.place], by_name[name] = site, site, siblings
    for capture in string.gmatch(captured, "%S+") do
      table.insert(site.captures, capture)
      if string.sub(capture, 1, 1) ~= ":" then table.insert(site.carried, capture) end
    end
  end
  sites[file] = all
end

---@param file string
---@return Site[]
local function sites_of(file)
  if listings[file] and not sites[file] then read_listing(file) end
  return sites[file] or {}
end

---@param run function
---@return string
function closures.file_of(run)
  return (debug.info(run, "s"))
end

--- Whether it is written in a test. A test's match is captured to see that it could be, but never restored.
---@param run function
---@return boolean
function closures.is_of_a_test(run)
  return string.find(closures.file_of(run), "^[^/]+/tests/") ~= nil
end

---@param ok boolean
---@return any ...
local function end_probe(ok, ...)
  guard.probe = false
  if not ok then error((...), 0) end
  return ...
end

--- The function's number in its file, what made it, and what it carries; nothing if it cannot say.
---@param run function
---@return any ...
local function probe(run)
  if not listings[closures.file_of(run)] then return end
  guard.probe = true
  return end_probe(pcall(run))
end

--- Whether the running rules made it, so that it lasts only as long as the saved state holds it.
---@param run function
---@return boolean
function closures.is_of_the_match(run)
  local number, maker = probe(run)
  return number ~= nil and not maker or closures.is_of_a_test(run)
end

---@param run function
---@return Site? site, "load"|table|false maker, table<string, any> carried
function closures.describe(run)
  local said, carried = table.pack(probe(run)), {}
  local site = said[1] and sites_of(closures.file_of(run))[said[1]]
  for index, name in ipairs(site and site.carried or {}) do
    carried[name] = said[index + 2]
  end
  return site, said[2], carried
end

---@param site Site
---@return string
function closures.text_of(site)
  return site.name .. "|" .. site.place .. "/" .. #site.siblings .. "|" .. site.text
end

--- The sites with this text.
---@param among Site[]
---@param text string
---@return Site[]
local function with_text(among, text)
  local found = {}
  for _, site in ipairs(among) do
    if site.text == text then found[#found + 1] = site end
  end
  return found
end

--- A saved site in the file as it is now. It is nil if the function is gone, or could be one of several.
---@param file string
---@param saved string
---@return Site?
function closures.find(file, saved)
  local name, place, count, text = string.match(saved, "^([^|]*)|(%d+)/(%d+)|(%x+)$")
  local all, siblings = sites_of(file), {}
  for _, site in ipairs(all) do
    if site.name == name then siblings = site.siblings end
  end
  local in_place = #siblings == tonumber(count) and siblings[tonumber(place)] or nil
  if in_place and in_place.text == text then return in_place end
  -- Functions with the same words and the same text are as good as each other.
  local moved = with_text(siblings, text)[1]
  if moved or in_place then return moved or in_place end
  local elsewhere = with_text(all, text)
  return #elsewhere == 1 and elsewhere[1] or nil
end

return closures
