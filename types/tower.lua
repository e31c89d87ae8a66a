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
---@class trait.tower_boosts
---@field add number # (config)
---@field field string # (config) The `trait.field` that it changes.
---@field times number # (config)
---@field with string # (config) Only rooms with this trait are changed.

--- Lies under a column that the seed picks. It also needs `tower_boosts`.
---@class trait.tower_deposit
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
---@class trait.tower_crystal

--- Its weapon aims only at flyers and thieves.
---@class trait.tower_fowls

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
---@class trait.tower_warns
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
---@class trait.tower_rare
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
---@class trait.tower_improvement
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
---@class trait.tower_warband
---@field from_wave integer # (config)
---@field members table[] # (config)
---@field pack integer # (config) How many of a kind come together.
---@field until_wave integer # (config) The last that it may come in; any, if this is not set.

--- Heals as it goes.
---@class trait.tower_regenerates
---@field health integer # (config)
---@field seconds number # (config)
---@field since integer # (state)

--- Drinks from the pool of mana while it is near the tower.
---@class trait.tower_drains
---@field mana number # (config) Each second.
---@field range number # (config)

--- Drops young as it goes.
---@class trait.tower_breeds
---@field count integer # (config)
---@field dropped any # (state)
---@field litters integer # (config) How often, at most.
---@field seconds number # (config)
---@field since integer # (state)
---@field young Prototype # (config)

--- Stops beside the first room that it meets, and blows up against it unless it is killed in time.
---@class trait.tower_explodes
---@field damage integer # (config)
---@field fuse number # (config) In seconds.
---@field lit integer # (state) The tick on which the fuse was lit.

--- Makes for the tower's foot before it turns to the wizard, and scorches the nearest room all the way.
---@class trait.tower_strafes
---@field damage integer # (config)
---@field range number # (config)
---@field seconds number # (config)
---@field since integer # (state)
---@field turned any # (state)

--- A further rule about placing, asked after those of gravity.
---@class trait.building_rule
---@field judge function # (config) `function(blueprint, x, y)`; it refuses with a code and a message.

--- Must be built near the ground.
---@class trait.tower_grounded
---@field storeys integer # (config) It goes on one of the lowest so many.

--- Can dodge or soften blows. Whatever lacks this, such as a room, has 0 of both.
---@class trait.fighter
---@field defence integer # (config) Taken off each blow, which still deals at least 1.
---@field dexterity integer # (config) Each point over the attacker's dodges 5% of blows, up to half.

--- A way of doing harm. A blow belongs to the first tactic that lists its kind, or a trait of who struck it.
---@class trait.tower_tactic
---@field answer Prototype # (config) What the horde sends against a tower that leans on it.
---@field by string[] # (config) Traits.
---@field colour string # (config)
---@field kinds string[] # (config) Kinds of `core:hit`.

--- Takes less from one tactic.
---@class trait.tower_resists
---@field tactic Prototype # (config)
---@field takes number # (config) The share of such damage that it takes.

--- Takes less from whichever tactic has hurt it most.
---@class trait.tower_adapts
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
---@class trait.tower_moonwell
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
---@class trait.tower_rank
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
---@class trait.tower_hoists_free

--- A relic: what must be near the ground may be built at any height.
---@class trait.tower_lodges_aloft

--- A relic: rooms that fall are refunded.
---@class trait.tower_insures

--- A relic: more of each offer's blueprints may be taken.
---@class trait.tower_drafts_more
---@field picks number # (config)

--- A relic: soldiers begin each wave in their slots.
---@class trait.tower_posts_early

--- A relic: steam does not cool in its pipes.
---@class trait.tower_lags_pipes

--- A relic: steam blows each enemy off the wall once.
---@class trait.tower_steam_topples

--- A relic: each kill gives mana.
---@class trait.tower_reaps_mana
---@field mana number # (config)

--- A relic: when a shot finds the pool dry, the wizard gives 1 health for some mana.
---@class trait.tower_bleeds_for_mana
---@field mana number # (config)
---@field spares integer # (config) The health that he always keeps.

--- A relic: each spell is cast again, for nothing.
---@class trait.tower_echoes
---@field seconds number # (config)

--- A relic: the slain hurt those around them.
---@class trait.tower_bursts_the_dead
---@field damage number # (config)
---@field radius number # (config)

--- A relic: a blow that leaves an enemy below this share of its health kills it.
---@class trait.tower_executes
---@field share number # (config)

--- A relic: enemies that are slowed take more.
---@class trait.tower_shatters
---@field times number # (config)

--- A relic: a blow of another tactic than its victim's last deals more.
---@class trait.tower_rewards_variety
---@field damage number # (config)

--- A relic: enemies are hurt by each storey that they fall.
---@class trait.tower_hardens_falls
---@field damage number # (config)

--- A relic: once, the wizard rises again, and every enemy is thrown off the tower.
---@class trait.tower_revives

--- A relic: what would fly must climb.
---@class trait.tower_grounds_flyers
---@field profile Prototype # (config)

--- A relic: enemies are tougher, and worth more.
---@class trait.tower_raises_stakes
---@field bounty number # (config)
---@field health number # (config)

--- A relic: the horde sends no answer to the tower's tactic.
---@class trait.tower_hides_tactics

