---@meta
-- Made by `moonkeep types` from the declarations. Edit those, not this file.

--- Softens blows, but not spells.
---@class trait.armour
---@field class string # (config) What a weapon's `against` knows it as.
---@field shield integer # (config) The percentage of a missile's damage that it stops.
---@field value integer # (config) Taken off the damage of each blow.

--- Flies to its target, following it, and strikes on arrival.
---@class trait.missile
---@field by Entity # (state) Who loosed it.
---@field damage integer # (state) What it will deal.
---@field flight integer # (state) How long it flies in all.
---@field friendly boolean # (state) Whether it was loosed at a friend on purpose.
---@field speed number # (config) In cells a second.
---@field splashes boolean # (state) Whether it hits those beside its target too.
---@field target Entity # (state) What it flies at.
---@field ticks integer # (state) How long until it lands.

--- Only spells, and weapons with `air`, can hit it.
---@class trait.rts_flying

--- A kind of ground.
---@class trait.terrain
---@field blocks boolean # (config) Whether it stops units and buildings.
---@field leaves Prototype # (config) What a cell becomes when its wood is spent.
---@field navigable boolean # (config) Whether ships sail on it.
---@field share integer # (config) The percentage of a generated map that it covers.
---@field wood integer # (config) The wood in one cell.

--- Holds gold for workers, and collapses when it is empty.
---@class trait.mine
---@field gold integer # (state) The gold that is left.

--- Marks where a player's hall stands on a drawn map.
---@class trait.start

--- A building that must stand on the shore.
---@class trait.rts_coastal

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

--- Gains levels, and carries items. A player may have one of each kind.
---@class trait.rts_hero
---@field attack integer # (config) The attack that it gains with each level.
---@field experience integer # (state) What it has gained in all.
---@field health integer # (config) The health that it gains with each level.
---@field items Prototype[] # (state) What it carries.
---@field level integer # (state) Its level.
---@field mana integer # (config) The mana that it gains with each level.
---@field slots integer # (config) How many items it can carry.

--- How many units a player feeds.
---@class trait.supply
---@field most integer # (state) Given by finished buildings.
---@field used integer # (state) Taken by living units, and reserved for those in training.

--- Takes orders.
---@class trait.unit
---@field keeper any # (state) Its owner when the rules last looked, or false for none.
---@field order any # (state) What it is doing, as { kind, x, y, target }, or false when idle.
---@field queue any[] # (state) The orders that come next.
---@field supply integer # (config) The supply that it takes.
---@field wake integer # (state) The tick on which its order next needs attention.

--- Sails, and is not one of the troops.
---@class trait.rts_ship

--- Carries its owner's walkers.
---@class trait.rts_transport
---@field capacity integer # (config) How many it holds.

--- How hard bots try when an enemy is a person.
---@class trait.difficulty
---@field troops number # (config) How many their army may grow by each minute. By default, any number.
---@field truce number # (config) Seconds before they first attack.
---@field workers integer # (config) The percentage that they train of the workers they want.

--- Unless it is given an owner or a team, it is everyone's enemy.
---@class trait.rts_wild
---@field camp Entity # (state) The camp that it guards.

--- Its guards appear with it. When the last has fallen, it leaves its loot and is gone.
---@class trait.rts_camp
---@field band any[] # (state) Its guards.
---@field gold integer # (config) What the player who clears it is paid.
---@field guards Prototype[] # (config) Who guards it.
---@field loot Prototype[] # (config) It leaves one of these.
---@field raider Entity # (state) The player who last struck one of them.

--- Stays on a team's map, as it was last seen, after the fog closes over it.
---@class trait.landmark

--- Cast on one target: on a friendly unit if it heals or is `friendly`, and otherwise on an enemy.
---@class trait.spell
---@field damage integer # (config) The damage that it deals, whatever the armour.
---@field effects table[] # (config) The modifiers that it gives.
---@field friendly boolean # (config) Whether it is cast on a friend, even if it does not heal.
---@field heals integer # (config) The health that it restores.
---@field key string # (config) Its hotkey on the command card.
---@field lasts number # (config) Seconds for which its effects last.
---@field level integer # (config) The level at which a hero can cast it.
---@field mana integer # (config) What it costs.
---@field radius number # (config) It works on all of its target's side within this many cells.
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

--- How a bot weighs its advisors.
---@class trait.personality
---@field aggression number # (config) How small an army it will attack with.
---@field army number # (config) How much it puts troops before other things.
---@field defence number # (config) How many towers it builds, and how readily it comes home.
---@field economy number # (config) How many workers it wants.
---@field expansion number # (config) How early it builds halls at new mines.
---@field scouting number # (config) How often it sends out a scout.
---@field technology number # (config) How early it wants better buildings and upgrades.

--- A side that can be played. Its tech tree is whatever its workers build and those buildings make.
---@class trait.faction
---@field hall Prototype # (config) The building that it starts with.
---@field units Prototype[] # (config) The units that it starts with.

--- A player of this game.
---@class trait.commander
---@field baseless boolean # (state) Whether they began with no base, and so stay in while they have units.
---@field faction Prototype # (state) The side that they play.
---@field out boolean # (state) Whether they have lost their last building.
---@field personality Prototype # (state) How a bot plays this seat.
---@field resigned boolean # (state) Whether they have given up.
---@field stood integer # (state) When a building of theirs was last seen on the board, as a tick.

--- Its wounds close by themselves.
---@class trait.rts_regenerates
---@field health integer # (config) What it regains every 2 seconds.

--- Takes an enemy's gold by striking their buildings, other than walls.
---@class trait.rts_plunders
---@field gold integer # (config) For each blow.

--- Attacks enemies.
---@class trait.weapon
---@field against table<any, integer> # (config) By class of armour: a further percentage of its damage that such units take.
---@field against_buildings integer # (config) The percentage of its damage that buildings take.
---@field against_units integer # (config) The percentage of its damage that units take.
---@field air boolean # (config) Whether it can hit what flies.
---@field attack integer # (config) Damage before armour.
---@field frenzy integer # (config) Added to its attack once it has lost half its health.
---@field missile Prototype # (config) What it looses; with none, blows land at once.
---@field post any # (state) Where it stood idle when it gave chase, or false.
---@field range number # (config) In cells; 1.5 is hand to hand.
---@field ready integer # (state) The tick on which it can next strike.
---@field reload number # (config) Seconds between blows.
---@field splash number # (config) Enemies within this many cells of its target are hit too.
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

