#include <greenroom/core/file.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <vector>

namespace gr {
namespace {

std::vector<Path> files_in(std::initializer_list<std::string_view> folders, std::string_view extensions) {
    std::vector<Path> files;
    for (const std::string_view folder : folders) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(Path(GREENROOM_ROOT) / folder))
            if (entry.path().has_extension() && extensions.contains(entry.path().extension().string() + ' '))
                files.push_back(entry.path());
    }
    return files;
}

std::vector<Path> pages() {
    std::vector<Path> all = files_in({"docs"}, ".md ");
    all.push_back(Path(GREENROOM_ROOT) / "README.md");
    return all;
}

std::string without_spaces(std::string text) {
    std::erase_if(text, [](unsigned char c) { return std::isspace(c) != 0; });
    return text;
}

std::vector<std::string> all_between(const std::string& text, std::string_view open, std::string_view close) {
    std::vector<std::string> found;
    for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at)) {
        at += open.size();
        found.push_back(text.substr(at, text.find(close, at) - at));
    }
    return found;
}

TEST(Manual, EveryBlockOfCodeIsTakenFromAFileThatIsCompiled) {
    std::string code;
    for (const Path& file : files_in({"examples", "games", "tests"}, ".c .cpp .hpp "))
        code += without_spaces(read_file(file).value());

    int blocks = 0;
    for (const Path& page : pages()) {
        for (const std::string_view fence : {"```cpp\n", "```c\n"}) {
            for (const std::string& block : all_between(read_file(page).value(), fence, "```")) {
                EXPECT_TRUE(code.contains(without_spaces(block))) << page << ":\n" << block;
                ++blocks;
            }
        }
    }
    EXPECT_GT(blocks, 10);
}

TEST(Manual, EveryLinkLeadsToAFileAndTheReadmeListsEveryPage) {
    const std::string readme = read_file(pages().back()).value();
    for (const Path& page : pages()) {
        EXPECT_TRUE(page == pages().back() || readme.contains("(docs/" + page.filename().string() + ')')) << page;
        std::string prose = read_file(page).value();
        for (const std::string_view fence : {"```", "`"}) { // a lambda looks like a link
            for (std::size_t at = 0; (at = prose.find(fence)) != std::string::npos;)
                prose.erase(at, prose.find(fence, at + fence.size()) + fence.size() - at);
        }
        for (const std::string& link : all_between(prose, "](", ")"))
            EXPECT_TRUE(link.contains("://") || exists(page.parent_path() / link.substr(0, link.find('#'))))
                << page << ": " << link;
    }
}

} // namespace
} // namespace gr
