---@meta
-- Made by `moonkeep types` from the declarations. Edit those, not this file.
---@alias Name string|Handle
---@alias Listener fun(data: any, entity: Entity): any
---@class Query
---@class Widget
---@class Prototype: Handle
---@class Map: Handle
---@class Script: Handle
---@class Me
---@field [string] any

---@type table<string, fun(...: integer): integer>
bit32 = {}
---@type table<string, function>
utf8 = {}
---@type fun(original: table): any
table.clone = nil
---@type fun(target: table)
table.clear = nil
---@type fun(count: integer, value?: any): any[]
table.create = nil
---@type fun(list: any[], value: any, first?: integer): integer?
table.find = nil
---@type fun(target: table): any
table.freeze = nil
---@type fun(target: table): boolean
table.isfrozen = nil
---@type fun(from: table, first: integer, last: integer, at: integer, to?: table): any
table.move = nil
---@type fun(...): table
table.pack = nil
table.unpack = unpack
---@type fun(subject: string, separator?: string): string[]
string.split = nil
---@type fun(value: number, least: number, most: number): number
math.clamp = nil
---@type fun(value: number): integer
math.round = nil
---@type fun(value: number): integer
math.sign = nil
---@type fun(from: number, to: number, part: number): number
math.lerp = nil
---@type fun(value: number, low: number, high: number, new_low: number, new_high: number): number
math.map = nil
---@type fun(x: number, y?: number, z?: number): number
math.noise = nil
---@type fun(value: number): boolean
math.isnan = nil
---@type fun(value: number): boolean
math.isinf = nil
---@type fun(value: number): boolean
math.isfinite = nil
math.e, math.phi, math.sqrt2, math.tau = 2.718281828459045, 1.618033988749895, 2 ^ 0.5, 2 * math.pi
math.nan = 0 / 0

--- Declares saved state, and returns the mod's table of it.
---@type fun(defaults: table): any
state = nil

--- In a patch or a child: calls this with the function that it replaces, and then the arguments.
---@type fun(wrapper: fun(inner: function, ...): ...): any
wrap = nil

--- Patches each prototype with a trait, after every mod has loaded.
---@type fun(trait: Name, changes: fun(prototype: Prototype): table?)
patch_all = nil

--- In a patch or a child: adds to a list.
---@type fun(items: any[]): any
append = nil

--- In a patch or a child: replaces a map instead of merging with it.
---@type fun(value: any): any
replace = nil

--- In a patch or a child: multiplies a number.
---@type fun(factor: number): any
scale = nil

--- In a patch or a child: removes a trait or a key.
---@type any
remove = nil

--- Prepares a filter for searches.
---@type fun(filter: table): Query
query = nil

--- Hears an event.
---@type fun(event: Name, options: table|Listener, run?: Listener)
on = nil

--- Any value as readable text, with no addresses. `print` shows tables so.
---@type fun(value: any, depth?: integer): string
inspect = nil

--- Remembers a function's results, which may depend only on definitions and arguments.
---@type fun(run: function): function
memo = nil

--- A metatable whose instances can be saved.
---@type fun(name: string): any
class = nil

--- Declares starting values of `me`.
---@type fun(defaults: table)
locals = nil

--- Declares the mod's options for a match, and returns a table that reads them.
---@type fun(fields: table): any
settings = nil

--- Declares what a person keeps between matches, and returns a table that reads this match's copy.
---@type fun(fields: table): any
progress = nil

--- Declares the mod's options for this screen, which only view code reads and assigns.
---@type fun(fields: table): any
preferences = nil

--- Declares a test, in a file under `tests/`.
---@type fun(name: string, run: fun(t: Test))
test = nil

--- Text from `lang/CODE/MOD.ftl`, which each player reads in their own language.
---@type fun(id: string, arguments?: table): string
message = nil

mods = {}

--- Whether a mod is loaded.
---@type fun(name: string): boolean
mods.has = nil

field = {}

--- A number, with `min` and `max`.
---@type fun(options?: any): any
field.number = nil

--- A whole number, with `min` and `max`.
---@type fun(options?: any): any
field.integer = nil

--- True or false.
---@type fun(options?: any): any
field.boolean = nil

--- Text.
---@type fun(options?: any): any
field.text = nil

--- One of the values in `of`.
---@type fun(options: table): any
field.choice = nil

--- A list of `of`.
---@type fun(options?: table): any
field.list = nil

--- A table with any keys, of `of`.
---@type fun(options?: table): any
field.map = nil

--- A table with the given `fields`.
---@type fun(options: table): any
field.record = nil

--- An entity, `with` a trait.
---@type fun(options?: table): any
field.entity = nil

--- A prototype, `with` a trait.
---@type fun(options?: any): any
field.prototype = nil

--- A definition of another `kind`.
---@type fun(options: table): any
field.reference = nil

--- The name of a region of the map.
---@type fun(options?: any): any
field.region = nil

--- The name of things on the map, an entity, or a list of entities.
---@type fun(options?: any): any
field.thing = nil

--- A region, a thing or a cell.
---@type fun(options?: any): any
field.place = nil

--- The name of something of a `kind` that triggers make, with this field's `role` in that.
---@type fun(options: table): any
field.name = nil

--- A file of the mod.
---@type fun(options?: any): any
field.asset = nil

--- A colour.
---@type fun(options?: any): any
field.colour = nil

--- A function.
---@type fun(options?: any): any
field.callback = nil

--- Anything, unchecked.
---@type fun(options?: any): any
field.any = nil

prototypes = {}

--- A prototype by name.
---@type fun(name: Name): Prototype
prototypes.get = nil

--- The prototypes with a trait, in declaration order, but for abstract ones.
---@type fun(trait: Name): Prototype[]
prototypes.with = nil

---@class Handle
---@field name string # In full: `mod:name`.

---@class Handle
---@field short string # Without the mod.

---@class Handle
---@field mod string # The mod that declared it.

---@class Handle
---@field kind string # Such as "prototype".

---@class Handle
---@field doc string? # Its description.

---@class Prototype
---@field abstract boolean? # Whether it exists only to be extended.

---@class Prototype
---@field extends Prototype? # Its parent.

