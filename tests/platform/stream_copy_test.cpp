#include "platform/stream_copy.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace gr::test {
namespace {

TEST(StreamCopy, CopiesJustItsBytesAtAnyLengthAndAlignment) {
    std::vector<std::byte> source(300'000);
    for (std::size_t i = 0; i < source.size(); ++i) source[i] = static_cast<std::byte>(1 + i % 251);
    for (const int length : {0, 5, 262'144, 299'003}) {
        for (const int shift : {0, 1, 8, 15}) {
            const auto from = std::span(source).subspan(3, length);
            std::vector<std::byte> copied(source.size());
            std::vector<std::byte> expected(source.size());
            detail::stream_copy(from, copied.data() + shift);
            std::ranges::copy(from, expected.begin() + shift);
            EXPECT_TRUE(copied == expected) << length << " at " << shift;
        }
    }
}

} // namespace
} // namespace gr::test