--- Makes a modification hurt each enemy that steps beside its room.
---@class trait.spikes
---@field damage integer[] # (config) For each level.

--- Robs the first paying room that it steps beside, and flees. What it gets away with comes off the wave's pay.
---@class trait.tower_steals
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
---@field tower_boosts trait.tower_boosts # Changes a figure of the rooms beside this room, or over this deposit. Two of a kind do no more than one.
---@field tower_deposit trait.tower_deposit # Lies under a column that the seed picks. It also needs `tower_boosts`.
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
---@field tower_crystal trait.tower_crystal # A turret that shoots mana. Boosts and improvements pick it out by this.
---@field tower_fowls trait.tower_fowls # Its weapon aims only at flyers and thieves.
---@field weapon trait.weapon # Shoots the nearest enemy in range. It may have any trait of rules/effects.lua.
---@field soldier trait.soldier # Is recruited in a barracks, and mans a slot. It also needs `walker`.
---@field profile trait.profile # A way for enemies to move.
---@field enemy trait.enemy # Comes in waves to kill the wizard. It also needs `walker` and `health`.
---@field tower_warns trait.tower_warns # While it stands, each wave comes later, so that soldiers reach their slots. Two do no more than one.
---@field research trait.research # Can be studied, to unlock whatever names it in `locked`.
---@field locked trait.locked # A piece or a spell that must be researched first, or taken as a blueprint.
---@field tower_rare trait.tower_rare # A piece or a spell that is had only as a blueprint.
---@field learning trait.learning # What the wizard knows.
---@field archive trait.archive # A slot whose occupants find lore.
---@field spell trait.spell # Is in the spellbook. It cannot be dodged, and may have any trait of rules/effects.lua.
---@field modification trait.modification # Can be bought for a room.
---@field tower_improvement trait.tower_improvement # A blueprint that changes a figure of all that the player owns, each time that it is taken.
---@field relic trait.relic # Is won from elites and sold in shops, once in a run.
---@field omen trait.omen # A kind of place on the map.
---@field plan trait.plan # What a bot builds, most wanted first.
---@field tower_warband trait.tower_warband # May be drawn for a wave. It comes in packs, from one side.
---@field tower_regenerates trait.tower_regenerates # Heals as it goes.
---@field tower_drains trait.tower_drains # Drinks from the pool of mana while it is near the tower.
---@field tower_breeds trait.tower_breeds # Drops young as it goes.
---@field tower_explodes trait.tower_explodes # Stops beside the first room that it meets, and blows up against it unless it is killed in time.
---@field tower_strafes trait.tower_strafes # Makes for the tower's foot before it turns to the wizard, and scorches the nearest room all the way.
---@field building_rule trait.building_rule # A further rule about placing, asked after those of gravity.
---@field tower_grounded trait.tower_grounded # Must be built near the ground.
---@field fighter trait.fighter # Can dodge or soften blows. Whatever lacks this, such as a room, has 0 of both.
---@field tower_tactic trait.tower_tactic # A way of doing harm. A blow belongs to the first tactic that lists its kind, or a trait of who struck it.
---@field tower_resists trait.tower_resists # Takes less from one tactic.
---@field tower_adapts trait.tower_adapts # Takes less from whichever tactic has hurt it most.
---@field shaft trait.shaft # A cell of an elevator's shaft.
---@field car trait.car # Carries soldiers up and down a shaft. It also needs `walker`.
---@field hunts trait.hunts # Shoots the nearest soldier in range, without stopping.
---@field mine trait.mine # Pays gold for each wave cleared.
---@field market trait.market # Pays for each wave cleared, by how many live in the tower.
---@field vault trait.vault # Pays interest on unspent gold for each wave cleared.
---@field tower_moonwell trait.tower_moonwell # Deepens the pool of mana, unless a room stands right on it.
---@field hinders trait.hinders # Slows each step that an enemy takes from a cell near it.
---@field slippery trait.slippery # Each enemy loses its grip the first time that it hangs under a room like this.
---@field drops_stones trait.drops_stones # Hits every enemy in the columns under it, and beside those.
---@field pipe trait.pipe # Joins the pipes beside it into a network.
---@field tower_rank trait.tower_rank # A hardship. Winning a run opens the next rank, which adds one more.
---@field spring trait.spring # Refills the pool of mana during a wave, if it is beside water.
---@field boiler trait.boiler # Beside water and steam, burns mana to charge the steam turrets on its pipes.
---@field steam_turret trait.steam_turret # Once charged, scalds three by three cells on each open side.
---@field tower_hoists_free trait.tower_hoists_free # A relic: height adds nothing to a room's price.
---@field tower_lodges_aloft trait.tower_lodges_aloft # A relic: what must be near the ground may be built at any height.
---@field tower_insures trait.tower_insures # A relic: rooms that fall are refunded.
---@field tower_drafts_more trait.tower_drafts_more # A relic: more of each offer's blueprints may be taken.
---@field tower_posts_early trait.tower_posts_early # A relic: soldiers begin each wave in their slots.
---@field tower_lags_pipes trait.tower_lags_pipes # A relic: steam does not cool in its pipes.
---@field tower_steam_topples trait.tower_steam_topples # A relic: steam blows each enemy off the wall once.
---@field tower_reaps_mana trait.tower_reaps_mana # A relic: each kill gives mana.
---@field tower_bleeds_for_mana trait.tower_bleeds_for_mana # A relic: when a shot finds the pool dry, the wizard gives 1 health for some mana.
---@field tower_echoes trait.tower_echoes # A relic: each spell is cast again, for nothing.
---@field tower_bursts_the_dead trait.tower_bursts_the_dead # A relic: the slain hurt those around them.
---@field tower_executes trait.tower_executes # A relic: a blow that leaves an enemy below this share of its health kills it.
---@field tower_shatters trait.tower_shatters # A relic: enemies that are slowed take more.
---@field tower_rewards_variety trait.tower_rewards_variety # A relic: a blow of another tactic than its victim's last deals more.
---@field tower_hardens_falls trait.tower_hardens_falls # A relic: enemies are hurt by each storey that they fall.
---@field tower_revives trait.tower_revives # A relic: once, the wizard rises again, and every enemy is thrown off the tower.
---@field tower_grounds_flyers trait.tower_grounds_flyers # A relic: what would fly must climb.
---@field tower_raises_stakes trait.tower_raises_stakes # A relic: enemies are tougher, and worth more.
---@field tower_hides_tactics trait.tower_hides_tactics # A relic: the horde sends no answer to the tower's tactic.
---@field spikes trait.spikes # Makes a modification hurt each enemy that steps beside its room.
---@field tower_steals trait.tower_steals # Robs the first paying room that it steps beside, and flees. What it gets away with comes off the wave's pay.