---@class Prototype
---@field is fun(self: Prototype, other: Name): boolean # Whether it is `other` or extends it.

---@class Map
---@field width integer # In cells.

---@class Map
---@field height integer # In cells.

---@class Map
---@field things table[] # Each is `{ prototype, x, y, layer, team, name, traits }`.

---@class Map
---@field regions table[] # Each is `{ name, x, y, width, height }`.

---@class Map
---@field scripts Script[] # Those whose `map` it is, in declaration order.

world = {}

--- 0 in `start`, 1 in the first tick.
---@type fun(): integer
world.tick = nil

--- A time in ticks, rounded.
---@type fun(seconds: number): integer
world.ticks = nil

--- The match's seed.
---@type fun(): integer
world.seed = nil

--- What the match was started with.
---@type fun(): any
world.setup = nil

--- A new entity. The options are `x`, `y`, `team`, `owner` and traits' values.
---@type fun(prototype: Name, options?: table): Entity
world.spawn = nil

--- The living entities with a trait, by id.
---@type fun(trait: Name): Entity[]
world.all = nil

--- Speeds up a loop over thousands of entities: call it in each turn, with the traits that the loop reads.
---@type fun(list: Entity[], index: integer, ...: string)
world.prefetch = nil

--- The living entity with an id.
---@type fun(id: integer): Entity?
world.entity = nil

--- Removes all entities but players and those in `keep`, and clears the grid.
---@type fun(options?: table)
world.reset = nil

--- Says how far `start` or a new level has come, from 0 to 1, for the loading screen.
---@type fun(done: number, text?: string)
world.loading = nil

--- Ends the game.
---@type fun(outcome: string|table)
world.finish = nil

--- How the game ended, or nil.
---@type fun(): any
world.outcome = nil

--- Emits an event later, and returns the timer.
---@type fun(ticks: number, event: Name, data?: table): table
world.after = nil

--- Cancels a timer.
---@type fun(timer: table|false|nil)
world.cancel = nil

--- Adds the next seat.
---@type fun(prototype?: Name|table, options?: table): Entity
world.add_player = nil

--- The players, by seat.
---@type fun(): Entity[]
world.players = nil

--- The closest match to a point.
---@type fun(query: Query, x: number, y: number, radius: number, team?: integer, accept?: fun(entity: Entity): any): Entity?
world.nearest = nil

--- The matches within a radius of a point, by id.
---@type fun(query: Query, x: number, y: number, radius: number, team?: integer): Entity[]
world.within = nil

--- The matches that touch a rectangle, by id.
---@type fun(query: Query, x1: number, y1: number, x2: number, y2: number, team?: integer): Entity[]
world.inside = nil

--- The entities on a cell, by id.
---@type fun(x: number, y: number, query?: Query): Entity[]
world.at = nil

--- Sends a crowd, which spreads out round the goal.
---@type fun(entities: Entity[], x: number, y: number)
world.move_group = nil

--- Runs an event's handlers at once, and returns the data.
---@type fun(event: Name, data?: table): any
emit = nil

--- As `emit`, but the handlers may change only a copy of the data. Checks and the view may ask too.
---@type fun(event: Name, data?: table, entity?: Entity): any
ask = nil

--- Whether any handler or script hears an event, so that a hot rule can skip it.
---@type fun(event: Name): boolean
world.heard = nil

--- Changes progress, in this match and for later ones.
---@type fun(award: Name, args?: table)
earn = nil

--- Shows a visual.
---@type fun(visual: Name, x: number, y: number, data?: any)
cue = nil

---@class Entity
---@field id integer # Rises in order of spawning, and is never reused.

---@class Entity
---@field prototype Prototype # What it is.

---@class Entity
---@field team integer # From 1 to 255, or nil. It may be assigned.

---@class Entity
---@field owner Entity # A player, or nil. It may be assigned.

---@class Entity
---@field position fun(self: Entity): number, number # In cells.

---@class Entity
---@field set_position fun(self: Entity, x: number, y: number) # Kept to 1/1024 of a cell.

---@class Entity
---@field cell fun(self: Entity): integer, integer # The cell that holds its position.

---@class Entity
---@field distance fun(self: Entity, other: Entity|number, y?: number): number # To an entity or a point, between the nearest cell centres of footprints.

---@class Entity
---@field alive fun(self: Entity): boolean # A dead entity keeps its last values.

---@class Entity
---@field despawn fun(self: Entity) # Removes it.

---@class Entity
---@field suspend fun(self: Entity) # Takes it off the board.

---@class Entity
---@field resume fun(self: Entity) # Puts it back.

---@class Entity
---@field suspended fun(self: Entity): boolean # Whether it is off the board.

---@class Entity
---@field add fun(self: Entity, trait: Name, values?: table) # Gives it a trait.

---@class Entity
---@field remove fun(self: Entity, trait: Name) # Takes a trait away.

---@class Entity
---@field become fun(self: Entity, prototype: Name) # Changes its prototype, and keeps its id and the traits that both have.

---@class Entity
---@field configure fun(self: Entity, trait: Name, values: table) # Overrides config for this entity.

---@class Entity
---@field modify fun(self: Entity, path: string, modifier: table) # Changes a config number, with `key`, `add`, `times`, `min`, `max`, and `ticks` or `seconds`.

---@class Entity
---@field modify_owned fun(self: Entity, path: string, modifier: table) # The same for all that a player owns, or all of it `with` a trait.

---@class Entity
---@field unmodify fun(self: Entity, key: any) # Removes the modifiers with a key.

---@class Entity
---@field emit fun(self: Entity, event: Name, data?: table): any # Emits an event addressed to it.

---@class Entity
---@field after fun(self: Entity, ticks: number, event: Name, data?: table): table # The same, later; returns the timer.

---@class Entity
---@field nearest fun(self: Entity, query: Query, radius: number, accept?: fun(entity: Entity): any): Entity? # The closest match; ties go to the lowest id.

---@class Entity
---@field within fun(self: Entity, query: Query, radius: number): Entity[] # The matches within a radius, by id.

---@class Entity
---@field visible_to fun(self: Entity, fog: integer): boolean # Whether any cell of its footprint is visible.

