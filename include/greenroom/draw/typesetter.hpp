#pragma once

#include <greenroom/core/geometry.hpp>
#include <greenroom/draw/font.hpp>
#include <greenroom/draw/image.hpp>

#include <memory>
#include <span>
#include <string_view>

namespace gr {

/// Shapes UTF-8 text and keeps its glyphs. Text that was set lately is set again without allocating.
class Typesetter {
public:
    struct Glyph {
        /// White, with the outline's coverage as alpha.
        const Image* image;
        /// From the text's position to the image's top left corner, in whole pixels.
        Vec2 offset;
        /// The image's own, unless the text is so large that its glyphs are stretched.
        Vec2 size;
    };

    Typesetter();
    ~Typesetter();
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;

    /// The size of the text's box. It does not depend on the window, so game logic may use it.
    [[nodiscard]] Vec2 measure(std::string_view text, const TextStyle& style);

    /// The glyphs at `scale` pixels a unit, valid until the next call.
    [[nodiscard]] std::span<const Glyph> set(std::string_view text, const TextStyle& style, float scale);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace gr