---@class Prototype
---@field piece trait.piece # Is offered in the library, and can be built.
---@field room trait.room # Takes up cells, bears weight, and is crawled over.
---@field fitting trait.fitting # Lies over one cell of a room, and is lost with it.
---@field tower_boosts trait.tower_boosts # Changes a figure of the rooms beside this room, or over this deposit. Two of a kind do no more than one.
---@field tower_deposit trait.tower_deposit # Lies under a column that the seed picks. It also needs `tower_boosts`.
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
---@field tower_crystal trait.tower_crystal # A turret that shoots mana. Boosts and improvements pick it out by this.
---@field tower_fowls trait.tower_fowls # Its weapon aims only at flyers and thieves.
---@field weapon trait.weapon # Shoots the nearest enemy in range. It may have any trait of rules/effects.lua.
---@field soldier trait.soldier # Is recruited in a barracks, and mans a slot. It also needs `walker`.
---@field profile trait.profile # A way for enemies to move.
---@field enemy trait.enemy # Comes in waves to kill the wizard. It also needs `walker` and `health`.
---@field tower_warns trait.tower_warns # While it stands, each wave comes later, so that soldiers reach their slots. Two do no more than one.
---@field research trait.research # Can be studied, to unlock whatever names it in `locked`.
---@field locked trait.locked # A piece or a spell that must be researched first, or taken as a blueprint.
---@field tower_rare trait.tower_rare # A piece or a spell that is had only as a blueprint.
---@field learning trait.learning # What the wizard knows.
---@field archive trait.archive # A slot whose occupants find lore.
---@field spell trait.spell # Is in the spellbook. It cannot be dodged, and may have any trait of rules/effects.lua.
---@field modification trait.modification # Can be bought for a room.
---@field tower_improvement trait.tower_improvement # A blueprint that changes a figure of all that the player owns, each time that it is taken.
---@field relic trait.relic # Is won from elites and sold in shops, once in a run.
---@field omen trait.omen # A kind of place on the map.
---@field plan trait.plan # What a bot builds, most wanted first.
---@field tower_warband trait.tower_warband # May be drawn for a wave. It comes in packs, from one side.
---@field tower_regenerates trait.tower_regenerates # Heals as it goes.
---@field tower_drains trait.tower_drains # Drinks from the pool of mana while it is near the tower.
---@field tower_breeds trait.tower_breeds # Drops young as it goes.
---@field tower_explodes trait.tower_explodes # Stops beside the first room that it meets, and blows up against it unless it is killed in time.
---@field tower_strafes trait.tower_strafes # Makes for the tower's foot before it turns to the wizard, and scorches the nearest room all the way.
---@field building_rule trait.building_rule # A further rule about placing, asked after those of gravity.
---@field tower_grounded trait.tower_grounded # Must be built near the ground.
---@field fighter trait.fighter # Can dodge or soften blows. Whatever lacks this, such as a room, has 0 of both.
---@field tower_tactic trait.tower_tactic # A way of doing harm. A blow belongs to the first tactic that lists its kind, or a trait of who struck it.
---@field tower_resists trait.tower_resists # Takes less from one tactic.
---@field tower_adapts trait.tower_adapts # Takes less from whichever tactic has hurt it most.
---@field shaft trait.shaft # A cell of an elevator's shaft.
---@field car trait.car # Carries soldiers up and down a shaft. It also needs `walker`.
---@field hunts trait.hunts # Shoots the nearest soldier in range, without stopping.
---@field mine trait.mine # Pays gold for each wave cleared.
---@field market trait.market # Pays for each wave cleared, by how many live in the tower.
---@field vault trait.vault # Pays interest on unspent gold for each wave cleared.
---@field tower_moonwell trait.tower_moonwell # Deepens the pool of mana, unless a room stands right on it.
---@field hinders trait.hinders # Slows each step that an enemy takes from a cell near it.
---@field slippery trait.slippery # Each enemy loses its grip the first time that it hangs under a room like this.
---@field drops_stones trait.drops_stones # Hits every enemy in the columns under it, and beside those.
---@field pipe trait.pipe # Joins the pipes beside it into a network.
---@field tower_rank trait.tower_rank # A hardship. Winning a run opens the next rank, which adds one more.
---@field spring trait.spring # Refills the pool of mana during a wave, if it is beside water.
---@field boiler trait.boiler # Beside water and steam, burns mana to charge the steam turrets on its pipes.
---@field steam_turret trait.steam_turret # Once charged, scalds three by three cells on each open side.
---@field tower_hoists_free trait.tower_hoists_free # A relic: height adds nothing to a room's price.
---@field tower_lodges_aloft trait.tower_lodges_aloft # A relic: what must be near the ground may be built at any height.
---@field tower_insures trait.tower_insures # A relic: rooms that fall are refunded.
---@field tower_drafts_more trait.tower_drafts_more # A relic: more of each offer's blueprints may be taken.
---@field tower_posts_early trait.tower_posts_early # A relic: soldiers begin each wave in their slots.
---@field tower_lags_pipes trait.tower_lags_pipes # A relic: steam does not cool in its pipes.
---@field tower_steam_topples trait.tower_steam_topples # A relic: steam blows each enemy off the wall once.
---@field tower_reaps_mana trait.tower_reaps_mana # A relic: each kill gives mana.
---@field tower_bleeds_for_mana trait.tower_bleeds_for_mana # A relic: when a shot finds the pool dry, the wizard gives 1 health for some mana.
---@field tower_echoes trait.tower_echoes # A relic: each spell is cast again, for nothing.
---@field tower_bursts_the_dead trait.tower_bursts_the_dead # A relic: the slain hurt those around them.
---@field tower_executes trait.tower_executes # A relic: a blow that leaves an enemy below this share of its health kills it.
---@field tower_shatters trait.tower_shatters # A relic: enemies that are slowed take more.
---@field tower_rewards_variety trait.tower_rewards_variety # A relic: a blow of another tactic than its victim's last deals more.
---@field tower_hardens_falls trait.tower_hardens_falls # A relic: enemies are hurt by each storey that they fall.
---@field tower_revives trait.tower_revives # A relic: once, the wizard rises again, and every enemy is thrown off the tower.
---@field tower_grounds_flyers trait.tower_grounds_flyers # A relic: what would fly must climb.
---@field tower_raises_stakes trait.tower_raises_stakes # A relic: enemies are tougher, and worth more.
---@field tower_hides_tactics trait.tower_hides_tactics # A relic: the horde sends no answer to the tower's tactic.
---@field spikes trait.spikes # Makes a modification hurt each enemy that steps beside its room.
---@field tower_steals trait.tower_steals # Robs the first paying room that it steps beside, and flees. What it gets away with comes off the wave's pay.