---@class Entity
---@field move_to fun(self: Entity, target: Entity|number, y?: number|table, options?: table): boolean # Sets off for a point or after an entity; false if there is no route.

---@class Entity
---@field stop fun(self: Entity) # Ends its journey.

---@class Entity
---@field moving fun(self: Entity): boolean # Whether it is on a journey.

---@class Entity
---@field hold fun(self: Entity, held: boolean) # Others cannot push it aside while it holds.

---@class Entity
---@field command fun(self: Entity, command: Name, args?: table) # Queues a bot's command for the next tick.

---@class Entity
---@field can fun(self: Entity, command: Name, args?: table): boolean, string?, string? # Whether a player's command would be accepted; if not, its code and message.

---@class Script
---@field start fun(self: Script, ...: any): Running # Runs it at once, as far as its first wait.

---@class Script
---@field start_for fun(self: Script, owner: Entity, ...: any): Running # The same, with the entity as its first argument. It ends when the entity does.

---@class Script
---@field running fun(self: Script): Running[] # Those that are running, in the order in which they were started.

---@class Script
---@field stop fun(self: Script) # Stops them all.

---@class Running
---@field id integer # Rises in order of starting, and is never reused.

---@class Running
---@field script Script # What it runs.

---@class Running
---@field alive fun(self: Running): boolean # Whether it has neither ended nor been stopped.

---@class Running
---@field stop fun(self: Running) # Stops it.

--- Goes on in the tick that is this many later.
---@type fun(ticks: number, label?: string)
wait = nil

--- Tries at once and then in each tick, and gives what the test returned.
---@type fun(test: (fun(): any), label?: string): any
wait_until = nil

--- Goes on after an event, with its data and entity; or after a script, with its results.
---@type fun(event: Name|Running, entity?: Entity|string, label?: string): any, any
wait_for = nil

--- Waits for the first of several things, and gives its key and its results.
---@type fun(choices: table, label?: string): any, any, any
wait_any = nil

--- Does an action, and returns what it gives.
---@type fun(action: Name): fun(args?: table): any
act = nil

--- Whether a condition holds.
---@type fun(condition: Name): fun(args?: table): boolean
holds = nil

--- What `wait_for` or `wait_any` takes to wait for a trigger's event. The wait gives its entity and its data.
---@type fun(trigger_event: Name): fun(args?: table): any
when = nil

---@class Cell
---@field x integer # Counts from 0.

---@class Cell
---@field y integer # Counts from 0.

---@class Cell
---@field cost number? # From `grid.flood` and `grid.reach`.

---@class Cell
---@field from Cell? # From `grid.reach`: the cell before it on a cheapest route.

grid = {}

--- Keeps the cells.
---@type fun(width: integer, height: integer)
grid.resize = nil

--- The width and the height.
---@type fun(): integer, integer
grid.size = nil

--- Whether a cell is in the grid.
---@type fun(x: integer, y: integer): boolean
grid.contains = nil

--- The cell that holds a position.
---@type fun(x: number, y: number): integer, integer
grid.cell = nil

--- The fewest steps on an empty grid. Squares have 4 directions unless told 8.
---@type fun(x1: integer, y1: integer, x2: integer, y2: integer, directions?: integer): integer
grid.distance = nil

--- The cells of the grid that are one step away.
---@type fun(x: integer, y: integer, directions?: integer): Cell[]
grid.neighbours = nil

--- An integer or, in a layer of prototypes, a prototype or nil.
---@type fun(layer: Name, x: integer, y: integer): any
grid.get = nil

--- Sets one cell.
---@type fun(layer: Name, x: integer, y: integer, value: any)
grid.set = nil

--- Sets every cell, or those of an area.
---@type fun(layer: Name, value: any, area?: table)
grid.fill = nil

--- How many cells hold this value.
---@type fun(layer: Name, value: any, area?: table): integer
grid.count = nil

--- Fills a layer with smooth random hills.
---@type fun(layer: Name, options?: table)
grid.noise = nil

--- Copies a layer, or converts the values of one or two.
---@type fun(from: Name|Name[], to: Name, convert?: function)
grid.copy = nil

--- Sets a cell, and all of its value that join it.
---@type fun(layer: Name, x: integer, y: integer, value: any, directions?: integer): integer
grid.flood_fill = nil

--- Writes how many of each cell's neighbours hold a value.
---@type fun(from: Name, to: Name, value: any, directions?: integer)
grid.count_neighbours = nil

--- A shortest route, both ends included, and its cost.
---@type fun(navigation: Name, x1: integer, y1: integer, x2: integer, y2: integer, options?: table): Cell[]?, number
grid.path = nil

--- Every cell that can be reached, cheapest first.
---@type fun(navigation: Name, x: integer, y: integer, options?: table): Cell[]
grid.flood = nil

--- The fewest steps that `step` allows to a cell that `goal` accepts, and what `goal` returned.
---@type fun(x: integer, y: integer, options: table): Cell[]?, any
grid.search = nil

--- Every cell within a `limit`, cheapest first, when `cost` is asked about each step.
---@type fun(x: integer, y: integer, options: table): Cell[]
grid.reach = nil

--- Whether there is a route.
---@type fun(navigation: Name, x1: integer, y1: integer, x2: integer, y2: integer): boolean
grid.reachable = nil

--- Whether a cell can be stood on.
---@type fun(navigation: Name, x: integer, y: integer): boolean
grid.open = nil

--- The closest open cell; with `from`, one that can be reached from there.
---@type fun(navigation: Name, x: number, y: number, from_x?: number, from_y?: number): integer?, integer
grid.nearest_open = nil

--- A one-way step between two cells; with no cost it is removed.
---@type fun(navigation: Name, x1: integer, y1: integer, x2: integer, y2: integer, cost?: number)
grid.link = nil

--- Sets a rule's `params`.
---@type fun(navigation: Name, params: table)
grid.tune = nil

--- Line of sight, the same both ways.
---@type fun(vision: Name, x1: integer, y1: integer, x2: integer, y2: integer): boolean
grid.sees = nil

--- The cells that are seen from a cell.
---@type fun(vision: Name, x: integer, y: integer, radius: number): Cell[]
grid.field_of_view = nil

