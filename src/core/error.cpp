#include <greenroom/core/error.hpp>

namespace gr::detail {

std::string format_erased(std::string_view pattern, std::format_args args) { return std::vformat(pattern, args); }

void throw_bug(std::string_view what, const std::source_location& where) {
    throw Bug(gr::format("{} ({}:{})", what, where.file_name(), where.line()));
}

} // namespace gr::detail
