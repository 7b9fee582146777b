#include "support/files.hpp"

#include <greenroom/core/file.hpp>

#include <gtest/gtest.h>

namespace gr {
namespace {

TEST(File, KeepsEveryByte) {
    const test::TempFolder folder;
    const std::string bytes = std::string("a\r\n\0b", 5) + std::string(200'000, 'x');
    EXPECT_EQ(read_file(folder.write("存档.bin", bytes)).value(), bytes);
    EXPECT_EQ(read_file(folder.write("empty", "")).value(), "");
}

TEST(File, ErrorsNameTheFileAndTheCause) {
    const test::TempFolder folder;
    EXPECT_EQ(read_file(folder / "gone").error().message,
              to_utf8(folder / "gone") + ": cannot open it: No such file or directory");
    EXPECT_TRUE(read_file(folder.path()).error().message.ends_with("Is a directory"));
    EXPECT_TRUE(read_file(folder.write("big", "12345"), 4).error().message.ends_with("over the limit of 4 bytes"));
    EXPECT_TRUE(write_file(folder / "gone/file", "x").error().message.ends_with("No such file or directory"));
}

TEST(File, DropsOnlyALeadingByteOrderMark) {
    EXPECT_EQ(without_bom("\xEF\xBB\xBFtap"), "tap");
    EXPECT_EQ(without_bom("tap"), "tap");
}

} // namespace
} // namespace gr
