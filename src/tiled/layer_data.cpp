#include "layer_data.hpp"

#include "scalars.hpp"

#include <libdeflate.h>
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

    /// Of one to four digits. It joins neighbours and then pairs, as a branch for each digit would be mispredicted on
    /// most cells.
    static std::uint32_t number_at(const char* at, std::size_t digits) {
        const std::uint32_t values = static_cast<std::uint32_t>(values_at(at)) << (32 - 8 * digits);
        return (values * (1 + (10 << 8)) >> 8 & 0x00FF'00FF) * (1 + (100 << 16)) >> 16;
    }

    /// Reads those in the window that are up to eight digits and a comma, and returns how many.
    std::size_t plain_numbers(Cell* const cells) {
        const char* const at = text_.data();
        Cell* next = cells;
        std::size_t start = 0;
        for (std::uint64_t stops = stops_at(at); stops != 0; stops &= stops - 1) {
            const std::size_t stop = static_cast<unsigned>(std::countr_zero(stops));
            const std::size_t digits = stop - start;
            if (digits - 1 < 4 && at[stop] == ',') [[likely]] {
                next++->bits = number_at(at + start, digits);
            } else if (digits - 1 < 8 && at[stop] == ',') {
                next++->bits = number_at(at + start, digits - 4) * 10'000 + number_at(at + stop - 4, 4);
            } else if (digits > 0 || !is_space(at[stop])) {
                break;
            }
            start = stop + 1;
        }
        text_.remove_prefix(start);
        return next - cells;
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
        std::array<int, 256> table{};
        table.fill(-1);
        for (int value = 0;
             const char c : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"))
            table[c] = value++;
        return table;
    }();
    std::string_view text = trimmed(data.content());
    while (text.ends_with('=')) text = trimmed(text.substr(0, text.size() - 1));

    std::vector<unsigned char> bytes(text.size() / 4 * 3 + 3);
    unsigned char* out = bytes.data();
    const auto six = [text](std::size_t at) { return sixes[static_cast<unsigned char>(text[at])]; };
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

[[noreturn]] void refuse_excess(const Block& block) {
    block.data.refuse("its data holds more than the {} by {} cells that it declares", block.area.width,
                      block.area.height);
}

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

void drain(const Block& block, auto&& source, TakeCells take) {
    const Recti& area = block.area;
    const std::size_t declared = cells_in(area);
    // A row of chunks at a time, within reason.
    std::vector<Cell> buffer(std::clamp<std::size_t>(cells_in({0, 0, area.width, Cells::chunk_side}), 1, 1 << 20));
    const std::size_t full = std::span(buffer).size_bytes();

    std::size_t done = 0;
    for (std::size_t size = full; size == full;) {
        size = source(buffer);
        if (done * sizeof(Cell) + size > declared * sizeof(Cell)) refuse_excess(block);
        std::span<Cell> cells = std::span(buffer).first(size / sizeof(Cell));
        if (std::endian::native != std::endian::little && block.encoding != Encoding::csv) {
            for (Cell& cell : cells) cell.bits = from_little_endian(cell.bits);
        }
        while (!cells.empty()) {
            const Vec2i place{static_cast<int>(done % area.width), static_cast<int>(done / area.width)};
            const int left = static_cast<int>(cells.size());
            const bool whole_rows = place.x == 0 && left >= area.width;
            const Recti part =
                Recti::at(area.corner() + place, whole_rows ? Vec2i{area.width, left / area.width}
                                                            : Vec2i{std::min(left, area.width - place.x), 1});
            take(part, cells.first(cells_in(part)));
            cells = cells.subspan(cells_in(part));
            done += cells_in(part);
        }
    }
    if (done < declared)
        block.data.refuse("its data holds {} cells, but it declares {} by {}", done, area.width, area.height);
}

} // namespace

/// Reads gzip too.
std::span<const unsigned char> Decoder::inflate(const Block& block, std::span<const unsigned char> packed) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> library{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
    if (!library) throw std::bad_alloc();
    constexpr std::size_t best_ratio = 1032; // of the format
    const std::size_t room =
        std::min(std::min(cells_in(block.area), most_zlib_cells_) * sizeof(Cell), packed.size() * best_ratio);
    if (!inflated_ || inflated_capacity_ < room) {
        inflated_ = std::make_unique_for_overwrite<unsigned char[]>(room);
        inflated_capacity_ = room;
    }

    constexpr unsigned char gzip_mark = 0x1F;
    const auto unpack =
        !packed.empty() && packed.front() == gzip_mark ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    std::size_t size = 0;
    const auto result = unpack(library.get(), packed.data(), packed.size(), inflated_.get(), room, &size);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE) {
        if (room / sizeof(Cell) == cells_in(block.area)) refuse_excess(block);
        if (room / sizeof(Cell) == most_zlib_cells_)
            block.data.refuse("its data is over the limit of {} cells for zlib and gzip; save it with Zstandard",
                              most_zlib_cells_);
    }
    if (result != LIBDEFLATE_SUCCESS) block.data.refuse("its compressed data is damaged or cut short");
    return {inflated_.get(), size};
}

void Decoder::decode(const Block& block, TakeCells take) {
    if (block.encoding == Encoding::csv) return drain(block, CsvSource(block.data), take);
    const std::vector<unsigned char> bytes = from_base64(block.data);
    if (block.encoding == Encoding::zstd) return drain(block, ZstdSource(block.data, bytes), take);
    drain(block, PlainSource{block.encoding == Encoding::zlib ? inflate(block, bytes) : bytes}, take);
}

} // namespace gr::tiled
