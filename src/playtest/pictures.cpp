#include <greenroom/draw/image_file.hpp>
#include <greenroom/playtest/pictures.hpp>

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace gr::playtest {
namespace {

int distance(Color a, Color b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

Result<> compare(const Bitmap& picture, const Bitmap& expected, int tolerance) {
    if (picture.size != expected.size) {
        return fail("it is {}x{}, but the picture is {}x{}", expected.size.x, expected.size.y, picture.size.x,
                    picture.size.y);
    }
    std::size_t wrong = 0;
    Vec2i first;
    for (int y = 0; y < picture.size.y; ++y)
        for (int x = 0; x < picture.size.x; ++x)
            if (distance(picture.at(x, y), expected.at(x, y)) > tolerance && wrong++ == 0) first = {x, y};
    if (wrong == 0) return {};
    return fail("the picture differs from it in {} pixels, first at {}, {}", wrong, first.x, first.y);
}

} // namespace

Result<> compare_picture(const Bitmap& picture, const Path& reference, int tolerance) {
    const Path actual = Path(reference).replace_extension("actual.png");
    const Result<> same = read_image(reference).and_then([&](const Bitmap& expected) {
        return compare(picture, expected, tolerance).transform_error([&](const Error& error) {
            return Error{gr::format("{}: {}", to_utf8(reference), error.message)};
        });
    });
    if (same) return same;
    const Result<> left = write_png(actual, picture);
    return fail("{}; {}", same.error().message, left ? "the picture is in " + to_utf8(actual) : left.error().message);
}

} // namespace gr::playtest
