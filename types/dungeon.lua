---@meta
-- Made by `moonkeep types` from the declarations. Edit those, not this file.

--- Ground to stand on. A tile with none is solid rock.
---@class trait.floor

--- Stands on an edge between two tiles. A door is a wall that turns into another.
---@class trait.wall
---@field blocks_shots boolean # (config) Nothing is shot through it.
---@field blocks_sight boolean # (config) Nothing is seen through it.
---@field blocks_walking boolean # (config) Nothing steps or strikes across it.
---@field disguise Prototype # (config) What it looks like while it is hidden.
---@field door boolean # (config) Monsters that open doors expect to get through by working it.
---@field edge any # (config) Which edge of its tile it stands on.
---@field hidden boolean # (config) Unknown until it is searched for.
---@field on_use table[] # (config) What happens when it is worked.
---@field opens_from_inside boolean # (config) From the side that it shuts off from the stairs, working it takes no item.

--- Lies on a tile and answers those who step on it or work it.
---@class trait.trigger
---@field disarmable boolean # (config) Whether, as a trap, it can be disarmed.
---@field hidden boolean # (config) Unknown until it is searched for.
---@field on_enter table[] # (config) What happens when a creature steps on it, or opens the furniture above it.
---@field on_leave table[] # (config) What happens when a creature steps off it.
---@field on_use table[] # (config) What happens when it is worked.
---@field roles any[] # (config) Teams arrive here; leave here; routes avoid it; stepping on it reveals the map.
---@field teams integer[] # (config) The numbers of the teams that set it off. With none, every team but the natives.

--- Covers the footprint of its `body`, and keeps its contents in its `pack`.
---@class trait.furniture
---@field blocks_sight boolean # (config) Nothing is seen or shot past it.
---@field blocks_walking boolean # (config) Nothing steps on it.
---@field draws boolean # (config) Searching it draws a treasure card, unless one is placed by hand.
---@field loose boolean # (config) Like a sack: it needs no search, and goes when it is empty.
---@field on_use table[] # (config) What happens when it is worked. Furniture with this is not searched.
---@field searchable boolean # (config) It can be searched, once.
---@field searched any # (state)
---@field treasure Prototype # (config) A treasure placed by hand.

--- Holds the equipment of a creature or a piece of furniture.
---@class trait.pack
---@field contents table[] # (config) What it starts with.
---@field stacks any # (state)

--- Takes turns. Heroes, monsters and merchants differ only in these values. Its body is its `health`.
---@class trait.creature
---@field attack integer # (config) Dice rolled to strike.
---@field awake any # (state)
---@field blocks integer # (config) Faces of a die that block for it.
---@field borne any # (state)
---@field came_from any # (state)
---@field can_leave boolean # (config) It can take an exit, and goes on to the next level.
---@field capacity integer # (config) Stacks that it can carry.
---@field changes any # (state)
---@field conditions Prototype[] # (config) Its abilities, which never end.
---@field controller any # (config) Who takes its turns. With nobody, it joins no team.
---@field defence integer # (config) Dice rolled when struck.
---@field disarm integer # (config) Times in six that it disarms a trap.
---@field enlisted any # (state)
---@field eyesight integer # (config) How many tiles it sees.
---@field fog any # (state)
---@field helpless integer # (config) Above 0, it loses its turns.
---@field merchant boolean # (config) It sells its wares, and buys at half price.
---@field mind integer # (config) Dice rolled to resist magic.
---@field move integer # (config) Tiles a turn, besides those rolled.
---@field move_dice integer # (config) Six-sided dice rolled for movement.
---@field offered any # (state)
---@field on_death table[] # (config) What happens as it dies.
---@field opens_doors boolean # (config) It can work doors and levers.
---@field passes_creatures integer # (config) Above 0, it walks through enemies.
---@field passes_rock integer # (config) Above 0, it walks through walls, furniture and rock.
---@field perks any # (state)
---@field played any # (state)
---@field range number # (config) How far it strikes: 1 along sides, 1.5 diagonally, more to shoot.
---@field refuses string[] # (config) Keywords of gear that it cannot wear.
---@field reveals_map boolean # (config) What it sees lifts the fog.
---@field rolled any # (state)
---@field scarce Prototype[] # (config) Of these wares, the seed leaves half out of stock on each visit.
---@field schools string[] # (config) It knows every spell of these schools.
---@field sold_out any # (state)
---@field spells Prototype[] # (config) Further spells that it knows.
---@field spent any # (state)
---@field wares Prototype[] # (config) What it sells.

--- Lies in a creature's pack or in furniture.
---@class trait.equipment
---@field consumed boolean # (config) Using it uses one up.
---@field currency boolean # (config) It goes to the team's bank, at its price, on leaving.
---@field free boolean # (config) Using it does not take the turn's action.
---@field on_use table[] # (config) What happens when it is used.
---@field passives table[] # (config) What it changes while worn, or while carried if it has no slots.
---@field price integer # (config) What a merchant asks. At 0 it cannot be sold.
---@field slots string[] # (config) The parts of the body that it takes up when worn.
---@field stack integer # (config) How many take up one place in a pack.

--- Cast once a level, as the turn's action.
---@class trait.spell
---@field colour string # (config) The colour of its light.
---@field on_use table[] # (config) What happens when it is cast.
---@field school string # (config) Creatures know whole schools.

