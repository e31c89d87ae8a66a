---@meta
-- Made by `moonkeep types` from the declarations. Edit those, not this file.

--- Is offered in the library, and can be built.
---@class trait.piece
---@field cost integer # (config) In gold.
---@field group string # (config) Its heading in the library.
---@field paid integer # (state) What removing it refunds, modifications included.

--- Takes up cells, bears weight, and is crawled over.
---@class trait.room
---@field boosted Prototype[] # (state) The deposits and neighbours that better it.
---@field levels table<any, integer> # (state) The level of each modification that it has.
---@field overhangs boolean # (config) Needs no room under each of its columns.
---@field pricked integer # (state) How often they have in this wave.
---@field pricks integer # (config) How often its spikes hurt in one wave, before they are blunt.

--- Lies over one cell of a room, and is lost with it.
---@class trait.fitting

--- Changes a figure of the rooms beside this room, or over this deposit. Two of a kind do no more than one.
---@class trait.boosts
---@field add number # (config)
---@field field string # (config) The `trait.field` that it changes.
---@field times number # (config)
---@field with string # (config) Only rooms with this trait are changed.

--- Lies under a column that the seed picks. It also needs `boosts`.
---@class trait.deposit
---@field count integer # (config) How many there are in a run.

--- Slows the enemies that it catches.
---@class trait.chills
---@field seconds number # (config)
---@field speed number # (config) Their speed is multiplied by this.

--- Knocks the enemies that it catches off the wall, to climb again from where they land.
---@class trait.topples

--- Heals the wizard, soldiers and rooms.
---@class trait.mends
---@field amount integer # (config)

--- Makes weapons reload sooner.
---@class trait.hastens
---@field reload number # (config) Their wait is multiplied by this.
---@field seconds number # (config)

--- The shape of a run. Patch `tower:campaign` to change it.
---@class trait.campaign
---@field blueprint_gold integer # (config) What is paid in place of one.
---@field blueprints integer # (config) How many are offered after each wave.
---@field free_storeys integer # (config) Storeys on which a room costs no more than its price.
---@field grudge number # (config) The strength of that answer at most, times the wave's number.
---@field hardening number[] # (config) What health is multiplied by in those waves.
---@field hoisting integer # (config) More gold for a room, for each storey above those.
---@field learns_from integer # (config) From this wave on, the horde answers the tower's tactic.
---@field rabble Prototype[] # (config) Only half as many of these come in a wave that has warbands.
---@field rest_seconds number # (config) From the last enemy's fall to the end of the wave.
---@field reward integer # (config) Gold for clearing any wave.
---@field reward_per_wave integer # (config) More gold, times the wave's number.
---@field spawn_seconds number # (config) Time between two enemies.
---@field study_surcharge integer # (config) More lore for a subject, for each that is known.
---@field threats number[] # (config) The strength of each wave's warbands.
---@field toughening number # (config) The share of health that enemies gain with each endless wave.
---@field two_bands_from integer # (config) From this wave on, two warbands share that.
---@field waves integer # (config) Waves to hold for victory.

--- Houses soldiers, who start each wave here.
---@class trait.barracks
---@field beds integer # (config)
---@field fresh integer # (state) Those of them recruited in this draft, and not yet paid for.
---@field recruits Prototype # (config) The kind of soldier.
---@field roster integer # (state) Soldiers who live here.

--- Its `weapon` shoots only while soldiers man it.
---@class trait.slot
---@field best_storey integer # (config) Above this it gains no more.
---@field expected integer # (state) How many the muster sends.
---@field headcount integer # (state) How many soldiers are wanted; every place, until it is set.
---@field places integer # (config)
---@field takes Prototype # (config) The kind of soldier.
---@field vantage number # (config) The share that a volley gains for each storey above the ground.
---@field volleys integer[] # (config) Damage for one soldier, for two, and so on.
---@field warning string # (state) Why that is fewer: `no_barracks`, `no_route`, `too_few` or `unpaid`.

