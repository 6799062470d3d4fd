---@meta
-- The API of Stoa's scripts, for the Lua Language Server. The manual's scripts.md explains it.

---@class Vector
---@field x number
---@field y number
---@field z number
---@operator add(Vector): Vector
---@operator sub(Vector): Vector
---@operator mul(number): Vector
---@operator div(number): Vector
---@operator unm: Vector
local Vector = {}

---@return number
function Vector:length() end

---The same direction, with a length of 1.
---@return Vector
function Vector:unit() end

---@param other Vector
---@return number
function Vector:dot(other) end

---Its direction in the plan, in degrees anticlockwise from east.
---@return number
function Vector:yaw() end

---@alias Place Entity|Vector|number[]
---@alias Color Vector|number[] Red, green, blue and perhaps opacity, each from 0 to 1.
---@alias TypeName ComponentName|SingletonName|EventName
---@alias Call "spawn"|"named"|"players"|"actor"|"signal"|"say"|"sound"|"near"|"sees"|"trace"|"find_path"|"light_at"|"floor_at"|"has_room"

---@class stoa
---@field tick_rate integer Ticks a second.
---@field dt number The length of a tick, in seconds.
---@field world World The singletons.
---@field entity table Declares a field that holds an entity.
stoa = {}
stoa.draw = {}

-- Declarations. Call these outside any function.

---@param name string
---@param fields? table Their names and defaults.
---@param options? {formerly?: string, replicate?: boolean, carried?: boolean, players?: boolean}
function stoa.component(name, fields, options) end

---@param name string
---@param fields? table
---@param options? {formerly?: string, replicate?: boolean, carried?: boolean}
function stoa.singleton(name, fields, options) end

---@param name string
---@param fields? table
---@param options? {formerly?: string}
function stoa.event(name, fields, options) end

---Declares a field that holds one of these names. The first is its default.
---@param ... string
---@return table
function stoa.enum(...) end

---Declares a field that holds any number of items like this one.
---@param item any
---@return table
function stoa.list(item) end

---Declares a field with options.
---@param default any
---@param options {range?: number[], unit?: string, formerly?: string, parent?: boolean}
---@return table
function stoa.field(default, options) end

---@class SystemOptions
---@field phase? "input"|"move"|"think"|"attack"|"level"|"consequences"
---@field after? string
---@field before? string
---@field every? integer Ticks.
---@field reads? TypeName[]
---@field writes? TypeName[]
---@field sends? EventName[]
---@field calls? Call[]

---@param name string
---@param options SystemOptions
---@param run fun()
---@overload fun(name: string, run: fun())
function stoa.system(name, options, run) end

---@alias ActionFunction fun(self: Entity, args: table): string|boolean|nil

---@param name string
---@param options {args?: table, users?: ("actors"|"weapons"|"triggers")[], results?: string[]}
---@param run ActionFunction
---@overload fun(name: string, run: ActionFunction)
function stoa.action(name, options, run) end

---Makes a function of one of the game's actions.
---@param action Action
---@return fun(self?: Entity): string?
function stoa.bind(action) end

---@param run fun()
function stoa.on_start(run) end

---@param name string
---@param run fun(by: Entity?, ...: integer)
function stoa.on_signal(name, run) end

---@generic T
---@param name `T`|EventName
---@param run fun(event: T)
function stoa.on_event(name, run) end

---@alias Step (fun(by: Entity?): boolean?)|{wait: number|string|(fun(by: Entity?): boolean)}|Action

---@param name string
---@param steps Step[]
function stoa.sequence(name, steps) end

---@param name string
---@param options? {label?: string, keys?: string[]}
function stoa.button(name, options) end

---@param name string
---@param options {help?: string, usage?: string, least?: integer, most?: integer}
---@param run fun(player: Entity, ...: string)
---@overload fun(name: string, run: fun(player: Entity, ...: string))
function stoa.command(name, options, run) end

---@param name string
---@param draw fun(player: Entity, width: number, height: number)
function stoa.hud(name, draw) end

---Loads assets with the level, so that fields can be set to their names.
---@param kind "pose"|"model"|"actor"|"weapon"|"actor_frame"|"weapon_frame"
---@param ... string
function stoa.preload(kind, ...) end

-- The world.