--- A building that only stands in the way. It is not attacked unbidden, and keeps nobody in the match.
---@class trait.rts_wall

--- A wall that can be walked through while it is open.
---@class trait.rts_gate
---@field mode any # (state) On "auto" it is open unless an enemy is near.
---@field shut boolean # (state) Whether it is shut now.
---@field since integer # (state) The tick on which it last opened or shut.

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

--- Something that a hero can pick up. One that restores health or mana is used up by doing so.
---@class trait.rts_item
---@field dropped boolean # (state) Whether it was put down, and so is taken only on order.
---@field effects table[] # (config) The modifiers that it gives.
---@field gold integer # (config) If it is worth any, it is turned into this much gold at once.
---@field heals integer # (config) The health that it restores.
---@field mana integer # (config) The mana that it restores.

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
---@field armour trait.armour # Softens blows, but not spells.
---@field missile trait.missile # Flies to its target, following it, and strikes on arrival.
---@field rts_flying trait.rts_flying # Only spells, and weapons with `air`, can hit it.
---@field terrain trait.terrain # A kind of ground.
---@field mine trait.mine # Holds gold for workers, and collapses when it is empty.
---@field start trait.start # Marks where a player's hall stands on a drawn map.
---@field rts_coastal trait.rts_coastal # A building that must stand on the shore.
---@field price trait.price # What it takes to train, build or research this.
---@field purse trait.purse # A player's stores.
---@field upgrade trait.upgrade # Researched once, it improves all that a player owns, now and later.
---@field learning trait.learning # A player's research.
---@field soldier trait.soldier # A unit that is trained to fight, and gains from armour upgrades.
---@field melee trait.melee # Gains from upgrades to hand weapons.
---@field ranged trait.ranged # Gains from upgrades to missiles.
---@field journal trait.journal # A player's news.
---@field tally trait.tally # A player's totals for the match.
---@field history trait.history # A player's fortunes over the match, for graphs.
---@field rts_hero trait.rts_hero # Gains levels, and carries items. A player may have one of each kind.
---@field supply trait.supply # How many units a player feeds.
---@field unit trait.unit # Takes orders.
---@field rts_ship trait.rts_ship # Sails, and is not one of the troops.
---@field rts_transport trait.rts_transport # Carries its owner's walkers.
---@field difficulty trait.difficulty # How hard bots try when an enemy is a person.
---@field rts_wild trait.rts_wild # Unless it is given an owner or a team, it is everyone's enemy.
---@field rts_camp trait.rts_camp # Its guards appear with it. When the last has fallen, it leaves its loot and is gone.
---@field landmark trait.landmark # Stays on a team's map, as it was last seen, after the fog closes over it.
---@field spell trait.spell # Cast on one target: on a friendly unit if it heals or is `friendly`, and otherwise on an enemy.
---@field caster trait.caster # Casts spells.
---@field personality trait.personality # How a bot weighs its advisors.
---@field faction trait.faction # A side that can be played. Its tech tree is whatever its workers build and those buildings make.
---@field commander trait.commander # A player of this game.
---@field rts_regenerates trait.rts_regenerates # Its wounds close by themselves.
---@field rts_plunders trait.rts_plunders # Takes an enemy's gold by striking their buildings, other than walls.
---@field weapon trait.weapon # Attacks enemies.
---@field building trait.building # Keeps its owner in the match.
---@field site trait.site # A building that is not finished, and does nothing yet.
---@field rts_wall trait.rts_wall # A building that only stands in the way. It is not attacked unbidden, and keeps nobody in the match.
---@field rts_gate trait.rts_gate # A wall that can be walked through while it is open.
---@field worker trait.worker # Gathers, builds and repairs.
---@field depot trait.depot # Takes what workers carry, once it is finished.
---@field rts_item trait.rts_item # Something that a hero can pick up. One that restores health or mana is used up by doing so.
---@field producer trait.producer # Trains units and researches upgrades. Its queue changes hands with it, and is lost when it falls.
---@field portrait trait.portrait # Its picture on the panels. With none, its look is shown.
---@field lobbed trait.lobbed # A missile that flies in an arc. Its look is its shadow, and this is the sprite in the air.

---@class Prototype
---@field armour trait.armour # Softens blows, but not spells.
---@field missile trait.missile # Flies to its target, following it, and strikes on arrival.
---@field rts_flying trait.rts_flying # Only spells, and weapons with `air`, can hit it.
---@field terrain trait.terrain # A kind of ground.
---@field mine trait.mine # Holds gold for workers, and collapses when it is empty.
---@field start trait.start # Marks where a player's hall stands on a drawn map.
---@field rts_coastal trait.rts_coastal # A building that must stand on the shore.
---@field price trait.price # What it takes to train, build or research this.
---@field purse trait.purse # A player's stores.
---@field upgrade trait.upgrade # Researched once, it improves all that a player owns, now and later.
---@field learning trait.learning # A player's research.
---@field soldier trait.soldier # A unit that is trained to fight, and gains from armour upgrades.
---@field melee trait.melee # Gains from upgrades to hand weapons.
---@field ranged trait.ranged # Gains from upgrades to missiles.
---@field journal trait.journal # A player's news.
---@field tally trait.tally # A player's totals for the match.
---@field history trait.history # A player's fortunes over the match, for graphs.
---@field rts_hero trait.rts_hero # Gains levels, and carries items. A player may have one of each kind.
---@field supply trait.supply # How many units a player feeds.
---@field unit trait.unit # Takes orders.
---@field rts_ship trait.rts_ship # Sails, and is not one of the troops.
---@field rts_transport trait.rts_transport # Carries its owner's walkers.
---@field difficulty trait.difficulty # How hard bots try when an enemy is a person.
---@field rts_wild trait.rts_wild # Unless it is given an owner or a team, it is everyone's enemy.
---@field rts_camp trait.rts_camp # Its guards appear with it. When the last has fallen, it leaves its loot and is gone.
---@field landmark trait.landmark # Stays on a team's map, as it was last seen, after the fog closes over it.
---@field spell trait.spell # Cast on one target: on a friendly unit if it heals or is `friendly`, and otherwise on an enemy.
---@field caster trait.caster # Casts spells.
---@field personality trait.personality # How a bot weighs its advisors.
---@field faction trait.faction # A side that can be played. Its tech tree is whatever its workers build and those buildings make.
---@field commander trait.commander # A player of this game.
---@field rts_regenerates trait.rts_regenerates # Its wounds close by themselves.
---@field rts_plunders trait.rts_plunders # Takes an enemy's gold by striking their buildings, other than walls.
---@field weapon trait.weapon # Attacks enemies.
---@field building trait.building # Keeps its owner in the match.
---@field site trait.site # A building that is not finished, and does nothing yet.
---@field rts_wall trait.rts_wall # A building that only stands in the way. It is not attacked unbidden, and keeps nobody in the match.
---@field rts_gate trait.rts_gate # A wall that can be walked through while it is open.
---@field worker trait.worker # Gathers, builds and repairs.
---@field depot trait.depot # Takes what workers carry, once it is finished.
---@field rts_item trait.rts_item # Something that a hero can pick up. One that restores health or mana is used up by doing so.
---@field producer trait.producer # Trains units and researches upgrades. Its queue changes hands with it, and is lost when it falls.
---@field portrait trait.portrait # Its picture on the panels. With none, its look is shown.
---@field lobbed trait.lobbed # A missile that flies in an arc. Its look is its shadow, and this is the sprite in the air.

