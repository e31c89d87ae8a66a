---@meta
-- Made by `moonkeep types` from the declarations. Edit those, not this file.

--- A mission of a campaign. Missions are numbered from 1 as they are declared, but each after those it follows.
---@class trait.core_mission
---@field after Prototype[] # (config) The missions that must be won first. What the first of them carried out is carried in.
---@field map Map # (config) Where it is played.

--- A face for dialogue. A speaker with none is shown by its `look`.
---@class trait.core_portrait
---@field cell integer[] # (config) Its column and row.
---@field sheet string # (config)
---@field size integer[] # (config) Pixels in one cell of the sheet.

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
---@field core_mission trait.core_mission # A mission of a campaign. Missions are numbered from 1 as they are declared, but each after those it follows.
---@field core_portrait trait.core_portrait # A face for dialogue. A speaker with none is shown by its `look`.
---@field health trait.health # Can be hurt, healed and killed.
---@field info trait.info # A name and a description, for panels and tooltips.
---@field tags trait.tags # Keywords, such as `undead` or `flying`.

---@class Prototype
---@field core_mission trait.core_mission # A mission of a campaign. Missions are numbered from 1 as they are declared, but each after those it follows.
---@field core_portrait trait.core_portrait # A face for dialogue. A speaker with none is shown by its `look`.
---@field health trait.health # Can be hurt, healed and killed.
---@field info trait.info # A name and a description, for panels and tooltips.
---@field tags trait.tags # Keywords, such as `undead` or `flying`.

do
--- Angles between entities, and what lies in sight or in an arc. An angle is in radians, from the x axis toward the y.
---@class core.rules.aiming
local M = {}
---@param from Entity
---@param to Entity|{ x: number, y: number }
---@return number angle
function M.bearing(from, to) end
---@param from Entity
---@param to Entity
---@param vision Handle
---@return boolean
function M.sees(from, to, vision) end
---The matches in sight that lie no more than `spread` to either side of an angle.
---@param from Entity
---@param wanted Query
---@param vision Handle
---@param arc { angle: number, spread: number, radius: number }
---@return Entity[]
function M.in_arc(from, wanted, vision, arc) end
---The corners of such an arc about (0, 0), for `board:polygon`.
---@param arc { angle: number, spread: number, radius: number }
---@return { x: number, y: number }[]
function M.outline(arc) end
end

do
--- A campaign: missions in order, which winning unlocks, and what is carried from each into the next. It is kept in the game's own progress, so a game with no campaign keeps nothing.
---@class core.rules.campaign
---@field AWARD any
---@field PROGRESS any
local M = {}
--- In the order of their declaration, but each after those that it comes `after`.
---@return Prototype[]
function M.missions() end
---@param kept core.Victories
---@param mission Prototype
---@return core.Victory?
function M.victory(kept, mission) end
---@param kept core.Victories
---@param mission Prototype
---@return boolean
function M.is_unlocked(kept, mission) end
--- The first mission that is unlocked and not yet won.
---@param kept core.Victories
---@return Prototype?
function M.next(kept) end
--- What comes into a mission from the one before it. Playing a mission again so starts as it did the first time.
---@param kept core.Victories
---@param mission Prototype
---@return table? carried Nil if that one has not been won.
function M.carried_into(kept, mission) end
end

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
--- Timers that the players can see. `core.view.objectives` shows them.
---@class core.rules.countdowns
local M = {}
---@return core.Countdown[] running
function M.all() end
--- Takes a timer off the screen, so that it never runs out.
---@param name string
function M.stop(name) end
--- Starts a timer, in place of any that has its name.
---@param name string
---@param text string
---@param seconds number
function M.start(name, text, seconds) end
end

do
--- Lines, questions and briefings, one at a time and the same for every player. Each ends when every person has passed it or its time is up, so that nobody can hold up a match. `core.view.dialogue` shows them.
---@class core.rules.dialogue
local M = {}
--- The line that is on the screen.
---@return core.Line?
function M.current() end
--- The last lines that have ended, oldest first.
---@return core.Line[]
function M.history() end
--- Shows a line after those that are waiting.
---@param line core.Line
---@return Running running It ends with the line, and returns the number of a question's answer.
function M.say(line) end
end