--- Moves one step at a time.
---@class trait.walker
---@field from any # (state)
---@field lean number # (state) How far right of a cell's centre it keeps, so that a crowd can be told apart.
---@field progress number # (state) The step is done when this reaches the ticks in a second.
---@field to any # (state)

--- Is what the enemies come for.
---@class trait.wizard

--- The tower's one pool of mana, full at the start of each wave.
---@class trait.mana
---@field left number # (state)
---@field most integer # (config)

--- A turret that shoots mana. Boosts and improvements pick it out by this.
---@class trait.crystal

--- Its weapon aims only at flyers and thieves.
---@class trait.fowls

--- Shoots the nearest enemy in range. It may have any trait of rules/effects.lua.
---@class trait.weapon
---@field balked integer # (state) The tick on which it last could not.
---@field colour string # (config)
---@field damage integer # (config)
---@field fired integer # (state)
---@field mana number # (config) Taken from the pool for each shot.
---@field range number # (config) In cells.
---@field reload number # (config) Seconds between shots.
---@field shot Handle # (config) Cued at the shooter, with `colour` and the target's `x` and `y`.
---@field splash number # (config) Enemies this near to the target are hit too.
---@field targets integer # (config) The most enemies that a splash hits; all, if this is not set.

--- Is recruited in a barracks, and mans a slot. It also needs `walker`.
---@class trait.soldier
---@field climb_speed number # (config) Cells a second, on stairs.
---@field floor integer # (state) The row to which it wants the elevator.
---@field home Entity # (state)
---@field posted any # (state)
---@field price integer # (config) Gold to recruit.
---@field queue integer # (state) The flight of stairs that it has, or waits for.
---@field riding any # (state)
---@field slot Entity # (state)
---@field speed number # (config) Cells a second, sideways.
---@field stranded any # (state)
---@field upkeep integer # (config) Gold for each wave that it is sent out.

--- A way for enemies to move.
---@class trait.profile
---@field airborne boolean # (config) Enters at half the wizard's height, and clings to nothing.
---@field last_resort Handle # (config) Used while the first has no route.
---@field navigation Handle # (config)

--- Comes in waves to kill the wizard. It also needs `walker` and `health`.
---@class trait.enemy
---@field attack integer # (config)
---@field bounty integer # (config) Gold for killing it.
---@field chilled_until integer # (state)
---@field falling any # (state)
---@field growth number # (config) How many more come with each wave of endless play.
---@field last_hurt_by Prototype # (state)
---@field paused_until integer # (state)
---@field profile Prototype # (config)
---@field reload number # (config) Seconds between blows.
---@field slipped boolean # (state) A cornice or steam has thrown it down, and will not again.
---@field speed number # (config) Steps a second.
---@field striking any # (state)
---@field struck integer # (state) The tick of its last blow.
---@field stuck boolean # (state) It has no way on, and nothing that it can harm.
---@field threat number # (config) What one counts for in a warband; by default its health.
---@field toppled boolean # (state) Set it, and the enemy drops to the nearest roof or the ground.
---@field waves integer[] # (config) How many come in each wave.

--- While it stands, each wave comes later, so that soldiers reach their slots. Two do no more than one.
---@class trait.warns
---@field seconds number # (config)

--- Can be studied, to unlock whatever names it in `locked`.
---@class trait.research
---@field lore integer # (config) Its price.

--- A piece or a spell that must be researched first, or taken as a blueprint.
---@class trait.locked
---@field brings Prototype[] # (config) What its blueprint unlocks too.
---@field by Prototype # (config)
---@field offered boolean # (config) Whether it is ever offered as a blueprint of its own.

--- A piece or a spell that is had only as a blueprint.
---@class trait.rare
---@field needs Prototype # (config) It is offered only once this can be built.

--- What the wizard knows.
---@class trait.learning
---@field blueprints Prototype[] # (state) The pieces and spells that he has without research.
---@field known Prototype[] # (state)
---@field lore integer # (state)
---@field per_wave integer # (config) Lore for each wave cleared.

--- A slot whose occupants find lore.
---@class trait.archive
---@field lore integer # (config) For each one who is there when a wave is cleared.