do
--- What the bot has seen of the enemy's army, and which of its own troops answer that. It reckons from the figures alone, so it knows what a mod's unit is good for.
---@class rts.bot.counters
local M = {}
--- How an army of `a` fares against one of `b` at the same price, from 0 to 1, by Lanchester's square law.
---@type fun(a: Prototype, b: Prototype): number
function M.edge(a, b) end
--- Notes the enemy's troops that are in sight.
---@param survey rts.Survey
function M.note(survey) end
--- What the enemy's army is believed to have cost.
---@param survey rts.Survey
---@return number
function M.outlay(survey) end
--- Whether the enemy's army is believed to be so much the dearer that nothing but troops will do for now.
---@param survey rts.Survey
---@return boolean
function M.outgunned(survey) end
--- How well a troop answers the enemy's army, from 0 to 1. With little seen, every troop is near a half.
---@param survey rts.Survey
---@param troop Prototype
---@return number
function M.merit(survey, troop) end
end

do
--- Picking units for a task, and sizing them up.
---@class rts.bot.crews
local M = {}
--- Whether a player can send a unit anywhere. It may have been captured, changed or suspended since it was claimed.
---@param player Entity
---@param unit Entity
---@return boolean
function M.obeys(player, unit) end
---@param survey rts.Survey
---@param units Entity[]
---@return Entity[] free Those that no task has claimed.
function M.free(survey, units) end
---@param units Entity[]
---@return Entity[]
function M.idle(units) end
--- Adds units to a task, so that no other takes them.
---@param survey rts.Survey
---@param task rts.Task
---@param units Entity[]
function M.claim(survey, task, units) end
--- Claims the free worker who is nearest a place, preferring one with empty hands.
---@param survey rts.Survey
---@param task rts.Task
---@param place Cell
---@return boolean found
function M.hire(survey, task, place) end
--- A rough worth in battle, in which an unhurt foot soldier is about 1.
---@param units (Entity|Prototype)[]
---@return number
function M.strength(units) end
--- Sends a command to some units, if there are any.
---@param survey rts.Survey
---@param name string
---@param units Entity[]
---@param place Cell
---@param in_ranks boolean? Whether they march in formation.
function M.send(survey, name, units, place, in_ranks) end
end

do
--- The lie of the land. As a person who has played a map before, a bot knows where its starts are, and which places are joined by land. It does not know who is where.
---@class rts.bot.islands
local M = {}
--- The starts of a drawn map that are in use.
---@return Cell[]
function M.starts() end
--- Whether one could walk between two places, if nothing were built in the way.
---@param a Cell
---@param b Cell
---@return boolean
function M.joined(a, b) end
---@param home Cell
---@param cells Cell[]
---@return boolean
function M.any_apart(home, cells) end
--- Whether a unit can get to a place by itself.
---@param unit Entity
---@param place Cell
---@return boolean
function M.reaches(unit, place) end
--- Whether a walker has been put ashore away from home.
---@param survey rts.Survey
---@param unit Entity
---@return boolean
function M.abroad(survey, unit) end
--- Where the enemy is known to be or, failing that, where they may have started.
---@param survey rts.Survey
---@return Cell[]
function M.goals(survey) end
--- Those of some units who can get at the enemy by themselves, and those who need a ship.
---@param survey rts.Survey
---@param units Entity[]
---@return Entity[] able
---@return Entity[] stranded
function M.sort(survey, units) end
end

do
--- A bot's sense of place: distances, building sites, woods and mines, all as its team knows them.
---@class rts.bot.places
---@field HAUL any
local M = {}
---@param a Cell
---@param b Cell
---@return number
function M.distance(a, b) end
---@param entity Entity
---@return Cell
function M.of(entity) end
---@generic T
---@param cells T[]
---@param from Cell
---@return T? nearest
---@return number? distance
function M.nearest(cells, from) end
--- The point some cells along the way from one place to another.
---@param from Cell
---@param to Cell
---@param cells number
---@return Cell
function M.toward(from, to, cells) end
--- A point some cells from a place, on the side that trouble comes from.
---@param from Cell
---@param cells number
---@return Cell
function M.in_front(from, cells) end
--- The distance from a place to the nearest of some entities.
---@param entities Entity[]
---@param place Cell
---@return number
function M.gap(entities, place) end
--- Whether a known camp's guards would fall on whoever went to a place.
---@param survey rts.Survey
---@param place Cell
---@return boolean
function M.guarded(survey, place) end
--- The known mines that can be walked to, and that no known enemy building or camp stands near.
---@param survey rts.Survey
---@return rts.Sighting[]
function M.safe_mines(survey) end
--- A tree near a place, with open ground beside it.
---@param team integer
---@param near Cell
---@param radius integer
---@return Cell?
function M.tree(team, near, radius) end
--- The top left cell of a site near a place.
---@param survey rts.Survey
---@param building Prototype
---@param near Cell
---@param radius integer
---@return Cell?
function M.site(survey, building, near, radius) end
end

