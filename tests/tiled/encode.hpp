#pragma once

#include <zlib.h>
#include <zstd.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

/// A layer's data, as Tiled writes it.
namespace gr::test {

inline std::string csv(std::span<const std::uint32_t> cells) {
    std::string text;
    for (const std::uint32_t cell : cells) text.append(text.empty() ? "" : ",").append(std::to_string(cell));
    return text;
}

inline std::string bytes_of(std::span<const std::uint32_t> cells) {
    std::string bytes;
    for (const std::uint32_t cell : cells) {
        for (const int shift : {0, 8, 16, 24}) bytes += static_cast<char>(cell >> shift);
    }
    return bytes;
}

inline std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view three = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i) bits = bits << 8 | (i < three.size() ? three[i] & 0xFF : 0);
        for (std::size_t i = 0; i < 4; ++i) text += i <= three.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}

/// `how` is "zlib", "gzip", "zstd" or empty.
inline std::string compressed(std::string bytes, std::string_view how) {
    if (how.empty()) return bytes;
    std::string packed(bytes.size() + bytes.size() / 100 + 256, '\0');
    if (how == "zstd")
        return packed.substr(0, ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 3));

    z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size()),
                    .next_out = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_out = static_cast<uInt>(packed.size())};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + (how == "gzip" ? 16 : 0), 8,
                 Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.substr(0, stream.total_out);
}

} // namespace gr::test
