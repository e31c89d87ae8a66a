-- `ui.text_field`, and `ui.text`, which has colours and icons inside it.
local colours = require "view.colours"
local native = require "native"
local problems = require "sandbox.problems"
local values = require "sandbox.values"
local widgets = require "scene.widgets"

local fail, ui = problems.fail, widgets.makers

local LONGEST_FIELD, USUAL_FIELD = 10000, 200

widgets.define("text_field", {
  value = "text",
  hint = "text",
  max_length = "pixels",
  focus = "flag",
  on_change = "callback",
  on_submit = "callback",
}, function(widget)
  if not (widget.value or widget.on_change or widget.on_submit) then
    fail(
      "this text field shows nothing, and nothing hears it",
      "give it a `value`, `on_submit` or `on_change`"
    )
  end
  widget.kind, widget.role, widget.colour = "label", "text_field", colours.pack "text"
  widget.is_controlled = widget.on_change ~= nil and widget.value ~= nil
  widget.max_length = math.floor(math.min(widget.max_length or USUAL_FIELD, LONGEST_FIELD))
  widget[1], widget.verbatim = widget.value or "", true
end)

--- What stands for `{name}`: text as it is, a label, or an icon.
---@param name string
---@param given table
---@return table
local function slot_for(name, given)
  local value = given[name]
  if value == nil then
    local hint = problems.suggest(name, native.sorted_keys(given))
    fail("ui.text has no value for {" .. name .. "}", hint or ("add with = { " .. name .. " = … }"))
  elseif type(value) ~= "table" then
    return { kind = "label", native.text(value), verbatim = true, has_own_colour = false }
  elseif not widgets.is_widget(value) then
    return ui.image { sprite = value }
  elseif value.role or value.kind ~= "label" and value.kind ~= "image" then
    fail("{" .. name .. "} of ui.text must be text, a sprite, a label or an image, not ui." .. value.kind)
  end
  return value
end

--- The mod's text has its values numbered, as translations know them. `engine/view/src/panel/rich_text.rs` reads
--- the marks after it has been translated, and never looks for them in a value.
widgets.define("text", { "text", with = "table", colour = "colour", size = "pixels" }, function(widget)
  if not widget[1] then fail "ui.text needs text, not nil" end
  ---@type string
  local source = widget[1]
  local template, plain, slots, named, at = {}, {}, {}, {}, 1
  while at <= #source do
    local written = source:match("^[^{[]+", at)
      or source:match("^{{", at)
      or source:match("^%[%[", at)
      or source:match("^{[%w_]+}", at)
      or source:match("^%[[%w_#/]+%]", at)
    if not written then
      local mark = source:sub(at, at)
      fail(
        "ui.text cannot read " .. values.show(source:sub(at, at + 15)),
        "write {name}, [colour] or [/]; for the sign itself, " .. mark .. mark
      )
    end
    local opening, name = written:match "^([{[])([^{[]+)."
    local kept, shown = written, written:find "^[{[]" and written:sub(2) or written
    if opening == "{" then
      slots[#slots + 1] = slot_for(name, widget.with or {})
      kept, shown = "{" .. #slots .. "}", slots[#slots].kind == "label" and slots[#slots][1] or ""
    elseif opening then
      named[name], shown = name ~= "/" and colours.pack(name) or nil, ""
    end
    template[#template + 1], plain[#plain + 1], at = kept, shown, at + #written
  end
  widget.kind, widget.role, widget.colour = "label", "rich_text", widget.colour or colours.pack "text"
  widget[1], widget.template, widget.slots, widget.colours =
    table.concat(plain), table.concat(template), slots, named
end)
