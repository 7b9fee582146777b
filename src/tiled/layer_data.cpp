#include "layer_data.hpp"

#include "scalars.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace gr::tiled {
namespace {

template <class T>
constexpr T from_little_endian(T value) {
    return std::endian::native == std::endian::little ? value : std::byteswap(value);
}

// A source fills a buffer with cells and returns their size in bytes, which is less than the buffer's only at the end.

class CsvSource {
public:
    explicit CsvSource(const Node& data) : data_(data), text_(trimmed(data.content())) {}

    std::size_t operator()(std::span<Cell> cells) {
        std::size_t count = 0;
        while (count < cells.size() && !text_.empty()) {
            const bool room = text_.size() >= window + 8 && cells.size() - count >= window / 2;
            const std::size_t quick = room ? plain_numbers(&cells[count]) : 0;
            if (quick == 0) cells[count++] = any_number();
            count += quick;
        }
        return count * sizeof(Cell);
    }

private:
    static constexpr int window = 64;

    /// Eight characters, with each digit turned into its value.
    static std::uint64_t values_at(const char* at) {
        std::uint64_t word = 0;
        std::memcpy(&word, at, sizeof word);
        return from_little_endian(word) ^ 0x3030'3030'3030'3030;
    }

    /// A bit for each character of the window that is no digit.
    static std::uint64_t stops_at(const char* at) {
        std::uint64_t stops = 0;
        for (int n = 0; n < window; n += 8) {
            const std::uint64_t word = values_at(at + n);
            const std::uint64_t over_nine = (word | (word + 0x7676'7676'7676'7676)) >> 7 & 0x0101'0101'0101'0101;
            stops |= over_nine * 0x0102'0408'1020'4080 >> 56 << n;
        }
        return stops;
    }

    /// Reads those in the window that are up to eight digits and a comma, and returns how many. It has no branch for
    /// each digit, which would be mispredicted on most cells.
    std::size_t plain_numbers(Cell* cells) {
        const char* const at = text_.data();
        std::size_t count = 0;
        int start = 0;
        for (std::uint64_t stops = stops_at(at); stops != 0; stops &= stops - 1) {
            const int stop = std::countr_zero(stops);
            const int digits = stop - start;
            if (digits > 0 && digits <= 8 && at[stop] == ',') [[likely]] {
                std::uint64_t word = values_at(at + start) << (64 - 8 * digits);
                word = (word * 10 + (word >> 8)) & 0x00FF'00FF'00FF'00FF;
                word = (word * 100 + (word >> 16)) & 0x0000'FFFF'0000'FFFF;
                cells[count++].bits = static_cast<std::uint32_t>(word * 10'000 + (word >> 32));
            } else if (digits > 0 || !is_space(at[stop])) {
                break;
            }
            start = stop + 1;
        }
        text_.remove_prefix(start);
        return count;
    }

    Cell any_number() {
        const std::string_view word = text_.substr(0, text_.find(','));
        const std::optional<std::int64_t> number = to_integer(word);
        if (!number || !std::in_range<std::uint32_t>(*number))
            data_.refuse("{} in its data is no tile's number", quote(trimmed(word)));
        text_.remove_prefix(std::min(word.size() + 1, text_.size()));
        return {static_cast<std::uint32_t>(*number)};
    }

    const Node& data_;
    std::string_view text_;
};

std::vector<unsigned char> from_base64(const Node& data) {
    static constexpr auto sixes = [] {
        std::array<std::int8_t, 256> table{};
        table.fill(-1);
        for (std::int8_t value = 0;
             const char c : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"))
            table[c] = value++;
        return table;
    }();
    std::string_view text = trimmed(data.content());
    while (text.ends_with('=')) text = trimmed(text.substr(0, text.size() - 1));

    std::vector<unsigned char> bytes(text.size() / 4 * 3 + 3);
    unsigned char* out = bytes.data();
    const auto six = [&](std::size_t at) -> int { return sixes[static_cast<unsigned char>(text[at])]; };
    for (std::size_t at = 0; at < text.size();) {
        // Negative unless the next four characters are all digits.
        int bits = at + 4 <= text.size() ? six(at) << 18 | six(at + 1) << 12 | six(at + 2) << 6 | six(at + 3) : -1;
        int count = 4;
        if (bits >= 0) [[likely]] {
            at += 4;
        } else {
            for (bits = count = 0; count < 4 && at < text.size(); ++at) {
                if (is_space(text[at])) continue;
                if (six(at) < 0) data.refuse("its data is not base64 at {}", quote(text.substr(at)));
                bits |= six(at) << (18 - 6 * count++);
            }
        }
        out[0] = static_cast<unsigned char>(bits >> 16);
        out[1] = static_cast<unsigned char>(bits >> 8);
        out[2] = static_cast<unsigned char>(bits);
        out += count * 3 / 4;
    }
    bytes.resize(out - bytes.data());
    return bytes;
}

struct PlainSource {
    std::span<const unsigned char> bytes;

    std::size_t operator()(std::span<Cell> cells) {
        const std::size_t size = std::min(bytes.size(), cells.size_bytes());
        std::ranges::copy(std::as_bytes(bytes.first(size)), std::as_writable_bytes(cells).begin());
        bytes = bytes.subspan(size);
        return size;
    }
};

/// Reads gzip too.
class ZlibSource {
public:
    ZlibSource(const Node& data, std::span<const unsigned char> bytes) : data_(data) {
        stream_.next_in = bytes.data();
        stream_.avail_in = static_cast<uInt>(bytes.size());
        if (inflateInit2(&stream_, MAX_WBITS + 32) != Z_OK) throw std::bad_alloc();
    }
    ~ZlibSource() { inflateEnd(&stream_); }
    ZlibSource(const ZlibSource&) = delete;
    ZlibSource& operator=(const ZlibSource&) = delete;

    std::size_t operator()(std::span<Cell> cells) {
        stream_.next_out = reinterpret_cast<Bytef*>(cells.data());
        stream_.avail_out = static_cast<uInt>(cells.size_bytes());
        const int status = inflate(&stream_, Z_NO_FLUSH);
        if (status != Z_STREAM_END && (status != Z_OK || stream_.avail_out > 0))
            data_.refuse("its compressed data is damaged: {}", stream_.msg ? stream_.msg : "it is cut short");
        return cells.size_bytes() - stream_.avail_out;
    }

private:
    const Node& data_;
    z_stream stream_{};
};

class ZstdSource {
public:
    ZstdSource(const Node& data, std::span<const unsigned char> bytes)
        : data_(data), in_{bytes.data(), bytes.size(), 0} {
        if (!context_) throw std::bad_alloc();
    }

    std::size_t operator()(std::span<Cell> cells) {
        ZSTD_outBuffer out{cells.data(), cells.size_bytes(), 0};
        while (out.pos < out.size && (!frame_ended_ || in_.pos < in_.size)) {
            const std::size_t status = ZSTD_decompressStream(context_.get(), &out, &in_);
            const bool failed = ZSTD_isError(status) != 0;
            frame_ended_ = status == 0;
            if (failed || (!frame_ended_ && in_.pos == in_.size && out.pos < out.size))
                data_.refuse("its compressed data is damaged: {}",
                             failed ? ZSTD_getErrorName(status) : "it is cut short");
        }
        return out.pos;
    }

private:
    const Node& data_;
    ZSTD_inBuffer in_;
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
    bool frame_ended_ = false;
};

void drain(const Block& block, auto&& source, const std::function<void(Vec2i, std::span<const Cell>)>& take) {
    const Recti& area = block.area;
    const std::size_t declared = static_cast<std::size_t>(area.width) * area.height;
    std::vector<Cell> buffer(std::min<std::size_t>(declared + 1, 65'536));
    const std::size_t full = std::span(buffer).size_bytes();

    std::size_t done = 0;
    for (std::size_t size = full; size == full;) {
        size = source(buffer);
        if (done * sizeof(Cell) + size > declared * sizeof(Cell))
            block.data.refuse("its data holds more than the {} by {} cells that it declares", area.width, area.height);
        std::span<Cell> cells = std::span(buffer).first(size / sizeof(Cell));
        if (std::endian::native != std::endian::little && block.encoding != Encoding::csv) {
            for (Cell& cell : cells) cell.bits = from_little_endian(cell.bits);
        }
        while (!cells.empty()) {
            const Vec2i place{static_cast<int>(done % area.width), static_cast<int>(done / area.width)};
            const std::size_t count = std::min<std::size_t>(cells.size(), area.width - place.x);
            take(area.corner() + place, cells.first(count));
            cells = cells.subspan(count);
            done += count;
        }
    }
    if (done < declared)
        block.data.refuse("its data holds {} cells, but it declares {} by {}", done, area.width, area.height);
}

} // namespace

void decode(const Block& block, const std::function<void(Vec2i, std::span<const Cell>)>& take) {
    if (block.encoding == Encoding::csv) return drain(block, CsvSource(block.data), take);
    const std::vector<unsigned char> bytes = from_base64(block.data);
    if (block.encoding == Encoding::zlib) return drain(block, ZlibSource(block.data, bytes), take);
    if (block.encoding == Encoding::zstd) return drain(block, ZstdSource(block.data, bytes), take);
    drain(block, PlainSource{bytes}, take);
}

} // namespace gr::tiled
