#include "rasteriser.hpp"

#include "placement.hpp"

#include <SDL3/SDL_cpuinfo.h>

#include <algorithm>
#include <array>
#include <utility>

namespace gr::detail {
namespace {

using Mix = Blit::Mix;
using Fetch = Blit::Fetch;

Mix mix_for(Blend blend) {
    return blend == Blend::add ? Mix::add : blend == Blend::multiply ? Mix::multiply : Mix::over;
}

using Vec2d = BasicVec2<double>;

/// How a value that is given at a triangle's corners runs across it, counted from a point.
class Gradient {
public:
    Gradient(const std::array<Vec2d, 3>& corners, Vec2d origin)
        : second_(corners[1] - corners[0]), third_(corners[2] - corners[0]), origin_(origin - corners[0]) {}

    [[nodiscard]] double area() const { return second_.x * third_.y - second_.y * third_.x; }

    [[nodiscard]] Blit::Slope of(std::span<const Vertex, 3> triangle, const auto& value) const {
        const double first = value(triangle[0]);
        const double to_second = value(triangle[1]) - first;
        const double to_third = value(triangle[2]) - first;
        const Vec2d per{(to_second * third_.y - to_third * second_.y) / area(),
                        (to_third * second_.x - to_second * third_.x) / area()};
        return {static_cast<float>(first + per.x * origin_.x + per.y * origin_.y), static_cast<float>(per.x),
                static_cast<float>(per.y)};
    }

private:
    Vec2d second_;
    Vec2d third_;
    Vec2d origin_;
};

/// The first pixel whose centre is at or after the coordinate.
int first_pixel(double at, int low, int high) { return clamp_to_int(std::ceil(at - 0.5), low, high); }

} // namespace

Rasteriser::Rasteriser(const Pixmap& target, Recti rows, std::optional<Color> background,
                       [[maybe_unused]] bool portable)
    : target_(target),
      rows_(rows),
      blit_{.mix = Mix::replace,
            .fetch = Fetch::plain,
            .stride = target.stride,
            .tint = to_texel(background.value_or(transparent))},
      replacing_(!background) {
#ifdef GREENROOM_AVX2
    if (!portable && SDL_HasAVX2()) blitter_ = blit_with_avx2;
#endif
    if (!replacing_) paint(rows);
}

void Rasteriser::draw(const BatchParts& parts, const ConstPixmap& sheet) {
    const Recti clip = parts.clip.clipped(rows_);
    if (clip.empty()) return;
    blit_.flash = to_texel(parts.batch.paint.flash);
    const Mix mix = mix_for(parts.batch.paint.blend);
    blit_.mix = std::exchange(replacing_, false) ? Mix::replace : mix;
    parts.for_each_quad([&, around = Rect(clip).grown(1)](const Quad& quad) {
        // However it is turned, it stays within this of its upright self.
        const float overhang = quad.turn == 0 ? 0 : (quad.right - quad.left) / 2;
        if (std::max(around.y - quad.bottom, quad.top - around.bottom()) > overhang) return;
        draw(quad, clip, sheet);
        blit_.mix = mix;
    });
    if (parts.vertices.empty()) return;
    take_source(parts.quads.front(), sheet);
    for (std::size_t first = 0; first < parts.vertices.size(); first += 3)
        draw(parts.vertices.subspan(first).first<3>(), clip);
}

void Rasteriser::paint(Recti pixels) {
    blit_.out = target_.at(pixels.corner());
    blit_.x = pixels.x;
    blit_.y = pixels.y;
    blit_.width = pixels.width;
    blit_.height = pixels.height;
    blit_.room = target_.size.x - pixels.x;
    blitter_(blit_);
}

void Rasteriser::take_source(const Quad& quad, const ConstPixmap& sheet) {
    blit_.smooth = quad.sampling == Sampling::smooth;
    if (quad.source.empty()) {
        blit_.texels = nullptr;
        blit_.columns = blit_.rows = 1;
        return;
    }
    const Recti source(quad.source);
    require(source.right() <= sheet.size.x && source.bottom() <= sheet.size.y,
            "a quad's source lies outside its texture");
    blit_.texels = sheet.at(source.corner());
    blit_.columns = source.width;
    blit_.rows = source.height;
    blit_.across = 1;
    blit_.down = static_cast<int>(sheet.stride);
    if (has(quad.flip, Flip::diagonal)) {
        std::swap(blit_.columns, blit_.rows);
        std::swap(blit_.across, blit_.down);
    }
    const auto reverse = [this](int& step, int count) {
        blit_.texels += std::ptrdiff_t{count - 1} * step;
        step = -step;
    };
    if (has(quad.flip, Flip::horizontal)) reverse(blit_.across, blit_.columns);
    if (has(quad.flip, Flip::vertical)) reverse(blit_.down, blit_.rows);
}

void Rasteriser::draw(const Quad& quad, Recti clip, const ConstPixmap& sheet) {
    const auto place = Placement::of(quad, clip);
    if (!place || (quad.tint.a == 0 && blit_.mix != Mix::replace)) return;
    take_source(quad, sheet);
    blit_.tint = quad.tint == white ? to_texel(white) : to_texel(quad.tint);

    const bool upright = quad.turn == 0;
    if (upright && blit_.texels == nullptr) {
        blit_.fetch = Fetch::plain;
    } else if (upright && blit_.across == 1 && place->size == Vec2(place->cells) &&
               (!blit_.smooth || snap(place->corner) == place->corner)) {
        const Vec2i skipped = place->pixels.corner() - Vec2i(snap(place->corner));
        blit_.fetch = Fetch::straight;
        blit_.texels += std::ptrdiff_t{skipped.y} * blit_.down + skipped.x;
    } else {
        const Vec2 origin = place->origin();
        const Vec2 per_x = place->cells_in({1, 0});
        const Vec2 per_y = place->cells_in({0, 1});
        blit_.fetch = upright ? Fetch::upright : Fetch::turned;
        blit_.origin_x = origin.x;
        blit_.origin_y = origin.y;
        blit_.column = {0, per_x.x, per_y.x};
        blit_.row = {0, per_x.y, per_y.y};
    }
    paint(place->pixels);
}

void Rasteriser::draw(std::span<const Vertex, 3> triangle, Recti clip) {
    const auto [highest, lowest] = std::minmax({triangle[0].at.y, triangle[1].at.y, triangle[2].at.y});
    if (lowest < Rect(clip).y || highest > Rect(clip).bottom()) return;
    std::array<Vec2d, 3> corners;
    std::ranges::transform(triangle, corners.begin(), [](const Vertex& vertex) {
        const Vec2d fine = Vec2d(vertex.at) * Placement::subpixels;
        return Vec2d{std::floor(fine.x + 0.5), std::floor(fine.y + 0.5)} / Placement::subpixels;
    });
    const Vec2i origin{first_pixel(corners[0].x, clip.x, clip.right()),
                       first_pixel(corners[0].y, clip.y, clip.bottom())};
    const Gradient gradient(corners, Vec2d(origin));
    if (!std::isnormal(gradient.area())) return;

    const bool even = triangle[0].tint == triangle[1].tint && triangle[0].tint == triangle[2].tint;
    std::array<Blit::Slope, 4> shades{};
    for (int channel = 0; !even && channel < 4; ++channel) {
        shades[channel] = gradient.of(
            triangle, [channel](const Vertex& vertex) { return to_texel(vertex.tint) >> 8 * channel & 255; });
    }
    blit_.shades = even ? nullptr : shades.data();
    blit_.tint = to_texel(even ? triangle[0].tint : white);
    blit_.fetch = even && blit_.texels == nullptr ? Fetch::plain : Fetch::clamped;
    blit_.origin_x = static_cast<float>(origin.x);
    blit_.origin_y = static_cast<float>(origin.y);
    blit_.column = gradient.of(triangle, [this](const Vertex& vertex) { return double{vertex.uv.x} * blit_.columns; });
    blit_.row = gradient.of(triangle, [this](const Vertex& vertex) { return double{vertex.uv.y} * blit_.rows; });

    // Each edge is followed from its upper end, so two triangles that share it agree on every pixel.
    std::ranges::sort(corners, {}, &Vec2d::y);
    const auto [top, middle, bottom] = corners;
    const int end = first_pixel(bottom.y, clip.y, clip.bottom());
    for (int y = first_pixel(top.y, clip.y, clip.bottom()); y < end; ++y) {
        const auto crossing = [&](Vec2d from, Vec2d to) {
            return first_pixel(from.x + (to.x - from.x) * (y + 0.5 - from.y) / (to.y - from.y), clip.x, clip.right());
        };
        const auto [left, right] =
            std::minmax({crossing(top, bottom), y + 0.5 < middle.y ? crossing(top, middle) : crossing(middle, bottom)});
        if (left < right) paint({left, y, right - left, 1});
    }
    blit_.shades = nullptr;
}

} // namespace gr::detail