--- Whether a fog's viewers see a cell now.
---@type fun(fog: integer, x: integer, y: integer): boolean
grid.visible = nil

--- Whether they ever have.
---@type fun(fog: integer, x: integer, y: integer): boolean
grid.explored = nil

--- A remembered layer as it was last seen.
---@type fun(fog: integer, layer: Name, x: integer, y: integer): any
grid.recall = nil

--- Marks a cell as explored.
---@type fun(fog: integer, x: integer, y: integer)
grid.reveal = nil

--- Adds what is visible now to what is explored.
---@type fun()
grid.look = nil

---@class Me
---@field player Entity # This screen's player.

---@class Me
---@field fixed Entity? # In a network match, the player that this screen is tied to; nil at a shared screen.

---@class Me
---@field pointer Click? # Where the pointer is on the board; nil over a panel.

---@class Me
---@field screen table # The board's room in pixels: `x`, `y`, `width`, `height`. Also `compact`, whether it is laid out for a phone, and `touch`, whether a finger works it.

---@class Me
---@field shift boolean # Whether it is held.

---@class Me
---@field control boolean # Whether it is held.

---@class Me
---@field alt boolean # Whether it is held.

---@class Me
---@field time number # Seconds, for animation.

---@class Me
---@field zoom number # The camera's zoom.

---@class Me
---@field developer boolean # Whether developer mode is on.

---@class Me
---@field paused boolean # It may be assigned.

---@class Me
---@field speed number # It may be assigned.

---@class Me
---@field command fun(self: Me, command: Name, args?: table): boolean, string?, string? # Sends a command; a refusal is shown.

---@class Me
---@field can fun(self: Me, command: Name, args?: table): boolean, string?, string? # Whether it would be accepted; if not, its code and message.

---@class Me
---@field toast fun(self: Me, text: string) # Shows a short message.

---@class Me
---@field play fun(self: Me, sound: Name, x?: number, y?: number) # Plays a sound, at a place or with none.

---@class Me
---@field key fun(self: Me, key: string): string # What to call a key in a hint, after any rebinding.

---@class Me
---@field is_held fun(self: Me, input: Name, device?: integer): boolean # Whether an input is held, on any device or on one.

---@class Me
---@field direction fun(self: Me, input: Name, device?: integer): number, number # The way that an input points on the grid, no longer than 1.

---@class Me
---@field look_at fun(self: Me, x: number, y: number, seconds?: number) # Moves the camera, at once or over some time.

---@class Me
---@field set_zoom fun(self: Me, zoom: number, seconds?: number) # Zooms the camera, at once or over some time.

---@class Me
---@field follow fun(self: Me, followed?: Entity|Entity[], lag?: number) # Keeps the camera on an entity, or between several; nil stops.

---@class Me
---@field shake fun(self: Me, pixels: number, seconds?: number) # Shakes the board.

---@class Me
---@field bounds fun(self: Me): integer, integer, integer, integer # The cells on screen.

---@class Me
---@field to_screen fun(self: Me, x: number, y: number): number, number # From cells to pixels.

---@class Me
---@field to_board fun(self: Me, x: number, y: number): number, number # From pixels to cells.

---@class Me
---@field pick fun(self: Me, query?: Query): Entity? # The matching entity under the pointer.

---@class Me
---@field team_colour fun(self: Me, of: Entity|integer): string # The colour of a player, an entity or a team.

---@class Me
---@field restart fun(self: Me, options?: table) # Starts a new match, with `seed` and `setup`.

---@class Me
---@field quit fun(self: Me) # Goes back to the launcher.

---@class Me
---@field open_menu fun(self: Me, page?: string) # Opens the engine's menu, at "save", "load", "restart", "keys" or "settings".

---@class Me
---@field save_game fun(self: Me, name?: string) # Saves under this name or the next that is free; with none, makes the quick save.

---@class Me
---@field load_game fun(self: Me, name?: string) # Loads the save of this name; with none, the quick save.

---@class Me
---@field saved_games fun(self: Me): table[] # This game's saves, newest first, each with its `name` and `age`.

---@class Hold
---@field x number # With `y`, the way that a direction points on the grid.

---@class Hold
---@field y number # 0 for an input with no direction.

---@class Hold
---@field device integer # 0 for the keyboard and the mouse, or a gamepad's number.

---@class Click
---@field x number # On the board.

---@class Click
---@field y number # On the board.

---@class Click
---@field cell_x integer # The cell there.

---@class Click
---@field cell_y integer # The cell there.

---@class Click
---@field screen_x number # In pixels.

---@class Click
---@field screen_y number # In pixels.

---@class Click
---@field button string # "left" or "right".

---@class Click
---@field double boolean # Whether it is the second of two quick clicks.

---@class Click
---@field from Click # In a drag: where it began.

---@class Click
---@field phase string # In a drag: "start", "move" or "end".

---@class Board
---@field rect fun(self: Board, x: number, y: number, width: number, height: number, colour: string) # Fills cells.

---@class Board
---@field outline fun(self: Board, x: number, y: number, width: number, height: number, colour: string, line?: number) # Outlines cells.

---@class Board
---@field circle fun(self: Board, x: number, y: number, radius: number, colour: string, line?: number) # A ring on the ground.

---@class Board
---@field disc fun(self: Board, x: number, y: number, radius: number, colour: string) # A filled circle on the ground.

---@class Board
---@field line fun(self: Board, x1: number, y1: number, x2: number, y2: number, colour: string, line?: number) # A line.

---@class Board
---@field path fun(self: Board, cells: Cell[], colour: string, line?: number) # A line through cells.

---@class Board
---@field polygon fun(self: Board, corners: { x: number, y: number }[], colour: string, line?: number) # Filled or, with `line`, outlined. It may be concave.

---@class Board
---@field light fun(self: Board, x: number, y: number, radius: number, colour?: string, options?: table) # A light, with `brightness`, `flicker`, `glow` and `shadows`.

---@class Board
---@field blend fun(self: Board, blend?: string) # What follows is drawn with "alpha", "add" or "multiply".

