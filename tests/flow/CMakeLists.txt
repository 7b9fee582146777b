greenroom_add_tests(flow LINK greenroom::flow greenroom::flow_c
    SOURCES c_interface_test.cpp clock_test.cpp model_test.cpp stack_test.cpp task_test.cpp waiting_test.cpp)

if(LINUX)
    add_test(NAME flow.c_library_exports_only_its_interface
             COMMAND ${CMAKE_NM} -D --defined-only $<TARGET_FILE:greenroom_flow_c>)
    set_tests_properties(flow.c_library_exports_only_its_interface PROPERTIES
                         PASS_REGULAR_EXPRESSION "^([0-9a-f]+ T gr_stack_[a-z_]+\n)+$")
endif()
