greenroom_find(Threads)
find_path(GREENROOM_ASIO_INCLUDE_DIR asio.hpp REQUIRED)

greenroom_add_module(
    net USES game playtest platform
    SOURCES address.cpp audit.cpp controls.cpp identity.cpp line.cpp match_scene.cpp news.cpp notices.cpp outside.cpp
            packet.cpp session.cpp stream.cpp venue.cpp)
target_include_directories(greenroom_net SYSTEM PRIVATE ${GREENROOM_ASIO_INCLUDE_DIR})
target_link_libraries(greenroom_net PRIVATE Threads::Threads $<$<PLATFORM_ID:Windows>:ws2_32> $<$<PLATFORM_ID:Windows>:mswsock>)
