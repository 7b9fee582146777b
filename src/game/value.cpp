#include <greenroom/core/error.hpp>
#include <greenroom/game/value.hpp>

namespace gr {

std::string Value::text() const {
    return std::visit([](const auto& held) { return gr::format("{}", held); }, held_);
}

void Value::hash(Hasher& hasher) const {
    std::visit([&](const auto& held) { hasher.add(held); }, held_);
}

} // namespace gr