do
--- How bots cast: at whatever has come nearest to the wizard, with the spell that does the most there for its mana.
---@class tower.bot.caster
local M = {}
---@param player Entity
function M.think(player) end
end

do
--- How bots cross the map: by any path, buying the relics that their plan likes, and taking the first choice that is open.
---@class tower.bot.traveller
local M = {}
---@param player Entity
function M.think(player) end
---Takes the blueprint that a plan likes best, or else the gold.
---@param player Entity
---@param plan Prototype
---@return boolean offered
function M.take_blueprint(player, plan) end
end

do
--- After each wave the player takes one of three blueprints: a room, a spell, or an improvement to what is built. The offer waits through the build phase, so that it can be weighed against the coming wave.
---@class tower.rules.blueprints
---@field OFFERING any
local M = {}
---@return Prototype[] offer
---@return integer picks How many of them may still be taken.
function M.offer() end
---@param improvement Prototype
---@return integer times
function M.taken(improvement) end
---Draws an offer from the seed: a room, an improvement, and then anything.
---@param name string Offers with the same name are shuffled alike.
function M.draw(name) end
---@param kind Prototype
function M.grant(kind) end
function M.allow_another() end
end

do
--- Where a room stands matters: some rooms better those beside them, and the seed lays deposits under some columns.
---@class tower.rules.boosts
local M = {}
function M.lay_deposits() end
---@return table<integer, Prototype> deposits By column.
function M.deposits() end
---@param room Entity|Prototype
---@param x integer
---@param y integer
---@return Prototype[] kinds The deposits and the kinds of room that would boost it here.
function M.at(room, x, y) end
end

do
--- Gold. While building, nothing is spent: each expense is a claim on the gold that the phase began with, and the claims are paid when the wave starts.
---@class tower.rules.budget
local M = {}
---@return integer gold What is left after every claim.
function M.left() end
---@return integer gold Before any claim.
function M.opening() end
---@return table<string, integer> claims By what they are for.
function M.claims() end
---Sets what this draft will pay for something. Call it from `tower_changed`.
---@param purpose string
---@param amount integer
function M.claim(purpose, amount) end
---@param amount integer
function M.earn(amount) end
---A command's refusal, if this much is not left.
---@param cost integer
---@return string? code
---@return string? message
function M.refusal(cost) end
end