---@class Board
---@field shader fun(self: Board, shader?: Name, uniforms?: table) # What follows is drawn through a shader; with none, plainly.

---@class Board
---@field effect fun(self: Board, shader: Name, uniforms?: table) # Draws all that is behind again, through a shader.

---@class Board
---@field sprite fun(self: Board, sprite: any, x: number, y: number, options?: table) # An entity's or a prototype's look, or a table like one.

---@class Board
---@field text fun(self: Board, text: string|number, x: number, y: number, options?: table) # Text, which wraps if it has a `width`.

---@class Board
---@field bar fun(self: Board, x: number, y: number, fraction: number, colour: string, options?: table) # An upright bar.

---@class Board
---@field screen_rect fun(self: Board, x: number, y: number, width: number, height: number, colour: string, line?: number) # In pixels.

---@class Board
---@field gradient fun(self: Board, top: string, bottom: string) # Over the whole screen.

---@class Board
---@field where fun(self: Board, entity: Entity): number, number # Where it is drawn this frame.

---@class Board
---@field anchor fun(self: Board, entity?: Entity) # What follows is placed from where the entity is drawn, and slides with it; with none, from cell (0, 0).

---@class Board
---@field entities fun(self: Board, query?: Query): Entity[] # The matches that are drawn this frame.

ui = {}

--- Children, one below another.
---@type fun(options: table): Widget
ui.column = nil

--- Children, side by side.
---@type fun(options: table): Widget
ui.row = nil

--- Children in `columns`.
---@type fun(options: table): Widget
ui.grid = nil

--- A column that scrolls.
---@type fun(options: table): Widget
ui.scroll = nil

--- Text.
---@type fun(text: string|number|table): Widget
ui.label = nil

--- Larger text.
---@type fun(text: string|table): Widget
ui.heading = nil

--- Sends a `command`, or calls `on_click`.
---@type fun(options: table): Widget
ui.button = nil

--- A check box.
---@type fun(options: table): Widget
ui.toggle = nil

--- A drop-down list.
---@type fun(options: table): Widget
ui.choice = nil

--- A number between `min` and `max`.
---@type fun(options: table): Widget
ui.slider = nil

--- A sprite.
---@type fun(options: table): Widget
ui.image = nil

--- A fraction.
---@type fun(options: table): Widget
ui.bar = nil

--- Lines of `series`.
---@type fun(options: table): Widget
ui.graph = nil

--- The whole grid, small.
---@type fun(options: table): Widget
ui.minimap = nil

--- Text with colours, values and icons inside it.
---@type fun(text: string|table): Widget
ui.text = nil

--- A line to type in.
---@type fun(options: table): Widget
ui.text_field = nil

--- Rows, of which only those that show are made.
---@type fun(options: table): Widget
ui.list = nil

--- A list in `columns`, under a header.
---@type fun(options: table): Widget
ui.table = nil

--- Pages, of which one shows.
---@type fun(options: table): Widget
ui.tabs = nil

--- Children under a title, by which their panel is moved.
---@type fun(options: table): Widget
ui.window = nil

--- What is being dragged, or nil.
---@type fun(): any
ui.dragged = nil

--- A rule.
---@type fun(options?: table): Widget
ui.separator = nil

--- A gap.
---@type fun(pixels: number|table): Widget
ui.space = nil

---@class Test
---@field me Me # The screen's state.

---@class Test
---@field start fun(self: Test, options?: table) # Starts the game again, with `seed`, `setup` and `progress`.

---@class Test
---@field load fun(self: Test, path: string) # Carries on from a save among the mod's files.

---@class Test
---@field state fun(self: Test, mod: string): any # A mod's `state`.

---@class Test
---@field progress fun(self: Test): table # The match's progress, by mod.

---@class Test
---@field ticks fun(self: Test, count?: integer) # Runs ticks.

---@class Test
---@field wait fun(self: Test, most: integer, done: fun(): any): any # Ticks until the function returns true.

---@class Test
---@field bots fun(self: Test) # Gives every seat to the game's bot.

---@class Test
---@field seat fun(self: Test, number: integer, holder: table) # Gives a seat to `{ name, bot }`, as a server does. The seat after the last is made.

---@class Test
---@field command fun(self: Test, command: Name, args?: table, player?: Entity) # Applies a command, and fails if it is refused.

---@class Test
---@field refused fun(self: Test, command: Name, args?: table, code?: string, player?: Entity): string # Fails unless a command is refused; returns the message.

---@class Test
---@field evaluate fun(self: Test, source: string): string # Runs a line as the console does.

---@class Test
---@field equal fun(self: Test, got: any, want: any, note?: string) # Compares, tables by content.

---@class Test
---@field near fun(self: Test, got: number, want: number, margin?: number, note?: string) # Compares numbers.

---@class Test
---@field ok fun(self: Test, value: any, note?: string): any # Fails on false and nil.

---@class Test
---@field fails fun(self: Test, run: function, text?: string) # The function must raise an error that holds the text.

---@class Test
---@field point fun(self: Test, x: number, y: number) # Moves the pointer to a cell.

---@class Test
---@field click fun(self: Test, x: number, y: number, button?: string) # Clicks a cell.

---@class Test
---@field drag fun(self: Test, x1: number, y1: number, x2: number, y2: number, button?: string) # Drags between cells.

---@class Test
---@field key fun(self: Test, key: string) # Presses a key.

---@class Test
---@field hold fun(self: Test, key: string, pad?: integer) # Presses a key or a button, and keeps it down.

---@class Test
---@field release fun(self: Test, key: string, pad?: integer) # Lets it go.

---@class Test
---@field stick fun(self: Test, side: string, x: number, y: number, pad?: integer) # Leans the "left" or "right" stick, right and down.

---@class Test
---@field wheel fun(self: Test, notches: integer) # Turns the wheel.

---@class Test
---@field play fun(self: Test, ticks: integer) # Runs ticks, in each of which what is held acts.

---@class Test
---@field press fun(self: Test, text: string) # Presses the button with this text.

---@class Test
---@field right_click fun(self: Test, text: string) # Right-clicks the widget with this text or id.

---@class Test
---@field type fun(self: Test, field: string, text: string) # Replaces the text of the field with this hint, text or id.

