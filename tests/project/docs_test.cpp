#include <greenroom/core/file.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <ranges>
#include <set>
#include <vector>

namespace gr {
namespace {

Path in_project(const Path& file) { return Path(GREENROOM_ROOT) / file; }

/// `endings` are those of their names.
std::vector<Path> files_in(std::initializer_list<std::string_view> folders,
                           std::initializer_list<std::string_view> endings) {
    std::vector<Path> files;
    for (const std::string_view folder : folders) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(in_project(folder))) {
            const std::string name = to_utf8(entry.path());
            if (std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); }))
                files.push_back(entry.path());
        }
    }
    return files;
}

std::string without_spaces(std::string text) {
    std::erase_if(text, [](unsigned char c) { return std::isspace(c) != 0; });
    return text;
}

std::string text_of(const std::vector<Path>& files) {
    std::string text;
    for (const Path& file : files) text += read_file(file).value();
    return text;
}

std::vector<std::string> split(std::string_view text, char separator) {
    return text | std::views::split(separator) | std::ranges::to<std::vector<std::string>>();
}

/// What GitHub calls a heading in a link.
std::string anchor_of(std::string_view heading) {
    std::string anchor;
    for (const unsigned char c : heading.substr(heading.find(' ') + 1)) {
        if (c == ' ') anchor += '-';
        if (c >= 0x80 || c == '-' || c == '_' || std::isalnum(c) != 0) anchor += static_cast<char>(std::tolower(c));
    }
    return anchor;
}

struct Block {
    std::string language;
    std::string code;
};

struct Page {
    explicit Page(Path markdown) : file(std::move(markdown)) {
        bool fenced = false;
        for (const std::string& line : split(read_file(file).value(), '\n')) {
            if (line.starts_with("```")) {
                fenced = !fenced;
                if (fenced) blocks.push_back({line.substr(3)});
            } else if (fenced) {
                blocks.back().code += line + '\n';
            } else {
                if (line.starts_with('#')) anchors.insert(anchor_of(line));
                add_links(line);
            }
        }
    }

    void add_links(std::string_view line) {
        std::string prose; // without what is in backticks, since a lambda looks like a link
        for (const std::string& part : split(line, '`') | std::views::stride(2)) prose += part;
        for (std::size_t at = prose.find("]("); at != std::string::npos; at = prose.find("](", at + 1))
            links.insert(prose.substr(at + 2, prose.find(')', at) - at - 2));
    }

    Path file;
    std::vector<Block> blocks;
    std::set<std::string> anchors;
    std::set<std::string> links;
};

std::vector<Page> english_pages() {
    std::vector<Page> pages{Page(in_project("README.md"))};
    for (const Path& file : files_in({"docs"}, {".md"}))
        if (!to_utf8(file).ends_with(".zh-CN.md")) pages.emplace_back(file);
    return pages;
}

std::vector<Page> chinese_pages() {
    std::vector<Page> pages{Page(in_project("README.zh-CN.md"))};
    for (const Path& file : files_in({"docs"}, {".zh-CN.md"})) pages.emplace_back(file);
    return pages;
}

/// Returns how many blocks there are.
int expect_excerpts(const std::vector<Page>& pages, std::string_view language, const std::vector<Path>& files) {
    const std::string code = without_spaces(text_of(files));
    int count = 0;
    for (const Page& page : pages) {
        for (const Block& block : page.blocks) {
            if (block.language != language) continue;
            EXPECT_TRUE(code.contains(without_spaces(block.code))) << page.file << ":\n" << block.code;
            ++count;
        }
    }
    return count;
}

TEST(Manual, EveryBlockOfCodeIsTakenFromAFileThatIsCompiledOrRun) {
    const std::vector<Page> pages = english_pages();
    const auto count = [&](std::string_view language, std::initializer_list<std::string_view> endings) {
        return expect_excerpts(pages, language, files_in({"examples", "games", "tests"}, endings));
    };
    EXPECT_GT(count("cpp", {".cpp", ".hpp"}), 30);
    EXPECT_GT(count("c", {".c"}), 0);
    EXPECT_GT(count("lua", {".lua"}), 0);
    count("glsl", {".frag"});
}

