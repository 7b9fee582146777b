// Values to bytes and back. A type's `fields(io, value)` names its parts once, for both directions.
#pragma once

#include <greenroom/core/error.hpp>

#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gr::playtest {

template <std::floating_point T>
using BitsOf = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;

class ByteWriter {
public:
    explicit ByteWriter(std::string& out) : out_(&out) {}

    void operator()(const auto&... values) { (put(values), ...); }
    /// For an enum that has no value above `last`.
    template <class Enum>
    void up_to(Enum value, Enum /*last*/) {
        put(static_cast<std::uint64_t>(value));
    }
    /// The lowest byte first.
    void fixed(std::uint64_t bits, int bytes) {
        for (; bytes > 0; --bytes, bits >>= 8) *out_ += static_cast<char>(bits);
    }

private:
    /// Seven bits a byte, the lowest first.
    void put(std::unsigned_integral auto number) {
        std::uint64_t rest = number;
        for (; rest >= 0x80; rest >>= 7) *out_ += static_cast<char>(rest | 0x80);
        *out_ += static_cast<char>(rest);
    }
    template <std::floating_point T>
    void put(T number) {
        fixed(std::bit_cast<BitsOf<T>>(number), sizeof(T));
    }
    void put(std::string_view text) {
        put(text.size());
        *out_ += text;
    }
    template <class T>
    void put(const std::vector<T>& items) {
        put(items.size());
        for (const T& item : items) put(item);
    }
    template <class Key, class T>
    void put(const std::map<Key, T>& items) {
        put(items.size());
        for (const auto& [key, item] : items) (*this)(key, item);
    }
    template <class T>
        requires requires(ByteWriter& io, T& value) { fields(io, value); }
    void put(const T& value) {
        fields(*this, const_cast<T&>(value)); // `fields` serves reading too; a writer changes nothing
    }

    std::string* out_;
};

/// Once it has failed, it stays so and gives zeros. Views point into its bytes.
class ByteReader {
public:
    enum class Fault { none, cut, invalid };
    /// A list is the only thing that takes more memory than bytes.
    static constexpr std::uint64_t most_items = 1 << 20;

    ByteReader() = default;
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    void operator()(auto&... values) { (get(values), ...); }
    template <class Enum>
    void up_to(Enum& value, Enum last) {
        value = static_cast<Enum>(number(static_cast<std::uint64_t>(last)));
    }
    [[nodiscard]] std::uint64_t fixed(int bytes) {
        std::uint64_t bits = 0;
        for (int shift = 0; const char byte : take(bytes))
            bits |= std::uint64_t{static_cast<unsigned char>(byte)} << std::exchange(shift, shift + 8);
        return bits;
    }
    [[nodiscard]] std::uint64_t number(std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const std::uint64_t byte = fixed(1);
            value |= (byte & 0x7f) << shift;
            if (byte < 0x80) return check(value <= most) ? value : 0;
        }
        check(false);
        return 0;
    }
    [[nodiscard]] std::string_view take(std::uint64_t size) {
        if (size > rest_.size()) stop(Fault::cut);
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }
    bool check(bool valid) {
        if (!valid) stop(Fault::invalid);
        return valid;
    }

    [[nodiscard]] Fault fault() const { return fault_; }
    [[nodiscard]] bool fine() const { return fault_ == Fault::none; }
    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    void stop(Fault fault) {
        if (fine()) fault_ = fault;
        rest_ = {};
    }

    template <std::unsigned_integral T>
    void get(T& value) {
        value = static_cast<T>(number(std::numeric_limits<T>::max()));
    }
    template <std::floating_point T>
    void get(T& value) {
        value = std::bit_cast<T>(static_cast<BitsOf<T>>(fixed(sizeof(T))));
        check(std::isfinite(value));
    }
    void get(std::string_view& text) { text = take(number()); }
    void get(std::string& text) { text = take(number()); }
    template <class T>
    void get(std::vector<T>& items) {
        for (std::uint64_t left = number(most_items); left > 0 && fine(); --left) get(items.emplace_back());
    }
    template <class Key, class T>
    void get(std::map<Key, T>& items) {
        for (std::uint64_t left = number(most_items); left > 0 && fine(); --left) {
            Key key;
            get(key);
            get(items[key]);
        }
    }
    template <class T>
        requires requires(ByteReader& io, T& value) { fields(io, value); }
    void get(T& value) {
        fields(*this, value);
    }

    std::string_view rest_;
    Fault fault_ = Fault::none;
};

/// Compresses with zstd, and keeps its memory from call to call.
class Packer {
public:
    explicit Packer(int level) : level_(level) {}
    /// Valid until the next call. What repeats `earlier` takes next to no room, and `unpack` needs it too.
    [[nodiscard]] std::string_view pack(std::string_view bytes, std::string_view earlier = {});

private:
    int level_;
    std::shared_ptr<void> context_;
    std::string packed_;
};

[[nodiscard]] Result<std::string> unpack(std::string_view packed, std::string_view earlier = {});

/// CRC-32, going on from that of the bytes before.
[[nodiscard]] std::uint32_t checksum(std::string_view bytes, std::uint32_t before = 0);

} // namespace gr::playtest