---@class Test
---@field submit fun(self: Test, field: string, text: string) # The same, and presses Enter.

---@class Test
---@field scroll fun(self: Test, list: string, row: number) # Brings a row to the top of the list with this text or id.

---@class Test
---@field pick_up fun(self: Test, from: string|number, y?: number) # Starts to drag the widget with this text or id, or from a cell.

---@class Test
---@field drop fun(self: Test, onto: string|number, y?: number) # Drops on the widget with this text or id, or on a cell.

---@class Test
---@field asked fun(self: Test, request: string) # Fails unless the last action asked this of the window, such as "quit" or "open_menu save".

---@class Test
---@field shows fun(self: Test, text: string): string # Fails unless the text is on screen.

---@class Test
---@field hides fun(self: Test, text: string) # Fails if it is.

---@class Test
---@field drawn fun(self: Test, method: string): any[][] # Runs a frame, and gives the arguments of each call of this method of the board.

---@class Test
---@field ambient fun(self: Test): string # The ambient light, as "#rrggbb".

---@class Test
---@field read fun(self: Test, text: string, language?: string): string # A text with its messages in words, by default English.

---@class Test
---@field hears fun(self: Test, sound: Name) # Fails unless the sound has been played since it was last heard.

---@class Test
---@field music fun(self: Test): string? # The full name of the music that is playing.


---@class options.action
---@field doc? string
---@field enabled? boolean
---@field fields? any
---@field gives? string # If it has a result: a good name for the local that holds it.
---@field group? string # The heading that the editor lists it under.
---@field run any # function(args)
---@field sentence string # What it reads as, with each `{field}` in its place.
---@field waits? boolean # Whether it takes time, and so `run` returns a running script.

---@type fun(name: string): fun(options: options.action): Handle
action = nil

---@class options.award
---@field apply any # function(progress, args), which sees nothing of the match.
---@field args? any
---@field doc? string
---@field enabled? boolean

---@type fun(name: string): fun(options: options.award): Handle
award = nil

---@class options.bot
---@field doc? string
---@field enabled? boolean
---@field every? integer
---@field state? any
---@field think fun(self: any, player: Entity)

---@type fun(name: string): fun(options: options.bot): Handle
bot = nil

---@class options.camera
---@field background? any
---@field cell? any # Pixels of art in one cell.
---@field doc? string
---@field edge_scroll? boolean
---@field enabled? boolean
---@field fog? any # Returns the fog to draw through, or nil for none.
---@field max_zoom? number
---@field min_zoom? number
---@field projection? any
---@field soft_fog? boolean
---@field start? any # Runs when a match is started or loaded.
---@field update? any # Runs each frame.
---@field wheel? any
---@field y_up? boolean
---@field zoom? number

---@type fun(options: options.camera): Handle
camera = nil

---@class options.command
---@field apply fun(player: Entity, args: any)
---@field args? any
---@field check? fun(player: Entity, args: any): any, any
---@field developer? boolean
---@field doc? string
---@field enabled? boolean

---@type fun(name: string): fun(options: options.command): Handle
command = nil

---@class options.condition
---@field doc? string
---@field enabled? boolean
---@field fields? any
---@field group? string # The heading that the editor lists it under.
---@field sentence string # What it reads as, with each `{field}` in its place.
---@field test any # function(args)

---@type fun(name: string): fun(options: options.condition): Handle
condition = nil

---@class options.editor
---@field background? any # What the game lays where a map has nothing, for the editor to show.
---@field cases? any # By a record's choice field, and then by option: the fields that matter only for that option.
---@field choosers? any # By trait: its prototypes decide what else a record needs.
---@field distinct? any # Each "trait.field", such as a hotkey, in which a prototype should differ from those listed with it.
---@field doc? string
---@field enabled? boolean
---@field kinds? any # What can be made. A prototype is of the first kind that takes it.
---@field layers? any # The layers of a map, lowest first. A cell of each holds one thing.
---@field playtest? any # function(map, prototype), given what is open. Returns values for the setup.
---@field title? string # The "trait.field" that holds the name by which people know a prototype.

---@type fun(options: options.editor): Handle
editor = nil

---@class options.event
---@field doc? string
---@field enabled? boolean
---@field fields? any
---@field phases? any

---@type fun(name: string): fun(options: options.event): Handle
event = nil

---@class options.filter
---@field doc? string
---@field enabled? boolean
---@field shows any # Returns whether an entity is drawn.

---@type fun(name: string): fun(options: options.filter): Handle
filter = nil

---@class options.game
---@field bot? any
---@field cells? any # With hexes, each odd row lies half a cell to the right, or each odd column half a cell down.
---@field doc? string
---@field extends? string # A mod, whose game gives the options that this one leaves out. They merge as in a patch.
---@field setup? any
---@field start? any
---@field tick_rate? integer
---@field title? string

---@type fun(options: options.game): Handle
game = nil

---@class options.handler
---@field doc? string
---@field enabled? boolean
---@field event any
---@field phase? string # By default the event's last.
---@field run Listener # function(data, entity)

---@type fun(name: string): fun(options: options.handler): Handle
handler = nil

---@class options.input
---@field direction? any # Keys and a stick that give a direction.
---@field doc? string
---@field enabled? boolean
---@field key? any # The key, or keys, that it hears.
---@field on_click? any
---@field on_drag? any
---@field on_drop? any # Hears of what is dropped on the board.
---@field on_hold? any # Runs at once, and then once for each tick while it is held.
---@field on_key? any
---@field on_pick_up? any # Returns what a drag from the board carries, and its picture.
---@field on_release? any
---@field on_wheel? any

---@type fun(name: string): fun(options: options.input): Handle
input = nil

---@class options.layer
---@field doc? string
---@field drawn? boolean
---@field holds? any
---@field remembered? boolean

---@type fun(name: string): fun(options: options.layer): Handle
layer = nil

---@class options.legend
---@field doc? string
---@field enabled? boolean
---@field keys any # A list of `{ key, what it does }`, or a function that returns one.

---@type fun(name: string): fun(options: options.legend): Handle
legend = nil

