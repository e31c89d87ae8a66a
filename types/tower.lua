---@meta
-- Made by `moonkeep types` from the declarations. Edit those, not this file.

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

--- Is offered in the library, and can be built.
---@class trait.piece
---@field cost integer # (config) In gold.
---@field group string # (config) Its heading in the library.
---@field paid integer # (state) What removing it refunds, modifications included.

--- Takes up cells, bears weight, and is crawled over.
---@class trait.room
---@field levels table<any, integer> # (state) The level of each modification that it has.
---@field overhangs boolean # (config) Needs no room under each of its columns.

--- Lies over one cell of a room, and is lost with it.
---@class trait.fitting

--- The shape of a run. Patch `tower:campaign` to change it.
---@class trait.campaign
---@field rest_seconds number # (config) From the last enemy's fall to the end of the wave.
---@field reward integer # (config) Gold for clearing any wave.
---@field reward_per_wave integer # (config) More gold, times the wave's number.
---@field spawn_seconds number # (config) Time between two enemies.
---@field toughening number # (config) The share of health that enemies gain with each endless wave.
---@field waves integer # (config) Waves to hold for victory.

--- Houses soldiers, who start each wave here.
---@class trait.barracks
---@field beds integer # (config)
---@field fresh integer # (state) Those of them recruited in this draft, and not yet paid for.
---@field recruits Prototype # (config) The kind of soldier.
---@field roster integer # (state) Soldiers who live here.

--- Its `weapon` shoots only while soldiers man it.
---@class trait.slot
---@field expected integer # (state) How many the muster sends.
---@field headcount integer # (state) How many soldiers are wanted; every place, until it is set.
---@field places integer # (config)
---@field takes Prototype # (config) The kind of soldier.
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

--- Shoots the nearest enemy in range. It may have any trait of rules/effects.lua.
---@class trait.weapon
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
---@field queue integer # (state) The column whose stairs it has, or waits for.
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
---@field profile Prototype # (config)
---@field reload number # (config) Seconds between blows.
---@field slipped boolean # (state) It has fallen from a cornice, and will not again.
---@field speed number # (config) Steps a second.
---@field struck integer # (state) The tick of its last blow.
---@field stuck boolean # (state) It has no way on, and nothing that it can harm.
---@field toppled boolean # (state) Set it, and the enemy drops to the nearest roof or the ground.
---@field waves integer[] # (config) How many come in each wave.

--- Can be studied, to unlock whatever names it in `locked`.
---@class trait.research
---@field lore integer # (config) Its price.

--- A piece or a spell that must be researched first.
---@class trait.locked
---@field by Prototype # (config)

--- What the wizard knows.
---@class trait.learning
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

--- Is won from elites and sold in shops, once in a run.
---@class trait.relic
---@field add number # (config)
---@field field string # (config) The `trait.field` that it changes.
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
---@field wishes table[] # (config)

--- A further rule about placing, asked after those of gravity.
---@class trait.building_rule
---@field judge function # (config) `function(blueprint, x, y)`; it refuses with a code and a message.

--- Can dodge or soften blows. Whatever lacks this, such as a room, has 0 of both.
---@class trait.fighter
---@field defence integer # (config) Taken off each blow, which still deals at least 1.
---@field dexterity integer # (config) Each point over the attacker's dodges 5% of blows, up to half.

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

--- Pays for each wave cleared, by how many live in the tower.
---@class trait.market
---@field customers integer # (config) Residents for each gold.
---@field most integer # (config)

--- Pays interest on unspent gold for each wave cleared.
---@class trait.vault
---@field interest number # (config)
---@field most integer # (config)

--- Slows each step that an enemy takes from a cell near it.
---@class trait.hinders
---@field reach number # (config)
---@field speed number # (config) Their speed is multiplied by this.
---@field whom any # (config) Walking is on the ground.

--- Each enemy loses its grip the first time that it hangs under a room like this.
---@class trait.slippery

--- Hits every enemy in the columns under it.
---@class trait.drops_stones
---@field damage integer # (config)
---@field depth integer # (config)
---@field dropped integer # (state)
---@field reload number # (config)

--- Joins the pipes beside it into a network.
---@class trait.pipe
---@field carries any # (state)

--- Makes a modification hurt each enemy that steps beside its room.
---@class trait.spikes
---@field damage integer[] # (config) For each level.

--- Refills the pool of mana during a wave, if it is beside water.
---@class trait.spring
---@field mana number # (config) Each second.
---@field wet any # (state)

--- Beside water and steam, burns mana to charge the steam turrets on its pipes.
---@class trait.boiler
---@field mana number # (config) Burnt each second of a wave.
---@field output number # (config) Shared evenly among its turrets.
---@field turrets Entity[] # (state)
---@field wet any # (state)

--- Once charged, scalds three by three cells on each open side.
---@class trait.steam_turret
---@field charge number # (state)
---@field damage integer # (config)
---@field seconds number # (config) To charge on a share of 1.