TEST(Manual, TheTutorialsOtherFilesAreThoseOfItsExample) {
    const std::vector<Page> tutorial{Page(in_project("docs/tutorial.md"))};
    EXPECT_GT(expect_excerpts(tutorial, "cmake", files_in({"examples/tutorial"}, {"CMakeLists.txt"})), 0);
    EXPECT_GT(expect_excerpts(tutorial, "json", files_in({"examples/tutorial"}, {".json"})), 0);
    EXPECT_GT(expect_excerpts(tutorial, "play", files_in({"examples/tutorial"}, {".play"})), 0);
}

// These blocks are about a reader's project, so they cannot be excerpts.
TEST(Manual, CMakeBlocksUseOnlyFunctionsKeywordsAndTargetsThatTheBuildHas) {
    const auto words_of = [](std::string text) {
        std::ranges::replace_if(
            text, [](unsigned char c) { return std::isspace(c) != 0 || c == '(' || c == ')' || c == ';' || c == '"'; },
            ' ');
        return split(text, ' ') | std::ranges::to<std::set>();
    };
    const std::set<std::string> known = words_of(
        text_of(files_in({"cmake", "examples", "games", "src", "tests"}, {".cmake", "CMakeLists.txt", ".sh"})) +
        text_of({in_project("CMakeLists.txt")}));
    const auto is_keyword = [](const std::string& word) {
        return !word.empty() && word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == std::string::npos;
    };

    for (const Page& page : english_pages()) {
        for (const Block& block : page.blocks) {
            if (block.language != "cmake") continue;
            for (const std::string& line : split(block.code, '\n')) {
                const bool ours = line.starts_with("greenroom_");
                for (const std::string& word : words_of(line.substr(0, line.find('#')))) {
                    if (!word.starts_with("greenroom_") && !word.starts_with("greenroom::") &&
                        !(ours && is_keyword(word)))
                        continue;
                    EXPECT_TRUE(known.contains(word)) << page.file << ": " << word;
                }
            }
        }
    }
}

TEST(Manual, AChinesePageHasTheCodeOfItsEnglishOneButForComments) {
    const auto code_of = [](const Page& page) {
        std::string code;
        for (const Block& block : page.blocks) {
            for (const std::string& line : split(block.code, '\n'))
                code += without_spaces(line.substr(0, line.find(block.language == "cpp" ? "//" : "# "))) + '\n';
        }
        return code;
    };
    for (const Page& chinese : chinese_pages()) {
        const Page english(Path(chinese.file).replace_extension().replace_extension(".md"));
        EXPECT_EQ(code_of(chinese), code_of(english)) << chinese.file;
        EXPECT_TRUE(english.links.contains(to_utf8(chinese.file.filename()))) << english.file;
    }
}

TEST(Manual, EveryLinkLeadsToAFileAndToItsHeading) {
    for (const std::vector<Page>& pages : {english_pages(), chinese_pages()}) {
        for (const Page& page : pages) {
            for (const std::string& link : page.links) {
                if (link.contains("://")) continue;
                const std::vector<std::string> parts = split(link, '#');
                const Path file = parts.at(0).empty() ? page.file : page.file.parent_path() / to_path(parts.at(0));
                const bool found = exists(file) && (parts.size() == 1 || Page(file).anchors.contains(parts.at(1)));
                EXPECT_TRUE(found) << page.file << ": " << link;
            }
        }
    }
}

TEST(Manual, EachReadmeListsEveryPage) {
    const std::vector<Page> pages = english_pages();
    for (const Page& readme : {pages.front(), chinese_pages().front()}) {
        for (const Page& page : pages) {
            if (page.file.parent_path() != in_project("docs")) continue;
            EXPECT_TRUE(readme.links.contains("docs/" + to_utf8(page.file.filename()))) << readme.file << page.file;
        }
    }
}

} // namespace
} // namespace gr