---@class options.lighting
---@field ambient? any # The light that is everywhere: a colour, or a function that returns one, or two and a fraction.
---@field brightest? number # The most that light multiplies by; 1.5 by default.
---@field doc? string
---@field enabled? boolean
---@field shadows? any # The vision whose walls stop light.
---@field z? number # What lies above this is not lit; 38 by default.

---@type fun(options: options.lighting): Handle
lighting = nil

---@class options.map
---@field doc? string
---@field file any

---@type fun(name: string): fun(options: options.map): Map
map = nil

---@class options.migration
---@field doc? string
---@field enabled? boolean
---@field progress? any # function(progress, old). `old(name)` takes a value that no longer fits.
---@field rename? any # Old prototypes' names, and what they are now.
---@field run? any
---@field scripts? any # Where each script goes on: a label, another script, false, or a function that says.
---@field was? string # The name that this mod had before.

---@type fun(name: string): fun(options: options.migration): Handle
migration = nil

---@class options.music
---@field doc? string
---@field echo? number # How much of a hall is heard.
---@field enabled? boolean
---@field file? any # A WAV or Ogg Vorbis file, in place of voices.
---@field once? boolean # Whether it ends, and does not start over.
---@field tempo? number # Beats a minute.
---@field voices? any # What the engine synthesises.
---@field volume? number
---@field when? any # Returns whether it should play. The last declared that should, does.

---@type fun(name: string): fun(options: options.music): Handle
music = nil

---@class options.navigation
---@field blocked_by? any
---@field directions? any # Hexes have 6, whatever this says.
---@field doc? string
---@field edges? any
---@field leaps? any
---@field params? any
---@field radius? integer
---@field reads? any
---@field step? any

---@type fun(name: string): fun(options: options.navigation): Handle
navigation = nil

---@class options.overlay
---@field doc? string
---@field draw fun(me: Me, board: Board)
---@field enabled? boolean
---@field lazy? boolean # Keeps its drawing until the world, the view or an input has changed.
---@field z? number # Fog is at 50.

---@type fun(name: string): fun(options: options.overlay): Handle
overlay = nil

---@class options.panel
---@field after? any # Another guest of that panel, which this one follows.
---@field doc? string
---@field dock? any
---@field enabled? boolean
---@field frame? boolean # Without one, a floating panel's widgets lie straight on the board.
---@field height? number
---@field into? any # Another panel, to the end of which this one is added.
---@field modal? boolean # Darkens all else, and keeps clicks and keys from it.
---@field open? any # On a compact screen, a side panel's drawer opens when this turns true.
---@field pauses? boolean # The match waits while it shows, unless it is a shared one.
---@field skin? string # One of the theme's skins.
---@field title? string # Names a side panel's drawer on a compact screen.
---@field view fun(me: Me): any # Returns a widget, or nothing to hide the panel.
---@field width? number # Of its content, in pixels.

---@type fun(name: string): fun(options: options.panel): Handle
panel = nil

---@class options.prototype

---@type fun(name: string): fun(options: table): Prototype
prototype = nil

---@class options.script
---@field at_start? boolean # Whether it starts with every match, just after the event `started`.
---@field doc? string
---@field enabled? boolean
---@field map? any # It is among this map's `scripts`, which start with the map.
---@field run any # It takes the arguments of `start`, and may wait.

---@type fun(name: string): fun(options: options.script): Script
script = nil

---@class options.shader
---@field doc? string
---@field enabled? boolean
---@field file any # A `.glsl` file that defines `effect`.
---@field uniforms? any # Its own values, with their defaults.

---@type fun(name: string): fun(options: options.shader): Handle
shader = nil

---@class options.sound
---@field doc? string
---@field echo? number # How much of a hall is heard.
---@field enabled? boolean
---@field everywhere? boolean # Whether it is heard in full wherever it happens.
---@field file? any # A WAV or Ogg Vorbis file, in place of voices.
---@field gap? number # The least seconds between two plays of it.
---@field tempo? number # Beats a minute.
---@field vary? number # Semitones by which its pitch may stray.
---@field voices? any # What the engine synthesises.
---@field volume? number

---@type fun(name: string): fun(options: options.sound): Handle
sound = nil

---@class options.system
---@field after? any
---@field before? any
---@field doc? string
---@field enabled? boolean
---@field every? integer
---@field run any

---@type fun(name: string): fun(options: options.system): Handle
system = nil

---@class options.theme
---@field accent? any # Headings, and what is selected.
---@field bar? boolean # False hides the engine's bar, for a game with a menu of its own.
---@field border? any
---@field button? any
---@field colour_blind? any # What names stand for with the colour-blind setting.
---@field colours? any # Names for colours.
---@field dim? any # Lesser text.
---@field doc? string
---@field enabled? boolean
---@field font? any # A TrueType or OpenType file, for all text while the game is played.
---@field panel? any # The ground of panels.
---@field press_sound? any # The sound of a button.
---@field refusal_sound? any # The sound of a refused command.
---@field skins? any # Pictures in nine slices, by name. `panel`, `dock`, `frame`, `field` and `button` are used unasked.
---@field teams? any # By seat, or else by team.
---@field text? any
---@field texture? any # A PNG file, tiled over the ground of panels.

---@type fun(options: options.theme): Handle
theme = nil

---@class options.trait
---@field after? any
---@field before? any
---@field config? any
---@field doc? string
---@field enabled? boolean
---@field every? integer
---@field on? any
---@field state? any
---@field tick? fun(self: Entity)

---@type fun(name: string): fun(options: options.trait): Handle
trait = nil

---@class options.trigger_event
---@field doc? string
---@field enabled? boolean
---@field event any # The event that it chooses among.
---@field fields? any
---@field gives? string # If it has a result: a good name for the local that holds it.
---@field group? string # The heading that the editor lists it under.
---@field matches? any # function(args, data, entity). With none, every such event matches.
---@field sentence string # What it reads as, with each `{field}` in its place.

---@type fun(name: string): fun(options: options.trigger_event): Handle
trigger_event = nil

---@class options.validate
---@field doc? string
---@field enabled? boolean
---@field run any # function(problem, loaded). `loaded` has every one of the `maps`, and the name of the `game`'s mod.