do
--- An army forms up short of the enemy, takes the buildings that it knows of one by one, and then hunts for the rest.
---@class rts.bot.tasks.attack
local M = {}
function M.start(task, survey) end
function M.carry_on(task, survey) end
end

do
--- Finds a site for `item` within `radius` of `near`, and keeps a worker on it until it is built.
---@class rts.bot.tasks.construct
local M = {}
function M.start(task, survey) end
function M.carry_on(task) end
end

do
--- Throws the soldiers at home against intruders, with the workers if need be, until they are gone.
---@class rts.bot.tasks.defend
local M = {}
---@param survey rts.Survey
---@return Entity[]
function M.intruders(survey) end
---@param task rts.Task
---@param survey rts.Survey
---@return boolean
function M.carry_on(task, survey) end
---@param task rts.Task
---@param survey rts.Survey
---@return boolean
function M.start(task, survey) end
end

do
--- Takes troops who cannot walk to the enemy aboard the transports, and lands them near `goal` under escort. Passengers are off the board, and so drop out of the task; once they are ashore, an attack takes them up.
---@class rts.bot.tasks.ferry
local M = {}
function M.start(task, survey) end
function M.carry_on(task, survey) end
end

do
--- Builds a short wall with a gate in it before `tower`, to keep hand weapons off it a while.
---@class rts.bot.tasks.fortify
local M = {}
function M.start(task, survey) end
function M.carry_on(task) end
end

do
--- Shares the free workers out between gold and wood.
---@class rts.bot.tasks.labour
local M = {}
function M.start(_, survey) end
end

do
--- Keeps a worker on `building` until it is whole.
---@class rts.bot.tasks.mend
local M = {}
function M.start(task, survey) end
function M.carry_on(task) end
end

do
--- Orders `item` at the building `at`.
---@class rts.bot.tasks.produce
local M = {}
function M.start(task, survey) end
end

do
--- Clears the `camp` at `goal`, has a hero take what it leaves, and comes home.
---@class rts.bot.tasks.raid
local M = {}
function M.start(task, survey) end
function M.carry_on(task, survey) end
end

do
--- Walks one unit into the enemy's town, or to where that may be, and then through what has gone longest unseen. With a `place`, it goes there and no further.
---@class rts.bot.tasks.scout
local M = {}
function M.start(task, survey) end
function M.carry_on(task, survey) end
end

do
--- Has casters use the spells that they would not cast by themselves, and heroes their draughts.
---@class rts.bot.tasks.sorcery
local M = {}
function M.start(_, survey) end
end

do
--- A lattice of points over the map, and when the bot last saw each: how it knows where to look next.
---@class rts.bot.waypoints
local M = {}
--- Stamps the points that are in sight.
---@param survey rts.Survey
function M.note(survey) end
--- Picks a point that is long unseen and not far off, and counts it as seen: it may be out of reach, and
--- nobody else need go.
---@param survey rts.Survey
---@param from Cell
---@param goer Entity? Among islands, it is given only a point that it can get to.
---@return Cell
function M.take(survey, from, goer) end
--- A place where another player may have started, if one is still unexplored. Each is offered once.
---@param survey rts.Survey
---@param goer Entity? It is given only a place that it can get to.
---@return Cell?
function M.likely_base(survey, goer) end
end

do
--- Units and weapons sleep on core's agenda, so that a tick costs what happens in it and not the size of the armies.
---@class rts.rules.agenda
---@field NEVER any
local M = {}
---@param entity Entity
---@param trait string
---@param tick integer A later one, or this one if its turn is still to come.
function M.sleep(entity, trait, tick) end
---Asks for attention in this tick, or in the next if its turn has passed.
---@param entity Entity
---@param trait string
function M.wake(entity, trait) end
---This tick's entries, which may be stale, dead or there twice.
---@param trait string
---@return Entity[]
function M.due(trait) end
---Forgets the last tick's entries. Call it once in each tick.
function M.turn_page() end
end

do
--- Walking up to the object of an order, and knowing when to give up.
---@class rts.rules.approach
---@field PATIENCE any
local M = {}
--- Sets off toward `target`, or else toward the order's cell, unless already there or on the way.
---@param entity Entity
---@param order rts.Order
---@param target Entity?
---@param range number? Touching, by default.
---@return "there"|"walking"|"no_way"
function M.step(entity, order, target, range) end
end

do
--- What a weapon does to its target, at once or by way of a missile.
---@class rts.rules.blows
local M = {}
--- Attack less armour, scaled for buildings or for the unit's class, and at least 1.
---@param attacker Entity|Prototype
---@param target Entity|Prototype
---@return integer
function M.damage(attacker, target) end
---@param attacker Entity
---@param target Entity
function M.strike(attacker, target) end
end

do
--- Casters spend mana on spells that help friends or harm enemies.
---@class rts.rules.casting
local M = {}
--- Whether a spell is cast on friends.
---@param spell Prototype
---@return boolean
function M.helps(spell) end
--- Whether a caster has a spell, and has come to its level.
---@param entity Entity
---@param spell Prototype
---@return boolean
function M.knows(entity, spell) end
end

do
--- The arguments and refusals that commands share.
---@class rts.rules.checks
---@field QUEUE any
---@field UNITS any
---@field X any
---@field Y any
local M = {}
--- The cell of the map that is nearest to a point.
---@param x number
---@param y number
---@return integer x
---@return integer y
function M.cell(x, y) end
--- The units that have a trait and are on the board, each once.
---@param units Entity[]
---@param with string
---@return Entity[]
function M.able(units, with) end
--- Refuses unless all the units are the player's, and one of them has the trait.
---@param player Entity
---@param units Entity[]
---@param with string
---@param verb string What the trait lets a unit do.
---@return string? code
---@return string? message
function M.units(player, units, with, verb) end
---@param player Entity
---@param building Entity
---@return string? code
---@return string? message
function M.building(player, building) end
---@param player Entity
---@param target Entity
---@return string? code
---@return string? message
function M.seen(player, target) end
end

