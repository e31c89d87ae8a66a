-- The game's spells heal or hurt. This lets one leave a modifier too.

trait "revenants_curse" {
  doc = "A spell that changes one of its victim's numbers for a while.",
  config = {
    field = field.text { required = true, doc = 'The number to change, as "trait.field".' },
    add = field.number { 0, doc = "What is added to it. It does not fall below 0." },
    seconds = field.number { 5, min = 0, doc = "How long it lasts." },
  },
}

on("rts:cast", function(cast)
  local curse = cast.spell.revenants_curse
  if not curse then return end
  cast.target:modify(
    curse.field,
    { key = cast.spell.name, add = curse.add, min = 0, seconds = curse.seconds }
  )
end)
