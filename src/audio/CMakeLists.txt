find_path(GREENROOM_SNDFILE_INCLUDE_DIR sndfile.h REQUIRED)
find_library(GREENROOM_SNDFILE_LIBRARY sndfile REQUIRED)

greenroom_add_module(audio USES core assets SOURCES audio.cpp sound.cpp)
target_include_directories(greenroom_audio SYSTEM PRIVATE ${GREENROOM_SNDFILE_INCLUDE_DIR})
target_link_libraries(greenroom_audio PRIVATE ${GREENROOM_SNDFILE_LIBRARY})
