#include "bitmap_font.hpp"

#include <greenroom/assets/assets.hpp>
#include <greenroom/draw/image_file.hpp>

#include <algorithm>
#include <cstdint>

namespace gr::detail {
namespace {

constexpr std::size_t most_bytes = std::size_t{64} << 20;
constexpr std::size_t most_glyphs = 65'535;
constexpr int longest_glyph_side = 1024;
constexpr std::size_t most_page_pixels = std::size_t{1} << 28;

Color covering(std::uint8_t coverage) { return {255, 255, 255, coverage}; }

/// An 8-bit page is white on black, and has no alpha.
void take_grey_as_coverage(Bitmap& page) {
    const auto is_grey = [](Color pixel) { return pixel == Color{pixel.g, pixel.g, pixel.g}; };
    if (!std::ranges::all_of(page.pixels, is_grey)) return;
    for (Color& pixel : page.pixels) pixel = covering(pixel.g);
}

Result<> read_pages(BitmapFont& font, Assets& assets, const Path& folder) {
    std::size_t pixels = 0;
    for (auto& [id, page] : font.pages) {
        std::ranges::replace(page.file, '\\', '/');
        const Path file = folder / to_path(page.file);
        assets.depend_on(file);
        Result<Bitmap> read = read_image(file, assets.shared<ImageLimits>());
        if (!read) return fail("page {}: {}", id, read.error().message);
        pixels += read->pixels.size();
        if (pixels > most_page_pixels) return fail("page {}: the pages have over {} pixels", id, most_page_pixels);
        page.pixels = *std::move(read);
        if (!font.packed) take_grey_as_coverage(page.pixels);
    }
    return {};
}

Result<> check(const BitmapFont& font, const BitmapFont::Glyph& glyph) {
    const Recti& area = glyph.area;
    if (area.empty()) return {};
    const auto page = font.pages.find(glyph.page);
    if (page == font.pages.end()) return fail("there is no page {}", glyph.page);
    if (std::max(area.width, area.height) > longest_glyph_side)
        return fail("it is over {} pixels wide or high", longest_glyph_side);
    // Tools let a glyph's padding hang over the edge.
    const Vec2i size = page->second.pixels.size;
    if (!Recti::at({}, size).contains(area.centre()))
        return fail("it lies outside {}, which is {}x{}", page->second.file, size.x, size.y);
    return {};
}

Result<> complete(BitmapFont& font, Assets& assets, const Path& folder) {
    if (font.line_height < 1) return fail("'common' is missing, or has no lineHeight");
    if (font.glyphs.empty()) return fail("there is no 'char'");
    if (font.glyphs.size() > most_glyphs) return fail("there are over {} characters", most_glyphs);
    // A negative size says that the tool matched the height of the letters, not of the line.
    font.size = std::abs(font.size) >= 1 ? std::abs(font.size) : font.line_height;
    std::ranges::stable_sort(font.glyphs, {}, &BitmapFont::Glyph::character);
    if (Result<> read = read_pages(font, assets, folder); !read) return read;
    for (const BitmapFont::Glyph& glyph : font.glyphs) {
        if (const Result<> sound = check(font, glyph); !sound)
            return fail("char {}: {}", std::uint32_t{glyph.character}, sound.error().message);
    }
    return {};
}

Bitmap outlined(const Bitmap& glyph, int reach) {
    Bitmap result(glyph.size + Vec2i{reach, reach} * 2, covering(0));
    for (int down = -reach; down <= reach; ++down) {
        for (int right = -reach; right <= reach; ++right) {
            if (right * right + down * down > reach * reach + reach) continue;
            for (int y = 0; y < glyph.size.y; ++y) {
                for (int x = 0; x < glyph.size.x; ++x) {
                    std::uint8_t& alpha = result.at(x + reach + right, y + reach + down).a;
                    alpha = std::max(alpha, glyph.at(x, y).a);
                }
            }
        }
    }
    return result;
}

} // namespace

Result<BitmapFont> BitmapFont::load(Assets& assets, const Path& file) {
    const Result<std::string> bytes = read_file(file, most_bytes);
    if (!bytes) return fail(bytes.error());
    Result<BitmapFont> font = parse(*bytes);
    const Result<> done =
        font.and_then([&](BitmapFont& parsed) { return complete(parsed, assets, file.parent_path()); });
    if (!done) return fail("{}: {}", to_utf8(file), done.error().message);
    return font;
}

unsigned BitmapFont::number_of(char32_t character) const {
    const auto found = std::ranges::lower_bound(glyphs, character, {}, &Glyph::character);
    const bool has = found != glyphs.end() && found->character == character;
    return has ? static_cast<unsigned>(found - glyphs.begin()) + 1 : 0;
}

Bitmap BitmapFont::picture(const Glyph& glyph, int outline) const {
    if (glyph.area.empty()) return {};
    const Bitmap& page = pages.at(glyph.page).pixels;
    const auto shown = [&](Color pixel) {
        switch (packed ? glyph.channel : 0) {
        case 1: return covering(pixel.b);
        case 2: return covering(pixel.g);
        case 4: return covering(pixel.r);
        case 8: return covering(pixel.a);
        default: return pixel;
        }
    };
    Bitmap result(glyph.area.size());
    const Recti inside = glyph.area.clipped(Recti::at({}, page.size));
    for (int y = inside.y; y < inside.bottom(); ++y) {
        for (int x = inside.x; x < inside.right(); ++x)
            result.at(x - glyph.area.x, y - glyph.area.y) = shown(page.at(x, y));
    }
    return outline > 0 ? outlined(result, outline) : result;
}

} // namespace gr::detail
