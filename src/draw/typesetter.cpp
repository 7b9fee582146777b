#include "face.hpp"
#include "text_layout.hpp"

#include <greenroom/draw/atlas.hpp>
#include <greenroom/draw/typesetter.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace gr {
namespace {

/// Sizes and positions along a line are rounded to this many steps a pixel.
constexpr float steps_a_pixel = 4;
/// Larger text is stretched.
constexpr float most_pixels_per_em = 512;
/// The glyphs are all dropped when they pass this, and made again as they are needed.
constexpr std::size_t most_texels = std::size_t{8} << 20;
/// Layouts are dropped once this many bytes of others have been used since they were.
constexpr std::size_t most_layout_bytes = std::size_t{4} << 20;
/// Roughly what any entry of a cache costs, however little it holds.
constexpr std::size_t entry_overhead = 128;

struct Sprite {
    Image image;
    Vec2 bearing;
};

struct OpenFont {
    detail::Face face;
    std::unordered_map<std::uint64_t, Sprite> sprites;
};

struct SetText {
    std::shared_ptr<OpenFont> font;
    detail::TextLayout layout;
};

bool is_size(float value) { return value > 0 && std::isfinite(value); }

void append_bytes(std::string& key, const auto& value) {
    key.append(reinterpret_cast<const char*>(&value), sizeof(value));
}

} // namespace

struct Typesetter::State {
    std::unordered_map<const void*, std::weak_ptr<OpenFont>> fonts;
    std::unordered_map<std::string, SetText> recent;
    std::unordered_map<std::string, SetText> older;
    std::size_t recent_bytes = 0;
    std::optional<Atlas> atlas{std::in_place};
    std::size_t texels = 0;
    /// These two are members only to keep their memory.
    std::string key;
    std::vector<Glyph> glyphs;

    std::shared_ptr<OpenFont> open(const TextStyle& style) {
        std::erase_if(fonts, [](const auto& entry) { return entry.second.expired(); });
        auto& entry = fonts[detail::Face::identity(style.font, style.bold)];
        auto font = entry.lock();
        if (!font) entry = font = std::make_shared<OpenFont>(detail::Face::open(style.font, style.bold).value());
        return font;
    }

    const SetText& find(std::string_view text, const TextStyle& style) {
        const float wrap =
            style.wrap_width > 0 ? style.wrap_width / style.size : std::numeric_limits<float>::infinity();
        key = text;
        append_bytes(key, wrap);
        append_bytes(key, reinterpret_cast<std::uintptr_t>(detail::Face::identity(style.font, style.bold)));
        if (const auto found = recent.find(key); found != recent.end()) return found->second;

        auto node = older.extract(key);
        const auto font = node ? node.mapped().font : open(style);
        if (recent_bytes > most_layout_bytes) {
            std::swap(recent, older);
            recent.clear();
            recent_bytes = 0;
        }
        const auto entry = node ? recent.insert(std::move(node)).position
                                : recent.try_emplace(key, font, detail::lay_out(font->face, text, wrap)).first;
        recent_bytes += entry_overhead + key.size() + std::span(entry->second.layout.glyphs).size_bytes();
        return entry->second;
    }

    void limit_sprites() {
        if (texels <= most_texels) return;
        for (const auto& [identity, held] : fonts) {
            if (const auto font = held.lock()) font->sprites.clear();
        }
        atlas.emplace();
        texels = 0;
    }

    const Sprite& sprite(OpenFont& font, unsigned glyph, float pixels_per_em, float shift) {
        const auto steps = [](float pixels) { return static_cast<std::uint64_t>(pixels * steps_a_pixel); };
        const auto [entry, is_new] =
            font.sprites.try_emplace(std::uint64_t{glyph} << 32 | steps(pixels_per_em) << 8 | steps(shift));
        if (is_new) {
            auto [bitmap, bearing] = font.face.rasterise(glyph, pixels_per_em, shift);
            texels += entry_overhead / sizeof(Color) + bitmap.pixels.size();
            entry->second = {atlas->add(std::move(bitmap)), Vec2(bearing)};
        }
        return entry->second;
    }
};

Typesetter::Typesetter() : state_(std::make_unique<State>()) {}
Typesetter::~Typesetter() = default;

Vec2 Typesetter::measure(std::string_view text, const TextStyle& style) {
    return is_size(style.size) ? state_->find(text, style).layout.size * style.size : Vec2{};
}

std::span<const Typesetter::Glyph> Typesetter::set(std::string_view text, const TextStyle& style, float scale) {
    const float em = style.size * scale;
    if (!is_size(style.size) || !is_size(em) || em < 1) return {};
    const auto to_step = [](float pixels) { return snap(pixels * steps_a_pixel) / steps_a_pixel; };
    const float raster_em = to_step(std::min(em, most_pixels_per_em));
    const float stretch = std::max(1.0F, em / most_pixels_per_em);

    state_->limit_sprites();
    state_->glyphs.clear();
    const auto& [font, layout] = state_->find(text, style);
    for (const auto& [index, pen, line_width] : layout.glyphs) {
        const Vec2 at = (pen - Vec2{line_width, layout.size.y} * style.origin) * em;
        const float x = to_step(at.x);
        if (!std::isfinite(x)) continue;
        const auto& [image, bearing] = state_->sprite(*font, index, raster_em, stretch > 1 ? 0 : x - std::floor(x));
        if (image.empty()) continue;
        const Vec2 offset = Vec2{std::floor(x), snap(at.y)} + snap(bearing * stretch);
        state_->glyphs.push_back({&image, offset, image.size() * stretch});
    }
    return state_->glyphs;
}

} // namespace gr
