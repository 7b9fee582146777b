#include "glyph_run.hpp"

#include "keycap_picture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gr::detail {
namespace {

/// Sizes and positions along a line are rounded to this many steps a pixel.
constexpr int steps_a_pixel = 4;
/// Larger text is stretched.
constexpr float most_pixels_per_em = 512;
/// Glyphs that are farther from the text's position are on no screen.
constexpr float farthest = 1e8F;

// In ems.
constexpr float widest_outline = 0.25F;
constexpr float icon_height = 1.1F;
constexpr float keycap_height = 1.24F;
constexpr float widest_inset = 16;
constexpr float inset_margin = 0.08F;
/// Insets are centred this far above the baseline, as capitals are.
constexpr float inset_rise = 0.36F;
constexpr float label_size = 0.76F;
constexpr float label_margin = 0.3F;

/// The key of a glyph starts at its font's id, so these are no glyph's.
enum : std::uint8_t { plate_key = 1, symbol_key };

/// The nearest, with halves going up. Unlike std::floor, it is never a call.
int nearest(float value) {
    const float raised = value + 0.5F;
    const int whole = static_cast<int>(raised);
    return whole - static_cast<int>(static_cast<float>(whole) > raised);
}

int to_steps(float pixels) { return nearest(pixels * steps_a_pixel); }
float from_steps(int steps) { return static_cast<float>(steps) / steps_a_pixel; }

std::uint64_t packed(std::uint64_t high, std::uint64_t middle, std::uint64_t low) {
    return high << 32 | middle << 16 | low;
}

Color with_alpha_of(Color color, Color fader) { return color * Color{255, 255, 255, fader.a}; }

} // namespace

Vec2 Inset::size() const {
    if (image != nullptr) return {std::min(icon_height * image->size().x / image->size().y, widest_inset), icon_height};
    const float words = set_label != nullptr ? set_label->layout.size.x * label_size + 2 * label_margin : 0;
    return {std::clamp(words, keycap_height, widest_inset), keycap_height};
}

float Inset::advance() const { return size().x + 2 * inset_margin; }

std::span<const Typesetter::Glyph> GlyphRun::make(SetText& set, TextView text, std::span<const Inset> insets,
                                                  const TextStyle& style, float scale) {
    sprites_.tidy();
    glyphs_.clear();
    Pass letters{.em = style.size * scale, .origin = style.origin, .color = style.color};
    if (style.skipped > 0 || style.revealed < text.words.size()) {
        const auto edges = set.graphemes(text.words);
        letters.begin = edges[std::min(style.skipped, edges.size() - 1)];
        letters.end = edges[std::min(style.revealed, edges.size() - 1)];
    }

    const float outline =
        style.outline.width > 0 ? std::min(style.outline.width * scale, widest_outline * letters.em) : 0;
    const auto add_behind = [&](Pass::Layer layer, Vec2 position, Color color) {
        Pass pass = letters;
        pass.layer = layer;
        pass.position = position;
        pass.outline = outline;
        pass.color = with_alpha_of(color, style.color);
        add(set, text.words, insets, pass);
    };
    if (style.shadow.offset != Vec2{})
        add_behind(Pass::Layer::shadow, snap(style.shadow.offset * scale), style.shadow.color);
    if (outline > 0) add_behind(Pass::Layer::outline, {}, style.outline.color);
    letters.colors = colors_of(text, style.color);
    add(set, text.words, insets, letters);
    return glyphs_;
}

std::span<const Color> GlyphRun::colors_of(TextView text, Color plain) {
    if (text.spans.empty()) return {};
    colors_.assign(text.words.size(), plain);
    for (const TextSpan& span : text.spans) {
        const std::size_t end = std::min(span.end, colors_.size());
        if (span.kind == TextSpan::Kind::color && span.begin < end)
            std::ranges::fill(std::span(colors_).subspan(span.begin, end - span.begin),
                              with_alpha_of(span.color, plain));
    }
    return colors_;
}

