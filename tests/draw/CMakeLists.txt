find_package(PNG REQUIRED)
find_package(libjpeg-turbo 3 CONFIG REQUIRED)

greenroom_add_tests(draw LINK greenroom::draw PNG::PNG libjpeg-turbo::turbojpeg
                    SOURCES bitmap_font_test.cpp canvas_test.cpp image_test.cpp scripts_test.cpp text_test.cpp)
target_compile_definitions(draw_tests PRIVATE FONT_FILE="${GREENROOM_FONT_BOLD}")

find_file(GREENROOM_FONT_DEJAVU DejaVuSans.ttf REQUIRED
          PATHS ${CMAKE_PREFIX_PATH} ENV CMAKE_PREFIX_PATH ${CMAKE_SYSTEM_PREFIX_PATH}
          PATH_SUFFIXES fonts share/fonts/truetype/dejavu)
greenroom_cut_font(draw_tests TEXT font_table.json RANGES 4E00-4E01)
target_compile_definitions(draw_tests PRIVATE DEJAVU_FILE="${GREENROOM_FONT_DEJAVU}"
                                              CUT_FONTS="$<TARGET_FILE_DIR:draw_tests>/fonts/draw_tests")