---Ticks that have passed in this level.
---@return integer
function stoa.tick() end

---The map's name.
---@return string
function stoa.level() end

---Visits the entities that have these components. "!name" leaves out those that have one, and
---"?name" takes them with or without it.
---@generic A, B, C, D
---@param a `A`|ComponentName
---@param b? `B`|ComponentName
---@param c? `C`|ComponentName
---@param d? `D`|ComponentName
---@param ... string
---@return fun(): Entity, A, B, C, D
function stoa.each(a, b, c, d, ...) end

---@generic T
---@param name `T`|EventName
---@return fun(): T
function stoa.events(name) end

---@param name EventName
---@param fields? table
function stoa.emit(name, fields) end

---@param actor? ActorName
---@param place? Place
---@param options? {yaw?: number, target?: Entity, components?: table}
---@return Entity
function stoa.spawn(actor, place, options) end

---@param entity Entity
function stoa.destroy(entity) end

---False once it has been destroyed. A corpse still counts.
---@param entity Entity?
---@return boolean
function stoa.alive(entity) end

---@param entity Entity
---@return string? actor
---@return string? state
function stoa.actor(entity) end

---Puts an actor in one of its states. False if it has none of that name.
---@param entity Entity
---@param state string
---@return boolean
function stoa.enter(entity, state) end

---@param name string
---@return Entity[]
function stoa.named(name) end

---@return Entity[]
function stoa.players() end

---@param player Entity
---@return input
function stoa.input(player) end

---@param player Entity
---@param button string
---@return boolean
function stoa.held(player, button) end

---@param name string
---@param by? Entity
---@param ... integer Up to four.
function stoa.signal(name, by, ...) end

---Starts a sequence. Destroying the result stops it.
---@param name string
---@param by? Entity
---@return Entity
function stoa.start(name, by) end

---@param text string
---@param player? Entity Otherwise everyone reads it.
function stoa.say(text, player) end

---@param name string
---@param place? Place Otherwise it is heard everywhere.
function stoa.sound(name, place) end

-- The level.

---@param x? number|Vector
---@param y? number
---@param z? number
---@return Vector
function stoa.vec(x, y, z) end

---A vector of length 1.
---@param yaw number Degrees.
---@param pitch? number
---@return Vector
function stoa.direction(yaw, pitch) end

---The solid bodies that come within this distance, in the plan.
---@param place Place
---@param reach number
---@return Entity[]
function stoa.near(place, reach) end

---@param looker Entity
---@param target Entity
---@return boolean
function stoa.sees(looker, target) end

---@class Hit
---@field kind "nothing"|"wall"|"floor"|"ceiling"|"barrier"|"body"
---@field at Vector
---@field share number Of the way, from 0 to 1.
---@field entity? Entity

---Follows a straight line to the first surface or body. nil from outside the level.
---@param from Place
---@param way Vector Its direction and length.
---@return Hit
function stoa.trace(from, way) end

---@param from Place
---@param to Place
---@param options? {drops?: boolean, doors?: boolean, lifts?: boolean, teleports?: boolean}
---@return Vector[]? corners
---@return number? length
function stoa.find_path(from, to, options) end

---@param place Place
---@return number brightness 1 shows things as they were drawn.
---@return Vector color
function stoa.light_at(place) end

---@param place Place
---@return number? floor nil outside the level.
---@return number? ceiling
function stoa.floor_at(place) end

---@param place Place
---@param radius? number 20 unless given.
---@param height? number 56 unless given.
---@return boolean
function stoa.has_room(place, radius, height) end

-- Drawing, in a HUD layer.

---@param x number
---@param y number Of the middle of the line.
---@param text string|number
---@param options? {size?: number, color?: Color, align?: "left"|"center"|"right", serif?: boolean}
function stoa.draw.text(x, y, text, options) end

---@param x number
---@param y number
---@param width number
---@param height number
---@param color? Color
function stoa.draw.box(x, y, width, height, color) end

---@param x number
---@param y number
---@param width number
---@param height number
---@param share number From 0 to 1.
---@param color? Color
function stoa.draw.bar(x, y, width, height, share, color) end

---@param x number
---@param y number
---@param width number
---@param height number
---@param name string A picture of the packs.
function stoa.draw.picture(x, y, width, height, name) end

-- The rest is what this game has registered.
