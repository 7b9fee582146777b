# Some of these look at the pixels, so they link the renderer too.
greenroom_add_tests(game LINK greenroom::platform greenroom::tiled SOURCES loading_test.cpp picture_test.cpp reloading_test.cpp saving_test.cpp scenes_test.cpp)
greenroom_add_tests(allocation LINK greenroom::playtest SOURCES allocation_test.cpp ../support/allocations.cpp)
greenroom_add_tests(screens LINK greenroom::playtest SOURCES screens/controls_test.cpp screens/screens_test.cpp)
greenroom_add_tests(text LINK greenroom::platform SOURCES screens/dialogue_test.cpp text_picture_test.cpp)
target_compile_definitions(text_tests PRIVATE TINY_FONT="${PROJECT_SOURCE_DIR}/examples/text_assets/tiny.fnt")
