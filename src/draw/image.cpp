#include <greenroom/assets/assets.hpp>
#include <greenroom/draw/atlas.hpp>
#include <greenroom/draw/image.hpp>
#include <greenroom/draw/image_file.hpp>

#include <algorithm>
#include <limits>
#include <utility>

namespace gr {

Image::Image(std::shared_ptr<const Texture> texture, Recti area, bool opaque) {
    if (area.empty()) return;
    require(texture && area.clipped(Recti::at({}, texture->size())) == area, "an image lies outside its texture");
    require(std::max(area.right(), area.bottom()) <= std::numeric_limits<std::uint16_t>::max(),
            "an image reaches beyond 65,535 texels");
    texture_ = std::move(texture);
    area_ = BasicRect<std::uint16_t>(area);
    size_ = Vec2(area.size());
    opaque_ = opaque;
}

Image Image::of_final_texels(std::shared_ptr<const Texture> texture, Recti area) {
    const bool opaque = texture->opaque(area);
    Image image(std::move(texture), area, opaque);
    image.final_ = true;
    return image;
}

Result<Image> Image::load(Assets& assets, const Path& file) {
    return read_image(file, assets.shared<ImageLimits>()).transform([&](Bitmap&& bitmap) {
        return assets.shared<Atlas>().add(std::move(bitmap));
    });
}

Result<Image> Image::reload(Assets& assets, const Path& file, const Image& old) {
    return read_image(file, assets.shared<ImageLimits>()).transform([&](Bitmap&& bitmap) {
        const Recti area(old.area_);
        if (bitmap.size != area.size()) return assets.shared<Atlas>().add(std::move(bitmap));
        std::const_pointer_cast<Texture>(old.texture_)->write(area.corner(), bitmap);
        return of_final_texels(old.texture_, area);
    });
}

Image Image::part(Recti area) const {
    using WideRect = BasicRect<std::int64_t>; // the area may come from a file, and its edges may overflow an int
    const WideRect whole(area_);
    const WideRect inside = WideRect(area).moved(whole.corner()).clipped(whole);
    if (inside.empty()) return {};
    return final_ && !opaque_ ? of_final_texels(texture_, Recti(inside)) : Image(texture_, Recti(inside), opaque_);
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
