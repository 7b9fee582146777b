#pragma once

#include <cstddef>
#include <string_view>

namespace gr::test {

/// Cuts the bytes into packets, seals them as a peer would, and slips them into a match that runs in this process.
/// Gives how many were well formed. It is a Bug if one changes as it is read and written, or a session sends too much.
std::size_t try_as_traffic(std::string_view bytes);

} // namespace gr::test
