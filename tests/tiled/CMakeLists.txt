find_package(ZLIB REQUIRED)
find_package(zstd CONFIG REQUIRED)

greenroom_add_tests(tiled LINK greenroom::tiled ZLIB::ZLIB zstd::libzstd
                    SOURCES draw_test.cpp geometry_test.cpp read_test.cpp refusal_test.cpp)
