#include <greenroom/draw/image_file.hpp>

#include <png.h>
#include <turbojpeg.h>

#include <algorithm>
#include <csetjmp>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace gr {
namespace {

Result<Bitmap> blank_bitmap(std::int64_t width, std::int64_t height, const ImageLimits& limits) {
    if (std::max(width, height) > limits.most_pixels_a_side)
        return fail("it is {}x{} pixels, over the limit of {} a side", width, height, limits.most_pixels_a_side);
    return Bitmap({static_cast<int>(width), static_cast<int>(height)});
}

/// Uses libpng's full interface, since the simplified one applies gamma, which paint programs and Tiled do not.
class PngReader {
public:
    explicit PngReader(std::string_view bytes) : unread_(bytes) {
        png_set_read_fn(png_, this, on_read);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    }
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    Result<Bitmap> read(const ImageLimits& limits) {
        if (!survives([&] { png_read_info(png_, info_); })) return damaged();
        auto bitmap = blank_bitmap(png_get_image_width(png_, info_), png_get_image_height(png_, info_), limits);
        if (bitmap && !survives([&] { read_pixels(*bitmap); })) return damaged();
        return bitmap;
    }

private:
    /// libpng reports an error with longjmp, so the step must own nothing that has a destructor.
    bool survives(const auto& step) {
        if (setjmp(png_jmpbuf(png_)) != 0) return false;
        step();
        return true;
    }

    void read_pixels(Bitmap& bitmap) {
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        for (int pass = 0; pass < passes; ++pass) {
            for (int y = 0; y < bitmap.size.y; ++y)
                png_read_row(png_, reinterpret_cast<png_bytep>(&bitmap.at(0, y)), nullptr);
        }
    }

    [[nodiscard]] std::unexpected<Error> damaged() const { return fail("the PNG is damaged: {}", cause_); }

    static void on_read(png_structp png, png_bytep out, std::size_t count) {
        std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread_;
        if (count > unread.size()) png_error(png, "it ends too soon");
        unread.remove_prefix(unread.copy(reinterpret_cast<char*>(out), count));
    }
    static void on_error(png_structp png, png_const_charp cause) {
        static_cast<PngReader*>(png_get_error_ptr(png))->cause_ = cause;
        png_longjmp(png, 1);
    }
    static void on_warning(png_structp /*png*/, png_const_charp /*warning*/) {}

    std::string_view unread_;
    std::string cause_;
    png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning);
    png_infop info_ = png_create_info_struct(png_);
};

Result<Bitmap> decode_jpeg(std::string_view bytes, const ImageLimits& limits) {
    constexpr int most_scans = 500; // a progressive file with thousands would take minutes
    const std::unique_ptr<void, decltype(&tj3Destroy)> owner(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    void* const jpeg = owner.get();
    const auto refused = [jpeg] { return fail("the JPEG cannot be read: {}", tj3GetErrorStr(jpeg)); };
    const auto* const data = reinterpret_cast<const unsigned char*>(bytes.data());

    tj3Set(jpeg, TJPARAM_SCANLIMIT, most_scans);
    if (tj3DecompressHeader(jpeg, data, bytes.size()) != 0) return refused();
    const Vec2i size{tj3Get(jpeg, TJPARAM_JPEGWIDTH), tj3Get(jpeg, TJPARAM_JPEGHEIGHT)};
    if (size.x <= 0 || size.y <= 0) return fail("the JPEG holds no picture");
    auto bitmap = blank_bitmap(size.x, size.y, limits);
    if (!bitmap) return bitmap;
    auto* const pixels = reinterpret_cast<unsigned char*>(bitmap->pixels.data());
    if (tj3Decompress8(jpeg, data, bytes.size(), pixels, 0, TJPF_RGBA) != 0) return refused();
    return bitmap;
}

} // namespace

Result<Bitmap> decode_image(std::string_view bytes, const ImageLimits& limits) {
    if (bytes.starts_with("\x89PNG")) return PngReader(bytes).read(limits);
    if (bytes.starts_with("\xFF\xD8")) return decode_jpeg(bytes, limits);
    return fail("it is neither a PNG nor a JPEG image");
}

Result<Bitmap> read_image(const Path& file, const ImageLimits& limits) {
    const auto bytes = read_file(file);
    if (!bytes) return fail(bytes.error());
    auto bitmap = decode_image(*bytes, limits);
    if (!bitmap) return fail("{}: {}", to_utf8(file), bitmap.error().message);
    return bitmap;
}

Result<std::string> encode_png(const Bitmap& bitmap) {
    if (bitmap.pixels.empty()) return fail("a PNG cannot be empty");
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(bitmap.size.x),
                    .height = static_cast<png_uint_32>(bitmap.size.y),
                    .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    const auto bytes = std::make_unique_for_overwrite<char[]>(size);
    if (png_image_write_to_memory(&image, bytes.get(), &size, 0, bitmap.pixels.data(), 0, nullptr) == 0)
        return fail("cannot encode it: {}", static_cast<const char*>(image.message));
    return std::string(bytes.get(), size);
}

Result<> write_png(const Path& file, const Bitmap& bitmap) {
    const Result<std::string> bytes = encode_png(bitmap);
    if (!bytes) return fail("{}: {}", to_utf8(file), bytes.error().message);
    return write_file(file, *bytes);
}

} // namespace gr
