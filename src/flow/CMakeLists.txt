greenroom_add_module(flow USES core
    SOURCES clock.cpp fixed_step.cpp job.cpp lifecycle.cpp queue.cpp scene.cpp stack.cpp task.cpp)
set_target_properties(greenroom_flow PROPERTIES POSITION_INDEPENDENT_CODE ON)
# As one unit, the steps of a request are inlined into one another.
set_source_files_properties(lifecycle.cpp queue.cpp scene.cpp stack.cpp PROPERTIES UNITY_GROUP stack)
set_target_properties(greenroom_flow PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
# Nothing replaces these functions at load time, so position-independent code may still inline them.
target_compile_options(greenroom_flow PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)

# libgreenroom_flow: the C interface, which exports nothing else.
add_library(greenroom_flow_c SHARED c_interface.cpp)
add_library(greenroom::flow_c ALIAS greenroom_flow_c)
set_target_properties(greenroom_flow_c PROPERTIES
    OUTPUT_NAME greenroom_flow EXPORT_NAME flow_c SOVERSION 1 WINDOWS_EXPORT_ALL_SYMBOLS ON)
target_include_directories(greenroom_flow_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                   $<INSTALL_INTERFACE:include>)
target_link_libraries(greenroom_flow_c PRIVATE greenroom::flow)
if(LINUX OR MINGW)
    # With a C++ runtime of its own, it loads into programs that have an older one.
    target_link_options(greenroom_flow_c PRIVATE
        LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/c_interface.map LINKER:--gc-sections -static-libstdc++)
elseif(APPLE)
    target_link_options(greenroom_flow_c PRIVATE LINKER:-exported_symbol,_gr_stack_*)
endif()
