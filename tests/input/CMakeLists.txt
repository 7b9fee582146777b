greenroom_add_tests(input LINK greenroom::input SOURCES input_test.cpp)