--- Something that a creature bears for a while, or an ability that it always has.
---@class trait.condition
---@field ends any # (config) It ends with the level, the bearer's turn, its next move or step, its next blow or wound, or when its mind blocks at the start of a turn.
---@field on_turn table[] # (config) What happens as each turn of its bearer starts.
---@field on_use table[] # (config) What its bearer can do, once a level, as the turn's action.
---@field passives table[] # (config) What it changes while borne.

--- A card that is found by searching furniture.
---@class trait.treasure
---@field event table[] # (config) What else happens.
---@field gives table[] # (config) The equipment found.
---@field returns boolean # (config) It goes back in the deck when drawn.
---@field weight integer # (config) Copies in the deck. At 0 it is only placed by hand.

--- Something that an event can do. Mods add their own.
---@class trait.effect
---@field needs string # (config) The trait that a target must have to be affected.
---@field run function # (config) function(target, effect, context). Returns `skip` to spare this target the rest, or `stop` to end the event.
---@field uses string[] # (config) The values of an effect that it reads, for forms.
---@field what string # (config) The trait that `what` must have; `*` for any object. Empty if it is optional.

--- A team. Every team is hostile to every other.
---@class trait.side
---@field bank integer # (config) Coins at the start.
---@field members Prototype[] # (config) Who arrives on the first level.
---@field native boolean # (config) It lives here: it owns the map's creatures, knows where the traps are, and has no quest.

--- One map and its quest. Its `info.description` is the introduction.
---@class trait.level
---@field finds Prototype[] # (config) Where furniture holds one of these, the seed picks any of them.
---@field generator Prototype # (config) Makes a map from the seed, if there is none.
---@field goals table[] # (config) The victory conditions.
---@field map Map # (config) The map. Its triggers say where teams arrive and leave.
---@field need any # (config) How many of the goals win the level.
---@field peaceful boolean # (config) No dice are rolled for movement, and it has no limit.
---@field reward integer # (config) Coins for the team that wins.
---@field traps Prototype[] # (config) Where one of these lies on open floor, the seed picks any of them, and moves it up to two steps.
---@field twists table[] # (config) Ways in which its monsters may differ from the map. The seed picks one. Those near an arrival never do.
---@field wanderer Prototype # (config) The wandering monster.

--- A whole game: who plays, which levels, and by which options.
---@class trait.campaign
---@field endless boolean # (config) The last level repeats for ever.
---@field hire integer # (config) Coins to replace a fallen member, on a peaceful level. At 0 the dead stay dead.
---@field interludes table[] # (config) Levels that come between the others. The first that is due is played.
---@field levels Prototype[] # (config) The levels, in order.
---@field perks Prototype[] # (config) After a level, each survivor may choose one of three of these, to keep.
---@field players integer # (config) The most people who can play.
---@field sack Prototype # (config) What holds the things that are dropped.
---@field sight any # (config) Who shares fog and memory.
---@field spares boolean # (config) Creatures may carry spare gear, and equip by an action.
---@field teams Prototype[] # (config) The teams, in order of play, from team 1.

--- Makes maps from the seed: a block of chambers that grows with the level's number.
---@class trait.generator
---@field arrival Prototype # (config) Where teams arrive.
---@field chambers integer # (config) Chambers on the first level. Each level adds one.
---@field danger number # (config) The cost of the monsters in a chamber, before the level's share.
---@field danger_per_level number # (config) What each level adds to that.
---@field doors Prototype[] # (config) A door for each edge.
---@field exit Prototype # (config) Where they leave.
---@field floors table[] # (config) Each chamber has one of these.
---@field furniture table[] # (config) What stands in the chambers.
---@field monsters table[] # (config) Who lives here.
---@field most_chambers integer # (config) Chambers on the largest level.
---@field secret_doors Prototype[] # (config) A secret door for each edge.
---@field traps table[] # (config) What is hidden in them.
---@field walls Prototype[] # (config) A plain wall for each edge.

---@class Entity
---@field floor trait.floor # Ground to stand on. A tile with none is solid rock.
---@field wall trait.wall # Stands on an edge between two tiles. A door is a wall that turns into another.
---@field trigger trait.trigger # Lies on a tile and answers those who step on it or work it.
---@field furniture trait.furniture # Covers the footprint of its `body`, and keeps its contents in its `pack`.
---@field pack trait.pack # Holds the equipment of a creature or a piece of furniture.
---@field creature trait.creature # Takes turns. Heroes, monsters and merchants differ only in these values. Its body is its `health`.
---@field equipment trait.equipment # Lies in a creature's pack or in furniture.
---@field spell trait.spell # Cast once a level, as the turn's action.
---@field condition trait.condition # Something that a creature bears for a while, or an ability that it always has.
---@field treasure trait.treasure # A card that is found by searching furniture.
---@field effect trait.effect # Something that an event can do. Mods add their own.
---@field side trait.side # A team. Every team is hostile to every other.
---@field level trait.level # One map and its quest. Its `info.description` is the introduction.
---@field campaign trait.campaign # A whole game: who plays, which levels, and by which options.
---@field generator trait.generator # Makes maps from the seed: a block of chambers that grows with the level's number.

