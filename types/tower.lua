---@meta
-- Made by `moonkeep types` from the declarations. Edit those, not this file.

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
---@field volleys integer[] # (config) Damage for one soldier, for two, and so on.
---@field warning string # (state) Why that is fewer: a key of `garrison.WARNINGS`.

--- Can be bought for a room.
---@class trait.modification
---@field adds table<any, number> # (config) What each level adds to the room's `trait.field`.
---@field costs integer[] # (config) Gold for each level.
---@field fits string # (config) The trait that a room must have.

--- What a bot builds, most wanted first.
---@class trait.plan
---@field wishes table[] # (config)

--- Is what the enemies come for.
---@class trait.wizard

--- The tower's one pool of mana, full at the start of each wave.
---@class trait.mana
---@field left number # (state)
---@field most integer # (config)

--- Can dodge or soften blows. Whatever lacks this, such as a room, has 0 of both.
---@class trait.fighter
---@field defence integer # (config) Taken off each blow, which still deals at least 1.
---@field dexterity integer # (config) Each point over the attacker's dodges 5% of blows, up to half.

--- Moves one step at a time.
---@class trait.walker
---@field from any # (state)
---@field lean number # (state) How far right of a cell's centre it keeps, so that a crowd can be told apart.
---@field progress number # (state) The step is done when this reaches the ticks in a second.
---@field to any # (state)

--- A way for enemies to move.
---@class trait.profile
---@field airborne boolean # (config) Enters at half the wizard's height, and clings to nothing.
---@field last_resort Handle # (config) Used while the first has no route.
---@field navigation Handle # (config)

--- Comes in waves to kill the wizard. It also needs `walker` and `health`.
---@class trait.enemy
---@field attack integer # (config)
---@field bounty integer # (config) Gold for killing it.
---@field falling any # (state)
---@field growth number # (config) How many more come with each wave of endless play.
---@field profile Prototype # (config)
---@field reload number # (config) Seconds between blows.
---@field speed number # (config) Steps a second.
---@field struck integer # (state)
---@field waves integer[] # (config) How many come in each wave.

--- Pays gold for each wave cleared.
---@class trait.mine
---@field gold integer # (config)

--- Shoots the nearest enemy in range.
---@class trait.weapon
---@field damage integer # (config)
---@field fired integer # (state)
---@field mana number # (config) Taken from the pool for each shot.
---@field range number # (config) In cells.
---@field reload number # (config) Seconds between shots.
---@field shot Handle # (config) Cued at the shooter, with the target's `x` and `y`.

--- Is recruited in a barracks, and mans a slot. It also needs `walker` and `look`.
---@class trait.soldier
---@field climb_speed number # (config) Cells a second, on stairs.
---@field posted any # (state)
---@field price integer # (config) Gold to recruit.
---@field queue integer # (state)
---@field slot Entity # (state)
---@field speed number # (config) Cells a second, sideways.
---@field stranded any # (state)
---@field upkeep integer # (config) Gold for each wave that it is sent out.

--- Makes a modification hurt each enemy that steps beside its room.
---@class trait.spikes
---@field damage integer[] # (config) For each level.

---@class Entity
---@field piece trait.piece # Is offered in the library, and can be built.
---@field room trait.room # Takes up cells, bears weight, and is crawled over.
---@field fitting trait.fitting # Lies over one cell of a room, and is lost with it.
---@field campaign trait.campaign # The shape of a run. Patch `tower:campaign` to change it.
---@field barracks trait.barracks # Houses soldiers, who start each wave here.
---@field slot trait.slot # Its `weapon` shoots only while soldiers man it.
---@field modification trait.modification # Can be bought for a room.
---@field plan trait.plan # What a bot builds, most wanted first.
---@field wizard trait.wizard # Is what the enemies come for.
---@field mana trait.mana # The tower's one pool of mana, full at the start of each wave.
---@field fighter trait.fighter # Can dodge or soften blows. Whatever lacks this, such as a room, has 0 of both.
---@field walker trait.walker # Moves one step at a time.
---@field profile trait.profile # A way for enemies to move.
---@field enemy trait.enemy # Comes in waves to kill the wizard. It also needs `walker` and `health`.
---@field mine trait.mine # Pays gold for each wave cleared.
---@field weapon trait.weapon # Shoots the nearest enemy in range.
---@field soldier trait.soldier # Is recruited in a barracks, and mans a slot. It also needs `walker` and `look`.
---@field spikes trait.spikes # Makes a modification hurt each enemy that steps beside its room.

---@class Prototype
---@field piece trait.piece # Is offered in the library, and can be built.
---@field room trait.room # Takes up cells, bears weight, and is crawled over.
---@field fitting trait.fitting # Lies over one cell of a room, and is lost with it.
---@field campaign trait.campaign # The shape of a run. Patch `tower:campaign` to change it.
---@field barracks trait.barracks # Houses soldiers, who start each wave here.
---@field slot trait.slot # Its `weapon` shoots only while soldiers man it.
---@field modification trait.modification # Can be bought for a room.
---@field plan trait.plan # What a bot builds, most wanted first.
---@field wizard trait.wizard # Is what the enemies come for.
---@field mana trait.mana # The tower's one pool of mana, full at the start of each wave.
---@field fighter trait.fighter # Can dodge or soften blows. Whatever lacks this, such as a room, has 0 of both.
---@field walker trait.walker # Moves one step at a time.
---@field profile trait.profile # A way for enemies to move.
---@field enemy trait.enemy # Comes in waves to kill the wizard. It also needs `walker` and `health`.
---@field mine trait.mine # Pays gold for each wave cleared.
---@field weapon trait.weapon # Shoots the nearest enemy in range.
---@field soldier trait.soldier # Is recruited in a barracks, and mans a slot. It also needs `walker` and `look`.
---@field spikes trait.spikes # Makes a modification hurt each enemy that steps beside its room.