do
--- Placing and removing. Only the new piece is judged, so that a broken tower can be mended.
---@class tower.rules.building
---@field PLACING any
---@field REASONS any
local M = {}
---Whether a piece may go here, gold aside.
---@param blueprint Prototype
---@param x integer
---@param y integer
---@return string? code A key of `REASONS`, or nil if it may.
---@return Entity[] replaced The pieces that it would take the place of.
function M.judge(blueprint, x, y) end
---@param blueprint Prototype
---@param replaced Entity[]
---@param x integer?
---@param y integer? With none, height is left out.
---@return integer gold The cost less the refunds.
function M.price(blueprint, replaced, x, y) end
end

do
--- Dodging and defence, as steps of core's `hit` event.
---@class tower.rules.combat
---@field DODGING any
local M = {}
---@param defender Entity|Prototype
---@param attacker Entity|Prototype|nil
---@return number
function M.dodge_chance(defender, attacker) end
end

do
--- Ways through the inside of the tower.
---@class tower.rules.corridors
local M = {}
---@param x integer
---@param y integer
---@param to_y integer
---@return boolean
function M.by_elevator(x, y, to_y) end
---@param from Cell
---@param to Cell
---@return Cell[] cells Those of a step that lack the stair it needs.
function M.gaps(from, to) end
---@param from Entity
---@param to Entity
---@return Cell[]? route
---@return number? cost
function M.route(from, to) end
---@param from Entity
---@param to Entity
---@return Cell[]? route It may climb where there are no stairs yet.
---@return number? cost
function M.wished_route(from, to) end
end

do
--- The edits of one build phase. Each is a journal of small steps, which Undo plays backward.
---@class tower.rules.draft
local M = {}
---@return integer count The edits that can be undone.
function M.count() end
---Makes one edit out of the `add`, `take` and `set` calls in `change`. One that changes nothing is forgotten.
---@param change fun()
---@param number integer? If this is the number of the latest edit, the change joins it: a drag is one edit.
function M.edit(change, number) end
---@param blueprint Prototype
---@param x integer
---@param y integer
function M.add(blueprint, x, y) end
---@param piece Entity
function M.take(piece) end
---Writes a field of a trait's state.
---@param piece Entity
---@param trait string
---@param field string
---@param value any
function M.set(piece, trait, field, value) end
---A command's refusal, if it names a piece that this draft has removed.
---@param piece Entity
---@return string? code
---@return string? message
function M.gone(piece) end
end

do
--- What a spell or a shot can do besides damage. Each is a trait that hears `pulse`, so any spell or weapon may have any of them.
---@class tower.rules.effects
---@field PULSE any
local M = {}
---@param x number
---@param y number
---@param radius number
---@param most integer?
---@return Entity[] enemies Nearest first.
function M.caught(x, y, radius, most) end
---An event's handlers may despawn, suspend or change those who were caught before it.
---@param caught Entity[]
---@return Entity[]
function M.still_enemies(caught) end
---As `health.hit`, but it spares what is no longer an enemy on the board.
---@param enemy Entity
---@param blow { damage: integer, by: Entity?, kind: string? }
---@return integer? damage
function M.strike(enemy, blow) end
end

do
--- Enemies take a shortest route to the wizard, break any room that lies on it, and strike when they get there.
---@class tower.rules.enemies
---@field SEEKING any
---@field STEPPED any
local M = {}
---@param kind Entity|Prototype An enemy.
---@param x integer
---@param y integer
---@param goal Cell? By default the wizard's cell.
---@return Cell[]? route
function M.route(kind, x, y, goal) end
---@param kind Prototype
---@param side "left"|"right"
---@return integer x
---@return integer y
function M.entrance(kind, side) end
---Keeps an enemy where it is for a while, once it has finished its step. It can still fall.
---@param enemy Entity
---@param seconds number
function M.pause(enemy, seconds) end
---Whether an enemy is still a threat: on the board, and able to move or to do harm.
---@param enemy Entity
---@return boolean
function M.is_coming(enemy) end
end

do
--- Barracks and slots, and the muster that says who will go where. It is drawn up again after every edit.
---@class tower.rules.garrison
local M = {}
---@param slot Entity
---@return integer
function M.wanted(slot) end
---@param barracks Entity
---@return integer count Soldiers with no bed do not serve.
function M.housed(barracks) end
---@param slot Entity
---@return Entity[] barracks Those that house the kind of soldier it takes.
function M.homes_for(slot) end
---@param slot Entity
---@return string? warning Why it will not be fully manned.
function M.warning(slot) end
---@param slot Entity|Prototype
---@param y integer
---@return number factor What its volleys are multiplied by on this storey.
function M.vantage(slot, y) end
---@return tower.Posting[] muster One for each soldier who will be sent out.
function M.muster() end
end

do
--- What the seed sends: each wave from the second trades part of its rabble for warbands, which come in packs from one side.
---@class tower.rules.hosts
local M = {}
---Draws every wave's warbands from the seed. None comes twice until all that may come have.
function M.draw() end
---@return boolean drawn False without the map, and in a run that was begun before there were warbands.
function M.drawn() end
---@param wave integer
---@return tower.Host[]
function M.of(wave) end
---@param kind Prototype
---@param threat number
---@return integer count How many of a kind make up this much threat; at least 1.
function M.count(kind, threat) end
end

