# tests/platform/examples_test.cpp checks the picture of each.
foreach(name blending blurred_pause clipping flash many_sprites render_target sampling shapes split_screen subpixel)
    greenroom_add_game(example_${name} SOURCES ${name}.cpp ASSETS assets)
endforeach()
greenroom_add_game(example_shaders SOURCES shaders.cpp ASSETS shader_assets)
