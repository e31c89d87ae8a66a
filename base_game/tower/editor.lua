-- What the editor offers for this game, and how it starts a playtest.

editor {
  title = "info.name",
  kinds = {
    { name = "Room", with = "room", from = "turret", doc = "It is in the library at once." },
    {
      name = "Enemy",
      with = "enemy",
      from = "goblin",
      doc = "Its Waves say how many come in the first wave, the second, and so on.",
    },
    { name = "Spell", with = "spell", from = "fireball", doc = "It is in the spellbook at once." },
    { name = "Fitting", with = "fitting", from = "fitting", doc = "It is in the library at once." },
    {
      name = "Modification",
      with = "modification",
      from = "bunks",
      doc = "The rooms that it fits offer it.",
    },
    { name = "Relic", with = "relic", from = "spyglass", doc = "Shops and rewards offer it." },
    {
      name = "Warband",
      with = "tower_warband",
      from = "goblin_mob",
      doc = "The seed may draw it for a wave.",
    },
    {
      name = "Improvement",
      with = "tower_improvement",
      from = "thick_walls",
      doc = "It may be offered after a wave.",
    },
    { name = "Omen", with = "omen", from = "fight", doc = "Its weight says how often it is on the map." },
    { name = "Subject", with = "research", doc = "Give rooms or spells the trait Locked, by this subject." },
  },
  playtest = function()
    return { menu = false }
  end,
}