do
--- Rooms that pay when a wave is cleared.
---@class tower.rules.income
local M = {}
---@param room Entity
---@return boolean
function M.pays(room) end
---@param room Entity
---@return integer gold For the coming wave.
function M.of(room) end
---@return integer gold
function M.total() end
end

do
--- Modifications: improvements to one room, bought a level at a time.
---@class tower.rules.modifications
local M = {}
---@param room Entity
---@param kind Prototype
---@return integer level 0 if it has none.
function M.level(room, kind) end
---@param room Entity
---@return Prototype[]
function M.offered(room) end
end

do
--- Rooms that deepen the pool of mana.
---@class tower.rules.moonwells
local M = {}
---@param room Entity|Prototype
---@param x integer
---@param y integer
---@return integer mana What it adds to the pool here.
function M.depth(room, x, y) end
---@param room Entity
---@return string? warning
function M.warning(room) end
end

do
--- The branching map. Each wave has up to three omens, and the one that the player follows decides what comes with it: a plain fight, elites that guard a relic, a shop, a dilemma, or at the end the boss.
---@class tower.rules.omens
local M = {}
---Draws the map from the seed.
function M.cast() end
---@return tower.Node[][] stages By wave; none in a run without the map.
function M.stages() end
---@param wave integer
---@return tower.Node? node The one that was followed.
function M.followed(wave) end
---@return tower.Node[] nodes Those that can be followed to the coming wave.
function M.ahead() end
---@param omen Prototype
---@param wave integer
---@return { kind: Prototype, count: integer }[]
function M.escort(omen, wave) end
---@return Prototype? omen That of the wave being fought or built for.
function M.current() end
---@return Prototype? omen That of the last wave, which names the boss.
function M.last() end
---@return Prototype[] relics What the shop has left.
function M.wares() end
end

do
--- What a tower is made of: rooms, and the fittings that lie over them.
---@class tower.rules.pieces
---@field CHANGED any
local M = {}
---The pieces that stand. Those removed in this draft are only suspended, so that Undo can bring them back.
---@param trait string
---@return Entity[]
function M.all(trait) end
---@param layer tower.Layer
---@param x integer
---@param y integer
---@return Entity?
function M.at(layer, x, y) end
---@param piece Entity|Prototype
---@return tower.Layer
function M.layer_of(piece) end
---@param piece Entity|Prototype
---@return integer width
---@return integer height
function M.size(piece) end
---@param piece Entity
---@return integer gold What removing it refunds.
function M.paid(piece) end
---@param x integer
---@param y integer
---@return Entity[] rooms Those that share a side with the cell, each once.
function M.rooms_beside(x, y) end
---@return Entity[] fittings Those whose room has gone.
function M.loose_fittings() end
---Puts a piece on the board with no questions asked.
---@param blueprint Prototype
---@param x integer
---@param y integer
---@return Entity
function M.spawn(blueprint, x, y) end
end

do
--- Pipes. A network carries water if it reaches the ground, and steam if it touches a steam turret; never both. A room touches the pipes on it and those beside it.
---@class tower.rules.plumbing
local M = {}
---@return tower.Network[]
function M.networks() end
---@param network tower.Network
---@param room Entity
---@return boolean
function M.touches(network, room) end
---@param network tower.Network
---@return Entity[]
function M.turrets_on(network) end
---@param x integer
---@param y integer
---@return boolean
function M.has_pipe(x, y) end
---@param from Entity
---@param to Entity
---@return integer? pipes The fewest that join two rooms.
function M.length(from, to) end
end

do
--- What things cost. Every price is a question, so a change to one shows in the library, the ghost and the bot's sums alike.
---@class tower.rules.prices
---@field PRICING any
local M = {}
---@param what Prototype
---@param cost integer As it is declared.
---@param x integer?
---@param y integer?
---@return integer price
---@return integer hoisting The part of it that pays for height.
function M.of(what, cost, x, y) end
---@param blueprint Prototype
---@param x integer?
---@param y integer?
---@return integer price
---@return integer hoisting
function M.piece(blueprint, x, y) end
---@param soldier Prototype
---@return integer
function M.recruit(soldier) end
---@param relic Prototype
---@return integer
function M.relic(relic) end
---@param kind Prototype
---@param level integer
---@return integer? gold Nil if there is no such level.
function M.modification(kind, level) end
end

do
--- Estimates of when each slot will be manned, and when it will be needed. They change nothing; the player plans by them.
---@class tower.rules.punctuality
local M = {}
---@return table<Entity, number> seconds By slot: from the start of the wave until its last soldier is there.
function M.arrivals() end
---@param room Entity
---@return number? seconds From the start of the coming wave until an enemy is in its weapon's range.
function M.first_enemy(room) end
end

do
--- Harder runs. Rank N is the first N prototypes with `tower_rank`, all at once.
---@class tower.rules.ranks
local M = {}
---@return Prototype[] hardships Those of this run.
function M.in_force() end
end

do
--- What lasts from run to run: the ranks that winning has opened, and the best runs.
---@class tower.rules.records
local M = {}
---@return integer rank The highest that the title screen offers.
function M.open_rank() end
---@return tower.Record[]
function M.best() end
---Keeps this run out of the records, as developer commands do.
function M.disqualify() end
---@return boolean counts Whether a person plays the whole game, with no more than the usual gold.
function M.counts() end
end

