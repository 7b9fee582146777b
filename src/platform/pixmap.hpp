#pragma once

#include <greenroom/core/texture.hpp>

#include <cstddef>

namespace gr::detail {

/// A view of rows of texels.
template <class T>
struct BasicPixmap {
    T* texels = nullptr;
    Vec2i size;
    /// From one row to the next, in texels.
    std::ptrdiff_t stride = size.x;

    [[nodiscard]] T* at(Vec2i point) const { return texels + point.y * stride + point.x; }
    operator BasicPixmap<const T>() const { return {texels, size, stride}; }
};

using Pixmap = BasicPixmap<Texel>;
using ConstPixmap = BasicPixmap<const Texel>;

} // namespace gr::detail
