---@meta
-- Written by gr::lua::Api::annotations.

---A .lua file among the assets, or a scene that the game registered.
---@alias gr.SceneName string|"Settings"

---@class gr.Transition

---@class gr.gr
gr = {}

---Puts a scene on top. It gets copies of the further arguments.
---@param scene gr.SceneName
---@param ... any
---@overload fun(transition: gr.Transition, scene: gr.SceneName, ...: any)
function gr.push(scene, ...) end

---Puts a scene in place of this one and those above it.
---@param scene gr.SceneName
---@param ... any
---@overload fun(transition: gr.Transition, scene: gr.SceneName, ...: any)
function gr.replace(scene, ...) end

---Puts a scene in place of the whole stack.
---@param scene gr.SceneName
---@param ... any
---@overload fun(transition: gr.Transition, scene: gr.SceneName, ...: any)
function gr.set(scene, ...) end

---Pushes a scene, waits until it has gone, and gives what it closed with.
---@async
---@param scene gr.SceneName
---@param ... any
---@return any
---@overload fun(transition: gr.Transition, scene: gr.SceneName, ...: any): any
function gr.open(scene, ...) end

---Removes this scene and those above it.
---@param result? any
---@overload fun(transition: gr.Transition, result?: any)
function gr.close(result) end

---Removes the scenes above that one.
---@param scene gr.SceneName
---@overload fun(transition: gr.Transition, scene: gr.SceneName)
function gr.pop_to(scene) end

---Ends the game.
---@overload fun(transition: gr.Transition)
function gr.quit() end

---Out to a colour, and in again.
---@param seconds? number
---@param color? integer
---@return gr.Transition
function gr.fade(seconds, color) end

---The old scenes dissolve into the new.
---@param seconds? number
---@return gr.Transition
function gr.cross_fade(seconds) end

---The new scenes push the old ones out.
---@param seconds? number
---@param direction? "left"|"right"|"up"|"down"
---@return gr.Transition
function gr.slide(seconds, direction) end

---An edge crosses the screen.
---@param seconds? number
---@param direction? "left"|"right"|"up"|"down"
---@return gr.Transition
function gr.wipe(seconds, direction) end

---The seconds that the scene has run. While drawing, they are between ticks.
---@return number
function gr.now() end

---Waits, at least until the next tick, and gives the seconds that passed.
---@async
---@param seconds? number
---@return number
function gr.wait(seconds) end

---Calls back once.
---@param seconds number
---@param callback function
---@return gr.Job
function gr.after(seconds, callback) end

---Calls back once a period. 0 means every tick.
---@param seconds number
---@param callback function
---@return gr.Job
function gr.every(seconds, callback) end

---Calls a function that may wait, and does not wait for it.
---@param task function
---@param ... any
---@return gr.Job
function gr.start(task, ...) end

---Calls another Lua file as a function, which may wait.
---@param file string
---@param ... any
---@return any
function gr.run(file, ...) end

---Waits for the dialogue box. Gives the choice, from 1, or 1 if there were none, or nil after Back.
---@async
---@param speaker string|gr.Speaker
---@param text string
---@param choices? string[]
---@return integer?
function gr.say(speaker, text, choices) end

---Asks, and waits for Yes or No.
---@async
---@param question string
---@param detail? string
---@return boolean
function gr.confirm(question, detail) end

---Tells the player something, and waits for OK.
---@async
---@param heading string
---@param text? string
function gr.message(heading, text) end

---The words in the player's language, without markup. Menus and dialogs translate by themselves.
---@param text string
---@return string
function gr.tr(text) end

---Plays a sound, which pauses and ends with the scene.
---@param file string
---@param options? gr.SoundOptions
function gr.play(file, options) end

---Streams a track in place of the one that plays. Nil stops it.
---@param file? string
---@param fade? number
function gr.music(file, fade) end

---Loads a PNG or JPEG file.
---@param file string
---@return gr.Image
function gr.image(file) end

---Loads a Tiled map.
---@param file string
---@return gr.Map
function gr.map(file) end

---The logical size of the screen.
---@return integer, integer
function gr.size() end

---@class gr.Job
local Job = {}

---Ends the timer or task.
function Job:cancel() end

---Neither finished nor cancelled.
---@return boolean
function Job:active() end

---Waits until it has ended.
---@async
function Job:wait() end

---@class gr.Speaker
---@field name string?
---@field portrait gr.Image?

---@class gr.scene
---@field enter (fun())? # Called when the scene is on the stack, and again after a reload.
---@field update (fun(dt: number))? # Called on each tick, with its length in seconds.
---@field draw (fun(alpha: number))? # Must change nothing. `alpha` is how far the frame is between two ticks.
---@field pause (fun())? # Called when the scene stops running.
---@field resume (fun())? # Called when it runs again.
---@field leave (fun())? # Called before the scene goes.
---@field back (fun())? # Called for Back in a menu, in place of closing it.
---@field draw_below boolean? # The scene below shows through. By default, true for a menu.
---@field run_below boolean? # The scene below goes on running.
---@field phase "title"|"playing"|"paused"|"game_over"|nil # What the game is doing meanwhile.
scene = {}