do
--- Relics last for the run. One raises a figure of all that the player owns, or changes a rule: see relic_rules.lua.
---@class tower.rules.relics
local M = {}
---@return Prototype[]
function M.owned() end
---@param count integer
---@return Prototype[] drawn Up to so many that are not owned.
function M.draw(count) end
---@param found Prototype
function M.grant(found) end
function M.grant_any() end
---Hears an event for each relic with a trait that the player owns. Call it while loading.
---@param trait string
---@param heard any An event, or `{ event, phase }`.
---@param handler fun(config: table, data: table, entity: Entity) `config` is that of the relic's trait.
function M.rule(trait, heard, handler) end
end

do
--- Lore, the second currency, and the research that it buys. Research is part of the draft, so it can be undone.
---@class tower.rules.research
local M = {}
---@return integer
function M.lore() end
---@param amount integer
function M.earn(amount) end
---@param subject Prototype
---@return boolean
function M.known(subject) end
---@param thing Prototype
---@return boolean
function M.allows(thing) end
---Allows a piece or a spell for good, with no research.
---@param thing Prototype
function M.unlock(thing) end
---@param subject Prototype
---@return integer lore Each subject that is known makes the next dearer.
function M.price(subject) end
---A command's refusal, if the thing is still locked.
---@param thing Prototype
---@return string? code
---@return string? message
function M.refusal(thing) end
end

do
--- Where the run stands: the menu, then building and attack by turns, then victory or defeat.
---@class tower.rules.run
---@field ADVANCING any
---@field PHASE_BEGAN any
---@field STARTING_GOLD any
local M = {}
---@return table config That of the `campaign` trait.
function M.campaign() end
---@return tower.Phase
function M.phase() end
---@return integer turn It rises with each change of phase.
function M.turn() end
---@return integer
function M.waves_cleared() end
---@return integer number The wave being fought, or being built for.
function M.wave() end
---@param phase tower.Phase
function M.enter(phase) end
---@return boolean
function M.endless() end
---@return integer rank How many hardships this run has.
function M.rank() end
---Counts a wave as held, and moves on.
function M.advance() end
---Ends the game. To fall in endless play is still to have won.
function M.finish() end
---Makes a command's `check` that refuses outside one phase, and otherwise asks `check`.
---@param phase tower.Phase
---@param check? fun(args: table): string?, string?
---@return fun(player: Entity, args: table): string?, string?
function M.only_in(phase, check) end
end

do
--- The shell is the skin of empty cells round the tower, and the ground. These are the five ways of moving over it.
---@class tower.rules.shell
local M = {}
---No shell cell is above the wizard's row, since he stands on the highest room.
---@param x integer
---@param y integer
---@return boolean
function M.contains(x, y) end
---Whether two neighbouring cells are linked. Across a corner, there must be exactly one room to swing round.
---@param x integer
---@param y integer
---@param to_x integer
---@param to_y integer
---@return boolean
function M.linked(x, y, to_x, to_y) end
end

do
--- The building site: sixteen columns, with open ground on both sides. Row 0 is the ground floor, and y counts upward.
---@class tower.rules.site
---@field CRENELS any
---@field LEFT any
---@field MIDDLE any
---@field PIPES any
---@field RIGHT any
---@field ROOMS any
---@field SHAFTS any
---@field SIDES any
---@field STAIRS any
---@field WIDTH any
local M = {}
---There is no height limit: the grid grows with the tower.
---@param row integer The highest row that is about to be built on.
function M.make_room(row) end
---@param x integer
---@param y integer
---@return boolean
function M.solid(x, y) end
end

do
--- Soldiers in a wave: they walk from barracks to slot, queue for the stairs, and shoot in volleys.
---@class tower.rules.soldiers
local M = {}
---@param slot Entity
---@return Entity[] soldiers Those who have arrived.
function M.present(slot) end
end

do
--- Spells, which the player aims during a wave. A cast one is an entity that pulses a few times and is gone.
---@class tower.rules.spells
---@field CAST any
local M = {}
---@return Prototype[]
function M.known() end
---@param spell Prototype
---@return number seconds Until it can be cast again.
function M.wait(spell) end
end

do
--- What pipes feed: mana springs, boilers, and the steam turrets that share a boiler's output.
---@class tower.rules.steam
---@field PIPING any
local M = {}
---@param room Entity
---@return string? warning Why its pipes leave it idle.
function M.warning(room) end
---@param turret Entity
---@return number output What it gets from all its boilers.
---@return number heat The share that their pipes let through.
function M.supply(turret) end
end

do
--- Gravity. Placing, stability and collapse all ask this file, about a list of footprints that need not be built.
---@class tower.rules.support
local M = {}
---@param room Entity|Prototype
---@param x integer
---@param y integer
---@return tower.Footprint
function M.footprint(room, x, y) end
---@return tower.Footprint[] footprints Those of the rooms that stand.
function M.footprints() end
---@param footprints tower.Footprint[]
---@return tower.Survey
function M.survey(footprints) end
---Why a room would not stand, or nil if it would.
---@param survey tower.Survey
---@param footprint tower.Footprint
---@return "overhang_too_far"|"no_support"|nil
function M.flaw(survey, footprint) end
---@param survey tower.Survey
---@param footprint tower.Footprint
---@return tower.Footprint[] neighbours Those that touch it along a side, once for each cell that does.
function M.neighbours(survey, footprint) end
---What keeps the tower from being stable; an empty list if nothing does.
---@return { room: Entity, code: "overhang_too_far"|"no_support"|"disconnected" }[]
function M.faults() end
end