void GlyphRun::add(const SetText& set, std::string_view text, std::span<const Inset> insets, const Pass& pass) {
    const int em_steps = to_steps(std::min(pass.em, most_pixels_per_em));
    const float usual_stretch = std::max(1.0F, pass.em / most_pixels_per_em);
    const int usual_outline = to_steps(pass.outline / usual_stretch);

    for (const TextLayout::Glyph& glyph : set.layout.glyphs) {
        if (glyph.offset < pass.begin || glyph.offset >= pass.end) continue;
        const Vec2 corner = Vec2{glyph.line_width, set.layout.size.y} * pass.origin;
        const Vec2 at = (glyph.pen - corner) * pass.em;
        if (!(std::abs(at.x) + std::abs(at.y) < farthest)) continue;
        if (glyph.face == TextLayout::gap) [[unlikely]] {
            add_inset(insets[glyph.index], pass.position + at + Vec2{glyph.advance / 2, -inset_rise} * pass.em, pass);
            continue;
        }

        Face& face = set.font->faces[glyph.face];
        const int x_steps = to_steps(at.x);
        int shift = x_steps & (steps_a_pixel - 1);
        Vec2 pen{from_steps(x_steps - shift), static_cast<float>(nearest(at.y))};
        float stretch = usual_stretch;
        int size = em_steps;
        int outline = usual_outline;
        if (face.bitmap() != nullptr) [[unlikely]] {
            // The line is rounded by itself, so that wherever it is, its letters are the same whole pixels apart.
            pen.x = snap(glyph.pen.x * pass.em) - snap(corner.x * pass.em);
            stretch = pass.em / face.bitmap()->size;
            size = 0;
            outline = pass.outline > 0 ? std::max(to_steps(pass.outline / stretch), 1) : 0;
        }
        if (size == 0 || stretch != 1) shift = 0;

        const char byte = text[glyph.offset];
        const unsigned index = set.digits != nullptr && is_digit(byte) ? (*set.digits)[byte - '0'] : glyph.index;
        const auto& [image, bearing] =
            sprites_.find({packed(set.font->id, glyph.face, index), packed(size, outline, shift)},
                          [&face, index, size, shift, outline] {
                              return face.rasterise(index, from_steps(size), from_steps(shift), from_steps(outline));
                          });
        if (image.empty()) continue;
        glyphs_.emplace_back(&image, pass.position + pen + (stretch == 1 ? bearing : snap(bearing * stretch)),
                             image.size() * stretch, pass.colors.empty() ? pass.color : pass.colors[glyph.offset]);
    }
}

void GlyphRun::add_inset(const Inset& inset, Vec2 centre, const Pass& pass) {
    if (pass.layer == Pass::Layer::outline) return;
    const bool is_shadow = pass.layer == Pass::Layer::shadow;
    const auto tint = [&](Color own) { return is_shadow ? pass.color : with_alpha_of(own, pass.color); };
    const Vec2 size = snap(inset.size() * pass.em);
    const Vec2 corner = snap(centre - size / 2);
    if (inset.image != nullptr) {
        glyphs_.emplace_back(inset.image, corner, size, tint(white));
        return;
    }

    const Keycap& keycap = *inset.keycap;
    const Vec2i texels(snap(inset.size() * std::min(pass.em, most_pixels_per_em)));
    const auto& plate = sprites_.find({plate_key, packed(std::to_underlying(keycap.shape), texels.x, texels.y)},
                                      [&] { return Raster{keycap_plate(keycap.shape, texels)}; });
    glyphs_.emplace_back(&plate.image, corner, size, tint(keycap.face));
    if (is_shadow) return;

    const Vec2 lift{0, keycap.shape == Keycap::Shape::key ? size.y / 40 : 0};
    if (inset.set_label == nullptr) {
        const auto& symbol = sprites_.find({symbol_key, packed(std::to_underlying(keycap.symbol), 0, texels.y)},
                                           [&] { return Raster{keycap_symbol(keycap.symbol, texels.y)}; });
        glyphs_.emplace_back(&symbol.image, snap(corner - lift), size, tint(keycap.ink));
        return;
    }
    const Pass label{.em = std::max(pass.em * label_size, 1.0F),
                     .origin = anchor::centre,
                     .position = snap(corner + size / 2 - lift - Vec2{0.25F, 0.25F}),
                     .color = tint(keycap.ink)};
    add(*inset.set_label, inset.label, {}, label);
}

} // namespace gr::detail
