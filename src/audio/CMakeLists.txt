greenroom_find(sndfile HEADER sndfile.h LIBRARY sndfile)

greenroom_add_module(audio USES core assets SOURCES audio.cpp sound.cpp)
target_link_libraries(greenroom_audio PRIVATE sndfile::sndfile)
