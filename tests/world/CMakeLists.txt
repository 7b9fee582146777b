greenroom_add_tests(world LINK greenroom::world SOURCES character_test.cpp physics_test.cpp snapshot_test.cpp world_test.cpp)
greenroom_add_tests(world_pictures LINK greenroom::platform greenroom::world SOURCES picture_test.cpp)
