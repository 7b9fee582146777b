#pragma once

#include <greenroom/flow/stack.hpp>

#include <cstdint>
#include <string>

namespace gr::detail {

/// One line of a trace file, without its newline.
[[nodiscard]] std::string trace_line(const flow::TraceEntry& entry, std::uint64_t tick, const std::string& stack);

} // namespace gr::detail
