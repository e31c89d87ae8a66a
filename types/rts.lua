---@meta
-- Made by `moonkeep types` from the declarations. Edit those, not this file.

--- A kind of ground.
---@class trait.terrain
---@field blocks boolean # (config) Whether it stops units and buildings.
---@field leaves Prototype # (config) What a cell becomes when its wood is spent.
---@field share integer # (config) The percentage of a generated map that it covers.
---@field wood integer # (config) The wood in one cell.

--- Holds gold for workers, and collapses when it is empty.
---@class trait.mine
---@field gold integer # (state) The gold that is left.

--- What it takes to train, build or research this.
---@class trait.price
---@field gold integer # (config) Paid on ordering, and refunded on cancelling.
---@field key string # (config) Its hotkey on the command card.
---@field needs Prototype[] # (config) Buildings and upgrades that must be finished first.
---@field seconds number # (config) How long it takes.
---@field wood integer # (config) Paid on ordering, and refunded on cancelling.

--- A player's stores.
---@class trait.purse
---@field gold integer # (state) Gold in hand.
---@field wood integer # (state) Wood in hand.

--- Researched once, it improves all that a player owns, now and later.
---@class trait.upgrade
---@field effects table[] # (config) The modifiers that it adds.

--- A player's research.
---@class trait.learning
---@field known table<any, boolean> # (state) The finished upgrades, as keys.

--- A unit that is trained to fight, and gains from armour upgrades.
---@class trait.soldier

--- Gains from upgrades to hand weapons.
---@class trait.melee

--- Gains from upgrades to missiles.
---@class trait.ranged

--- How hard bots try when an enemy is a person.
---@class trait.difficulty
---@field troops number # (config) How many their army may grow by each minute. By default, any number.
---@field truce number # (config) Seconds before they first attack.
---@field workers integer # (config) The percentage that they train of the workers they want.

--- Stays on a team's map, as it was last seen, after the fog closes over it.
---@class trait.landmark

--- How a bot weighs its advisors.
---@class trait.personality
---@field aggression number # (config) How small an army it will attack with.
---@field army number # (config) How much it puts troops before other things.
---@field defence number # (config) How many towers it builds, and how readily it comes home.
---@field economy number # (config) How many workers it wants.
---@field expansion number # (config) How early it builds halls at new mines.
---@field scouting number # (config) How often it sends out a scout.
---@field technology number # (config) How early it wants better buildings and upgrades.

--- Marks where a player's hall stands on a drawn map.
---@class trait.start

--- A player's news.
---@class trait.journal
---@field attacked any # (state) The last attack that raised an alert, as { tick, x, y }, or false.
---@field log any[] # (state) The latest news, oldest first, as { tick, text, x, y, urgent }.

--- A player's totals for the match.
---@class trait.tally
---@field built integer # (state) Buildings finished.
---@field gold integer # (state) Gold delivered.
---@field killed integer # (state) Enemy units and buildings destroyed.
---@field lost integer # (state) Own units and buildings destroyed.
---@field trained integer # (state) Units trained.
---@field wood integer # (state) Wood delivered.

--- A player's fortunes over the match, for graphs.
---@class trait.history
---@field army integer[] # (state) Soldiers alive.
---@field buildings integer[] # (state) Buildings standing.
---@field gold integer[] # (state) Gold delivered so far.
---@field seconds integer # (state) The time between two samples.
---@field wood integer[] # (state) Wood delivered so far.
---@field workers integer[] # (state) Workers alive.

--- How many units a player feeds.
---@class trait.supply
---@field most integer # (state) Given by finished buildings.
---@field used integer # (state) Taken by living units, and reserved for those in training.

--- A side that can be played. Its tech tree is whatever its workers build and those buildings make.
---@class trait.faction
---@field hall Prototype # (config) The building that it starts with.
---@field units Prototype[] # (config) The units that it starts with.

--- A player of this game.
---@class trait.commander
---@field faction Prototype # (state) The side that they play.
---@field out boolean # (state) Whether they have lost their last building.
---@field personality Prototype # (state) How a bot plays this seat.
---@field resigned boolean # (state) Whether they have given up.
---@field stood integer # (state) When a building of theirs was last seen on the board, as a tick.

--- Softens blows, but not spells.
---@class trait.armour
---@field value integer # (config) Taken off the damage of each blow.

