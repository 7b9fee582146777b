menu.heading("Paused")
menu.close_on("pause")
menu.button("Resume", gr.close)
menu.button("Quit to title", function()
    if gr.confirm("Quit to the title?") then gr.pop_to(gr.fade(), "title.lua") end
end)
