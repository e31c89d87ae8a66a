---@meta
-- Made by `moonkeep types` from the declarations. Edit those, not this file.

--- Can be hurt, healed and killed.
---@class trait.health
---@field left integer # (state) Health now. It starts full unless it is given.
---@field max integer # (config) Health when unhurt.

--- A name and a description, for panels and tooltips.
---@class trait.info
---@field description string # (config) A sentence or two on what it is for.
---@field name string # (config) What players call it.

--- Keywords, such as `undead` or `flying`.
---@class trait.tags
---@field list string[] # (config) Add to it with `append`.

---@class Entity
---@field health trait.health # Can be hurt, healed and killed.
---@field info trait.info # A name and a description, for panels and tooltips.
---@field tags trait.tags # Keywords, such as `undead` or `flying`.

---@class Prototype
---@field health trait.health # Can be hurt, healed and killed.
---@field info trait.info # A name and a description, for panels and tooltips.
---@field tags trait.tags # Keywords, such as `undead` or `flying`.

do
--- Draws from the match's generator, or from a stream of one's own.
---@class core.rules.chance
local M = {}
---One item, each as likely as its share of the weights.
---@generic T
---@param list T[]
---@param weight fun(item: T): number
---@return T? item Nil if nothing has any weight.
function M.weighted(list, weight) end
---@generic T
---@param list T[]
---@param draw (fun(count: integer): integer)? A `stream`; by default the match's generator.
---@return T[] shuffled A new list.
function M.shuffled(list, draw) end
---Draws that depend only on the match's seed and a name, however the match has gone. The view and checks may use one.
---@param name string
---@return fun(count: integer): integer draw From 1 to `count`.
function M.stream(name) end
end

do
--- Health, and the events through which any mod can alter a blow. What death means is up to each game. An entity without the trait cannot be hurt or healed, and reads as whole: 1 of 1.
---@class core.rules.health
local M = {}
---Health now, which is never more than a maximum that has since been lowered.
---@param entity Entity
---@return integer
function M.left(entity) end
---@param entity Entity
---@return integer
function M.max(entity) end
---@param entity Entity
---@return number fraction From 0 to 1.
function M.fraction(entity) end
---Strikes a blow: emits `hit`, then `dealt_hit`, then `died` if it was fatal. The dead cannot be hit.
---@param target Entity
---@param blow { damage: integer, by: Entity?, kind: string? }
---@return integer? damage What was dealt, or nil if the blow did not land.
function M.hit(target, blow) end
---@param target Entity
---@param amount integer
---@param by Entity?
---@return integer restored
function M.heal(target, amount, by) end
---Makes an entity whole again, with no event.
---@param entity Entity
function M.restore(entity) end
end

do
--- What players read about a thing.
---@class core.rules.info
local M = {}
---What to call a thing. One that has lost its `info` goes by its prototype.
---@param thing Entity|Prototype
---@return string
function M.name(thing) end
---@param thing Entity|Prototype
---@return string description Empty if it has none.
function M.description(thing) end
end

do
--- Lists. Only `extend` and `remove` change the one that they are given.
---@class core.rules.lists
local M = {}
---@generic T, U
---@param list T[]
---@param change fun(item: T, index: integer): U?
---@return U[] results Without those that are nil.
function M.map(list, change) end
---@generic T
---@param list T[]
---@param keep fun(item: T): any
---@return T[]
function M.filter(list, keep) end
---@generic T
---@param list T[]
---@param matches fun(item: T): any
---@return T? first
function M.find(list, matches) end
---@param list any[]
---@param wanted any
---@return boolean
function M.contains(list, wanted) end
---@generic T
---@param list T[]
---@param amount fun(item: T): number
---@return number
function M.sum(list, amount) end
---The item with the lowest score; the first of them on a tie. A score of nil leaves an item out.
---@generic T
---@param list T[]
---@param score fun(item: T): number?
---@return T? item
---@return number? score
function M.least(list, score) end
---@generic T
---@param list T[]
---@return T[]
function M.copy(list) end
---Adds the items of another list to the end.
---@param list any[]
---@param more any[]
function M.extend(list, more) end
---Takes out the first item that equals `unwanted`.
---@param list any[]
---@param unwanted any
---@return boolean found
function M.remove(list, unwanted) end
end

