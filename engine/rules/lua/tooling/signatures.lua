-- Every public name with its types. The language server's definitions and the reference are made from this and
-- from the declarations, and making them fails if a name here and the API disagree.
--
-- A line is `name(parameters): results | what it is for`, or `name: type | …`. "Class:" starts a method.

return [[
# Declaring
state(defaults: table): any | Declares saved state, and returns the mod's table of it.
patch(prototype: Name): fun(changes: table) | Changes another prototype.
patch.KIND(target: Name): fun(changes: table) | Changes a declaration of any kind, as `patch.system` does a system.
patch.module(name: string): fun(changes: any) | Changes what a file returns, for everyone who holds its functions.
wrap(wrapper: fun(inner: function, ...): ...): any | In a patch or a child: calls this with the function that it replaces, and then the arguments.
patch_all(trait: Name, changes: fun(prototype: Prototype): table?) | Patches each prototype with a trait, after every mod has loaded.
append(items: any[]): any | In a patch or a child: adds to a list.
replace(value: any): any | In a patch or a child: replaces a map instead of merging with it.
scale(factor: number): any | In a patch or a child: multiplies a number.
remove: any | In a patch or a child: removes a trait or a key.
query(filter: table): Query | Prepares a filter for searches.
on(event: Name, options: table|Listener, run?: Listener) | Hears an event.
inspect(value: any, depth?: integer): string | Any value as readable text, with no addresses. `print` shows tables so.
memo(run: function): function | Remembers a function's results, which may depend only on definitions and arguments.
class(name: string): any | A metatable whose instances can be saved.
locals(defaults: table) | Declares starting values of `me`.
settings(fields: table): any | Declares the mod's options for a match, and returns a table that reads them.
progress(fields: table): any | Declares what a person keeps between matches, and returns a table that reads this match's copy.
preferences(fields: table): any | Declares the mod's options for this screen, which only view code reads and assigns.
test(name: string, run: fun(t: Test)) | Declares a test, in a file under `tests/`.
require(name: string): any | Loads a file once, and returns its value.
message(id: string, arguments?: table): string | Text from `lang/CODE/MOD.ftl`, which each player reads in their own language.
mods.has(name: string): boolean | Whether a mod is loaded.

# Fields
field.number(options?: any): any | A number, with `min` and `max`.
field.integer(options?: any): any | A whole number, with `min` and `max`.
field.boolean(options?: any): any | True or false.
field.text(options?: any): any | Text.
field.choice(options: table): any | One of the values in `of`.
field.list(options?: table): any | A list of `of`.
field.map(options?: table): any | A table with any keys, of `of`.
field.record(options: table): any | A table with the given `fields`.
field.entity(options?: table): any | An entity, `with` a trait.
field.prototype(options?: any): any | A prototype, `with` a trait.
field.reference(options: table): any | A definition of another `kind`.
field.region(options?: any): any | The name of a region of the map.
field.thing(options?: any): any | The name of things on the map, an entity, or a list of entities.
field.place(options?: any): any | A region, a thing or a cell.
field.name(options: table): any | The name of something of a `kind` that triggers make, with this field's `role` in that.
field.asset(options?: any): any | A file of the mod.
field.colour(options?: any): any | A colour.
field.callback(options?: any): any | A function.
field.any(options?: any): any | Anything, unchecked.

# Definitions
prototypes.get(name: Name): Prototype | A prototype by name.
prototypes.with(trait: Name): Prototype[] | The prototypes with a trait, in declaration order, but for abstract ones.
Handle.name: string | In full: `mod:name`.
Handle.short: string | Without the mod.
Handle.mod: string | The mod that declared it.
Handle.kind: string | Such as "prototype".
Handle.doc: string? | Its description.
Prototype.abstract: boolean? | Whether it exists only to be extended.
Prototype.extends: Prototype? | Its parent.
Prototype:is(other: Name): boolean | Whether it is `other` or extends it.
Map.width: integer | In cells.
Map.height: integer | In cells.
Map.things: table[] | Each is `{ prototype, x, y, layer, team, name, traits }`.
Map.regions: table[] | Each is `{ name, x, y, width, height }`.
Map.scripts: Script[] | Those whose `map` it is, in declaration order.

# The world
world.tick(): integer | 0 in `start`, 1 in the first tick.
world.ticks(seconds: number): integer | A time in ticks, rounded.
world.seed(): integer | The match's seed.
world.setup(): any | What the match was started with.
world.spawn(prototype: Name, options?: table): Entity | A new entity. The options are `x`, `y`, `team`, `owner` and traits' values.
world.all(trait: Name): Entity[] | The living entities with a trait, by id.
world.prefetch(list: Entity[], index: integer, ...: string) | Speeds up a loop over thousands of entities: call it in each turn, with the traits that the loop reads.
world.entity(id: integer): Entity? | The living entity with an id.
world.reset(options?: table) | Removes all entities but players and those in `keep`, and clears the grid.
world.loading(done: number, text?: string) | Says how far `start` or a new level has come, from 0 to 1, for the loading screen.
world.finish(outcome: string|table) | Ends the game.
world.outcome(): any | How the game ended, or nil.
world.after(ticks: number, event: Name, data?: table): table | Emits an event later, and returns the timer.
world.cancel(timer: table|false|nil) | Cancels a timer.
world.add_player(prototype?: Name|table, options?: table): Entity | Adds the next seat.
world.players(): Entity[] | The players, by seat.
world.nearest(query: Query, x: number, y: number, radius: number, team?: integer, accept?: fun(entity: Entity): any): Entity? | The closest match to a point.
world.within(query: Query, x: number, y: number, radius: number, team?: integer): Entity[] | The matches within a radius of a point, by id.
world.inside(query: Query, x1: number, y1: number, x2: number, y2: number, team?: integer): Entity[] | The matches that touch a rectangle, by id.
world.at(x: number, y: number, query?: Query): Entity[] | The entities on a cell, by id.
world.move_group(entities: Entity[], x: number, y: number) | Sends a crowd, which spreads out round the goal.
emit(event: Name, data?: table): any | Runs an event's handlers at once, and returns the data.
ask(event: Name, data?: table, entity?: Entity): any | As `emit`, but the handlers may change only a copy of the data. Checks and the view may ask too.
world.heard(event: Name): boolean | Whether any handler or script hears an event, so that a hot rule can skip it.
earn(award: Name, args?: table) | Changes progress, in this match and for later ones.
cue(visual: Name, x: number, y: number, data?: any) | Shows a visual.

# Entities
Entity.id: integer | Rises in order of spawning, and is never reused.
Entity.prototype: Prototype | What it is.
Entity.team: integer | From 1 to 255, or nil. It may be assigned.
Entity.owner: Entity | A player, or nil. It may be assigned.
Entity:position(): number, number | In cells.
Entity:set_position(x: number, y: number) | Kept to 1/1024 of a cell.
Entity:cell(): integer, integer | The cell that holds its position.
Entity:distance(other: Entity|number, y?: number): number | To an entity or a point, between the nearest cell centres of footprints.
Entity:alive(): boolean | A dead entity keeps its last values.
Entity:despawn() | Removes it.
Entity:suspend() | Takes it off the board.
Entity:resume() | Puts it back.
Entity:suspended(): boolean | Whether it is off the board.
Entity:add(trait: Name, values?: table) | Gives it a trait.
Entity:remove(trait: Name) | Takes a trait away.
Entity:become(prototype: Name) | Changes its prototype, and keeps its id and the traits that both have.
Entity:configure(trait: Name, values: table) | Overrides config for this entity.
Entity:modify(path: string, modifier: table) | Changes a config number, with `key`, `add`, `times`, `min`, `max`, and `ticks` or `seconds`.
Entity:modify_owned(path: string, modifier: table) | The same for all that a player owns, or all of it `with` a trait.
Entity:unmodify(key: any) | Removes the modifiers with a key.
Entity:emit(event: Name, data?: table): any | Emits an event addressed to it.
Entity:after(ticks: number, event: Name, data?: table): table | The same, later; returns the timer.
Entity:nearest(query: Query, radius: number, accept?: fun(entity: Entity): any): Entity? | The closest match; ties go to the lowest id.
Entity:within(query: Query, radius: number): Entity[] | The matches within a radius, by id.
Entity:visible_to(fog: integer): boolean | Whether any cell of its footprint is visible.
Entity:move_to(target: Entity|number, y?: number|table, options?: table): boolean | Sets off for a point or after an entity; false if there is no route.
Entity:stop() | Ends its journey.
Entity:moving(): boolean | Whether it is on a journey.
Entity:hold(held: boolean) | Others cannot push it aside while it holds.
Entity:command(command: Name, args?: table) | Queues a bot's command for the next tick.
Entity:can(command: Name, args?: table): boolean, string?, string? | Whether a player's command would be accepted; if not, its code and message.

# Scripts
Script:start(...: any): Running | Runs it at once, as far as its first wait.
Script:start_for(owner: Entity, ...: any): Running | The same, with the entity as its first argument. It ends when the entity does.
Script:running(): Running[] | Those that are running, in the order in which they were started.
Script:stop() | Stops them all.
Running.id: integer | Rises in order of starting, and is never reused.
Running.script: Script | What it runs.
Running:alive(): boolean | Whether it has neither ended nor been stopped.
Running:stop() | Stops it.
wait(ticks: number, label?: string) | Goes on in the tick that is this many later.
wait_until(test: (fun(): any), label?: string): any | Tries at once and then in each tick, and gives what the test returned.
wait_for(event: Name|Running, entity?: Entity|string, label?: string): any, any | Goes on after an event, with its data and entity; or after a script, with its results.
wait_any(choices: table, label?: string): any, any, any | Waits for the first of several things, and gives its key and its results.
act(action: Name): fun(args?: table): any | Does an action, and returns what it gives.
holds(condition: Name): fun(args?: table): boolean | Whether a condition holds.
when(trigger_event: Name): fun(args?: table): any | What `wait_for` or `wait_any` takes to wait for a trigger's event. The wait gives its entity and its data.

# The grid
Cell.x: integer | Counts from 0.
Cell.y: integer | Counts from 0.
Cell.cost: number? | From `grid.flood` and `grid.reach`.
Cell.from: Cell? | From `grid.reach`: the cell before it on a cheapest route.
grid.resize(width: integer, height: integer) | Keeps the cells.
grid.size(): integer, integer | The width and the height.
grid.contains(x: integer, y: integer): boolean | Whether a cell is in the grid.
grid.cell(x: number, y: number): integer, integer | The cell that holds a position.
grid.distance(x1: integer, y1: integer, x2: integer, y2: integer, directions?: integer): integer | The fewest steps on an empty grid. Squares have 4 directions unless told 8.
grid.neighbours(x: integer, y: integer, directions?: integer): Cell[] | The cells of the grid that are one step away.
grid.get(layer: Name, x: integer, y: integer): any | An integer or, in a layer of prototypes, a prototype or nil.
grid.set(layer: Name, x: integer, y: integer, value: any) | Sets one cell.
grid.fill(layer: Name, value: any, area?: table) | Sets every cell, or those of an area.
grid.count(layer: Name, value: any, area?: table): integer | How many cells hold this value.
grid.noise(layer: Name, options?: table) | Fills a layer with smooth random hills.
grid.copy(from: Name|Name[], to: Name, convert?: function) | Copies a layer, or converts the values of one or two.
grid.flood_fill(layer: Name, x: integer, y: integer, value: any, directions?: integer): integer | Sets a cell, and all of its value that join it.
grid.count_neighbours(from: Name, to: Name, value: any, directions?: integer) | Writes how many of each cell's neighbours hold a value.
grid.path(navigation: Name, x1: integer, y1: integer, x2: integer, y2: integer, options?: table): Cell[]?, number | A shortest route, both ends included, and its cost.
grid.flood(navigation: Name, x: integer, y: integer, options?: table): Cell[] | Every cell that can be reached, cheapest first.
grid.search(x: integer, y: integer, options: table): Cell[]?, any | The fewest steps that `step` allows to a cell that `goal` accepts, and what `goal` returned.
grid.reach(x: integer, y: integer, options: table): Cell[] | Every cell within a `limit`, cheapest first, when `cost` is asked about each step.
grid.reachable(navigation: Name, x1: integer, y1: integer, x2: integer, y2: integer): boolean | Whether there is a route.
grid.open(navigation: Name, x: integer, y: integer): boolean | Whether a cell can be stood on.
grid.nearest_open(navigation: Name, x: number, y: number, from_x?: number, from_y?: number): integer?, integer | The closest open cell; with `from`, one that can be reached from there.
grid.link(navigation: Name, x1: integer, y1: integer, x2: integer, y2: integer, cost?: number) | A one-way step between two cells; with no cost it is removed.
grid.tune(navigation: Name, params: table) | Sets a rule's `params`.
grid.sees(vision: Name, x1: integer, y1: integer, x2: integer, y2: integer): boolean | Line of sight, the same both ways.
grid.field_of_view(vision: Name, x: integer, y: integer, radius: number): Cell[] | The cells that are seen from a cell.
grid.visible(fog: integer, x: integer, y: integer): boolean | Whether a fog's viewers see a cell now.
grid.explored(fog: integer, x: integer, y: integer): boolean | Whether they ever have.
grid.recall(fog: integer, layer: Name, x: integer, y: integer): any | A remembered layer as it was last seen.
grid.reveal(fog: integer, x: integer, y: integer) | Marks a cell as explored.
grid.look() | Adds what is visible now to what is explored.

# The screen
Me.player: Entity | This screen's player.
Me.fixed: Entity? | In a network match, the player that this screen is tied to; nil at a shared screen.
Me.pointer: Click? | Where the pointer is on the board; nil over a panel.
Me.screen: table | The board's room in pixels: `x`, `y`, `width`, `height`. Also `compact`, whether it is laid out for a phone, and `touch`, whether a finger works it.
Me.shift: boolean | Whether it is held.
Me.control: boolean | Whether it is held.
Me.alt: boolean | Whether it is held.
Me.time: number | Seconds, for animation.
Me.zoom: number | The camera's zoom.
Me.developer: boolean | Whether developer mode is on.
Me.paused: boolean | It may be assigned.
Me.speed: number | It may be assigned.
Me:command(command: Name, args?: table): boolean, string?, string? | Sends a command; a refusal is shown.
Me:can(command: Name, args?: table): boolean, string?, string? | Whether it would be accepted; if not, its code and message.
Me:toast(text: string) | Shows a short message.
Me:play(sound: Name, x?: number, y?: number) | Plays a sound, at a place or with none.
Me:key(key: string): string | What to call a key in a hint, after any rebinding.
Me:is_held(input: Name, device?: integer): boolean | Whether an input is held, on any device or on one.
Me:direction(input: Name, device?: integer): number, number | The way that an input points on the grid, no longer than 1.
Me:look_at(x: number, y: number, seconds?: number) | Moves the camera, at once or over some time.
Me:set_zoom(zoom: number, seconds?: number) | Zooms the camera, at once or over some time.
Me:follow(followed?: Entity|Entity[], lag?: number) | Keeps the camera on an entity, or between several; nil stops.
Me:shake(pixels: number, seconds?: number) | Shakes the board.
Me:bounds(): integer, integer, integer, integer | The cells on screen.
Me:to_screen(x: number, y: number): number, number | From cells to pixels.
Me:to_board(x: number, y: number): number, number | From pixels to cells.
Me:pick(query?: Query): Entity? | The matching entity under the pointer.
Me:team_colour(of: Entity|integer): string | The colour of a player, an entity or a team.
Me:restart(options?: table) | Starts a new match, with `seed` and `setup`.
Me:quit() | Goes back to the launcher.
Me:open_menu(page?: string) | Opens the engine's menu, at "save", "load", "restart", "keys" or "settings".
Me:save_game(name?: string) | Saves under this name or the next that is free; with none, makes the quick save.
Me:load_game(name?: string) | Loads the save of this name; with none, the quick save.
Me:saved_games(): table[] | This game's saves, newest first, each with its `name` and `age`.
Hold.x: number | With `y`, the way that a direction points on the grid.
Hold.y: number | 0 for an input with no direction.
Hold.device: integer | 0 for the keyboard and the mouse, or a gamepad's number.
Click.x: number | On the board.
Click.y: number | On the board.
Click.cell_x: integer | The cell there.
Click.cell_y: integer | The cell there.
Click.screen_x: number | In pixels.
Click.screen_y: number | In pixels.
Click.button: string | "left" or "right".
Click.double: boolean | Whether it is the second of two quick clicks.
Click.from: Click | In a drag: where it began.
Click.phase: string | In a drag: "start", "move" or "end".

# Drawing
Board:rect(x: number, y: number, width: number, height: number, colour: string) | Fills cells.
Board:outline(x: number, y: number, width: number, height: number, colour: string, line?: number) | Outlines cells.
Board:circle(x: number, y: number, radius: number, colour: string, line?: number) | A ring on the ground.
Board:disc(x: number, y: number, radius: number, colour: string) | A filled circle on the ground.
Board:line(x1: number, y1: number, x2: number, y2: number, colour: string, line?: number) | A line.
Board:path(cells: Cell[], colour: string, line?: number) | A line through cells.
Board:polygon(corners: { x: number, y: number }[], colour: string, line?: number) | Filled or, with `line`, outlined. It may be concave.
Board:light(x: number, y: number, radius: number, colour?: string, options?: table) | A light, with `brightness`, `flicker`, `glow` and `shadows`.
Board:blend(blend?: string) | What follows is drawn with "alpha", "add" or "multiply".
Board:shader(shader?: Name, uniforms?: table) | What follows is drawn through a shader; with none, plainly.
Board:effect(shader: Name, uniforms?: table) | Draws all that is behind again, through a shader.
Board:sprite(sprite: any, x: number, y: number, options?: table) | An entity's or a prototype's look, or a table like one.
Board:text(text: string|number, x: number, y: number, options?: table) | Text, which wraps if it has a `width`.
Board:bar(x: number, y: number, fraction: number, colour: string, options?: table) | An upright bar.
Board:screen_rect(x: number, y: number, width: number, height: number, colour: string, line?: number) | In pixels.
Board:gradient(top: string, bottom: string) | Over the whole screen.
Board:where(entity: Entity): number, number | Where it is drawn this frame.
Board:anchor(entity?: Entity) | What follows is placed from where the entity is drawn, and slides with it; with none, from cell (0, 0).
Board:entities(query?: Query): Entity[] | The matches that are drawn this frame.

# Widgets
ui.column(options: table): Widget | Children, one below another.
ui.row(options: table): Widget | Children, side by side.
ui.grid(options: table): Widget | Children in `columns`.
ui.scroll(options: table): Widget | A column that scrolls.
ui.label(text: string|number|table): Widget | Text.
ui.heading(text: string|table): Widget | Larger text.
ui.button(options: table): Widget | Sends a `command`, or calls `on_click`.
ui.toggle(options: table): Widget | A check box.
ui.choice(options: table): Widget | A drop-down list.
ui.slider(options: table): Widget | A number between `min` and `max`.
ui.image(options: table): Widget | A sprite.
ui.bar(options: table): Widget | A fraction.
ui.graph(options: table): Widget | Lines of `series`.
ui.minimap(options: table): Widget | The whole grid, small.
ui.text(text: string|table): Widget | Text with colours, values and icons inside it.
ui.text_field(options: table): Widget | A line to type in.
ui.list(options: table): Widget | Rows, of which only those that show are made.
ui.table(options: table): Widget | A list in `columns`, under a header.
ui.tabs(options: table): Widget | Pages, of which one shows.
ui.window(options: table): Widget | Children under a title, by which their panel is moved.
ui.dragged(): any | What is being dragged, or nil.
ui.separator(options?: table): Widget | A rule.
ui.space(pixels: number|table): Widget | A gap.

# Tests
Test.me: Me | The screen's state.
Test:start(options?: table) | Starts the game again, with `seed`, `setup` and `progress`.
Test:load(path: string) | Carries on from a save among the mod's files.
Test:state(mod: string): any | A mod's `state`.
Test:progress(): table | The match's progress, by mod.
Test:ticks(count?: integer) | Runs ticks.
Test:wait(most: integer, done: fun(): any): any | Ticks until the function returns true.
Test:bots() | Gives every seat to the game's bot.
Test:seat(number: integer, holder: table) | Gives a seat to `{ name, bot }`, as a server does. The seat after the last is made.
Test:command(command: Name, args?: table, player?: Entity) | Applies a command, and fails if it is refused.
Test:refused(command: Name, args?: table, code?: string, player?: Entity): string | Fails unless a command is refused; returns the message.
Test:evaluate(source: string): string | Runs a line as the console does.
Test:equal(got: any, want: any, note?: string) | Compares, tables by content.
Test:near(got: number, want: number, margin?: number, note?: string) | Compares numbers.
Test:ok(value: any, note?: string): any | Fails on false and nil.
Test:fails(run: function, text?: string) | The function must raise an error that holds the text.
Test:point(x: number, y: number) | Moves the pointer to a cell.
Test:click(x: number, y: number, button?: string) | Clicks a cell.
Test:drag(x1: number, y1: number, x2: number, y2: number, button?: string) | Drags between cells.
Test:key(key: string) | Presses a key.
Test:hold(key: string, pad?: integer) | Presses a key or a button, and keeps it down.
Test:release(key: string, pad?: integer) | Lets it go.
Test:stick(side: string, x: number, y: number, pad?: integer) | Leans the "left" or "right" stick, right and down.
Test:wheel(notches: integer) | Turns the wheel.
Test:play(ticks: integer) | Runs ticks, in each of which what is held acts.
Test:press(text: string) | Presses the button with this text.
Test:right_click(text: string) | Right-clicks the widget with this text or id.
Test:type(field: string, text: string) | Replaces the text of the field with this hint, text or id.
Test:submit(field: string, text: string) | The same, and presses Enter.
Test:scroll(list: string, row: number) | Brings a row to the top of the list with this text or id.
Test:pick_up(from: string|number, y?: number) | Starts to drag the widget with this text or id, or from a cell.
Test:drop(onto: string|number, y?: number) | Drops on the widget with this text or id, or on a cell.
Test:asked(request: string) | Fails unless the last action asked this of the window, such as "quit" or "open_menu save".
Test:shows(text: string): string | Fails unless the text is on screen.
Test:hides(text: string) | Fails if it is.
Test:drawn(method: string): any[][] | Runs a frame, and gives the arguments of each call of this method of the board.
Test:ambient(): string | The ambient light, as "#rrggbb".
Test:read(text: string, language?: string): string | A text with its messages in words, by default English.
Test:hears(sound: Name) | Fails unless the sound has been played since it was last heard.
Test:music(): string? | The full name of the music that is playing.
]]
