greenroom_add_tests(world LINK greenroom::world SOURCES character_test.cpp physics_test.cpp snapshot_test.cpp world_test.cpp)
