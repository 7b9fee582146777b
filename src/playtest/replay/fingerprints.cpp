#include "fingerprints.hpp"

#include <greenroom/playtest/detail/bytes.hpp>

namespace gr::playtest {

void Fingerprints::add(const Path& file) {
    const Path whole = file.lexically_normal();
    if (const std::scoped_lock lock(mutex_); !seen_.insert(whole).second) return;

    std::error_code missing;
    const bool plain = std::filesystem::is_regular_file(whole, missing); // a pipe can be read only once
    const Path inside = whole.lexically_relative(root_);
    const std::u8string name = (inside.empty() || *inside.begin() == ".." ? whole : inside).generic_u8string();
    Print print{{name.begin(), name.end()}, plain ? checksum(read_file(whole).value_or("")) : 0};

    const std::scoped_lock lock(mutex_);
    fresh_.push_back(std::move(print));
}

std::vector<Fingerprints::Print> Fingerprints::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(fresh_, {});
}

} // namespace gr::playtest
