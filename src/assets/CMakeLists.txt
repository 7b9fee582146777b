greenroom_find(Threads)

greenroom_add_module(assets USES core SOURCES assets.cpp file_watch.cpp)
target_link_libraries(greenroom_assets PRIVATE Threads::Threads)