--- Is in the spellbook. It cannot be dodged, and may have any trait of rules/effects.lua.
---@class trait.spell
---@field age any # (state)
---@field colour string # (config)
---@field cooldown number # (config) In seconds.
---@field damage integer # (config) To each enemy, on each pulse.
---@field delay number # (config) Seconds before the first pulse.
---@field every number # (config) Seconds between pulses.
---@field mana integer # (config)
---@field pulsed any # (state)
---@field pulses integer # (config)
---@field radius number # (config)
---@field shows Handle # (config) Cued on each pulse, with `radius`, `colour` and the `spots` hit.
---@field targets integer # (config) The most enemies that it catches; all, if this is not set.

--- Can be bought for a room.
---@class trait.modification
---@field adds table<any, number> # (config) What each level adds to the room's `trait.field`.
---@field costs integer[] # (config) Gold for each level.
---@field fits string # (config) The trait that a room must have.

--- A blueprint that changes a figure of all that the player owns, each time that it is taken.
---@class trait.improvement
---@field add number # (config)
---@field field string # (config) The `trait.field` that it changes.
---@field most integer # (config) How often it can be taken.
---@field needs string # (config) It is offered only while a piece with this trait stands.
---@field times number # (config)
---@field with string # (config) Only things with this trait are changed.

--- Is won from elites and sold in shops, once in a run.
---@class trait.relic
---@field add number # (config)
---@field field string # (config) The `trait.field` that it changes, if any.
---@field price integer # (config)
---@field times number # (config)
---@field with string # (config) Only things with this trait are changed.

--- A kind of place on the map.
---@class trait.omen
---@field brings table[] # (config)
---@field choices table[] # (config) For a dilemma. Let one of them cost nothing.
---@field ends any # (config) It is the one omen of the first wave, or of the last.
---@field from_wave integer # (config)
---@field relic boolean # (config) Clearing its wave wins a relic.
---@field sells integer # (config) How many relics it offers.
---@field weight number # (config) How often it is drawn.

--- What a bot builds, most wanted first.
---@class trait.plan
---@field likes Prototype[] # (config) The blueprints that it takes and the relics that it buys, best first.
---@field wishes table[] # (config)

--- May be drawn for a wave. It comes in packs, from one side.
---@class trait.warband
---@field from_wave integer # (config)
---@field members table[] # (config)
---@field pack integer # (config) How many of a kind come together.
---@field until_wave integer # (config) The last that it may come in; any, if this is not set.

--- Heals as it goes.
---@class trait.regenerates
---@field health integer # (config)
---@field seconds number # (config)
---@field since integer # (state)

--- Drinks from the pool of mana while it is near the tower.
---@class trait.drains
---@field mana number # (config) Each second.
---@field range number # (config)

--- Drops young as it goes.
---@class trait.breeds
---@field count integer # (config)
---@field dropped any # (state)
---@field litters integer # (config) How often, at most.
---@field seconds number # (config)
---@field since integer # (state)
---@field young Prototype # (config)

--- Stops beside the first room that it meets, and blows up against it unless it is killed in time.
---@class trait.explodes
---@field damage integer # (config)
---@field fuse number # (config) In seconds.
---@field lit integer # (state) The tick on which the fuse was lit.

--- Makes for the tower's foot before it turns to the wizard, and scorches the nearest room all the way.
---@class trait.strafes
---@field damage integer # (config)
---@field range number # (config)
---@field seconds number # (config)
---@field since integer # (state)
---@field turned any # (state)

--- A further rule about placing, asked after those of gravity.
---@class trait.building_rule
---@field judge function # (config) `function(blueprint, x, y)`; it refuses with a code and a message.

--- Must be built near the ground.
---@class trait.grounded
---@field storeys integer # (config) It goes on one of the lowest so many.

--- Can dodge or soften blows. Whatever lacks this, such as a room, has 0 of both.
---@class trait.fighter
---@field defence integer # (config) Taken off each blow, which still deals at least 1.
---@field dexterity integer # (config) Each point over the attacker's dodges 5% of blows, up to half.

