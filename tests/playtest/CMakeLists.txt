greenroom_add_tests(playtest LINK greenroom::playtest SOURCES script_test.cpp)
