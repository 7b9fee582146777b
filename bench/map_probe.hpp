// What the two programs that load a map share. It is C++17, since the system's compiler builds one of them.
#pragma once

#include <cstdint>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>

namespace bench {

/// A figure of this process in /proc, such as "VmRSS:".
inline double megabytes(const std::string& key) {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != key;) {
    }
    double kilobytes = 0;
    status >> kilobytes;
    return kilobytes * 1024 / 1e6;
}

/// Prints the CPU milliseconds and the peak memory that `load` adds, then a digest of what it loaded.
template <class Load, class Digest>
void probe(Load load, Digest digest) {
    const double memory = megabytes("VmRSS:");
    const std::clock_t start = std::clock();
    const auto map = load();
    const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::cout << milliseconds << ' ' << megabytes("VmHWM:") - memory << ' ' << std::uint64_t{digest(map)} << '\n';
}

} // namespace bench
