#pragma once

#include <string>

namespace bench {

/// "NAME/SIZE", or the plain name at the benchmark's usual size.
[[nodiscard]] inline std::string sized(std::string name, long size, long usual) {
    return size == usual ? name : name.append("/").append(std::to_string(size));
}

} // namespace bench
