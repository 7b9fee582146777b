find_package(PNG REQUIRED)
find_package(libjpeg-turbo 3 CONFIG REQUIRED)

greenroom_add_tests(draw LINK greenroom::draw PNG::PNG libjpeg-turbo::turbojpeg
                    SOURCES canvas_test.cpp image_test.cpp text_test.cpp)
target_compile_definitions(draw_tests PRIVATE FONT_FILE="${GREENROOM_FONT_BOLD}")
