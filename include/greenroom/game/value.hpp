#pragma once

#include <greenroom/core/hash.hpp>

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace gr {

/// A piece of a game's state that scripts can print and check, and that its hash covers.
class Value {
public:
    /// Prints as nothing.
    Value() = default;
    template <std::integral T>
    Value(T number) : held_(static_cast<std::conditional_t<std::same_as<T, bool>, bool, std::int64_t>>(number)) {}
    template <std::floating_point T>
    Value(T number) : held_(number + T{0}) {} // adding zero turns -0 into 0
    template <std::convertible_to<std::string_view> T>
    Value(const T& text) : held_(std::string(text)) {}

    /// Numbers are as short as they can be and still read back the same.
    [[nodiscard]] std::string text() const;
    void hash(Hasher& hasher) const;

private:
    std::variant<std::string, bool, std::int64_t, float, double> held_;
};

} // namespace gr