do
--- The dead are removed after all of a tick's blows, so two that are struck together both land.
---@class rts.rules.deaths
local M = {}
--- Takes a unit or a building off the map, in plain view.
---@param entity Entity
function M.remove(entity) end
end

do
--- Maps from the editor: terrain on any of their layers, a "start" for each player with a base, mines, and any other things.
---@class rts.rules.drawn_maps
local M = {}
--- The starts, by seat. One with a `team` is that seat's, and the others go to the remaining seats in order.
---@param map { things: table[] }
---@param seats integer
---@return Cell[]
function M.starts(map, seats) end
--- The seat that owns a thing of a map: that of its `team`, or for a unit or a building with none, the first.
---@param thing table
---@return integer?
function M.seat(thing) end
--- The seats that a map gives something to stay in the match with.
---@param map { things: table[] }
---@return table<integer, boolean>
function M.settled(map) end
--- Lays the ground and spawns everything but the starts, and but for what belongs to an empty seat.
---@param map { width: integer, height: integer, things: table[] }
---@param players Entity[]
---@return (Cell|false)[] starts By seat.
function M.spread(map, players) end
--- Whether a map has triggers. They may bring all that a seat after the first is to have.
---@param map any
---@return boolean
function M.is_mission(map) end
--- As `spread`, but refuses a map that leaves a player with neither a start nor anything else.
---@param map { name: string, width: integer, height: integer, things: table[] }
---@param players Entity[]
---@return (Cell|false)[] starts By seat.
function M.lay(map, players) end
end

do
--- What spells and items do to an entity's numbers.
---@class rts.rules.effects
---@field LIST any
local M = {}
--- Gives modifiers under one key. A modifier replaces one with its key and field, so those of one field are made one.
---@param entity Entity
---@param list { field: string, add: number, times: number }[]
---@param key string
---@param seconds number? How long they last; for good by default.
function M.apply(entity, list, key, seconds) end
end

do
--- Where a unit may be put down, so that it can walk away.
---@class rts.rules.exits
local M = {}
--- Whether a unit on a cell would be shut in.
---@param cell Cell
---@param ways Handle? Its navigation; the ground by default.
---@return boolean
function M.sealed(cell, ways) end
--- The cells to put a unit on: those that lead to the goal, or else those with the most room, and never a pocket.
---@param cells Cell[]
---@param goal Cell|false|nil Where it is to go.
---@param ways Handle? Its navigation; the ground by default.
---@return Cell[]
function M.among(cells, goal, ways) end
--- The cells to put a unit on at some distance from a building, or failing that a little further out.
---@param building Entity
---@param gap integer 1 touches it.
---@return Cell[]
function M.around(building, gap) end
--- The nearest cell to put a unit on, however far off that is.
---@param x integer
---@param y integer
---@return Cell?
function M.nearest(x, y) end
--- Cells for a party to stand on: this one and the nearest that can be walked to from it, twice over if need be.
---@param cell Cell
---@param count integer
---@return Cell[]
function M.spread(cell, count) end
--- Moves units off a new building, and out of the pockets that it has made beside it.
---@param building Entity
---@param units Entity[]
function M.make_way(building, units) end
end

do
--- The geometry of things that cover several cells.
---@class rts.rules.footprint
---@field REACH any
---@field UP_TO any
local M = {}
---@param entity Entity
---@return number x
---@return number y
function M.centre(entity) end
---@param thing Entity|Prototype
---@return integer width
---@return integer height
function M.size(thing) end
--- The cells of the map that border a rectangle, at a distance of `gap` cells (1 touches it).
---@param left integer
---@param top integer
---@param width integer
---@param height integer
---@param gap integer
---@return Cell[]
function M.ring(left, top, width, height, gap) end
end

do
--- Marching in formation: ranks with the shortest weapons in front, at the pace of the slowest. The party shares one route, cut into legs, and each unit times its own walk so that all finish a leg together.
---@class rts.rules.formation
local M = {}
--- Writes a route and a place in the ranks into each unit's order. Walkers, ships and flyers form up apart.
---@param units Entity[]
---@param given table<integer, rts.Order> By the unit's id.
---@param x integer
---@param y integer
function M.draw_up(units, given, x, y) end
--- Sends a unit on its next leg, unless it is on one. Combat clears `going` when it takes the unit off its route.
---@param entity Entity
---@param order rts.Order
---@return boolean arrived
function M.walk(entity, order) end
--- Lets a unit go at its own speed again.
---@param entity Entity
function M.release(entity) end
end

do
--- Walls and gates. A gate is open or shut to everyone alike, so all walkers can share one navigation.
---@class rts.rules.gates
---@field MODES any
local M = {}
---@param gate Entity
---@param mode "auto"|"open"|"shut"
function M.set(gate, mode) end
--- Whether what is built leaves a walker no way to a place, or only a long way round.
---@param entity Entity
---@param place { x: number?, y: number? }
---@return boolean
function M.shut_out(entity, place) end
--- Has a fighter who has got as far as it can break the nearest gate or wall, if one keeps it from its goal.
---@param entity Entity
---@param order rts.Order
---@return boolean breaching
function M.breach(entity, order) end
end

do
--- Workers fetch gold from mines and wood from forests, and carry it to the nearest depot.
---@class rts.rules.gathering
local M = {}
--- An order to gather what a team believes to be on a cell, or nil if that is nothing.
---@param team integer
---@param x integer
---@param y integer
---@return rts.Order?
function M.order(team, x, y) end
end

do
--- Heroes grow with the enemies who fall near them. One who falls can be trained again, and comes back as it was.
---@class rts.rules.heroes
---@field LEVELS any
local M = {}
--- Gives a hero what its level and items are worth. What it gains in health comes unhurt.
---@param entity Entity
function M.refit(entity) end
--- Changes a hero's level, with no fanfare.
---@param entity Entity
---@param level integer
function M.set_level(entity, level) end
---@param entity Entity
---@param experience integer
function M.gain(entity, experience) end
--- What a hero has earned, as plain values that can be kept between matches.
---@param entity Entity
---@return rts.HeroRecord
function M.record(entity) end
--- Makes a hero what a record says. Items that no longer exist are left out.
---@param entity Entity
---@param record rts.HeroRecord
function M.restore(entity, record) end
--- A player's hero of one kind, on the board or off it.
---@param player Entity
---@param kind Prototype
---@return Entity?
function M.living(player, kind) end
--- Takes note of one who has fallen, just before it is removed.
---@param victim Entity
---@param team integer? The killer's.
---@param all Entity[] Every hero.
function M.witness(victim, team, all) end
--- Gives a newly trained hero what it had when it fell, if it has fallen before.
---@param entity Entity
function M.revive(entity) end
end