do
--- Ways of doing harm, such as arrows or steam. Some enemies resist one, and the horde answers the one that a tower leans on.
---@class tower.rules.tactics
local M = {}
---@param hit { kind: string?, by: Entity? }
---@return Prototype? tactic
function M.of(hit) end
---@return { tactic: Prototype, share: number }[] shares Of the last wave's damage, greatest first.
function M.shares() end
---@return Prototype? tactic The one that has done the most in this run.
function M.favourite() end
end

do
--- All that walks, flies or rides in this game goes one step at a time.
---@class tower.rules.walker
local M = {}
---@param entity Entity
---@param cell Cell
function M.step(entity, cell) end
---Carries on with the step under way for one tick.
---@param entity Entity
---@param speed number Steps a second.
---@return boolean arrived
function M.advance(entity, speed) end
end

do
--- Who comes in each wave, sending them in, and judging how it ends.
---@class tower.rules.waves
---@field BEGINNING any
---@field CLEARED any
---@field ENTERED any
---@field JUDGING any
---@field MUSTERING any
local M = {}
---@param number integer
---@return { groups: tower.Group[], toughness: number, reward: integer }
function M.muster(number) end
---@param number integer
---@return { kind: Prototype, count: integer }[]
function M.roster(number) end
---Adds enemies to the coming wave.
---@param kind Prototype
---@param count integer
function M.reinforce(kind, count) end
---@param number integer
---@return number factor On the health of its enemies.
function M.toughness(number) end
---@param number integer
---@return integer gold Before mines and bounties.
function M.reward(number) end
---@param number integer
---@return Prototype[] order In which they come.
function M.order(number) end
---@return number seconds By which the tower's bells put off a wave.
function M.warning() end
---@return integer count Enemies on the board or still to come.
function M.remaining() end
---Puts an enemy on the board, as tough as this wave's are.
---@param kind Prototype
---@param x integer
---@param y integer
---@param toughness number? More, or less.
---@return Entity
function M.send(kind, x, y, toughness) end
---Ends the wave in the player's favour, whoever is left.
function M.clear() end
end

do
--- The wizard, who stands on top of the tower, and the pool of mana that he keeps for it.
---@class tower.rules.wizard
local M = {}
---@return Entity
function M.get() end
---@return integer x
---@return integer y
function M.perch() end
function M.summon() end
---@return number left
---@return integer most Both are 0 for a wizard who has lost his `mana`.
function M.mana() end
---@param amount number
function M.gain_mana(amount) end
---@param amount number
---@return boolean paid False, with nothing taken, if the pool is short.
function M.spend_mana(amount) end
end

do
--- The real figures of a piece or an enemy, read from its traits, for tooltips and the inspector.
---@class tower.view.figures
local M = {}
---Gives a trait a line in tooltips and the inspector. An add-on calls this while loading.
---@param trait string
---@param sentence string In it, {field} is a field of the trait, and {field%} the same as a percentage.
function M.describe(trait, sentence) end
---@param thing Entity|Prototype
---@return (string|false)[][] lines A widget takes them as they are.
function M.lines(thing) end
---@param kind Prototype
---@return Widget tooltip
function M.card(kind) end
end

do
--- What the pointer does: it selects, or it holds a blueprint. Each phase begins with an empty hand.
---@class tower.view.hand
local M = {}
---@param me Me
---@return Prototype?
function M.held(me) end
---@param me Me
---@return Prototype? blueprint What it holds, if that can be built.
function M.blueprint(me) end
---@param me Me
---@param thing Prototype? To take what is already held, or nothing, is to put it down.
function M.take(me, thing) end
---@param me Me
---@return Entity? room The selected one, while it stands. A new wave's forecast takes its place.
function M.selected(me) end
end

do
--- Trim on the exposed faces of rooms, which makes a stack of them read as one tower.
---@class tower.view.masonry
local M = {}
---@param board Board
---@param solid fun(x: integer, y: integer): boolean
---@param x integer
---@param y integer
---@param spiked integer The level of the cell's spikes.
function M.dress(board, solid, x, y, spiked) end
end

do
--- The blueprints on offer after a wave.
---@class tower.view.offer
local M = {}
---@param me Me
---@return boolean
function M.is_open(me) end
---@param me Me
function M.toggle(me) end
end

do
--- For the title and closing screens: the choice of a rank, and the best runs.
---@class tower.view.records
local M = {}
---@param me Me
---@return integer rank The one that Begin asks for: by default the setup's, or else the highest that is open.
function M.chosen_rank(me) end
---@param me Me
---@return Widget|false
function M.ranks(me) end
---@return Widget|false
function M.best() end
end

do
--- What a room gains or loses by where it stands, for the ghost and the inspector.
---@class tower.view.siting
local M = {}
---@param room Entity|Prototype
---@param x integer
---@param y integer
---@return string[]
function M.notes(room, x, y) end
end