--- A way of doing harm. A blow belongs to the first tactic that lists its kind, or a trait of who struck it.
---@class trait.tactic
---@field answer Prototype # (config) What the horde sends against a tower that leans on it.
---@field by string[] # (config) Traits.
---@field colour string # (config)
---@field kinds string[] # (config) Kinds of `core:hit`.

--- Takes less from one tactic.
---@class trait.resists
---@field tactic Prototype # (config)
---@field takes number # (config) The share of such damage that it takes.

--- Takes less from whichever tactic has hurt it most.
---@class trait.adapts
---@field suffered table<any, number> # (state)
---@field takes number # (config) The share of such damage that it takes.

--- A cell of an elevator's shaft.
---@class trait.shaft
---@field car Prototype # (config)

--- Carries soldiers up and down a shaft. It also needs `walker`.
---@class trait.car
---@field bottom any # (state)
---@field capacity integer # (config)
---@field riders Entity[] # (state)
---@field speed number # (config) Cells a second.
---@field top any # (state)

--- Shoots the nearest soldier in range, without stopping.
---@class trait.hunts
---@field damage integer # (config)
---@field range number # (config)
---@field reload number # (config)
---@field shot integer # (state)

--- Pays gold for each wave cleared.
---@class trait.mine
---@field gold integer # (config)
---@field loses integer # (config) Gold less for each storey above the ground.

--- Pays for each wave cleared, by how many live in the tower.
---@class trait.market
---@field customers integer # (config) Residents for each gold.
---@field most integer # (config)

--- Pays interest on unspent gold for each wave cleared.
---@class trait.vault
---@field interest number # (config)
---@field most integer # (config)

--- Deepens the pool of mana, unless a room stands right on it.
---@class trait.moonwell
---@field mana integer # (config)
---@field per_storey integer # (config)

--- Slows each step that an enemy takes from a cell near it.
---@class trait.hinders
---@field reach number # (config)
---@field speed number # (config) Their speed is multiplied by this.
---@field whom any # (config) Walking is on the ground.

--- Each enemy loses its grip the first time that it hangs under a room like this.
---@class trait.slippery

--- Hits every enemy in the columns under it, and beside those.
---@class trait.drops_stones
---@field damage integer # (config)
---@field depth integer # (config)
---@field dropped integer # (state)
---@field reload number # (config)
---@field scatter integer # (config) More columns on each side.

--- Joins the pipes beside it into a network.
---@class trait.pipe
---@field carries any # (state)

--- A hardship. Winning a run opens the next rank, which adds one more.
---@class trait.rank
---@field answers number # (config) The horde's answer to a tactic is multiplied by this.
---@field health number # (config) Enemies' health is multiplied by this.
---@field herald integer # (config) A second boss comes in this wave.
---@field herald_health number # (config) That boss's health is multiplied by this.
---@field mends integer # (config) The most health that the wizard regains between waves.
---@field tithe integer # (config) Gold taken from each wave's pay.

--- Refills the pool of mana during a wave, if it is beside water.
---@class trait.spring
---@field mana number # (config) Each second.
---@field wet any # (state)

--- Beside water and steam, burns mana to charge the steam turrets on its pipes.
---@class trait.boiler
---@field cools number # (config) The share that each pipe after the first loses.
---@field heats number[] # (state) The share of its steam that reaches each of them.
---@field mana number # (config) Burnt each second of a wave.
---@field output number # (config) Shared evenly among its turrets.
---@field turrets Entity[] # (state)
---@field wet any # (state)

--- Once charged, scalds three by three cells on each open side.
---@class trait.steam_turret
---@field charge number # (state)
---@field damage integer # (config)
---@field seconds number # (config) To charge on a share of 1.

--- A relic: height adds nothing to a room's price.
---@class trait.hoists_free

--- A relic: what must be near the ground may be built at any height.
---@class trait.lodges_aloft

--- A relic: rooms that fall are refunded.
---@class trait.insures

