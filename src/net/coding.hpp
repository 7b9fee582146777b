// Packets and news are written as replays are: `fields` names a type's parts once, for both directions.
#pragma once

#include <greenroom/playtest/detail/bytes.hpp>

#include <optional>
#include <variant>

namespace gr::net {

/// Appends which alternative it is, and its fields.
template <class... Kinds>
void encode(std::string& bytes, std::variant<Kinds...> value) {
    playtest::ByteWriter writer(bytes);
    std::visit([&](const auto& held) { writer(value.index(), held); }, value);
}

/// Nothing unless the bytes are exactly one value.
template <class Variant>
[[nodiscard]] std::optional<Variant> decode(std::string_view bytes) {
    playtest::ByteReader reader(bytes);
    const std::uint64_t kind = reader.number(std::variant_size_v<Variant> - 1);
    Variant value;
    [&]<std::size_t... Kind>(std::index_sequence<Kind...>) {
        ((kind == Kind ? reader(value.template emplace<Kind>()) : void()), ...);
    }(std::make_index_sequence<std::variant_size_v<Variant>>());
    return reader.fine() && reader.rest().empty() ? std::optional(value) : std::nullopt;
}

} // namespace gr::net