do
--- Items lie on the ground until a hero comes by. Some help for as long as they are carried, and some are used up.
---@class rts.rules.items
local M = {}
---@param entity Entity
---@param item Prototype
---@return boolean taken
function M.give(entity, item) end
---@param entity Entity
---@param item Prototype
---@return boolean
function M.has(entity, item) end
---@param entity Entity
---@param slot integer
---@return Prototype? item What was there.
function M.remove(entity, slot) end
--- Whether an item is one to be used up.
---@param item Prototype
---@return boolean
function M.usable(item) end
end

do
--- What a player is told during a match, and the figures shown after it.
---@class rts.rules.journal
local M = {}
--- Tells a player of something that happened to an entity.
---@param player Entity
---@param text string
---@param where Entity
---@param urgent boolean? Whether it tells of an attack.
function M.tell(player, text, where, urgent) end
--- Tells an entity's owner of something that needs attention, unless they have just been told.
---@param entity Entity
---@param text string
function M.warn(entity, text) end
---@param text string
function M.announce(text) end
--- Raises an alert for a blow, at most once in a while.
---@param victim Entity
function M.attacked(victim) end
--- Adds a sample to every player's history.
function M.sample() end
end

do
--- Makes a map from the match's generator. It is fair because it is the same when turned about its centre: by half a turn for two players, and by a quarter for more.
---@class rts.rules.landscape
local M = {}
--- Lays the ground and spawns the mines.
---@param size integer The length of a side, which is rounded down to an even number.
---@param players integer
---@param camps boolean? Whether there are neutral camps.
---@return Cell[] starts Where each hall's top left cell goes.
function M.generate(size, players, camps) end
end

do
--- Seats the players and gives each a base.
---@class rts.rules.match
local M = {}
---@param player Entity
---@param start Cell|false With none, the player makes do with what the map gave them.
function M.found_base(player, start) end
---@param setup table
function M.start(setup) end
end

do
--- What each team remembers of the mines and enemy buildings that it has seen.
---@class rts.rules.memory
local M = {}
--- A team's sightings, by entity id.
---@param team integer
---@return table<integer, rts.Sighting>
function M.of(team) end
function M.refresh() end
--- The mine that a team believes to cover a cell.
---@param team integer
---@param x integer
---@param y integer
---@return Entity?
function M.mine_at(team, x, y) end
end

do
--- Smooth random fields, for the shapes of lakes and forests.
---@class rts.rules.noise
local M = {}
--- A field over a square map that is the same when the map is turned.
---@param size integer
---@param grain number The size of its hills, in cells.
---@param turns 2|4 How many turns make a full circle.
---@return fun(x: integer, y: integer): number height From 0 to 1.
function M.field(size, grain, turns) end
end

do
--- A unit's order and the queue behind it. Each kind of order is carried out by a system in a file of its own, which looks at a unit only when the unit's `wake` tick has come, so waiting and walking cost almost nothing.
---@class rts.rules.orders
local M = {}
--- Gives a unit an order, or with false leaves it idle.
---@param entity Entity
---@param order rts.Order|false
---@param queued boolean? Whether it waits for the orders that the unit already has.
---@return boolean begun
function M.give(entity, order, queued) end
--- Ends a unit's order and begins the next.
---@param entity Entity
function M.finish(entity) end
--- Has a unit do something first, and then go on with its order and its queue.
---@param entity Entity
---@param order rts.Order
function M.interrupt(entity, order) end
--- Whether a unit still has an order. Ask after anything that emits an event, since a handler may change the unit.
---@param entity Entity
---@param order rts.Order
---@return boolean
function M.stands(entity, order) end
--- Whether a unit can gather, build and repair.
---@param entity Entity
---@return boolean
function M.can_work(entity) end
--- Makes the `run` of a system that carries out some kinds of order.
--- A step finishes the order, or returns the ticks until its next call; arriving or being blocked cuts the wait short.
---@param steps table<string, rts.Step> By kind.
---@param able (fun(entity: Entity): boolean)? Asked before each step. A unit that is no longer able skips the order.
---@return function
function M.runner(steps, able) end
function M.run_defined() end
--- Adds a kind of order to those that the system "patrol" carries out, which spares it a runner of its own.
--- Call it while loading.
---@param kind string
---@param step rts.Step
---@param able (fun(entity: Entity): boolean)? As for a runner.
function M.define(kind, step, able) end
end

do
--- Changes of owner. A mod only assigns `entity.owner`, so each unit and building notes whose it was when the rules last looked, and they look again before they rely on it.
---@class rts.rules.owners
---@field KEEPER any
local M = {}
--- Catches up with a change of owner. If the team was left as it was, it follows.
---@param entity Entity
---@param held table The entity's `unit` or `building`.
function M.notice(entity, held) end
end

do
--- Where a building may stand. Commands are judged by what the player knows, so a refusal gives nothing away.
---@class rts.rules.placement
local M = {}
--- Whether a team believes that a cell is free to build on.
---@param team integer
---@param x integer
---@param y integer
---@return boolean
function M.clear(team, x, y) end
--- The cells beside a site onto which a ship could be launched.
---@param building Prototype
---@param left integer
---@param top integer
---@return Cell[]
function M.slips(building, left, top) end
--- The units that stand where a building would.
---@param building Prototype
---@param left integer
---@param top integer
---@return Entity[]
function M.occupants(building, left, top) end
--- Refuses a site that a team knows to be taken, or has not explored. Its own units will step aside.
---@param team integer
---@param building Prototype
---@param left integer
---@param top integer
---@return string? code
---@return string? message
function M.refusal(team, building, left, top) end
--- Whether a site really is free, seen or not.
---@param team integer
---@param building Prototype
---@param left integer
---@param top integer
---@return boolean
function M.free(team, building, left, top) end
end

