#include "map_probe.hpp"

#include <greenroom/tiled/map.hpp>

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    gr::Assets assets;
    bench::probe([&] { return gr::Map::load(assets, argv[1]).value(); },
                 [](const gr::Map& map) {
                     std::uint64_t sum = 0;
                     for (const gr::tiled::Layer& layer : map.layers) {
                         layer.cells.for_each([&](gr::Vec2i at, gr::tiled::Cell cell) {
                             sum += std::uint64_t{cell.gid()} * (1 + at.x + 3 * at.y);
                         });
                     }
                     for (const gr::tiled::Object& object : map.objects()) sum += object.properties.get<int>("worth");
                     return sum;
                 });
}