--- Flies to its target, following it, and strikes on arrival.
---@class trait.missile
---@field by Entity # (state) Who loosed it.
---@field damage integer # (state) What it will deal.
---@field flight integer # (state) How long it flies in all.
---@field friendly boolean # (state) Whether it was loosed at a friend on purpose.
---@field speed number # (config) In cells a second.
---@field target Entity # (state) What it flies at.
---@field ticks integer # (state) How long until it lands.

--- Takes orders.
---@class trait.unit
---@field keeper any # (state) Its owner when the rules last looked, or false for none.
---@field order any # (state) What it is doing, as { kind, x, y, target }, or false when idle.
---@field queue any[] # (state) The orders that come next.
---@field supply integer # (config) The supply that it takes.
---@field wake integer # (state) The tick on which its order next needs attention.

--- Cast on one target: on a friendly unit if it heals, and otherwise on an enemy.
---@class trait.spell
---@field damage integer # (config) The damage that it deals, whatever the armour.
---@field heals integer # (config) The health that it restores.
---@field key string # (config) Its hotkey on the command card.
---@field mana integer # (config) What it costs.
---@field range number # (config) In cells.
---@field seconds number # (config) The wait before the caster's next spell.
---@field unbidden boolean # (config) Whether casters use it by themselves.
---@field visual string # (config) The visual that is cued on the target.

--- Casts spells.
---@class trait.caster
---@field mana integer # (state) Mana now.
---@field most_mana integer # (config) The mana that it can hold.
---@field ready integer # (state) The tick on which it can next cast.
---@field regains integer # (config) Mana a second.
---@field spells Prototype[] # (config) What it can cast.

--- Attacks enemies.
---@class trait.weapon
---@field against_buildings integer # (config) The percentage of its damage that buildings take.
---@field against_units integer # (config) The percentage of its damage that units take.
---@field attack integer # (config) Damage before armour.
---@field missile Prototype # (config) What it looses; with none, blows land at once.
---@field post any # (state) Where it stood idle when it gave chase, or false.
---@field range number # (config) In cells; 1.5 is hand to hand.
---@field ready integer # (state) The tick on which it can next strike.
---@field reload number # (config) Seconds between blows.
---@field sulks integer # (state) Until this tick it chases nothing, having found no way to its last target.
---@field target any # (state) Whom it is fighting, or false.
---@field wake integer # (state) The tick on which it next needs attention.

--- Keeps its owner in the match.
---@class trait.building
---@field keeper any # (state) Its owner when the rules last looked, or false for none.
---@field mended integer # (state) The health that repairs have restored in all.
---@field supply integer # (config) The units that it feeds, once it is finished.

--- A building that is not finished, and does nothing yet.
---@class trait.site
---@field done integer # (state) Ticks of work so far.
---@field paid any # (state) What cancelling refunds.
---@field total integer # (state) Ticks of work in all.
---@field worked integer # (state) The last tick of work: many workers build no faster than one.

--- Gathers, builds and repairs.
---@class trait.worker
---@field builds Prototype[] # (config) What it can build.
---@field gold integer # (state) The gold that it is carrying.
---@field load integer # (config) How much it carries.
---@field repairs integer # (config) The health that it restores each tick.
---@field seconds number # (config) How long it takes to fill.
---@field wood integer # (state) The wood that it is carrying.

--- Takes what workers carry, once it is finished.
---@class trait.depot
---@field gold boolean # (config) Whether it takes gold.
---@field wood boolean # (config) Whether it takes wood.

--- Trains units and researches upgrades. Its queue changes hands with it, and is lost when it falls.
---@class trait.producer
---@field done integer # (state) Ticks of work on the first.
---@field makes Prototype[] # (config) Units, upgrades, and buildings that it can turn into.
---@field queue Prototype[] # (state) What has been ordered; the first is under way.
---@field rally any # (state) The cell that new units go to, or false.
---@field receipts any[] # (state) What was paid for each.
---@field reserved integer # (state) The supply held for the first.
---@field slots integer # (config) The length of its queue.
---@field stalled any # (state) What the first waits for: "supply", "room", or false.

--- Its picture on the panels. With none, its look is shown.
---@class trait.portrait
---@field cell integer[] # (config) The column and the row.
---@field sheet string # (config) A sheet of pictures.
---@field size integer[] # (config) Of one picture, in pixels.

--- A missile that flies in an arc. Its look is its shadow, and this is the sprite in the air.
---@class trait.lobbed
---@field cell integer[] # (config) As in a look.
---@field rise number # (config) The arc's height, in pixels for each cell that it flies.
---@field sheet string # (config) As in a look.
---@field size integer[] # (config) As in a look.

