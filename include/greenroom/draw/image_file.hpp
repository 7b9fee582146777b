#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>
#include <greenroom/core/texture.hpp>

namespace gr {

/// Checked before memory is taken. Change a game's with `assets.shared<ImageLimits>()`.
struct ImageLimits {
    int most_pixels_a_side = 16'384; ///< A wider or higher image is an error.
};

/// Reads a PNG or JPEG file, whatever its extension says.
[[nodiscard]] Result<Bitmap> read_image(const Path& file, const ImageLimits& limits = {});
/// The same from a file's bytes.
[[nodiscard]] Result<Bitmap> decode_image(std::string_view bytes, const ImageLimits& limits = {});

/// The bytes of a PNG file with alpha. Fails for an empty bitmap.
[[nodiscard]] Result<std::string> encode_png(const Bitmap& bitmap);
/// Creates or replaces a file with those bytes. An error starts with the path.
[[nodiscard]] Result<> write_png(const Path& file, const Bitmap& bitmap);

} // namespace gr
