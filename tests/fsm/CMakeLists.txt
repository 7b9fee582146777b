greenroom_add_tests(fsm LINK greenroom::fsm SOURCES hero_test.cpp)