---@type fun(name: string): fun(options: options.validate): Handle
validate = nil

---@class options.vision
---@field blocked_by? any
---@field doc? string
---@field edges? any

---@type fun(name: string): fun(options: options.vision): Handle
vision = nil

---@class options.visual
---@field doc? string
---@field draw? any # Runs each frame.
---@field enabled? boolean
---@field in_fog? boolean # Whether it shows on cells that the fog hides.
---@field lazy? boolean # As in an overlay.
---@field particles? any
---@field seconds? number
---@field sound? any # A sound, played where the cue is.
---@field start? any # Runs once.
---@field z? number # Under the fog by default.

---@type fun(name: string): fun(options: options.visual): Handle
visual = nil

--- Changes another prototype, or as `patch.KIND` a declaration of any kind.
---@class Patcher
---@field action fun(target: Name): fun(changes: table)
---@field award fun(target: Name): fun(changes: table)
---@field bot fun(target: Name): fun(changes: table)
---@field camera fun(target: Name|table): fun(changes: table)
---@field class fun(target: Name): fun(changes: table)
---@field command fun(target: Name): fun(changes: table)
---@field condition fun(target: Name): fun(changes: table)
---@field editor fun(target: Name|table): fun(changes: table)
---@field event fun(target: Name): fun(changes: table)
---@field filter fun(target: Name): fun(changes: table)
---@field game fun(target: Name|table): fun(changes: table)
---@field handler fun(target: Name): fun(changes: table)
---@field input fun(target: Name): fun(changes: table)
---@field layer fun(target: Name): fun(changes: table)
---@field legend fun(target: Name): fun(changes: table)
---@field lighting fun(target: Name|table): fun(changes: table)
---@field map fun(target: Name): fun(changes: table)
---@field migration fun(target: Name): fun(changes: table)
---@field module fun(target: Name): fun(changes: table)
---@field music fun(target: Name): fun(changes: table)
---@field navigation fun(target: Name): fun(changes: table)
---@field overlay fun(target: Name): fun(changes: table)
---@field panel fun(target: Name): fun(changes: table)
---@field prototype fun(target: Name): fun(changes: table)
---@field script fun(target: Name): fun(changes: table)
---@field shader fun(target: Name): fun(changes: table)
---@field sound fun(target: Name): fun(changes: table)
---@field system fun(target: Name): fun(changes: table)
---@field theme fun(target: Name|table): fun(changes: table)
---@field trait fun(target: Name): fun(changes: table)
---@field trigger_event fun(target: Name): fun(changes: table)
---@field validate fun(target: Name): fun(changes: table)
---@field vision fun(target: Name): fun(changes: table)
---@field visual fun(target: Name): fun(changes: table)
---@overload fun(prototype: Name): fun(changes: table)
patch = {}

--- Marks a player.
---@class trait.seat
---@field bot Handle # (state) The bot that holds the seat; nil for a person.
---@field memory any # (state) The bot's saved state.
---@field memory_of Handle # (state)
---@field name string # (state)
---@field number integer # (state) Seats count from 1.

--- Reveals the cells that it sees to a fog.
---@class trait.sight
---@field fog integer # (config) The entity's team by default.
---@field radius number # (config)
---@field vision Handle # (config)

--- Covers a rectangle of cells, from its own toward greater x and y.
---@class trait.body
---@field blocks Handle[] # (config) It adds 1 to its cells in each of these layers.
---@field height integer # (config)
---@field width integer # (config)

--- Follows routes.
---@class trait.mover
---@field navigation Handle # (config)
---@field radius number # (config) With 0, it slips past other movers.
---@field speed number # (config) Cells a second.

--- How the engine draws an entity, or a cell of a layer that holds prototypes.
---@class trait.look
---@field animation any # (state) A key of `animations`.
---@field animations table<any, table> # (config) Chosen by `animation`. `walk` plays by itself while the entity moves.
---@field blend any # (config) How it meets what is behind it.
---@field cell integer[] # (config) The column and row in the sheet.
---@field directions any # (config) 2 mirrors; 4 and 8 use a row for each way.
---@field edges table # (config) In a layer: tiles that are picked by the cell's neighbours.
---@field face_x any # (state) With `face_y`, a direction on the grid.
---@field face_y any # (state)
---@field fps number # (config)
---@field frames integer # (config) Runs through this many sprites to the right.
---@field glide number # (config) Seconds that a move takes on screen.
---@field hidden boolean # (state)
---@field in_fog boolean # (config) Whether it is drawn on explored cells that are out of sight.
---@field light table # (config) A light that it gives.
---@field offset number[] # (config) In pixels, right and down.
---@field pivot number[] # (config) What it turns about, in pixels from its top left.
---@field rotation any # (state) In radians, clockwise.
---@field scale any # (state) A number, or one for each of across and down.
---@field shader Handle # (config)
---@field sheet string # (config) A PNG or Aseprite file. Pure magenta is transparent, as alpha is.
---@field size integer[] # (config) Pixels in one cell of the sheet; the camera's cell by default.
---@field span integer[] # (config) Sheet cells that the sprite covers.
---@field team_colour boolean # (config) Shades of magenta take the owner's colour.
---@field tint any # (state) A colour that the sprite is multiplied by.
---@field turns boolean # (config) A sprite that points right is turned the way that it faces.
---@field variants integer # (config) Picks one of this many sprites, by cell or id.
---@field z number # (config) Higher is in front.

---@class Entity
---@field seat trait.seat # Marks a player.
---@field sight trait.sight # Reveals the cells that it sees to a fog.
---@field body trait.body # Covers a rectangle of cells, from its own toward greater x and y.
---@field mover trait.mover # Follows routes.
---@field look trait.look # How the engine draws an entity, or a cell of a layer that holds prototypes.

---@class Prototype
---@field seat trait.seat # Marks a player.
---@field sight trait.sight # Reveals the cells that it sees to a fog.
---@field body trait.body # Covers a rectangle of cells, from its own toward greater x and y.
---@field mover trait.mover # Follows routes.
---@field look trait.look # How the engine draws an entity, or a cell of a layer that holds prototypes.
