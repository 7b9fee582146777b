greenroom_find(PNG)
greenroom_find(libjpeg-turbo 3 CONFIG)
greenroom_find(Freetype)
greenroom_find(pugixml CONFIG)
greenroom_find(ICU COMPONENTS uc)
greenroom_find(harfbuzz HEADER hb.h FOLDERS harfbuzz LIBRARY harfbuzz)

greenroom_add_module(
    draw USES core assets
    SOURCES atlas.cpp bitmap_font.cpp bitmap_font_file.cpp boundaries.cpp camera.cpp canvas.cpp canvas_pictures.cpp
            canvas_shapes.cpp canvas_sprites.cpp canvas_text.cpp caret.cpp face.cpp glyph_run.cpp image.cpp
            image_file.cpp keycap_picture.cpp layout_cache.cpp layout_table.cpp polygons.cpp quads.cpp shader.cpp
            shader_parameters.cpp spirv.cpp text_layout.cpp typesetter.cpp)
target_link_libraries(greenroom_draw PRIVATE PNG::PNG libjpeg-turbo::turbojpeg harfbuzz::harfbuzz
                                             Freetype::Freetype ICU::uc pugixml::pugixml)

# The built-in font is compiled in, so that a game shows text with no file beside it.
foreach(cut Medium Bold)
    string(TOUPPER GREENROOM_FONT_${cut} file)
    find_file(${file} IBMPlexSans-${cut}.ttf REQUIRED
              PATHS ${CMAKE_PREFIX_PATH} ENV CMAKE_PREFIX_PATH ${CMAKE_SYSTEM_PREFIX_PATH}
              PATH_SUFFIXES fonts share/fonts/truetype/ibm-plex share/fonts/TTF share/fonts/ibm-plex)
    string(TOLOWER font_${cut} name)
    greenroom_embed(greenroom_draw ${name} ${${file}})
endforeach()
