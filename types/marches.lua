---@meta
-- Made by `moonkeep types` from the declarations. Edit those, not this file.

--- How the bot plays a mission. With none, it takes its army to each objective's mark.
---@class trait.marches_plan
---@field army integer # (config) With a town, how many soldiers its team gathers before it attacks.
---@field builds Prototype[] # (config) What it adds to the town, in order.
---@field escorts string # (config) The name of the one whom it stays beside.
---@field flees string # (config) The objective for which it stops neither to fight nor to rest.
---@field hurries boolean # (config) Whether it walks past whatever does not attack it.
---@field trains Prototype[] # (config) What it trains, in turn.
---@field workers integer # (config) How many it wants.

--- What a difficulty does to the enemy.
---@class trait.marches_odds
---@field attack integer # (config) The percentage of their attack that units have.
---@field health integer # (config) The percentage of their health that units have.
---@field numbers integer # (config) The percentage that comes of those whom a trigger brings.
---@field rank integer # (config) The harder, the higher.

--- What the players start a mission with.
---@class trait.marches_mission
---@field allows Prototype[] # (config) All that can be built and trained. If empty, all but heroes.
---@field gold integer # (config)
---@field items Prototype[] # (config) Maren's, if she is not carried in.
---@field level integer # (config) The heroes have at least this level, and can rise to one above it.
---@field wood integer # (config)

--- Can be lit by a trigger.
---@class trait.marches_beacon

--- A player's hero, who is carried from mission to mission, and recovers from a fall.
---@class trait.marches_warden
---@field leads boolean # (config) On a map with no region `refuge`, this one's fall loses the mission.

--- Cannot be killed, so a trigger must end its fight once it is badly hurt.
---@class trait.marches_yields

---@class Entity
---@field marches_plan trait.marches_plan # How the bot plays a mission. With none, it takes its army to each objective's mark.
---@field marches_odds trait.marches_odds # What a difficulty does to the enemy.
---@field marches_mission trait.marches_mission # What the players start a mission with.
---@field marches_beacon trait.marches_beacon # Can be lit by a trigger.
---@field marches_warden trait.marches_warden # A player's hero, who is carried from mission to mission, and recovers from a fall.
---@field marches_yields trait.marches_yields # Cannot be killed, so a trigger must end its fight once it is badly hurt.

---@class Prototype
---@field marches_plan trait.marches_plan # How the bot plays a mission. With none, it takes its army to each objective's mark.
---@field marches_odds trait.marches_odds # What a difficulty does to the enemy.
---@field marches_mission trait.marches_mission # What the players start a mission with.
---@field marches_beacon trait.marches_beacon # Can be lit by a trigger.
---@field marches_warden trait.marches_warden # A player's hero, who is carried from mission to mission, and recovers from a fall.
---@field marches_yields trait.marches_yields # Cannot be killed, so a trigger must end its fight once it is badly hurt.

do
--- Keeps soldiers together, and takes them to a goal a few cells at a time.
---@class marches.bot.army
local M = {}
--- The one who is nearest the middle of them all.
---@param units Entity[]
---@return Entity
function M.middle(units) end
--- Sends those who are not fighting, and not there or on their way already.
---@param player Entity
---@param units Entity[]
---@param goal Cell
function M.send(player, units, goal) end
--- An armed enemy that is upon any of these, and that walkers can get at.
---@param entities Entity[]
---@return Cell?
function M.threat(entities) end
--- Whether a hero is so hurt that it is worth waiting for it to heal. One with no escort takes more care.
---@param units Entity[]
---@return boolean
function M.needs_rest(units) end
--- Goes on toward a goal, through whatever has been built in the way.
---@param player Entity
---@param units Entity[]
---@param goal Cell
---@param hurries boolean? Whether to fight nothing on the way.
function M.advance(player, units, goal, hurries) end
end

do
--- Fights at sea, and ferries an army to a shore.
---@class marches.bot.fleet
local M = {}
---@param player Entity
---@param goal Cell
function M.attack(player, goal) end
--- Fills the ferries from those who are waiting, and sails once nobody is on the way to one.
---@param player Entity
---@param waiting Entity[]
---@param goal Cell
function M.ferry(player, waiting, goal) end
end

do
--- What a bot may look at: its own things, and the enemies that its team sees.
---@class marches.bot.sight
local M = {}
---@param player Entity
---@param trait string
---@return Entity[]
function M.own(player, trait) end
--- The nearest enemy that is not a wall.
---@param entity Entity
---@param radius number
---@param accept (fun(foe: Entity): any)?
---@return Entity?
function M.foe(entity, radius, accept) end
--- Sends a command if it would be accepted.
---@param player Entity
---@param name string
---@param args table
---@return boolean sent
function M.try(player, name, args) end
end

do
--- Starting a mission with what was carried into it, and keeping what is carried out.
---@class marches.rules.mission
---@field kept any
local M = {}
---@return Prototype
function M.current() end
---@return integer
function M.number() end
--- What the story remembers of this mission and those before it.
---@return table<string, boolean>
function M.deeds() end
---@param map Map
function M.lay(map) end
---@param setup table
function M.start(setup) end
end

do
--- Every mission has the same four seats, so that its map and its triggers can name them by number.
---@class marches.rules.seats
---@field COMPANION any
---@field ENEMY any
---@field FOLK any
---@field WARDEN any
local M = {}
---@return boolean
function M.has_companion() end
--- Who owns what a map or a trigger gives to each seat. With one player, the companion's things are theirs too.
---@return Entity[]
function M.owners() end
---@param setup table
function M.fill(setup) end
end

do
--- The time of day, which only the view goes by.
---@class marches.rules.sky
local M = {}
--- As `lighting` takes its ambient light.
---@return string from
---@return string? to
---@return number? fraction
function M.light() end
end

do
--- Choosing a mission and a difficulty: from a briefing and from the closing screen, where no play is lost by it.
---@class marches.view.missions
local M = {}
--- Starts a mission afresh.
---@param me Me
---@param number integer
function M.play(me, number) end
--- The list, if it is open.
---@param me Me
---@return Widget?
function M.list(me) end
---@param me Me
---@return Widget
function M.button(me) end
end
