greenroom_find(libdeflate CONFIG)
greenroom_find(zstd CONFIG)
find_package(nlohmann_json CONFIG REQUIRED)

greenroom_add_module(
    playtest
    USES game
    SOURCES hands.cpp pictures.cpp player.cpp run.cpp script.cpp widget_names.cpp
            explorer/chart.cpp explorer/explorer.cpp explorer/faults.cpp explorer/findings.cpp explorer/protocol.cpp
            explorer/server.cpp explorer/subject.cpp explorer/whims.cpp
            inspector/inspector.cpp inspector/widgets.cpp
            replay/bytes.cpp replay/fingerprints.cpp replay/outlet.cpp replay/playback.cpp replay/record.cpp
            replay/recorder.cpp replay/replay.cpp replay/states.cpp)
target_include_directories(greenroom_playtest PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(greenroom_playtest PRIVATE libdeflate::libdeflate_shared zstd::libzstd
                                                 $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
