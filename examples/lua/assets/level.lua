local garden = gr.map(...)
local cells = gr.image("items.png"):cells(16, 16)
local speed = 150

-- Saving this file starts it again in the running game, with this table as it was.
local state = scene.keep { x = 320, y = 200, score = 0, gems = {}, touching = {} }
local before = { x = state.x, y = state.y }
local objects = garden:objects()

scene.phase = "playing"
scene.pause_with("pause", "pause.lua")
scene.expose("score", function() return state.score end)
scene.expose("hero.x", function() return state.x end)
scene.expose("gems", function() return state.gems end)

gr.every(1, function()
    if #state.gems < 8 then table.insert(state.gems, { x = math.random(40, 600), y = math.random(60, 320) }) end
end)

local function touches(x, y, width, height)
    return state.x > x - 8 and state.x < x + width + 8 and state.y > y - 8 and state.y < y + height + 8
end

local function collect_gems()
    for i = #state.gems, 1, -1 do
        if touches(state.gems[i].x - 8, state.gems[i].y - 8, 16, 16) then
            table.remove(state.gems, i)
            state.score = state.score + 1
            gr.play("gem.ogg", { pitch = 0.9 + math.random() / 5 })
        end
    end
end

-- In Tiled, a trigger is an object whose `script` property names a file.
local function run_triggers()
    for _, object in ipairs(objects) do
        local was_touching = state.touching[object.id]
        state.touching[object.id] = touches(object.x, object.y, object.width, object.height)
        if object.properties.script and state.touching[object.id] and not was_touching then
            gr.start(gr.run, object.properties.script, object, state)
        end
    end
end

function scene.update(dt)
    before.x, before.y = state.x, state.y
    state.x = math.max(24, math.min(state.x + input.axis("left", "right") * speed * dt, 616))
    state.y = math.max(24, math.min(state.y + input.axis("up", "down") * speed * dt, 336))
    collect_gems()
    run_triggers()
end

function scene.draw(alpha)
    draw.cover(0x1d3326)
    draw.fill(16, 16, 608, 328, 0x35603f)
    for _, object in ipairs(objects) do
        draw.fill(object.x, object.y, object.width, object.height, object.properties.color)
    end
    local cel = cells[1 + math.floor(gr.now() * 8) % 6]
    for _, gem in ipairs(state.gems) do
        draw.sprite(cel, gem.x, gem.y, { origin = "centre" })
    end
    draw.circle(before.x + (state.x - before.x) * alpha, before.y + (state.y - before.y) * alpha, 8, 0xffc857)
    draw.text("Gems: " .. state.score, 26, 22, { size = 16, bold = true })
    for _, object in ipairs(objects) do
        draw.text(object.name, object.x + object.width / 2, object.y - 2, { size = 12, origin = "bottom" })
    end
    draw.text("[button=pause] Pause", 614, 22, { origin = "top_right", translated = true })
end