--- A relic: more of each offer's blueprints may be taken.
---@class trait.drafts_more
---@field picks number # (config)

--- A relic: soldiers begin each wave in their slots.
---@class trait.posts_early

--- A relic: steam does not cool in its pipes.
---@class trait.lags_pipes

--- A relic: steam blows each enemy off the wall once.
---@class trait.steam_topples

--- A relic: each kill gives mana.
---@class trait.reaps_mana
---@field mana number # (config)

--- A relic: when a shot finds the pool dry, the wizard gives 1 health for some mana.
---@class trait.bleeds_for_mana
---@field mana number # (config)
---@field spares integer # (config) The health that he always keeps.

--- A relic: each spell is cast again, for nothing.
---@class trait.echoes
---@field seconds number # (config)

--- A relic: the slain hurt those around them.
---@class trait.bursts_the_dead
---@field damage number # (config)
---@field radius number # (config)

--- A relic: a blow that leaves an enemy below this share of its health kills it.
---@class trait.executes
---@field share number # (config)

--- A relic: enemies that are slowed take more.
---@class trait.shatters
---@field times number # (config)

--- A relic: a blow of another tactic than its victim's last deals more.
---@class trait.rewards_variety
---@field damage number # (config)

--- A relic: enemies are hurt by each storey that they fall.
---@class trait.hardens_falls
---@field damage number # (config)

--- A relic: once, the wizard rises again, and every enemy is thrown off the tower.
---@class trait.revives

--- A relic: what would fly must climb.
---@class trait.grounds_flyers
---@field profile Prototype # (config)

--- A relic: enemies are tougher, and worth more.
---@class trait.raises_stakes
---@field bounty number # (config)
---@field health number # (config)

--- A relic: the horde sends no answer to the tower's tactic.
---@class trait.hides_tactics

--- Makes a modification hurt each enemy that steps beside its room.
---@class trait.spikes
---@field damage integer[] # (config) For each level.

--- Robs the first paying room that it steps beside, and flees. What it gets away with comes off the wave's pay.
---@class trait.steals
---@field exit integer # (state) The column at the edge that it came from.
---@field from_income integer # (config) Rooms may pay this much a wave and draw none.
---@field gold integer # (config)
---@field laden boolean # (state) It has the gold.
---@field per_income integer # (config) One comes for each so much gold above that.
---@field seconds number # (config) To pick the lock.

