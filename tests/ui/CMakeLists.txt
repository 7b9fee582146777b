greenroom_add_tests(ui LINK greenroom::ui SOURCES form_test.cpp)
