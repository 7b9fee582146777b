#pragma once

#include <greenroom/core/hash.hpp>

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace gr {

/// A hash of something too large to show.
enum class Digest : std::uint64_t {};

/// One part of a game's state, at one moment. Its text is borrowed.
using Reading = std::variant<std::string_view, bool, std::int64_t, float, double, Digest>;

/// Numbers are as short as they can be and still read back the same.
[[nodiscard]] std::string text_of(const Reading& reading);
/// Hashes the value itself, and not its printed form.
void add(Hasher& hasher, const Reading& reading);

/// A piece of a game's state that scripts can print and check, and that its hash covers.
class Value {
public:
    /// Prints as nothing.
    Value() = default;
    /// A bool stays one, and any other becomes 64 bits with a sign.
    template <std::integral T>
    Value(T number) : held_(static_cast<std::conditional_t<std::same_as<T, bool>, bool, std::int64_t>>(number)) {}
    /// A float stays a float, so that 0.1F prints as 0.1.
    template <std::floating_point T>
    Value(T number) : held_(number + T{0}) {} // adding zero turns -0 into 0
    /// Keeps a copy of the text.
    template <std::convertible_to<std::string_view> T>
    Value(const T& text) : held_(std::string(text)) {}
    /// A view is only borrowed, so that a long text can be read on every tick and take no memory.
    Value(std::string_view text) : held_(text) {}

    /// The same, with a copy of any text that it has borrowed.
    [[nodiscard]] Value owned() const;
    /// Its text, if any, lasts only as long as this value.
    [[nodiscard]] Reading reading() const;
    /// As scripts print it.
    [[nodiscard]] std::string text() const { return text_of(reading()); }

private:
    std::variant<std::string, std::string_view, bool, std::int64_t, float, double> held_;
};

} // namespace gr
