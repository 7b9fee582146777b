#include <greenroom/core/error.hpp>
#include <greenroom/core/overloaded.hpp>
#include <greenroom/game/value.hpp>

#include <utility>

namespace gr {

std::string text_of(const Reading& reading) {
    return std::visit(Overloaded{[](Digest digest) { return gr::format("{:x}", std::to_underlying(digest)); },
                                 [](const auto& plain) { return gr::format("{}", plain); }},
                      reading);
}

void add(Hasher& hasher, const Reading& reading) {
    std::visit(Overloaded{[&](Digest digest) { hasher.add(std::to_underlying(digest)); },
                          [&](const auto& plain) { hasher.add(plain); }},
               reading);
}

Value Value::owned() const {
    const auto* const borrowed = std::get_if<std::string_view>(&held_);
    return borrowed != nullptr ? Value(std::string(*borrowed)) : *this;
}

Reading Value::reading() const {
    return std::visit(Overloaded{[](const std::string& text) -> Reading { return std::string_view(text); },
                                 [](const auto& plain) -> Reading { return plain; }},
                      held_);
}

} // namespace gr