---@class Entity
---@field terrain trait.terrain # A kind of ground.
---@field mine trait.mine # Holds gold for workers, and collapses when it is empty.
---@field price trait.price # What it takes to train, build or research this.
---@field purse trait.purse # A player's stores.
---@field upgrade trait.upgrade # Researched once, it improves all that a player owns, now and later.
---@field learning trait.learning # A player's research.
---@field soldier trait.soldier # A unit that is trained to fight, and gains from armour upgrades.
---@field melee trait.melee # Gains from upgrades to hand weapons.
---@field ranged trait.ranged # Gains from upgrades to missiles.
---@field difficulty trait.difficulty # How hard bots try when an enemy is a person.
---@field landmark trait.landmark # Stays on a team's map, as it was last seen, after the fog closes over it.
---@field personality trait.personality # How a bot weighs its advisors.
---@field start trait.start # Marks where a player's hall stands on a drawn map.
---@field journal trait.journal # A player's news.
---@field tally trait.tally # A player's totals for the match.
---@field history trait.history # A player's fortunes over the match, for graphs.
---@field supply trait.supply # How many units a player feeds.
---@field faction trait.faction # A side that can be played. Its tech tree is whatever its workers build and those buildings make.
---@field commander trait.commander # A player of this game.
---@field armour trait.armour # Softens blows, but not spells.
---@field missile trait.missile # Flies to its target, following it, and strikes on arrival.
---@field unit trait.unit # Takes orders.
---@field spell trait.spell # Cast on one target: on a friendly unit if it heals, and otherwise on an enemy.
---@field caster trait.caster # Casts spells.
---@field weapon trait.weapon # Attacks enemies.
---@field building trait.building # Keeps its owner in the match.
---@field site trait.site # A building that is not finished, and does nothing yet.
---@field worker trait.worker # Gathers, builds and repairs.
---@field depot trait.depot # Takes what workers carry, once it is finished.
---@field producer trait.producer # Trains units and researches upgrades. Its queue changes hands with it, and is lost when it falls.
---@field portrait trait.portrait # Its picture on the panels. With none, its look is shown.
---@field lobbed trait.lobbed # A missile that flies in an arc. Its look is its shadow, and this is the sprite in the air.

---@class Prototype
---@field terrain trait.terrain # A kind of ground.
---@field mine trait.mine # Holds gold for workers, and collapses when it is empty.
---@field price trait.price # What it takes to train, build or research this.
---@field purse trait.purse # A player's stores.
---@field upgrade trait.upgrade # Researched once, it improves all that a player owns, now and later.
---@field learning trait.learning # A player's research.
---@field soldier trait.soldier # A unit that is trained to fight, and gains from armour upgrades.
---@field melee trait.melee # Gains from upgrades to hand weapons.
---@field ranged trait.ranged # Gains from upgrades to missiles.
---@field difficulty trait.difficulty # How hard bots try when an enemy is a person.
---@field landmark trait.landmark # Stays on a team's map, as it was last seen, after the fog closes over it.
---@field personality trait.personality # How a bot weighs its advisors.
---@field start trait.start # Marks where a player's hall stands on a drawn map.
---@field journal trait.journal # A player's news.
---@field tally trait.tally # A player's totals for the match.
---@field history trait.history # A player's fortunes over the match, for graphs.
---@field supply trait.supply # How many units a player feeds.
---@field faction trait.faction # A side that can be played. Its tech tree is whatever its workers build and those buildings make.
---@field commander trait.commander # A player of this game.
---@field armour trait.armour # Softens blows, but not spells.
---@field missile trait.missile # Flies to its target, following it, and strikes on arrival.
---@field unit trait.unit # Takes orders.
---@field spell trait.spell # Cast on one target: on a friendly unit if it heals, and otherwise on an enemy.
---@field caster trait.caster # Casts spells.
---@field weapon trait.weapon # Attacks enemies.
---@field building trait.building # Keeps its owner in the match.
---@field site trait.site # A building that is not finished, and does nothing yet.
---@field worker trait.worker # Gathers, builds and repairs.
---@field depot trait.depot # Takes what workers carry, once it is finished.
---@field producer trait.producer # Trains units and researches upgrades. Its queue changes hands with it, and is lost when it falls.
---@field portrait trait.portrait # Its picture on the panels. With none, its look is shown.
---@field lobbed trait.lobbed # A missile that flies in an arc. Its look is its shadow, and this is the sprite in the air.
