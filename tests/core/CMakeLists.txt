greenroom_add_tests(core LINK greenroom::core SOURCES file_test.cpp values_test.cpp)
