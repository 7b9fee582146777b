greenroom_add_module(core SOURCES control.cpp draw_list.cpp error.cpp file.cpp log.cpp texture.cpp)
set_target_properties(greenroom_core PROPERTIES POSITION_INDEPENDENT_CODE ON)

# A fused multiply-add rounds differently, and a run has to be the same in every build of a game.
target_compile_options(greenroom_core PUBLIC $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-ffp-contract=off>)
# Sources and text are UTF-8.
target_compile_options(greenroom_core PUBLIC $<$<COMPILE_LANG_AND_ID:CXX,MSVC>:/utf-8>)
