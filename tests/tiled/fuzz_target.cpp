#include "fuzz_target.hpp"

#include "support/files.hpp"

#include <greenroom/draw/canvas.hpp>
#include <greenroom/draw/image_file.hpp>
#include <greenroom/draw/typesetter.hpp>
#include <greenroom/tiled/map.hpp>
#include <greenroom/tiled/world.hpp>

namespace gr::test {
namespace {

/// Kept between inputs, so that none pays for a folder or an atlas.
struct Workshop {
    Workshop() {
        write_png(folder / "tiles.png", Bitmap({64, 16}, white)).value();
        image = assets.load<Image>(folder / "tiles.png").value();
        assets.shared<tiled::Limits>() = {.most_cells = 100'000, .most_tiles = 2'000};
    }

    TempFolder folder;
    Assets assets;
    Asset<Image> image;
    Typesetter typesetter;
};

void use(const Map& map, Typesetter& typesetter) {
    for (const tiled::Object& object : map.objects()) {
        std::ignore = map.grid.cell_at(object.collider().centre());
        for (const tiled::Property* property : object.properties.all()) std::ignore = property->as<int>();
    }
    for (const tiled::Layer& layer : map.layers) {
        layer.cells.for_each([&](Vec2i place, tiled::Cell cell) {
            require(static_cast<bool>(map.tile(cell)), "a cell has no tile");
            std::ignore = map.tile_box(layer, place);
        });
    }
    Frame frame;
    Canvas canvas(frame, {.size = {48, 48}}, typesetter);
    map.draw(canvas, {.time = Seconds(1.5), .at = -map.bounds().corner(), .text = false});
}

} // namespace

Result<> try_as_map(std::string_view bytes) {
    static Workshop shop;
    for (const char* name : {"map", "a", "b"}) {
        const std::string_view part = bytes.substr(0, bytes.find('\f'));
        shop.folder.write(name, part);
        bytes.remove_prefix(std::min(part.size() + 1, bytes.size()));
    }
    const Path file = shop.folder / "map";
    std::ignore = tiled::World::load(shop.assets, file);
    std::ignore = Map::load_without_images(file, shop.assets.shared<tiled::Limits>());

    const Result<Map> map = Map::load(shop.assets, file);
    if (map) {
        use(*map, shop.typesetter);
        return {};
    }
    const std::string& message = map.error().message;
    require(message.starts_with(to_utf8(file) + ": ") && !message.contains('\n'),
            "a message is not one line about the file");
    return fail(map.error());
}

} // namespace gr::test

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    std::ignore = gr::test::try_as_map({bytes, size});
    return 0;
}
