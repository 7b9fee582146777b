#include "scalars.hpp"

#include <greenroom/core/number.hpp>
#include <greenroom/core/text.hpp>

#include <algorithm>
#include <cmath>
#include <string>

namespace gr::tiled {

std::optional<std::int64_t> to_whole(double value) {
    if (value != std::floor(value) || std::abs(value) >= 0x1p63) return std::nullopt;
    return static_cast<std::int64_t>(value);
}

std::optional<double> to_real(std::string_view text) { return to_number<double>(trimmed(text)); }

std::optional<std::int64_t> to_integer(std::string_view text) {
    return to_number<std::int64_t>(trimmed(text)).or_else([&] { return to_real(text).and_then(to_whole); });
}

std::optional<bool> to_flag(std::string_view text) {
    text = trimmed(text);
    if (text == "1" || same_name(text, "true")) return true;
    if (text == "0" || same_name(text, "false")) return false;
    return std::nullopt;
}

std::optional<Color> to_color(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('#')) text.remove_prefix(1);
    const auto bits = to_number<std::uint32_t, 16>(text);
    if (!bits || (text.size() != 6 && text.size() != 8)) return std::nullopt;
    Color color = rgb(*bits);
    if (text.size() == 8) color.a = static_cast<std::uint8_t>(*bits >> 24);
    return color;
}

Path resolve(const Path& folder, std::string_view written) {
    std::string path(written);
    std::ranges::replace(path, '\\', '/');
    return (folder / to_path(path)).lexically_normal();
}

} // namespace gr::tiled
