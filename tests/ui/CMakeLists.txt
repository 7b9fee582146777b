greenroom_add_tests(ui LINK greenroom::ui SOURCES fields_test.cpp form_test.cpp scroll_test.cpp theme_test.cpp)
greenroom_add_tests(strings LINK greenroom::ui SOURCES strings_test.cpp)
