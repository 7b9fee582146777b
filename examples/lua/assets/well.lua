local well, state = ...
local price = well.properties.price

if state.score < price then
    gr.message("A wishing well", "A wish costs " .. price .. " gems.")
elseif gr.confirm("Throw " .. price .. " gems into the well?") then
    state.score = state.score - price
    gr.wait(1)
    local won = math.random(1, 3 * price)
    state.score = state.score + won
    gr.message("The well glitters", "Gems that rise from it: " .. won)
end
