#pragma once

#include "batch_parts.hpp"
#include "blit.hpp"
#include "pixmap.hpp"

#include <optional>
#include <span>

namespace gr::detail {

/// Draws batches on the processor, by the rules that the GPU follows.
///
/// SDL's software renderer cannot match a GPU: it drops the fractions of positions when it scales or turns, and its
/// blending rounds down, which adds up over layers.
class Rasteriser {
public:
    /// Draws on those rows of the target, which start out as the background. Without one, the first quad replaces them.
    /// It uses the widest instructions that the processor has, unless `portable`.
    Rasteriser(const Pixmap& target, Recti rows, std::optional<Color> background, bool portable = false);

    void draw(const BatchParts& parts, const ConstPixmap& sheet);

private:
    void draw(const Quad& quad, Recti clip, const ConstPixmap& sheet);
    void draw(std::span<const Vertex, 3> triangle, Recti clip);
    /// Points the blit at the quad's texels, seen through its flips.
    void take_source(const Quad& quad, const ConstPixmap& sheet);
    void paint(Recti pixels);

    void (*blitter_)(const Blit&) = blit_portably;
    Pixmap target_;
    Recti rows_;
    Blit blit_;
    bool replacing_;
};

} // namespace gr::detail
