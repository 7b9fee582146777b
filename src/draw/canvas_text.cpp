#include <greenroom/draw/canvas.hpp>
#include <greenroom/draw/typesetter.hpp>

namespace gr {

void Canvas::text(std::string_view text, Vec2 at, const TextStyle& style) {
    sharpen();
    const Vec2 position = snap(to_pixels(at));
    for (const auto& [image, offset, size] : typesetter_->set(text, style, scale())) {
        use_texture(*image);
        const Vec2 from = position + offset;
        const Vec2 to = from + size;
        list_->quads.emplace_back(from.x, from.y, to.x, to.y, image->area(), style.color);
    }
}

} // namespace gr