---@class Prototype
---@field floor trait.floor # Ground to stand on. A tile with none is solid rock.
---@field wall trait.wall # Stands on an edge between two tiles. A door is a wall that turns into another.
---@field trigger trait.trigger # Lies on a tile and answers those who step on it or work it.
---@field furniture trait.furniture # Covers the footprint of its `body`, and keeps its contents in its `pack`.
---@field pack trait.pack # Holds the equipment of a creature or a piece of furniture.
---@field creature trait.creature # Takes turns. Heroes, monsters and merchants differ only in these values. Its body is its `health`.
---@field equipment trait.equipment # Lies in a creature's pack or in furniture.
---@field spell trait.spell # Cast once a level, as the turn's action.
---@field condition trait.condition # Something that a creature bears for a while, or an ability that it always has.
---@field treasure trait.treasure # A card that is found by searching furniture.
---@field effect trait.effect # Something that an event can do. Mods add their own.
---@field side trait.side # A team. Every team is hostile to every other.
---@field level trait.level # One map and its quest. Its `info.description` is the introduction.
---@field campaign trait.campaign # A whole game: who plays, which levels, and by which options.
---@field generator trait.generator # Makes maps from the seed: a block of chambers that grows with the level's number.

do
--- The bot between fights: the sturdiest leads to the nearest thing worth doing, and the rest keep close.
---@class dungeon.bot.exploring
local M = {}
---@param mind dungeon.Mind
---@return boolean busy
function M.decide(mind) end
end

do
--- The bot in a fight. It weighs powers by their effects, so it can use those that a mod adds.
---@class dungeon.bot.fighting
local M = {}
---Whether a creature would heal someone, if it had a turn.
---@param who Entity
---@return boolean
function M.would_heal(who) end
---@param mind dungeon.Mind
---@return boolean busy it has given a command
---@return boolean? engaged there is a fight to stay for
function M.decide(mind) end
end

do
--- What the bot takes, wears, buys and sells.
---@class dungeon.bot.outfitting
local M = {}
---@param mind dungeon.Mind
---@return boolean busy
function M.decide(mind) end
end

do
--- How the bot gets somewhere, traps and all.
---@class dungeon.bot.travel
local M = {}
---The shortest route that avoids known traps, or else one that crosses them.
---@param mind dungeon.Mind
---@param goal dungeon.Goal
---@param limit integer? the most steps to consider
---@return Cell[]?, any
function M.find(mind, goal, limit) end
---Goes as far along a route as this turn allows.
---@param mind dungeon.Mind
---@param route Cell[]
---@param finish dungeon.Finish?
---@return boolean
function M.along(mind, route, finish) end
---Whether a route can be walked to its end this turn.
---@param mind dungeon.Mind
---@param route Cell[]
---@return boolean
function M.in_reach(mind, route) end
end

do
--- A map as `check` reads it, with no game running: what is in each place of each tile, and what can be reached.
---@class dungeon.rules.blueprint
local M = {}
---@param x integer
---@param y integer
---@return integer
function M.key(x, y) end
---@param prototype Prototype
---@return string?
function M.place(prototype) end
---A thing's value for a field, which the map may have set for it alone.
---@param thing dungeon.Thing
---@param trait string
---@param name string
---@return any
function M.get(thing, trait, name) end
---@param thing dungeon.Thing
---@param word string
---@return boolean
function M.tagged(thing, word) end
---@param thing dungeon.Thing
---@param visit fun(values: dungeon.Effect, step: dungeon.Step)
function M.each_effect(thing, visit) end
---Whether a trigger can fill its own tile for good, as a falling block does.
---@param thing dungeon.Thing
---@return boolean
function M.collapses(thing) end
---Spreads out from a tile, through every door that keys and levers found on the way can open.
---@param plan dungeon.Blueprint
---@param start Cell|dungeon.Thing
---@param collapsed boolean with every falling block down
---@return dungeon.Reach
function M.reach(plan, start, collapsed) end
---@param reach dungeon.Reach
---@param word string
---@return boolean
function M.spawns(reach, word) end
end

do
--- Blows, wounds and death.
---@class dungeon.rules.combat
local M = {}
---@param who Entity
---@param amount integer
---@param by Entity?
function M.wound(who, amount, by) end
---Rolls for damage, lets the victim block, and shows the dice.
---@param victim Entity
---@param harm { amount: integer, dice: integer, against: string }
---@param name string what the log calls the attacker
---@param by Entity?
function M.assail(victim, harm, name, by) end
---@param who Entity
---@param foe Entity
function M.strike(who, foe) end
---Rolls a creature's mind: any block shakes magic off.
---@param who Entity
---@return boolean
function M.resists(who) end
end

do
--- Conditions that come and go.
---@class dungeon.rules.conditions
local M = {}
---@param who Entity
---@param condition Prototype
---@return boolean
function M.has(who, condition) end
---@param who Entity
---@param condition Prototype
function M.add(who, condition) end
---@param who Entity
---@param condition Prototype
function M.remove(who, condition) end
---Ends the conditions that were waiting for this to happen.
---@param who Entity
---@param happening "turn"|"step"|"attack"|"hurt"|"resisted"
function M.after(who, happening) end
end

do
--- What a creature does at the end of its walk, by the verb of its plan.
---@class dungeon.rules.deeds
local M = {}
function M.strike(who, foe) end
function M.search(who) end
function M.work(who, thing) end
function M.deal(_, other) end
function M.rummage(who, piece) end
function M.loot(who, piece) end
function M.leave(who, exit) end
function M.step(who, trap) end
function M.jump(who, trap) end
function M.disarm(who, trap) end
end

