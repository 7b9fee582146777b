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

Reading Value::reading() const {
    return std::visit(Overloaded{[](const std::string& text) -> Reading { return std::string_view(text); },
                                 [](const auto& number) -> Reading { return number; }},
                      held_);
}

} // namespace gr
