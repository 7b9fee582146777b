find_package(SDL3 CONFIG REQUIRED)

# The tests write their own recordings, and listen through the mixer and the device.
greenroom_add_tests(audio LINK greenroom::platform SDL3::SDL3 ${GREENROOM_SNDFILE_LIBRARY}
                    SOURCES files_test.cpp mixing_test.cpp scenes_test.cpp)
target_include_directories(audio_tests SYSTEM PRIVATE ${GREENROOM_SNDFILE_INCLUDE_DIR})