do
--- The combat die. Faces 1 to 3 are hits, 4 and 5 are shields, and 6 is a horned shield.
---@class dungeon.rules.dice
local M = {}
---@param count integer
---@param purpose string?
---@param who Entity?
---@param against Entity?
---@return integer[]
function M.roll(count, purpose, who, against) end
---@param face integer
---@return boolean
function M.is_hit(face) end
---With one blocking face a creature needs the horned shield; with two, a plain one; with three, either.
---@param face integer
---@param blocking integer
---@return boolean
function M.is_block(face, blocking) end
---@param faces integer[]
---@return integer
function M.hits(faces) end
---@param faces integer[]
---@param blocking integer
---@return integer
function M.blocks(faces, blocking) end
---The chance that a blow wounds, and its mean damage.
---@param attack integer
---@param defence integer
---@param blocking integer
---@return number, number
function M.odds(attack, defence, blocking) end
end

do
--- Runs events: plain lists of targets with effects.
---@class dungeon.rules.events
local M = {}
---Everything that a step could affect.
---@param step dungeon.Step
---@param context dungeon.Context
---@return Entity[]
function M.candidates(step, context) end
---The step whose target the user picks, if there is one.
---@param event dungeon.Step[]
---@return dungeon.Step?
function M.aimed(event) end
---@param event dungeon.Step[]
---@param context dungeon.Context
function M.run(event, context) end
---Runs an event of an object on the board.
---@param event dungeon.Step[]
---@param thing Entity
---@param user Entity
function M.set_off(event, thing, user) end
---What working a wall, trigger or piece of furniture does.
---@param thing Entity|Prototype
---@return dungeon.Step[]
function M.on_use(thing) end
---The first use of an effect in an event, and its step.
---@param event dungeon.Step[]
---@param name string the effect's full name
---@return dungeon.Effect?, dungeon.Step?
function M.find(event, name) end
end

do
--- The shapes that several kinds of object share: events and passive effects.
---@class dungeon.rules.fields
local M = {}
---An event: a list of targets, each with its effects.
---@param doc string
---@return table
function M.event(doc) end
---@param doc string
---@return table
function M.passives(doc) end
---@param doc string
---@return table
function M.items(doc) end
end

do
--- A creature's figures as they stand. They are added up when asked for, so an edited item works at once.
---@class dungeon.rules.figures
local M = {}
---Every condition of a creature: its abilities, its perks, then what it bears for a while.
---@param who Entity
---@return Prototype[]
function M.conditions(who) end
---@param who Entity
---@param name string
---@param rolled integer? added before anything multiplies it
---@return number # 0 for what is no longer a creature
function M.get(who, name, rolled) end
end

do
--- Levels made from the seed: a tree of chambers on an uneven lattice, with secret doors as short cuts.
---@class dungeon.rules.generator
local M = {}
---@param prototype Prototype
---@param level integer the level's number, which sets its size and danger
---@return dungeon.Layout
function M.make(prototype, level) end
end

do
--- How a party changes between levels: survivors choose perks, and a town replaces the dead.
---@class dungeon.rules.growth
local M = {}
---Offers each of a team's survivors some perks that it lacks. An offer that was not taken is replaced.
---@param team dungeon.Team
function M.offer_perks(team) end
---@param who Entity
---@param perk Prototype
function M.take_perk(who, perk) end
---The kinds of member that a team began with and now lacks, if they can be hired here.
---@param number integer
---@return Prototype[]
function M.vacancies(number) end
---Brings a new member to stand beside the one who pays. It has its first gear, and no perks.
---@param who Entity
---@param kind Prototype
function M.hire(who, kind) end
end

do
--- Laying out a level, and going on from one to the next.
---@class dungeon.rules.levels
local M = {}
---@param level Prototype
---@param layout dungeon.Layout? by default the level's own map, or one from its generator
---@param from Cell? where the first team arrives, in place of its stairs
function M.begin(level, layout, from) end
---@param number integer
function M.begin_number(number) end
---Goes on from a level that has been decided.
---@param winner integer?
function M.conclude(winner) end
end

do
--- Which side of a locked door is its inside: the one that lies behind more locks, counting from the stairs.
---@class dungeon.rules.locks
local M = {}
---Notes a door's inside, if it has one.
---@param fixture dungeon.Fixture
function M.survey(fixture) end
---The tile from which a door opens with no key.
---@param door Entity
---@return Cell?
function M.inside(door) end
---@param door Entity
---@param x integer
---@param y integer
---@return boolean
function M.opens_from(door, x, y) end
end

do
--- What has happened, and who saw it.
---@class dungeon.rules.log
local M = {}
---@param text string
---@param where Entity? only those who see this object read the entry
---@param tone string?
---@return dungeon.Entry
function M.add(text, where, tone) end
---@param fog integer
---@return dungeon.Entry[]
function M.read(fog) end
---@param item Prototype
---@param count integer
---@return string
function M.items(item, count) end
end

do
--- Finds the faults in a level's map, each with its cell.
---@class dungeon.rules.map_check
local M = {}
---@param layout dungeon.Layout
---@param goals table[]
---@param teams integer[] the teams that arrive here
---@param report dungeon.Report
function M.run(layout, goals, teams, report) end
end

