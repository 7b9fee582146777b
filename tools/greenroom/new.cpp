#include "new.hpp"

#include <greenroom/platform/program.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <ranges>

namespace tool {
namespace {

namespace fs = std::filesystem;

/// The template's own names, which a new game's take the place of.
constexpr std::string_view template_title = "Firefly";
constexpr std::string_view template_target = "firefly";
constexpr std::string_view template_prefix = "/usr/local";

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    return text | std::views::split(from) | std::views::join_with(to) | std::ranges::to<std::string>();
}

bool is_plain(unsigned char c) { return c < 0x80 && std::isalnum(c) != 0; }

/// "Star Hop 2" gives star_hop_2. CMake takes only ASCII, and keeps some names for itself, as a bundle does.
std::string target_for(std::string_view title) {
    constexpr std::array<std::string_view, 20> taken{
        "",        "all",      "assets",         "bundle",     "bundles",
        "clean",   "codegen",  "edit_cache",     "fonts",      "help",
        "install", "lib",      "package",        "shaders",    "rebuild_cache",
        "shipped", "licences", "package_source", "preinstall", "test"};
    std::string name;
    for (const auto word : title | std::views::chunk_by([](char a, char b) { return is_plain(a) == is_plain(b); })) {
        if (!is_plain(word.front())) continue;
        if (!name.empty()) name += '_';
        for (const char letter : word) name += static_cast<char>(std::tolower(letter));
    }
    return std::ranges::contains(taken, name) || name.starts_with("greenroom_") ? "game" : name;
}

std::string quoted_for_shell(const gr::Path& path) {
    const std::string text = gr::to_utf8(path);
    const auto is_safe = [](unsigned char c) {
        return c >= 0x80 || is_plain(c) || std::string_view("/._-").contains(static_cast<char>(c));
    };
    return std::ranges::all_of(text, is_safe) ? text : '\'' + replaced(text, "'", R"('\'')") + '\'';
}

gr::Result<> fill(const gr::Path& folder, const std::string& title) {
    const std::string target = target_for(title);
    const std::string prefix = quoted_for_shell(gr::beside_program("..").parent_path());
    struct Change {
        const char* file;
        std::string_view from;
        std::string_view to;
    };

    fs::copy(gr::beside_program("../share/greenroom/template"), folder, fs::copy_options::recursive);
    for (const auto& [file, from, to] : std::to_array<Change>({{"CMakeLists.txt", template_target, target},
                                                               {"README.md", template_target, target},
                                                               {"README.md", template_title, title},
                                                               {"dev", template_target, target},
                                                               {"dev", template_prefix, prefix},
                                                               {"main.cpp", template_title, title}})) {
        fs::permissions(folder / file, fs::perms::owner_write, fs::perm_options::add);
        const gr::Result<> changed = gr::read_file(folder / file).and_then([&](const std::string& text) {
            return gr::write_file(folder / file, replaced(text, from, to));
        });
        if (!changed) return changed;
    }
    return {};
}

} // namespace

gr::Result<std::string> new_game(const gr::Path& folder) try {
    const std::string name = gr::to_utf8(folder);
    if (folder.empty()) return gr::fail("a new game needs the name of a folder");
    const gr::Path whole = (fs::absolute(folder) / "").lexically_normal().parent_path();
    if (fs::exists(whole) && !(fs::is_directory(whole) && fs::is_empty(whole)))
        return gr::fail("{}: a new game needs a new or empty folder, and this is neither", name);
    const std::string path = gr::to_utf8(whole.generic_u8string());
    if (const auto at = path.find_first_of(";\"\\[]*?<>|\n\r"); at != std::string::npos)
        return gr::fail("{}: CMake cannot build in a folder with {:?} in its path", name, path[at]);

    fs::create_directories(whole);
    const std::string title = gr::to_utf8(whole.filename());
    return fill(whole, title).transform([&] {
        return gr::format("Made the game {}. To build it and run its play test:\n\n"
                          "  cd {}\n  ./dev build\n  ./dev test\n\n"
                          "./dev play starts it, ./dev bundle packs it for players, and main.cpp is all its code.\n",
                          title, quoted_for_shell(whole));
    });
} catch (const fs::filesystem_error& error) {
    return gr::fail("{}: cannot make a game there: {}: {}", gr::to_utf8(folder), gr::to_utf8(error.path1()),
                    error.code().message());
}

} // namespace tool