do
--- What the rules tell a sprite: its animation and the way that it faces. Entities need not have a look.
---@class rts.rules.pose
local M = {}
--- Plays an animation, facing a point.
---@param entity Entity
---@param animation string?
---@param x number
---@param y number
function M.act(entity, animation, x, y) end
--- Goes back to standing or walking, with whatever is being carried.
---@param entity Entity
function M.rest(entity) end
--- Shows how far a building has got.
---@param building Entity
function M.stage(building) end
end

do
--- Gold and wood: what things cost, and what each player holds.
---@class rts.rules.purse
local M = {}
--- What a player would pay for something now.
---@param player Entity
---@param item Prototype
---@return rts.Sum
function M.price(player, item) end
--- Refuses a sum that the player cannot pay.
---@param player Entity
---@param sum rts.Sum
---@return string? code
---@return string? message
function M.refusal(player, sum) end
--- Pays, and returns a receipt. A refund goes by the receipt, since a price may be edited in between.
---@param player Entity
---@param sum rts.Sum
---@return rts.Sum receipt
function M.pay(player, sum) end
---@param player Entity
---@param sum rts.Sum
function M.receive(player, sum) end
end

do
--- Where a ship can meet the land.
---@class rts.rules.shores
local M = {}
--- The nearest shore to a place that can be walked to from it, and sailed to from a cell of the sea.
---@param place Cell
---@param afloat Cell
---@param ways Handle The ground as it is, or `terrain.LAND` to look past what is built.
---@return rts.Landing?
function M.find(place, afloat, ways) end
end

do
--- Supply: buildings feed units. It is kept up as units come and go, and counted afresh when buildings do and at each roll call.
---@class rts.rules.supply
local M = {}
--- Asks for a new count at the start of the next tick.
function M.changed() end
--- Takes a player's supply, or with less than 0 gives it back.
---@param player Entity?
---@param amount integer
function M.take(player, amount) end
function M.count() end
end

do
--- What some units do of themselves: mend their own wounds, and plunder.
---@class rts.rules.talents
local M = {}
--- Pays for a blow on a building.
---@param by Entity
---@param building Entity
function M.plunder(by, building) end
end

do
--- What mods may forbid units to aim at. The game's own rule, that enemies fight, comes first.
---@class rts.rules.targeting
local M = {}
--- Why one entity may not aim at another, if so.
---@param entity Entity
---@param target Entity
---@param spell Prototype?
---@return string? reason
function M.forbids(entity, target, spell) end
--- Whether an entity's weapon can hit a target at all.
---@param entity Entity|Prototype
---@param target Entity|Prototype
---@return boolean
function M.reaches(entity, target) end
--- A test for `nearest`. While no mod listens there is none, so that the search stays out of Lua.
---@param entity Entity
---@param spell Prototype?
---@param also (fun(target: Entity): boolean)? Another test that must pass.
---@return (fun(target: Entity): boolean)?
function M.filter(entity, spell, also) end
--- Refuses an order unless one of the units may aim at the target.
---@param units Entity[] At least one.
---@param target Entity
---@param spell Prototype?
---@return string? code
---@return string? message
function M.refusal(units, target, spell) end
end

do
--- The tech tree: what a player has finished, what that unlocks, and what upgrades do.
---@class rts.rules.tech
local M = {}
--- Whether the player has finished an upgrade, or owns a finished building that is or extends this one.
---@param player Entity
---@param wanted Prototype
---@return boolean
function M.has(player, wanted) end
--- Refuses what is not yet unlocked, or cannot be paid for.
---@param player Entity
---@param item Prototype
---@return string? code
---@return string? message
function M.refusal(player, item) end
---@param player Entity
---@param upgrade Prototype
function M.learn(player, upgrade) end
end

do
--- The ground: what lies on each cell, what blocks the way, and what forests and mines hold.
---@class rts.rules.terrain
---@field AIR any
---@field BARRED any
---@field FOOTPRINTS any
---@field GATEWAYS any
---@field GROUND any
---@field LAND any
---@field SEA any
---@field WAYS any
local M = {}
---@param x integer
---@param y integer
---@param ground Prototype
function M.set(x, y, ground) end
--- Starts a map that is all one kind of ground.
---@param width integer
---@param height integer
---@param ground Prototype
function M.level(width, height, ground) end
--- Whether something goes on foot, and does not fly or sail.
---@param thing Entity|Prototype
---@return boolean
function M.walks(thing) end
--- A remembered layer as a team knows it: as it is if in sight, and otherwise as it was last seen.
---@param team integer
---@param which Handle
---@param x integer
---@param y integer
---@return any value nil where the team has never looked
function M.known(team, which, x, y) end
--- Whether a team believes that a cell holds wood.
---@param team integer
---@param x integer
---@param y integer
---@return boolean
function M.wooded(team, x, y) end
---@param x integer
---@param y integer
---@return integer
function M.wood(x, y) end
--- Takes wood from a cell, and opens the cell if that was the last.
---@param x integer
---@param y integer
---@param wanted integer
---@return integer taken
function M.fell(x, y, wanted) end
end

do
--- Ships that carry walkers. Passengers are off the board, and drown if their ship is sunk. Who is aboard what is kept here and not in a trait, so that nobody is forgotten when a mod changes or removes a ship.
---@class rts.rules.transports
local M = {}
--- Who is aboard. Do not change the list.
---@param ship Entity
---@return Entity[]
function M.cargo(ship) end
---@param unit Entity
---@return Entity? ship
function M.carrier(unit) end
---@param ship Entity
---@return integer
function M.room(ship) end
--- Puts a unit aboard at once, wherever it is.
---@param ship Entity
---@param unit Entity
---@return boolean loaded
function M.load(ship, unit) end
end

do
--- A player with no buildings but walls is out, and the last team with a player in wins. One who began with no base stays in with units alone. What is suspended cannot be attacked, so it keeps a player in only for a while.
---@class rts.rules.victory
local M = {}
--- Puts a player out of the match, and takes what they own off the map.
---@param player Entity
function M.eliminate(player) end
--- Ends the match as the game would, closing screen and all.
---@param team integer? With none, it is a draw.
function M.declare(team) end
end

do
--- The command card. Its buttons come from the traits of what is selected, so a mod's unit or building needs no code here.
---@class rts.view.card
local M = {}
---@param me Me
---@return Widget
function M.view(me) end
end

