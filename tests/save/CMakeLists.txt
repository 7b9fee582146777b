greenroom_add_tests(save LINK greenroom::save SOURCES saves_test.cpp settings_test.cpp)
target_compile_definitions(save_tests PRIVATE GREENROOM_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

# These tests stand between the library and the system, with the linker's help.
if(LINUX AND NOT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
    target_sources(save_tests PRIVATE disk_test.cpp)
    target_link_options(save_tests PRIVATE LINKER:--wrap=write,--wrap=fsync,--wrap=rename)
    target_link_libraries(save_tests PRIVATE rt)
endif()
