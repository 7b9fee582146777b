greenroom_add_tests(assets LINK greenroom::assets SOURCES assets_test.cpp)