do
--- What each fog knows of the doors, triggers and furniture: how each looked when it was last seen. Plans, bots and the view read this, and never the objects themselves.
---@class dungeon.rules.memory
local M = {}
---Whether a wall, trigger or piece of furniture is on the board, and is still what its prototype says.
---@param thing Entity
---@return boolean
function M.stands(thing) end
---@param thing Entity
---@return dungeon.Fixture
function M.track(thing) end
---@param thing Entity
---@return dungeon.Fixture?
function M.find(thing) end
---A thing's fixture, which is made if it was not put on the board with `objects.place`.
---@param thing Entity
---@return dungeon.Fixture
function M.of(thing) end
---@param thing Entity
---@return boolean
function M.is_hidden(thing) end
---@param fixture dungeon.Fixture
---@param fog integer
function M.note(fixture, fog) end
---Takes in all that a fog sees now.
---@param fog integer
function M.refresh(fog) end
---Shows a fog the tiles within a radius, and all that is on them but what is hidden.
---@param fog integer
---@param x integer
---@param y integer
---@param radius number
function M.chart(fog, x, y, radius) end
---A fixture as a fog last saw it: the object, which a map may have given values of its own, or else its old type.
---@param fixture dungeon.Fixture
---@param fog integer
---@return dungeon.Object?
function M.recall(fixture, fog) end
---What a fog believes to be in one place of a tile.
---@param fog integer
---@param place "trigger"|"furniture"|"right"|"bottom"
---@param x integer
---@param y integer
---@return dungeon.Fixture?, dungeon.Object?
function M.at(fog, place, x, y) end
end

do
--- The turns of creatures that the dungeon controls. They know their own halls, so they use the engine's routes, but they hunt only enemies that their team has seen, at the place where it last saw them.
---@class dungeon.rules.monsters
local M = {}
---Does the next thing of a monster's turn.
---@param who Entity
---@return "acted"|"walking"|nil # nil when it has nothing more to do
function M.decide(who) end
end

do
--- Walking a route one step at a time, and every other way for a creature to change tiles.
---@class dungeon.rules.movement
local M = {}
---The steps that the creature whose turn it is may still take.
---@return number
function M.left() end
---Takes the turn's action. One who has moved cannot move again.
function M.spend_action() end
---Moves a creature, and sets off the triggers that it leaves and enters.
---@param who Entity
---@param x integer
---@param y integer
---@return boolean sprung whether a trap went off
---@return Entity[] foes those that it sees from there
function M.put(who, x, y) end
---Moves a creature off a tile where it cannot stay: back the way it came, if it can.
---@param who Entity
function M.dislodge(who) end
---Takes a creature off the board by an exit, with its coins going to the bank.
---@param who Entity
function M.leave(who) end
---@param route Cell[]
---@param deed dungeon.Deed?
function M.begin(route, deed) end
---Ends the walk in hand where it has got to.
function M.stop() end
---Takes the next step of the walk in hand.
---@return dungeon.Deed|false|nil # what to do, once it has arrived
function M.step() end
end

do
--- Putting objects on the board, changing them and taking them off, with the layers and memories kept true.
---@class dungeon.rules.objects
local M = {}
---@return integer?
function M.native_team() end
---Gives a creature its team, seat and eyes, as its attributes say.
---@param who Entity
---@param team integer?
function M.enlist(who, team) end
---Accepts the owner, team and prototype that a mod has given a creature. A team that was left as it was follows the owner.
---@param who Entity
function M.reenlist(who) end
---Works a fixture's tiles out again, after it has changed, gone or come back.
---@param fixture dungeon.Fixture
function M.refit(fixture) end
---Adds an object without baking the layers, for one who adds many.
---@param thing dungeon.Thing
---@param owner Entity?
---@return Entity? # nil for a floor or a wall that never changes
function M.add(thing, owner) end
---@param thing dungeon.Thing
---@return Entity?
function M.place(thing) end
---@param thing Entity
---@param prototype Prototype
function M.become(thing, prototype) end
---@param thing Entity
function M.remove(thing) end
---Leaves items in a sack on the nearest free tile.
---@param item Prototype
---@param count integer
---@param x integer
---@param y integer
function M.drop(item, count, x, y) end
---Gives items, and drops what does not fit.
---@param holder Entity
---@param item Prototype
---@param count integer
function M.give(holder, item, count) end
---Takes an object off the board, and leaves what it held.
---@param thing Entity
function M.destroy(thing) end
end

do
--- Carrying: stacks, capacity and body slots. Furniture holds any amount.
---@class dungeon.rules.packs
local M = {}
---What a holder has. One without a pack holds nothing, and has room for nothing.
---@param holder Entity
---@return dungeon.Stack[]
function M.stacks(holder) end
---@param holder Entity
---@param item Prototype
---@return integer
function M.count(holder, item) end
---@param holder Entity
---@param item Prototype
---@return boolean
function M.can_wear(holder, item) end
---What is worn where the item would go.
---@param holder Entity
---@param item Prototype
---@return dungeon.Stack[]
function M.in_the_way(holder, item) end
---What must be given up to take the item: nothing, where spares may be carried.
---@param holder Entity
---@param item Prototype
---@return dungeon.Stack[]
function M.displaced(holder, item) end
---How many of an item would fit.
---@param holder Entity
---@param item Prototype
---@param swapping boolean? once what it displaces is given up
---@return number
function M.room(holder, item, swapping) end
---Fills a new pack with its contents, whatever its capacity.
---@param holder Entity
function M.stock(holder) end
---@param holder Entity
---@param item Prototype
---@param count integer
---@return integer left what did not fit
function M.add(holder, item, count) end
---Takes spares before what is worn, and the last stack first.
---@param holder Entity
---@param item Prototype
---@param count integer
---@return integer taken
function M.remove(holder, item, count) end
---@param holder Entity
---@param item Prototype
---@return boolean
function M.wears(holder, item) end
---@param holder Entity
---@param item Prototype
function M.wear(holder, item) end
---Moves a creature's coins to its team's bank.
---@param who Entity
function M.bank(who) end
end

