greenroom_add_tests(lua LINK greenroom::lua greenroom::playtest
                    SOURCES api_test.cpp errors_test.cpp limits_test.cpp repeatable_test.cpp scenes_test.cpp)
target_include_directories(lua_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