---@class Entity
---@field piece trait.piece # Is offered in the library, and can be built.
---@field room trait.room # Takes up cells, bears weight, and is crawled over.
---@field fitting trait.fitting # Lies over one cell of a room, and is lost with it.
---@field boosts trait.boosts # Changes a figure of the rooms beside this room, or over this deposit. Two of a kind do no more than one.
---@field deposit trait.deposit # Lies under a column that the seed picks. It also needs `boosts`.
---@field chills trait.chills # Slows the enemies that it catches.
---@field topples trait.topples # Knocks the enemies that it catches off the wall, to climb again from where they land.
---@field mends trait.mends # Heals the wizard, soldiers and rooms.
---@field hastens trait.hastens # Makes weapons reload sooner.
---@field campaign trait.campaign # The shape of a run. Patch `tower:campaign` to change it.
---@field barracks trait.barracks # Houses soldiers, who start each wave here.
---@field slot trait.slot # Its `weapon` shoots only while soldiers man it.
---@field walker trait.walker # Moves one step at a time.
---@field wizard trait.wizard # Is what the enemies come for.
---@field mana trait.mana # The tower's one pool of mana, full at the start of each wave.
---@field crystal trait.crystal # A turret that shoots mana. Boosts and improvements pick it out by this.
---@field fowls trait.fowls # Its weapon aims only at flyers and thieves.
---@field weapon trait.weapon # Shoots the nearest enemy in range. It may have any trait of rules/effects.lua.
---@field soldier trait.soldier # Is recruited in a barracks, and mans a slot. It also needs `walker`.
---@field profile trait.profile # A way for enemies to move.
---@field enemy trait.enemy # Comes in waves to kill the wizard. It also needs `walker` and `health`.
---@field warns trait.warns # While it stands, each wave comes later, so that soldiers reach their slots. Two do no more than one.
---@field research trait.research # Can be studied, to unlock whatever names it in `locked`.
---@field locked trait.locked # A piece or a spell that must be researched first, or taken as a blueprint.
---@field rare trait.rare # A piece or a spell that is had only as a blueprint.
---@field learning trait.learning # What the wizard knows.
---@field archive trait.archive # A slot whose occupants find lore.
---@field spell trait.spell # Is in the spellbook. It cannot be dodged, and may have any trait of rules/effects.lua.
---@field modification trait.modification # Can be bought for a room.
---@field improvement trait.improvement # A blueprint that changes a figure of all that the player owns, each time that it is taken.
---@field relic trait.relic # Is won from elites and sold in shops, once in a run.
---@field omen trait.omen # A kind of place on the map.
---@field plan trait.plan # What a bot builds, most wanted first.
---@field warband trait.warband # May be drawn for a wave. It comes in packs, from one side.
---@field regenerates trait.regenerates # Heals as it goes.
---@field drains trait.drains # Drinks from the pool of mana while it is near the tower.
---@field breeds trait.breeds # Drops young as it goes.
---@field explodes trait.explodes # Stops beside the first room that it meets, and blows up against it unless it is killed in time.
---@field strafes trait.strafes # Makes for the tower's foot before it turns to the wizard, and scorches the nearest room all the way.
---@field building_rule trait.building_rule # A further rule about placing, asked after those of gravity.
---@field grounded trait.grounded # Must be built near the ground.
---@field fighter trait.fighter # Can dodge or soften blows. Whatever lacks this, such as a room, has 0 of both.
---@field tactic trait.tactic # A way of doing harm. A blow belongs to the first tactic that lists its kind, or a trait of who struck it.
---@field resists trait.resists # Takes less from one tactic.
---@field adapts trait.adapts # Takes less from whichever tactic has hurt it most.
---@field shaft trait.shaft # A cell of an elevator's shaft.
---@field car trait.car # Carries soldiers up and down a shaft. It also needs `walker`.
---@field hunts trait.hunts # Shoots the nearest soldier in range, without stopping.
---@field mine trait.mine # Pays gold for each wave cleared.
---@field market trait.market # Pays for each wave cleared, by how many live in the tower.
---@field vault trait.vault # Pays interest on unspent gold for each wave cleared.
---@field moonwell trait.moonwell # Deepens the pool of mana, unless a room stands right on it.
---@field hinders trait.hinders # Slows each step that an enemy takes from a cell near it.
---@field slippery trait.slippery # Each enemy loses its grip the first time that it hangs under a room like this.
---@field drops_stones trait.drops_stones # Hits every enemy in the columns under it, and beside those.
---@field pipe trait.pipe # Joins the pipes beside it into a network.
---@field rank trait.rank # A hardship. Winning a run opens the next rank, which adds one more.
---@field spring trait.spring # Refills the pool of mana during a wave, if it is beside water.
---@field boiler trait.boiler # Beside water and steam, burns mana to charge the steam turrets on its pipes.
---@field steam_turret trait.steam_turret # Once charged, scalds three by three cells on each open side.
---@field hoists_free trait.hoists_free # A relic: height adds nothing to a room's price.
---@field lodges_aloft trait.lodges_aloft # A relic: what must be near the ground may be built at any height.
---@field insures trait.insures # A relic: rooms that fall are refunded.
---@field drafts_more trait.drafts_more # A relic: more of each offer's blueprints may be taken.
---@field posts_early trait.posts_early # A relic: soldiers begin each wave in their slots.
---@field lags_pipes trait.lags_pipes # A relic: steam does not cool in its pipes.
---@field steam_topples trait.steam_topples # A relic: steam blows each enemy off the wall once.
---@field reaps_mana trait.reaps_mana # A relic: each kill gives mana.
---@field bleeds_for_mana trait.bleeds_for_mana # A relic: when a shot finds the pool dry, the wizard gives 1 health for some mana.
---@field echoes trait.echoes # A relic: each spell is cast again, for nothing.
---@field bursts_the_dead trait.bursts_the_dead # A relic: the slain hurt those around them.
---@field executes trait.executes # A relic: a blow that leaves an enemy below this share of its health kills it.
---@field shatters trait.shatters # A relic: enemies that are slowed take more.
---@field rewards_variety trait.rewards_variety # A relic: a blow of another tactic than its victim's last deals more.
---@field hardens_falls trait.hardens_falls # A relic: enemies are hurt by each storey that they fall.
---@field revives trait.revives # A relic: once, the wizard rises again, and every enemy is thrown off the tower.
---@field grounds_flyers trait.grounds_flyers # A relic: what would fly must climb.
---@field raises_stakes trait.raises_stakes # A relic: enemies are tougher, and worth more.
---@field hides_tactics trait.hides_tactics # A relic: the horde sends no answer to the tower's tactic.
---@field spikes trait.spikes # Makes a modification hurt each enemy that steps beside its room.
---@field steals trait.steals # Robs the first paying room that it steps beside, and flees. What it gets away with comes off the wave's pay.