do
--- While no enemy is about, a player's creatures go together: one leads, as far as it likes, and the rest follow.
---@class dungeon.rules.party
local M = {}
---The leader, and the creatures of its player and team that are on the board.
---@param leader Entity
---@return Entity[]
function M.of(leader) end
---Whether no enemy is about, for any of a leader's team.
---@param leader Entity
---@return boolean
function M.is_calm(leader) end
---Whether no other player waits for a turn, so that the party may start a new round when it likes.
---@param leader Entity
---@return boolean
function M.is_alone(leader) end
---Why the creature whose turn it is cannot lead the party just now.
---@param leader Entity
---@return string? code, string? message
function M.refusal(leader) end
---Those who could walk to the leader in so many steps.
---@param leader Entity
---@param most number
---@return Entity[]
function M.followers(leader, most) end
---Has each follower take a step toward the leader.
---@param leader Entity
---@param kept Cell the tile that the leader is making for
---@return "closed"|"moved"|"upset" # none could come closer; some did; or one met with a trap
function M.close_up(leader, kept) end
end

do
--- What a click means. One plan serves the hint that the first click shows, the check and the deed.
---@class dungeon.rules.plans
local M = {}
---Plans an order for the creature whose turn it is.
---@param order dungeon.Order
---@return dungeon.Plan?, string? code, string? message
function M.make(order) end
end

do
--- Spells, usable items and abilities: three ways to set off an event on purpose.
---@class dungeon.rules.powers
local M = {}
---@param power Prototype
---@return dungeon.Step[]
function M.event(power) end
---All that a creature could use, spent or not: spells, then abilities, then items.
---@param who Entity
---@return Prototype[]
function M.of(who) end
---@param power Prototype
---@return boolean
function M.is_free(power) end
---What the power could be aimed at; or, if it is not aimed, what its first step would affect.
---@param who Entity
---@param power Prototype
---@return Entity[]
function M.targets(who, power) end
---Why the active creature cannot use a power at all just now.
---@param who Entity
---@param power Prototype
---@return string? code, string? message
function M.unready(who, power) end
---@param who Entity
---@param power Prototype
---@param target Entity?
---@return string? code, string? message
function M.refusal(who, power, target) end
---@param who Entity
---@param power Prototype
---@param target Entity?
function M.use(who, power, target) end
end

do
--- The engine tells nobody when a mod changes an entity's owner, prototype or traits, or suspends it. So before play goes on, the board is compared with what the rules last knew, and fog, teams and layers are brought up to date.
---@class dungeon.rules.roll_call
local M = {}
function M.take() end
end

do
--- Routes for a player's creature. They are found in its fog's memory and not on the real board, so a route never shows a hidden trap, an unseen enemy or a door that was opened out of sight.
---@class dungeon.rules.routes
local M = {}
---@param who Entity
---@return dungeon.Survey
function M.survey(who) end
---Whether the creature knows of nothing to keep it from stopping on a tile.
---@param survey dungeon.Survey
---@param x integer
---@param y integer
---@return boolean
function M.free(survey, x, y) end
---The shortest route to a tile that `goal` accepts, and what `goal` returned for it.
---A route may end one open step into the unknown, as through a curtain; the passage of that tile is 0.
---@param survey dungeon.Survey
---@param goal dungeon.Goal
---@param options { over_traps: boolean?, occupied: boolean?, limit: integer? }? to cross known traps, to end
---where another stands, and the most steps
---@return Cell[]?, any
function M.find(survey, goal, options) end
---A goal: a tile of the list, or one beside it with no wall between.
---@param cells Cell[]
---@return dungeon.Goal
function M.beside(cells) end
---A goal: a tile of the list.
---@param cells Cell[]
---@return dungeon.Goal
function M.onto(cells) end
---The first known trap on a route after its start, and its place in the route.
---@param survey dungeon.Survey
---@param route Cell[]
---@return dungeon.Fixture?, integer?
function M.first_trap(survey, route) end
end

do
--- The start of a campaign: its teams, their members, and the seats of those who play them.
---@class dungeon.rules.seats
local M = {}
---@param players integer
---@param bots integer how many of the last seats the bot takes
function M.fill(players, bots) end
end