do
--- What the sidebar says of the selection.
---@class rts.view.details
local M = {}
---@param fraction number
---@return string
function M.health_colour(fraction) end
---@param me Me
---@return Widget
function M.view(me) end
end

do
--- Puts a prototype's or an entity's numbers into words, so that a mod's unit explains itself.
---@class rts.view.figures
local M = {}
---@param thing Entity|Prototype
---@return string
function M.name(thing) end
--- How a thing fights, moves and feeds, as labels in pairs.
---@param thing Entity|Prototype
---@return Widget[]
function M.of(thing) end
--- What sets a unit apart, a line for each thing.
---@param thing Entity|Prototype
---@return string[]
function M.talents(thing) end
--- The tooltip of something that can be built, trained, researched or cast.
---@param player Entity
---@param item Prototype
---@return Widget
function M.tooltip(player, item) end
end

do
--- The pictures on the panels.
---@class rts.view.icons
---@field attack any
---@field auto any
---@field build any
---@field cancel any
---@field defeat any
---@field deliver any
---@field food any
---@field formation any
---@field gather any
---@field gold any
---@field hold any
---@field move any
---@field open any
---@field patrol any
---@field rally any
---@field repair any
---@field shut any
---@field stop any
---@field strap any
---@field unload any
---@field victory any
---@field wood any
local M = {}
--- A prototype's sprite, and the scale that fits it to a button, if it has a portrait.
---@param prototype Prototype
---@return table|Prototype sprite
---@return number? scale
function M.of(prototype) end
--- A figure after its icon.
---@param resource "gold"|"wood"|"food"
---@param text string|number
---@param colour string?
---@return Widget
function M.amount(resource, text, colour) end
end

do
--- The minimap: a left click looks there or aims an order, and a right click gives the obvious one.
---@class rts.view.minimap
local M = {}
--- The attack that the player is being warned of, if any.
---@param me Me
---@return Cell?
function M.alarm(me) end
---@param me Me
---@param click Click
function M.click(me, click) end
---@param me Me
---@return Widget
function M.view(me) end
end

do
--- Turns a click on the board or the minimap into commands: the obvious ones, or the one that is being aimed.
---@class rts.view.orders
local M = {}
--- What a right click does. Each unit does what suits it, so soldiers walk along when workers are sent to a mine.
---@param me Me
---@param spot rts.Spot
function M.obvious(me, spot) end
--- The top left cell of a building that is centred on a point.
---@param building Prototype
---@param point Click|rts.Spot
---@return integer x
---@return integer y
function M.corner(building, point) end
--- What a left click does while an order is being aimed. A refusal, or Shift, keeps the aim for another click.
---@param me Me
---@param spot rts.Spot
function M.aimed(me, spot) end
--- The cells of a line of walls between two points. Each touches the last along a side, so it looks whole.
---@param from Click|rts.Spot
---@param to Click|rts.Spot
---@return Cell[]
function M.line(from, to) end
--- Orders a wall on each free cell of a line, for as long as there is enough to pay with.
---@param me Me
---@param wall Prototype
---@param cells Cell[]
function M.build_line(me, wall, cells) end
---@param me Me
function M.put_away(me) end
--- What is being aimed, as long as somebody is left to obey.
---@param me Me
---@return rts.Aim?
function M.aim(me) end
end

do
--- The mouse on the board.
---@class rts.view.pointer
local M = {}
--- What is at a point: a unit's sprite before a building's, and failing both, whatever covers the cell.
---@param me Me
---@param point Click
---@return Entity?
function M.under(me, point) end
end

do
--- The camera, the colours, and what this screen remembers.
---@class rts.view.screen
local M = {}
--- Whether this screen only looks on, and so sees through no fog. In a network match a bot's seat may be a
--- person's on Autopilot, so it keeps its fog.
---@param me Me
---@return boolean
function M.onlooker(me) end
---@param me Me
---@param entity Entity
---@return boolean
function M.sees(me, entity) end
--- Whether a place is near enough to the window for something drawn there to show.
---@param me Me
---@param place { x: number, y: number }
---@return boolean
function M.in_view(me, place) end
--- The colour of an entity's standing with this screen's player.
---@param me Me
---@param entity Entity
---@return string
function M.standing(me, entity) end
---@param ticks integer
---@return string
function M.clock(ticks) end
end

do
--- What is selected: any number of the player's units, some of their buildings of one kind, or one thing of another's.
---@class rts.view.selection
local M = {}
--- What is selected, still alive, and in sight.
---@param me Me
---@return Entity[]
function M.all(me) end
--- The selected things with a trait that the player can order.
---@param me Me
---@param with string
---@return Entity[]
function M.own(me, with) end
--- The selected units with a trait that the player can order.
---@param me Me
---@param with string
---@return Entity[]
function M.units(me, with) end
--- All that the player owns on the board with a trait, selected or not.
---@param me Me
---@param with string
---@return Entity[]
function M.owned(me, with) end
---@param me Me
---@param entities Entity[]
function M.set(me, entities) end
--- Selects these, and with Shift keeps whatever can be selected along with them.
---@param me Me
---@param entities Entity[]
function M.take(me, entities) end
--- Selects one thing; with Shift, adds it or takes it away.
---@param me Me
---@param entity Entity
function M.toggle(me, entity) end
--- Selects all the player's things of this one's kind that are on screen.
---@param me Me
---@param entity Entity
function M.alike(me, entity) end
--- Selects the player's units in a box, given by two corners in cells.
--- The box is upright on the screen, where across is x - y and down is x + y.
---@param me Me
---@param from Cell
---@param to Cell
function M.box(me, from, to) end
end

do
--- Keys that call up a selection or a place: control groups, idle workers, the army, the halls and the last alarm.
---@class rts.view.shortcuts
local M = {}
--- The members of a control group that live, and are still the player's.
---@param me Me
---@param number integer
---@return Entity[]
function M.group(me, number) end
--- Selects a control group, and looks at it on a second tap.
---@param me Me
---@param number integer
function M.recall(me, number) end
---@param me Me
---@return Entity[]
function M.idle_workers(me) end
---@param me Me
function M.next_idle_worker(me) end
---@param me Me
function M.army(me) end
--- Looks at the last attack, or failing that the last news.
---@param me Me
function M.alarm(me) end
end
