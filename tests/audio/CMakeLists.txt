# The tests write their own recordings, and listen through the mixer and the device.
greenroom_add_tests(audio LINK greenroom::platform SDL3::SDL3 sndfile::sndfile
                    SOURCES files_test.cpp mixing_test.cpp scenes_test.cpp)
