#pragma once

#include <greenroom/core/color.hpp>

#include <string>

namespace gr {

/// How a key or a gamepad's button looks in a line of text.
struct Keycap {
    enum class Shape { key, round };
    enum class Symbol { none, cross, circle, square, triangle, left, right, up, down };

    Shape shape = Shape::key;
    /// Shown in place of the label.
    Symbol symbol = Symbol::none;
    std::string label;
    Color face = rgb(0xe9ecf2);
    Color ink = rgb(0x232838);
    /// If the Typesetter has an icon of this name, that is drawn and the rest is ignored.
    std::string icon;
};

} // namespace gr