---@class Entity
---@field chills trait.chills # Slows the enemies that it catches.
---@field topples trait.topples # Knocks the enemies that it catches off the wall, to climb again from where they land.
---@field mends trait.mends # Heals the wizard, soldiers and rooms.
---@field hastens trait.hastens # Makes weapons reload sooner.
---@field piece trait.piece # Is offered in the library, and can be built.
---@field room trait.room # Takes up cells, bears weight, and is crawled over.
---@field fitting trait.fitting # Lies over one cell of a room, and is lost with it.
---@field campaign trait.campaign # The shape of a run. Patch `tower:campaign` to change it.
---@field barracks trait.barracks # Houses soldiers, who start each wave here.
---@field slot trait.slot # Its `weapon` shoots only while soldiers man it.
---@field walker trait.walker # Moves one step at a time.
---@field wizard trait.wizard # Is what the enemies come for.
---@field mana trait.mana # The tower's one pool of mana, full at the start of each wave.
---@field weapon trait.weapon # Shoots the nearest enemy in range. It may have any trait of rules/effects.lua.
---@field soldier trait.soldier # Is recruited in a barracks, and mans a slot. It also needs `walker`.
---@field profile trait.profile # A way for enemies to move.
---@field enemy trait.enemy # Comes in waves to kill the wizard. It also needs `walker` and `health`.
---@field research trait.research # Can be studied, to unlock whatever names it in `locked`.
---@field locked trait.locked # A piece or a spell that must be researched first.
---@field learning trait.learning # What the wizard knows.
---@field archive trait.archive # A slot whose occupants find lore.
---@field spell trait.spell # Is in the spellbook. It cannot be dodged, and may have any trait of rules/effects.lua.
---@field modification trait.modification # Can be bought for a room.
---@field relic trait.relic # Is won from elites and sold in shops, once in a run.
---@field omen trait.omen # A kind of place on the map.
---@field plan trait.plan # What a bot builds, most wanted first.
---@field building_rule trait.building_rule # A further rule about placing, asked after those of gravity.
---@field fighter trait.fighter # Can dodge or soften blows. Whatever lacks this, such as a room, has 0 of both.
---@field shaft trait.shaft # A cell of an elevator's shaft.
---@field car trait.car # Carries soldiers up and down a shaft. It also needs `walker`.
---@field hunts trait.hunts # Shoots the nearest soldier in range, without stopping.
---@field mine trait.mine # Pays gold for each wave cleared.
---@field market trait.market # Pays for each wave cleared, by how many live in the tower.
---@field vault trait.vault # Pays interest on unspent gold for each wave cleared.
---@field hinders trait.hinders # Slows each step that an enemy takes from a cell near it.
---@field slippery trait.slippery # Each enemy loses its grip the first time that it hangs under a room like this.
---@field drops_stones trait.drops_stones # Hits every enemy in the columns under it.
---@field pipe trait.pipe # Joins the pipes beside it into a network.
---@field spikes trait.spikes # Makes a modification hurt each enemy that steps beside its room.
---@field spring trait.spring # Refills the pool of mana during a wave, if it is beside water.
---@field boiler trait.boiler # Beside water and steam, burns mana to charge the steam turrets on its pipes.
---@field steam_turret trait.steam_turret # Once charged, scalds three by three cells on each open side.

---@class Prototype
---@field chills trait.chills # Slows the enemies that it catches.
---@field topples trait.topples # Knocks the enemies that it catches off the wall, to climb again from where they land.
---@field mends trait.mends # Heals the wizard, soldiers and rooms.
---@field hastens trait.hastens # Makes weapons reload sooner.
---@field piece trait.piece # Is offered in the library, and can be built.
---@field room trait.room # Takes up cells, bears weight, and is crawled over.
---@field fitting trait.fitting # Lies over one cell of a room, and is lost with it.
---@field campaign trait.campaign # The shape of a run. Patch `tower:campaign` to change it.
---@field barracks trait.barracks # Houses soldiers, who start each wave here.
---@field slot trait.slot # Its `weapon` shoots only while soldiers man it.
---@field walker trait.walker # Moves one step at a time.
---@field wizard trait.wizard # Is what the enemies come for.
---@field mana trait.mana # The tower's one pool of mana, full at the start of each wave.
---@field weapon trait.weapon # Shoots the nearest enemy in range. It may have any trait of rules/effects.lua.
---@field soldier trait.soldier # Is recruited in a barracks, and mans a slot. It also needs `walker`.
---@field profile trait.profile # A way for enemies to move.
---@field enemy trait.enemy # Comes in waves to kill the wizard. It also needs `walker` and `health`.
---@field research trait.research # Can be studied, to unlock whatever names it in `locked`.
---@field locked trait.locked # A piece or a spell that must be researched first.
---@field learning trait.learning # What the wizard knows.
---@field archive trait.archive # A slot whose occupants find lore.
---@field spell trait.spell # Is in the spellbook. It cannot be dodged, and may have any trait of rules/effects.lua.
---@field modification trait.modification # Can be bought for a room.
---@field relic trait.relic # Is won from elites and sold in shops, once in a run.
---@field omen trait.omen # A kind of place on the map.
---@field plan trait.plan # What a bot builds, most wanted first.
---@field building_rule trait.building_rule # A further rule about placing, asked after those of gravity.
---@field fighter trait.fighter # Can dodge or soften blows. Whatever lacks this, such as a room, has 0 of both.
---@field shaft trait.shaft # A cell of an elevator's shaft.
---@field car trait.car # Carries soldiers up and down a shaft. It also needs `walker`.
---@field hunts trait.hunts # Shoots the nearest soldier in range, without stopping.
---@field mine trait.mine # Pays gold for each wave cleared.
---@field market trait.market # Pays for each wave cleared, by how many live in the tower.
---@field vault trait.vault # Pays interest on unspent gold for each wave cleared.
---@field hinders trait.hinders # Slows each step that an enemy takes from a cell near it.
---@field slippery trait.slippery # Each enemy loses its grip the first time that it hangs under a room like this.
---@field drops_stones trait.drops_stones # Hits every enemy in the columns under it.
---@field pipe trait.pipe # Joins the pipes beside it into a network.
---@field spikes trait.spikes # Makes a modification hurt each enemy that steps beside its room.
---@field spring trait.spring # Refills the pool of mana during a wave, if it is beside water.
---@field boiler trait.boiler # Beside water and steam, burns mana to charge the steam turrets on its pipes.
---@field steam_turret trait.steam_turret # Once charged, scalds three by three cells on each open side.
