#pragma once

#include "harness.hpp"

#include <span>

namespace bench {

[[nodiscard]] std::string to_table(std::span<const Row> rows);

/// A list of `{name, unit, ours, peer, theirs, ratio}`, with `note` where there is one.
[[nodiscard]] std::string to_json(std::span<const Row> rows);
[[nodiscard]] std::vector<Row> from_json(std::string_view text);

} // namespace bench
