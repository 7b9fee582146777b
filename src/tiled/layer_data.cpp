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
        const char* at = std::to_address(text_.begin());
        const char* const end = std::to_address(text_.end());
        std::size_t count = 0;
        for (; count < cells.size() && at != end; ++count) {
            while (is_space(*at)) ++at; // the text does not end in space
            const char* next = end - at >= 8 ? short_number(at, cells[count]) : nullptr;
            at = next ? next : any_number(at, end, cells[count]);
        }
        text_ = {at, end};
        return count * sizeof(Cell);
    }

private:
    /// Up to seven digits and a comma, read all at once: a branch for each digit is mispredicted on most cells.
    static const char* short_number(const char* at, Cell& cell) {
        std::uint64_t word = 0;
        std::memcpy(&word, at, sizeof word);
        word = from_little_endian(word) ^ 0x3030'3030'3030'3030;
        const int digits = std::countr_zero((word | (word + 0x7676'7676'7676'7676)) & 0x8080'8080'8080'8080) / 8;
        if (digits == 0 || digits == 8 || at[digits] != ',') return nullptr;
        word <<= 64 - 8 * digits;
        word = (word * 10 + (word >> 8)) & 0x00FF'00FF'00FF'00FF;
        word = (word * 100 + (word >> 16)) & 0x0000'FFFF'0000'FFFF;
        cell.bits = static_cast<std::uint32_t>(word * 10'000 + (word >> 32));
        return at + digits + 1;
    }

    const char* any_number(const char* at, const char* end, Cell& cell) const {
        const char* const next = std::find(at, end, ',');
        const std::optional<std::int64_t> number = to_integer({at, next});
        if (!number || !std::in_range<std::uint32_t>(*number))
            data_.refuse("{} in its data is no tile's number", quote({at, next}));
        cell.bits = static_cast<std::uint32_t>(*number);
        return next == end ? end : next + 1;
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
    std::uint32_t bits = 0;
    int count = 0;
    const auto flush = [&] {
        for (const int shift : {16, 8, 0}) *out++ = static_cast<unsigned char>(bits >> shift);
    };
    for (const char& c : text) {
        const std::int8_t six = sixes[static_cast<unsigned char>(c)];
        if (six < 0) [[unlikely]] {
            if (is_space(c)) continue;
            data.refuse("its data is not base64 at {}", quote(text.substr(&c - text.data())));
        }
        bits = bits << 6 | static_cast<std::uint32_t>(six);
        if (++count % 4 == 0) flush();
    }
    const std::size_t size = out - bytes.data() + count % 4 * 3 / 4;
    bits <<= 6 * (4 - count % 4);
    flush();
    bytes.resize(size);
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
        if (block.encoding != Encoding::csv) {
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
