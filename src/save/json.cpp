#include "json.hpp"

#include <greenroom/save/detail/parse_json.hpp>

namespace gr {
namespace save {

std::string to_text(const Json& value, int indent) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string describe(const Json& value) {
    constexpr std::size_t most_bytes = 60;
    if (std::string text = to_text(value); text.size() <= most_bytes) return text;
    return format("a long {}", value.is_array() ? "list" : value.is_object() ? "group" : "text");
}

} // namespace save

namespace detail {

std::string_view next_member(std::string_view& names) {
    names.remove_prefix(names.find_first_not_of(", "));
    const std::string_view name = names.substr(0, names.find_first_of(", "));
    names.remove_prefix(name.size());
    return name;
}

void rethrow_within(std::string_view member) try { throw; } catch (const std::exception& error) {
    throw std::runtime_error(gr::format("{}: {}", member, reason(error)));
}

void throw_misfit(const Json& value, std::string_view wanted) {
    throw std::runtime_error(gr::format("{} is not {}", save::describe(value), wanted));
}

} // namespace detail
} // namespace gr
