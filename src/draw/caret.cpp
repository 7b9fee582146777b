#include "caret.hpp"

#include "boundaries.hpp"

#include <algorithm>
#include <map>

namespace gr::detail {
namespace {

/// The glyphs that one or more characters became.
struct Cluster {
    float left = 0;
    float width = 0;
    bool right_to_left = false;

    [[nodiscard]] float x_at(float fraction) const { return left + width * (right_to_left ? 1 - fraction : fraction); }
};

} // namespace

std::vector<Caret> carets_of(const TextLayout& layout, std::string_view text) {
    std::map<std::size_t, Cluster> clusters;
    for (const TextLayout::Glyph& glyph : layout.glyphs)
        clusters.try_emplace(glyph.offset, glyph.left, 0.0F, glyph.right_to_left).first->second.width += glyph.advance;

    std::vector<Caret> carets;
    for (const std::size_t offset : Boundaries::graphemes().in(text)) carets.push_back({offset, 0});
    const auto first_from = [&](std::size_t offset) {
        return std::ranges::lower_bound(carets, offset, {}, &Caret::offset);
    };
    for (auto cluster = clusters.begin(); cluster != clusters.end(); ++cluster) {
        const auto next = std::next(cluster);
        const auto first = first_from(cluster->first);
        // The letters of a ligature share its width. The caret after them stands until the next cluster places it.
        const auto letters = first_from(next == clusters.end() ? text.size() : next->first) - first;
        for (int letter = 0; letter <= letters && letters > 0; ++letter)
            first[letter].x = cluster->second.x_at(static_cast<float>(letter) / static_cast<float>(letters));
    }
    return carets;
}

} // namespace gr::detail
