#pragma once

#include "blit.hpp"
#include "pixmap.hpp"
#include "runs.hpp"

#include <span>

namespace gr::detail {

/// Draws runs on the processor, by the rules that the GPU follows.
///
/// SDL's software renderer cannot match a GPU: it drops the fractions of positions when it scales or turns, and its
/// blending rounds down, which adds up over layers.
class Rasteriser {
public:
    /// With the widest instructions that the processor has, unless `portable`.
    explicit Rasteriser(bool portable = false);

    /// What follows is drawn on the target, which starts out as the list's background.
    void begin(const Pixmap& target, const DrawList& list);
    void draw(const Run& run, const ConstPixmap& sheet);

private:
    void draw(const Quad& quad, Recti clip, const ConstPixmap& sheet);
    void draw(std::span<const Vertex, 3> triangle, Recti clip);
    /// Points the blit at the quad's texels, seen through its flips.
    void take_source(const Quad& quad, const ConstPixmap& sheet);
    void paint(Recti pixels);

    void (*blitter_)(const Blit&) = blit_portably;
    Pixmap target_;
    Blit blit_{};
    /// The background was left out, since the first quad is to replace it.
    bool replacing_ = false;
};

} // namespace gr::detail