---@class Prototype
---@field piece trait.piece # Is offered in the library, and can be built.
---@field room trait.room # Takes up cells, bears weight, and is crawled over.
---@field fitting trait.fitting # Lies over one cell of a room, and is lost with it.
---@field boosts trait.boosts # Changes a figure of the rooms beside this room, or over this deposit. Two of a kind do no more than one.
---@field deposit trait.deposit # Lies under a column that the seed picks. It also needs `boosts`.
---@field chills trait.chills # Slows the enemies that it catches.
---@field topples trait.topples # Knocks the enemies that it catches off the wall, to climb again from where they land.
---@field mends trait.mends # Heals the wizard, soldiers and rooms.
---@field hastens trait.hastens # Makes weapons reload sooner.
---@field campaign trait.campaign # The shape of a run. Patch `tower:campaign` to change it.
---@field barracks trait.barracks # Houses soldiers, who start each wave here.
---@field slot trait.slot # Its `weapon` shoots only while soldiers man it.
---@field walker trait.walker # Moves one step at a time.
---@field wizard trait.wizard # Is what the enemies come for.
---@field mana trait.mana # The tower's one pool of mana, full at the start of each wave.
---@field crystal trait.crystal # A turret that shoots mana. Boosts and improvements pick it out by this.
---@field fowls trait.fowls # Its weapon aims only at flyers and thieves.
---@field weapon trait.weapon # Shoots the nearest enemy in range. It may have any trait of rules/effects.lua.
---@field soldier trait.soldier # Is recruited in a barracks, and mans a slot. It also needs `walker`.
---@field profile trait.profile # A way for enemies to move.
---@field enemy trait.enemy # Comes in waves to kill the wizard. It also needs `walker` and `health`.
---@field warns trait.warns # While it stands, each wave comes later, so that soldiers reach their slots. Two do no more than one.
---@field research trait.research # Can be studied, to unlock whatever names it in `locked`.
---@field locked trait.locked # A piece or a spell that must be researched first, or taken as a blueprint.
---@field rare trait.rare # A piece or a spell that is had only as a blueprint.
---@field learning trait.learning # What the wizard knows.
---@field archive trait.archive # A slot whose occupants find lore.
---@field spell trait.spell # Is in the spellbook. It cannot be dodged, and may have any trait of rules/effects.lua.
---@field modification trait.modification # Can be bought for a room.
---@field improvement trait.improvement # A blueprint that changes a figure of all that the player owns, each time that it is taken.
---@field relic trait.relic # Is won from elites and sold in shops, once in a run.
---@field omen trait.omen # A kind of place on the map.
---@field plan trait.plan # What a bot builds, most wanted first.
---@field warband trait.warband # May be drawn for a wave. It comes in packs, from one side.
---@field regenerates trait.regenerates # Heals as it goes.
---@field drains trait.drains # Drinks from the pool of mana while it is near the tower.
---@field breeds trait.breeds # Drops young as it goes.
---@field explodes trait.explodes # Stops beside the first room that it meets, and blows up against it unless it is killed in time.
---@field strafes trait.strafes # Makes for the tower's foot before it turns to the wizard, and scorches the nearest room all the way.
---@field building_rule trait.building_rule # A further rule about placing, asked after those of gravity.
---@field grounded trait.grounded # Must be built near the ground.
---@field fighter trait.fighter # Can dodge or soften blows. Whatever lacks this, such as a room, has 0 of both.
---@field tactic trait.tactic # A way of doing harm. A blow belongs to the first tactic that lists its kind, or a trait of who struck it.
---@field resists trait.resists # Takes less from one tactic.
---@field adapts trait.adapts # Takes less from whichever tactic has hurt it most.
---@field shaft trait.shaft # A cell of an elevator's shaft.
---@field car trait.car # Carries soldiers up and down a shaft. It also needs `walker`.
---@field hunts trait.hunts # Shoots the nearest soldier in range, without stopping.
---@field mine trait.mine # Pays gold for each wave cleared.
---@field market trait.market # Pays for each wave cleared, by how many live in the tower.
---@field vault trait.vault # Pays interest on unspent gold for each wave cleared.
---@field moonwell trait.moonwell # Deepens the pool of mana, unless a room stands right on it.
---@field hinders trait.hinders # Slows each step that an enemy takes from a cell near it.
---@field slippery trait.slippery # Each enemy loses its grip the first time that it hangs under a room like this.
---@field drops_stones trait.drops_stones # Hits every enemy in the columns under it, and beside those.
---@field pipe trait.pipe # Joins the pipes beside it into a network.
---@field rank trait.rank # A hardship. Winning a run opens the next rank, which adds one more.
---@field spring trait.spring # Refills the pool of mana during a wave, if it is beside water.
---@field boiler trait.boiler # Beside water and steam, burns mana to charge the steam turrets on its pipes.
---@field steam_turret trait.steam_turret # Once charged, scalds three by three cells on each open side.
---@field hoists_free trait.hoists_free # A relic: height adds nothing to a room's price.
---@field lodges_aloft trait.lodges_aloft # A relic: what must be near the ground may be built at any height.
---@field insures trait.insures # A relic: rooms that fall are refunded.
---@field drafts_more trait.drafts_more # A relic: more of each offer's blueprints may be taken.
---@field posts_early trait.posts_early # A relic: soldiers begin each wave in their slots.
---@field lags_pipes trait.lags_pipes # A relic: steam does not cool in its pipes.
---@field steam_topples trait.steam_topples # A relic: steam blows each enemy off the wall once.
---@field reaps_mana trait.reaps_mana # A relic: each kill gives mana.
---@field bleeds_for_mana trait.bleeds_for_mana # A relic: when a shot finds the pool dry, the wizard gives 1 health for some mana.
---@field echoes trait.echoes # A relic: each spell is cast again, for nothing.
---@field bursts_the_dead trait.bursts_the_dead # A relic: the slain hurt those around them.
---@field executes trait.executes # A relic: a blow that leaves an enemy below this share of its health kills it.
---@field shatters trait.shatters # A relic: enemies that are slowed take more.
---@field rewards_variety trait.rewards_variety # A relic: a blow of another tactic than its victim's last deals more.
---@field hardens_falls trait.hardens_falls # A relic: enemies are hurt by each storey that they fall.
---@field revives trait.revives # A relic: once, the wizard rises again, and every enemy is thrown off the tower.
---@field grounds_flyers trait.grounds_flyers # A relic: what would fly must climb.
---@field raises_stakes trait.raises_stakes # A relic: enemies are tougher, and worth more.
---@field hides_tactics trait.hides_tactics # A relic: the horde sends no answer to the tower's tactic.
---@field spikes trait.spikes # Makes a modification hurt each enemy that steps beside its room.
---@field steals trait.steals # Robs the first paying room that it steps beside, and flees. What it gets away with comes off the wave's pay.