do
--- Who sees and can strike whom. Fog belongs to a team, a player or a creature; targeting to the creature.
---@class dungeon.rules.sight
local M = {}
---The creatures on the board, leaving out those that have taken an exit.
---@return Entity[]
function M.creatures() end
---@param a Entity
---@param b Entity
---@return boolean
function M.hostile(a, b) end
---Whether one creature has a line of sight to a tile.
---@param who Entity
---@param x integer
---@param y integer
---@return boolean
function M.sees(who, x, y) end
---Whether a creature, or any that shares its fog, sees another; or it touches one through a curtain.
---@param who Entity
---@param other Entity
---@return boolean
function M.notices(who, other) end
---Whether a blow or shot of this range gets from one tile to another.
---@param range number
---@param x integer
---@param y integer
---@param to_x integer
---@param to_y integer
---@return boolean
function M.reaches(range, x, y, to_x, to_y) end
---@param who Entity
---@param target Entity
---@param cause Prototype?
---@return string? reason Why a mod forbids this target, wherever the two stand.
function M.forbids(who, target, cause) end
---@param who Entity
---@param foe Entity
---@return boolean
function M.can_strike(who, foe) end
---The enemies that a creature notices.
---@param who Entity
---@return Entity[]
function M.foes(who) end
---Whether the creature itself has an enemy in sight.
---@param who Entity
---@return boolean
function M.threatened(who) end
---Tells a team's monsters where an enemy is.
---@param team integer
---@param foe Entity
function M.report(team, foe) end
---Gives a creature its fog, by the setting for sight, and its eyes if it reveals the map.
---@param who Entity
---@param same_eyes boolean? it keeps a fog that is all its own
function M.open_eyes(who, same_eyes) end
---Brings a creature's fog up to date, and wakes the enemies that it shows.
---@param who Entity
---@return Entity[] foes
function M.look(who) end
---Brings every fog up to date, after the board has changed.
function M.look_all() end
end

do
--- The board: what is in each place of a tile, and the layers that routes and sight are worked out from.
---@class dungeon.rules.tiles
---@field AIM any
---@field CROWD any
---@field EYES any
---@field FLOOR any
---@field KNOWN any
---@field PASSAGE any
---@field PROWL any
---@field SIDES any
---@field STANDABLE any
---@field WALK any
---@field WALLS any
local M = {}
---@param place "creature"|"trigger"|"furniture"
---@param x integer
---@param y integer
---@return Entity?
function M.get(place, x, y) end
---@param edge "right"|"bottom"
---@param x integer
---@param y integer
---@return Entity|Prototype|nil
function M.wall(edge, x, y) end
---The edge between two tiles that share a side, and the tile that owns it.
---@param a Cell
---@param b Cell
---@return "right"|"bottom", integer, integer
function M.edge(a, b) end
---The tiles that an object touches: its footprint, or both sides of a wall.
---@param thing Entity|Prototype
---@param x integer
---@param y integer
---@return Cell[]
function M.touched(thing, x, y) end
---Whether a tile's passage bits let a creature take a step of (dx, dy) off it.
---@param passage integer
---@param dx integer
---@param dy integer
---@return boolean
function M.crosses(passage, dx, dy) end
---Whether two tiles share a side with no wall to stop a step or a blow.
---@param x integer
---@param y integer
---@param to_x integer
---@param to_y integer
---@return boolean
function M.joined(x, y, to_x, to_y) end
---@param x integer
---@param y integer
---@return boolean
function M.standable(x, y) end
---@param x integer
---@param y integer
---@return integer
function M.crowd(x, y) end
---@param x integer
---@param y integer
---@return boolean
function M.free(x, y) end
---Works the layers out again where an object has changed. Tiles come in reading order.
---@param cells Cell[]
function M.bake(cells) end
function M.bake_all() end
---The tile fewest steps' walk from (x, y) that passes a test.
---@param x integer
---@param y integer
---@param accept fun(x: integer, y: integer): boolean
---@param shun (fun(x: integer, y: integer): boolean)? tiles that the walk may not cross
---@return integer?, integer?
function M.nearest_walk(x, y, accept, shun) end
---The tile fewest steps from (x, y) that passes a test. If none can be walked to, it is the closest beyond the
---walls, and one that is not shut in if there is any.
---@param x integer
---@param y integer
---@param accept fun(x: integer, y: integer): boolean
---@return integer?, integer?
function M.nearest(x, y, accept) end
---Whether walls and furniture leave a creature on a tile next to nowhere to go, even through doors.
---@param x integer
---@param y integer
---@return boolean
function M.shut_in(x, y) end
end

do
--- Moving items between packs, furniture and merchants. Nothing here makes or loses an item, but a merchant.
---@class dungeon.rules.trade
local M = {}
---@param partner Entity
function M.open(partner) end
---The merchant, team-mate or furniture that the active creature is dealing with, while it stays beside it.
---@return Entity?
function M.partner() end
---Takes all that fits. If anything is left, the creature may choose.
---@param who Entity
---@param piece Entity
function M.take_all(who, piece) end
---@param from Entity
---@param to Entity
---@param item Prototype
---@return string? code, string? message
function M.refusal(from, to, item) end
---Hands over up to a stack. Gear that it displaces comes back in exchange.
---@param from Entity
---@param to Entity
---@param item Prototype
---@param count integer?
function M.hand_over(from, to, item, count) end
---What a merchant has in stock.
---@param merchant Entity
---@return Prototype[]
function M.wares(merchant) end
---@param item Prototype
---@return integer
function M.price(item) end
---@param item Prototype
---@return integer
function M.resale(item) end
---@param kind Prototype
---@return integer coins What a recruit asks.
function M.wage(kind) end
---What an item costs a creature, less what the merchant pays for the gear that it displaces.
---@param who Entity
---@param item Prototype
---@return integer
function M.cost(who, item) end
---The team's bank, and the coins that the creature carries.
---@param who Entity
---@return integer
function M.funds(who) end
---@param who Entity
---@param item Prototype
function M.buy(who, item) end
---@param who Entity
---@param item Prototype
function M.sell(who, item) end
end

