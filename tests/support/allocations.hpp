#pragma once

namespace gr::test {

/// How often this thread has called `new`. A program that links allocations.cpp has its global allocator replaced.
[[nodiscard]] long allocations();

} // namespace gr::test
