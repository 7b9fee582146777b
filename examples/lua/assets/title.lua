local function build()
    menu.clear()
    menu.heading("Gem hunt")
    menu.button("Play", function()
        local score = gr.open(gr.fade(), "level.lua", "garden.tmx")
        if score then game.record_score(score) end
        build()
    end)
    menu.button("Settings", function() gr.push("Settings") end)
    menu.button("Quit", function()
        if gr.confirm("Quit the game?") then gr.quit() end
    end)
    if game.best_score() > 0 then menu.label("Best score: " .. game.best_score()) end
end

build()
scene.expose("best", game.best_score)