do
--- The treasure deck, and searching furniture.
---@class dungeon.rules.treasure
local M = {}
function M.shuffle() end
---Good cards leave the deck and bad ones go back in, so each search is riskier than the last.
---@return Prototype?
function M.draw() end
---Turns up a piece's treasure. What is found lies in the furniture until it is taken.
---@param piece Entity
---@param who Entity
function M.search(piece, who) end
end

do
--- Whom a trigger answers, and what it does when stepped on.
---@class dungeon.rules.triggers
local M = {}
---@param thing Entity|Prototype
---@param team integer?
---@return boolean
function M.answers(thing, team) end
---Whether a trigger has this role for this team.
---@param thing Entity|Prototype
---@param role string
---@param team integer?
---@return boolean
function M.is(thing, role, team) end
---Whether a creature remembers a fixture as a trigger with this role for its team.
---@param fixture dungeon.Fixture
---@param role string
---@param who Entity
---@return boolean
function M.known_as(fixture, role, who) end
---@param thing Entity
---@param who Entity
---@return boolean sprung whether it was a trap
function M.enter(thing, who) end
end

do
--- The order of play. `turns.advance` runs the game on until it needs a player, or time for people to watch.
---@class dungeon.rules.turns
local M = {}
---Whether a creature has its turn still to come in this team's go.
---@param who Entity
---@return boolean
function M.is_due(who) end
---Gives a creature the turn. One that gave it up unplayed gets back the dice that it rolled.
---@param who Entity
function M.begin(who) end
---Ends the turn in hand, and those that the same player's creatures have still to come in this round.
---@param who Entity
function M.pass_party(who) end
---With no enemy about, gives a creature a fresh turn: in a new round, if any of its party has begun this one.
---@param leader Entity
function M.regroup(leader) end
---Whether the game is waiting for a player's command.
---@return boolean
function M.waiting() end
function M.advance() end
end

do
--- What the seed changes in a drawn level: its monsters, its traps, the gear in its chests and what its merchants have. The draws are the level's own, so a seed gives the same dungeon however the dice have fallen.
---@class dungeon.rules.variety
local M = {}
---@param level Prototype
---@param number integer
---@return { rumour: string, swaps: table[], perks: Prototype[] }?
function M.twist(level, number) end
---Varies a level that has just been laid out from its map.
---@param level Prototype
function M.apply(level) end
end

do
--- Who has won or lost the level.
---@class dungeon.rules.victory
local M = {}
---@param goal table
---@param team integer
---@return boolean
function M.met(goal, team) end
---Credits a team with the goal tile that its creature stands on. It need not stay there.
---@param who Entity
function M.note_place(who) end
---The goal that a team must meet before its creatures may take an exit, so that none throws the quest away.
---@param team integer
---@return string?
function M.bars_exit(team) end
---@return boolean decided
---@return integer? winner nil if every team with a quest has failed, or no player has a creature on the board
function M.judge() end
end

do
--- Widgets that several panels show: a creature's figures, and dice.
---@class dungeon.view.cards
local M = {}
---A prototype's picture, if it has one.
---@param thing Entity|Prototype
---@return Entity|Prototype|nil
function M.sprite(thing) end
---Whose a creature is, if there is more than one player.
---@param me Me
---@param who Entity
---@return string?
function M.owner(me, who) end
---@param faces integer[]
---@return Widget[]
function M.pips(faces) end
---Combat dice. Those that count for nothing are dimmed.
---@param faces integer[]
---@param blocking integer? nil for an attack
---@param scale number
---@return Widget[]
function M.dice(faces, blocking, scale) end
---@param who Entity
---@param width number?
---@return Widget
function M.body(who, width) end
---@param who Entity
---@return string
function M.figures(who) end
---@param who Entity
---@return Widget[]
function M.conditions(who) end
end

do
--- Whose eyes this screen looks through, and what its first click has planned.
---@class dungeon.view.screen
---@field options any
local M = {}
---@param me Me
function M.forget(me) end
---Hands the screen to the player whose turn it is.
---@param me Me
function M.take_over(me) end
---Follows the turn from seat to seat. A person with other secrets must first take the screen.
---@param me Me
---@return Entity? waiting the player that the screen is to be passed to
function M.follow(me) end
---@param me Me
---@return integer
function M.fog(me) end
---The creature that this screen may give orders to now.
---@param me Me
---@return Entity?
function M.actor(me) end
---@param me Me
---@return dungeon.Plan?, string? code, string? message
function M.plan(me) end
---Whether a click would take the party along.
---@param who Entity
---@return boolean
function M.leads(who) end
---@param me Me
function M.confirm(me) end
---@param me Me
function M.confirm_and_end(me) end
end

do
--- The real figures of spells, items and creatures, read from their traits, so that a mod's explain themselves.
---@class dungeon.view.tooltips
local M = {}
---For a spell, an ability or an item.
---@param power Prototype
---@return Widget
function M.power(power) end
---What a creature's figures mean, as they stand.
---@param who Entity
---@return Widget
function M.creature(who) end
end
