#pragma once

#include "layout_cache.hpp"
#include "sprite_cache.hpp"

#include <greenroom/draw/typesetter.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace gr::detail {

/// What fills a gap in a line: an image, or else a keycap with its symbol or label.
struct Inset {
    const Image* image = nullptr;
    const Keycap* keycap = nullptr;
    std::string_view label;
    const SetText* set_label = nullptr;

    /// In ems.
    [[nodiscard]] Vec2 size() const;
    /// With a little room on each side.
    [[nodiscard]] float advance() const;
};

/// Turns a layout into pictures, in pixels and colours.
class GlyphRun {
public:
    /// Valid until the next call. There is an inset for each of the layout's gaps.
    [[nodiscard]] std::span<const Typesetter::Glyph> make(SetText& set, TextView text, std::span<const Inset> insets,
                                                          const TextStyle& style, float scale);

private:
    /// One layer of a text. Lengths are in pixels.
    struct Pass {
        enum class Layer { shadow, outline, letters };

        Layer layer = Layer::letters;
        float em = 0;
        Vec2 origin;
        /// Whole pixels.
        Vec2 position;
        float outline = 0;
        Color color;
        /// By byte. If there are any, they take the place of `color`.
        std::span<const Color> colors;
        /// The bytes to draw.
        std::size_t begin = 0;
        std::size_t end = std::string_view::npos;
    };

    std::span<const Color> colors_of(TextView text, Color plain);
    void add(const SetText& set, std::string_view text, std::span<const Inset> insets, const Pass& pass);
    void add_inset(const Inset& inset, Vec2 centre, const Pass& pass);

    SpriteCache sprites_;
    std::vector<Typesetter::Glyph> glyphs_;
    /// A member only to keep its memory.
    std::vector<Color> colors_;
};

} // namespace gr::detail
