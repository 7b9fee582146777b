#include <greenroom/assets/assets.hpp>
#include <greenroom/draw/atlas.hpp>
#include <greenroom/draw/image.hpp>
#include <greenroom/draw/image_file.hpp>

#include <algorithm>
#include <limits>
#include <utility>

namespace gr {

Image::Image(std::shared_ptr<const Texture> texture, Recti area, Sampling sampling) : sampling_(sampling) {
    if (area.empty()) return;
    require(texture && area.clipped(Recti::at({}, texture->size())) == area, "an image lies outside its texture");
    texture_ = std::move(texture);
    set_area(area);
}

Image::Image(std::uint32_t picture, Vec2i size) : picture_(picture) { set_area(Recti::at({}, size)); }

void Image::set_area(Recti area) {
    require(std::max(area.right(), area.bottom()) <= std::numeric_limits<std::uint16_t>::max(),
            "an image reaches beyond 65,535 texels");
    area_ = BasicRect<std::uint16_t>(area);
    size_ = Vec2(area.size());
}

Result<Image> Image::load(Assets& assets, const Path& file) { return reload(assets, file, {}); }

Result<Image> Image::reload(Assets& assets, const Path& file, const Image& old) {
    return read_image(file, assets.shared<ImageLimits>()).transform([&](const Bitmap& bitmap) {
        const Recti area(old.area_);
        if (old.empty() || bitmap.size != area.size())
            return assets.shared<Atlas>().add(bitmap).sampled(assets.shared<ImageDefaults>().sampling);
        std::const_pointer_cast<Texture>(old.texture_)->write(area.corner(), bitmap);
        return old;
    });
}

Image Image::part(Recti area) const {
    using WideRect = BasicRect<std::int64_t>; // the area may come from a file, and its edges may overflow an int
    const WideRect whole(area_);
    const WideRect inside = WideRect(area).moved(whole.corner()).clipped(whole);
    if (inside.empty()) return {};
    Image image = *this;
    image.set_area(Recti(inside));
    return image;
}

Image Image::sampled(Sampling sampling) const {
    Image image = *this;
    image.sampling_ = sampling;
    return image;
}

std::vector<Image> Image::cells(Vec2i cell_size) const {
    require(cell_size.x > 0 && cell_size.y > 0, "a sprite sheet's cells must have a size");
    const Vec2i count = Vec2i(area_.size()) / cell_size;
    std::vector<Image> images;
    images.reserve(static_cast<std::size_t>(count.x) * count.y);
    for (int y = 0; y < count.y; ++y) {
        for (int x = 0; x < count.x; ++x) images.push_back(part(Recti::at(Vec2i{x, y} * cell_size, cell_size)));
    }
    return images;
}

} // namespace gr
