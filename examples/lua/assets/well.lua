local object, state = ...
local well = { name = object.name, portrait = gr.image("items.png"):part(0, 0, 16, 16) }

if state.score < 2 then
    gr.say(well, "Come back with [color=gold]two gems[/color].")
    return
end

if gr.say(well, "A wish for two gems?", { "Throw them in", "Not now" }) == 1 then
    state.score = state.score - 2
    gr.wait(1)
    state.score = state.score + math.random(1, 6)
    gr.say(well, "Count your gems now.")
end