---Gives the table back. After a reload, it has the plain data that it had before.
---@generic T: table
---@param state T
---@return T
function scene.keep(state) end

---Gives play tests a value, and adds it to the game's hash.
---@param name string
---@param value fun(): any
function scene.expose(name, value) end

---Pushes that scene when the player presses the action, leaves the window or loses the gamepad.
---@param action string
---@param scene gr.SceneName
---@param ... any
function scene.pause_with(action, scene, ...) end

---@class gr.menu
menu = {}

---A scene with any widget is a menu.
---@param text string
function menu.heading(text) end

---Text that wraps.
---@param text string
function menu.label(text) end

---Its function may wait.
---@param text string
---@param pressed function
function menu.button(text, pressed) end

---On or off.
---@param name string
---@param on boolean
---@param changed fun(on: boolean)
function menu.toggle(name, on, changed) end

---From 0 to 1.
---@param name string
---@param value number
---@param changed fun(value: number)
function menu.slider(name, value, changed) end

---One of several options.
---@param name string
---@param options string[]
---@param chosen integer
---@param changed fun(chosen: integer)
function menu.choice(name, options, chosen, changed) end

---Removes every widget. A new one with the same text gets the focus back.
function menu.clear() end

---Makes an action do what Back does.
---@param action string
function menu.close_on(action) end

---@class gr.input
input = {}

---True in one tick for each press.
---@param action string
---@return boolean
function input.pressed(action) end

---Whether it is down now.
---@param action string
---@return boolean
function input.held(action) end

---Whether it was let go since the last tick.
---@param action string
---@return boolean
function input.released(action) end

---From -1 to 1.
---@param negative string
---@param positive string
---@return number
function input.axis(negative, positive) end

---In logical pixels.
---@return number, number
function input.pointer() end

---@class gr.SoundOptions
---@field volume number? # 1 is as recorded.
---@field pitch number? # 2 is an octave higher.
---@field pan number? # From -1, left, to 1, right.

---@class gr.Image
local Image = {}

---In pixels.
---@return integer, integer
function Image:size() end

---A rectangle of it.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@return gr.Image
function Image:part(x, y, width, height) end

---The cells of a sprite sheet, row by row.
---@param width integer
---@param height integer
---@return gr.Image[]
function Image:cells(width, height) end

---@class gr.Map
local Map = {}

---In pixels.
---@return integer, integer
function Map:size() end

---Copies of the objects of every layer.
---@return gr.Object[]
function Map:objects() end

---Whether the layer has a tile at that pixel.
---@param layer string
---@param x number
---@param y number
---@return boolean
function Map:has_tile(layer, x, y) end

---@class gr.Object
---@field id integer
---@field name string
---@field class string
---@field x number # The left edge.
---@field y number # The top edge.
---@field width number
---@field height number
---@field properties table<string, any> # A file is a path among the assets, and a colour is 0xRRGGBB.

---@class gr.draw
draw = {}

---@param image gr.Image
---@param x number
---@param y number
---@param style? gr.SpriteStyle
function draw.sprite(image, x, y, style) end

---@param text string|number
---@param x number
---@param y number
---@param style? gr.TextStyle
function draw.text(text, x, y, style) end

---A colour is 0xRRGGBB.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color integer
---@param opacity? number
function draw.fill(x, y, width, height, color, opacity) end

---@param x number
---@param y number
---@param radius number
---@param color integer
---@param opacity? number
function draw.circle(x, y, radius, color, opacity) end

---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param color integer
---@param opacity? number
function draw.line(x1, y1, x2, y2, color, opacity) end

---Fills all that is visible.
---@param color integer
---@param opacity? number
function draw.cover(color, opacity) end

---Its visible layers.
---@param map gr.Map
function draw.map(map) end

---Puts that point of the world in the middle, for what follows. Without one, positions are the screen's again.
---@param x? number
---@param y? number
---@param zoom? number
function draw.camera(x, y, zoom) end

---@class gr.SpriteStyle
---@field origin "top_left"|"top"|"top_right"|"left"|"centre"|"right"|"bottom_left"|"bottom"|"bottom_right"|nil # The point of the image that lands on the position.
---@field scale number?
---@field degrees number? # Clockwise.
---@field mirrored boolean? # From left to right.
---@field tint integer? # 0xRRGGBB
---@field opacity number? # From 0 to 1.

---@class gr.TextStyle
---@field origin "top_left"|"top"|"top_right"|"left"|"centre"|"right"|"bottom_left"|"bottom"|"bottom_right"|nil # The point of the text's box that lands on the position.
---@field size number?
---@field translated boolean? # Looks the text up, and follows its markup, as a menu does.
---@field bold boolean?
---@field wrap_width number? # Lines break to stay within it.
---@field color integer? # 0xRRGGBB
---@field opacity number? # From 0 to 1.

---@class gr.game
game = {}

---The most gems that have left the garden.
---@return integer
function game.best_score() end

---Keeps the score if it is the best.
---@param gems integer
function game.record_score(gems) end