do
--- The end of a mission.
---@class core.rules.ending
local M = {}
--- Ends the match, unless it has ended already.
---@param result "won"|"lost"
---@param text string?
function M.conclude(result, text) end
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
--- What the players have been asked to do, and the one hint that says how. `core.view.objectives` shows them.
---@class core.rules.objectives
local M = {}
---@return core.Objective[]
function M.all() end
---@param name string
---@return core.Objective?
function M.get(name) end
---@param name string
---@return "hidden"|"open"|"done"|"failed"
function M.status(name) end
--- Shows an objective, or gives one that is shown a new text and mark. Either way it is open.
---@param name string
---@param given { text: string, optional: boolean?, at: core.Place? }
function M.show(name, given) end
--- Ends an objective, if it is open.
---@param name string
---@param status "done"|"failed"
function M.close(name, status) end
---@param text string? With none, the hint is taken away.
function M.set_hint(text) end
---@return string?
function M.hint() end
end

do
--- A map's named regions and named things, and the scripts that belong to it. Until a map that has any is opened, nothing here runs and nothing is saved.
---@class core.rules.places
local M = {}
--- The rectangles of a region of the open map.
---@param name string
---@return core.Rectangle[]?
function M.region(name) end
--- Gives an entity a name. It may have several, and may share each with others.
---@param entity Entity
---@param name string? With none, nothing happens.
function M.name(entity, name) end
--- The living entities that a thing stands for.
---@param thing core.Thing
---@return Entity[]
function M.things(thing) end
--- Whether an entity, even one that has just died, is among those that a thing stands for.
---@param entity Entity
---@param thing core.Thing
---@return boolean
function M.is(entity, thing) end
--- The entities that are in a region now.
---@param name string
---@return Entity[]
function M.inside(name) end
--- The middle of a place: of a region's first rectangle, or of the first living thing. One that is aboard or inside
--- something counts as where it went in.
---@param place core.Place
---@return number? x Nil if it names nothing that is alive.
---@return number y
function M.centre(place) end
--- The cell at the middle of a place.
---@param place core.Place
---@return integer? x Nil if it names nothing that is alive.
---@return integer y
function M.cell(place) end
--- Stops the open map's scripts, and forgets its regions.
function M.close() end
--- Makes a map's regions the current ones, and starts its scripts in the next tick. Call it once the map is laid.
---@param map Map
function M.open(map) end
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
--- Walking in any direction, one command for each tick, sliding along walls and round corners. The command itself moves the entity. A network match predicts commands, so its player sees each step at once.
---@class core.rules.walking
local M = {}
---Moves an entity as far as a navigation's open cells allow. Walls between cells do not stop it.
---@param entity Entity
---@param navigation Handle
---@param radius number
---@param dx number
---@param dy number
function M.slide(entity, navigation, radius, dx, dy) end
---Takes one tick's step, unless the entity is too far ahead. A direction that is shorter than 1 is a slower walk.
---@param entity Entity
---@param navigation Handle
---@param gait Gait Such as a trait.
---@param x number
---@param y number
---@return boolean stepped
function M.step(entity, navigation, gait, x, y) end
end

do
--- The fields with which a trigger says whom it is about. Each that is left out narrows nothing.
---@class core.triggers.subjects
local M = {}
--- The fields `who`, `kind` and `team`, with some more.
---@param more table<string, any>?
---@return table<string, any>
function M.fields(more) end
--- Whether an entity is one of those that the fields ask for. Missiles and markers are nobody, unless they are asked for.
---@param args { who: core.Thing?, kind: Prototype?, team: integer? }
---@param entity Entity?
---@return boolean
function M.match(args, entity) end
---@param args { who: core.Thing?, kind: Prototype?, team: integer? }
---@param entities Entity[]
---@return Entity[]
function M.among(args, entities) end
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
--- Several people at one screen. The keyboard plays the first person's seat and each gamepad the next, going round, so one person alone has every device.
---@class core.view.couch
local M = {}
---The players that this screen acts for; or the one that it watches, if all are bots.
---@param me Me
---@return Entity[]
function M.players(me) end
---Makes a device's seat the screen's own, so that `me:command` is sent for it.
---@param me Me
---@param device integer
---@return Entity player
function M.take_seat(me, device) end
end

do
--- Dialogue at the foot of the screen, and briefings in its middle.
---@class core.view.dialogue
local M = {}
--- A speaker's portrait, or else its sprite.
---@param who Prototype?
---@return Widget?
function M.face(who) end
--- What has been said so far, for a game's own panel.
---@param height number
---@return Widget
function M.history(height) end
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

do
--- Objectives, timers and the hint in a corner, the objectives' marks on the board, and the camera's moves.
---@class core.view.objectives
local M = {}
--- One objective as a line of a list.
---@param objective core.Objective
---@return Widget
function M.line(objective) end
--- Where the open objectives are marked, as `ui.minimap` takes its marks.
---@return { x: number, y: number, colour: string, size: number }[]
function M.marks() end
end
