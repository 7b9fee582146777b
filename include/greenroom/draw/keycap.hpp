#pragma once

#include <greenroom/core/color.hpp>

#include <string>

namespace gr {

/// How a key or a gamepad's button looks in a line of text.
struct Keycap {
    /// A keyboard's key, or a gamepad's round button.
    enum class Shape { key, round };
    /// A PlayStation pad's four marks, and arrows. They need no font.
    enum class Symbol { none, cross, circle, square, triangle, left, right, up, down };

    Shape shape = Shape::key;     ///< Either grows wider to fit its label.
    Symbol symbol = Symbol::none; ///< Shown in place of the label.
    std::string label;            ///< If it is empty, the action's name shows.
    Color face = rgb(0xe9ecf2);   ///< Tints the plate.
    Color ink = rgb(0x232838);    ///< Of the label or the symbol.
    /// If the Typesetter has an icon of this name, that is drawn and the rest is ignored.
    std::string icon;
};

} // namespace gr