do
--- Messages, which are saved with the match. `core.view.log` shows them. There is one log for a game that needs no more; a game with a log for each player or level keeps those lists itself, and passes them in.
---@class core.rules.log
local M = {}
---Stamps a message with the tick and adds it to a list, which drops its oldest when it is full.
---@param messages core.Message[]
---@param message core.Message
---@param kept integer?
---@return core.Message
function M.write(messages, message, kept) end
---@param text string
---@param options { colour: string?, to: Entity?, urgent: boolean? }?
function M.add(text, options) end
---@param reader (Entity|integer)? A player or a fog.
---@param messages core.Message[]?
---@return core.Message[] messages Those that are public or the reader's own, oldest first.
function M.read(reader, messages) end
---Whether a text was written in the last few seconds.
---@param text string
---@param seconds number
---@param messages core.Message[]?
---@return boolean
function M.just_said(text, seconds, messages) end
end

do
--- What a fog last saw of the things that stay on its map when they are out of sight. The game keeps the sightings in its own state. (For layers, the engine does this: see `remembered`.)
---@class core.rules.memory
local M = {}
---Whether a fog now sees any of the place where a thing was.
---@param fog integer
---@param seen core.Sighting
---@return boolean
function M.in_sight(fog, seen) end
---The first sighting that covers a cell and is accepted.
---@generic T: core.Sighting
---@param sightings table<integer, T>
---@param x integer
---@param y integer
---@param accept fun(seen: T): any
---@return T?
function M.at(sightings, x, y, accept) end
---Notes an entity as it is now. Only what has changed is written, so that looking again costs little.
---@param sightings table<integer, core.Sighting> By entity id.
---@param entity Entity
---@return core.Sighting seen The game may add to it.
function M.note(sightings, entity) end
---Forgets what is no longer on the board with a trait, once the fog has seen its empty place.
---@param sightings table<integer, core.Sighting> By entity id.
---@param fog integer
---@param trait string
function M.forget_gone(sightings, fog, trait) end
end

do
--- Any mod may despawn or suspend an entity, or take a trait from it, at any moment. So a rule asks again about an entity that it has held since an earlier tick, or across an event.
---@class core.rules.presence
local M = {}
---Whether an entity is alive, is not suspended, and has a trait.
---@param entity Entity|false|nil
---@param trait string?
---@return boolean
function M.on_board(entity, trait) end
end

do
--- Moving one step at a time, where a step takes the same time whether it is straight, round a corner or a leap. The engine's `mover` covers a distance in a time, and chooses its own way; here the rules choose each step.
---@class core.rules.stepping
local M = {}
---Starts a step from the entity's cell. What was left over from the last one counts toward it.
---@param entity Entity
---@param step Step Saved state, such as a trait's.
---@param cell Cell
function M.begin(entity, step, cell) end
---Carries on with the step under way for one tick.
---@param entity Entity
---@param step Step
---@param speed number Steps a second.
---@param aside number? How far right of the cells' centres it keeps.
---@return boolean arrived
function M.advance(entity, step, speed, aside) end
end

do
--- Keywords, by which rules pick out families of things that they have never heard of.
---@class core.rules.tags
local M = {}
---@param thing Entity|Prototype
---@param tag string
---@return boolean
function M.has(thing, tag) end
end

do
--- Instruments for `music`. Each takes notes, and options that differ from its own, and gives a voice.
---@class core.view.band
---@field DEFEAT any
---@field VICTORY any
local M = {}
function M.bass(notes, options) end
function M.bells(notes, options) end
function M.drum(notes, options) end
function M.flute(notes, options) end
function M.harp(notes, options) end
function M.horn(notes, options) end
function M.lute(notes, options) end
function M.reed(notes, options) end
function M.snare(notes, options) end
function M.strings(notes, options) end
end

do
--- Health as a bar, on the board and in panels.
---@class core.view.health_bar
local M = {}
---@param fraction number
---@return string
function M.colour(fraction) end
---Draws any fraction as a bar that slides with an entity.
---@param board Board
---@param entity Entity
---@param fraction number
---@param style core.BarStyle
function M.gauge(board, entity, fraction, style) end
---@param board Board
---@param entity Entity
---@param style core.BarStyle
function M.draw(board, entity, style) end
---@param entity Entity
---@param style core.BarStyle?
---@return Widget
function M.widget(entity, style) end
end
