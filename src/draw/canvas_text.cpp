#include <greenroom/draw/canvas.hpp>
#include <greenroom/draw/typesetter.hpp>

#include <algorithm>

namespace gr {

void Canvas::text(TextView text, Vec2 at, const TextStyle& style) {
    sharpen();
    const Vec2 position = snap(to_pixels(at));
    const auto glyphs = typesetter_->set(text, style, scale());
    for (const auto& [image, offset, size, tint] : glyphs) {
        use_texture(*image);
        const Vec2 from = position + offset;
        const Vec2 to = from + size;
        list_->quads.emplace_back(from.x, from.y, to.x, to.y, image->area(), tint, 0, Flip::none, image->sampling());
    }

    if (!typesetter_->on_clipped || camera_ || scope_.clip) return;
    // The edge of a glyph's image is all but empty.
    const Rect screen = Rect::at(-position, Vec2(screen_.pixels)).grown(scale());
    const auto is_cut = [&](const Typesetter::Glyph& glyph) {
        return glyph.tint.a != 0 && !(screen.contains(glyph.offset) && screen.contains(glyph.offset + glyph.size));
    };
    if (std::ranges::any_of(glyphs, is_cut)) typesetter_->on_clipped(text.words);
}

} // namespace gr
