#include "reader.hpp"
#include "scalars.hpp"

#include <greenroom/tiled/world.hpp>

#include <regex>

namespace gr::tiled {
namespace {

/// The expression captures two numbers in a file's name: its column and its row.
std::regex expression(const Node& node) {
    const std::string_view text = node.text();
    if (text.size() > 256) node.expected("no longer than 256 characters");
    auto flags = std::regex::ECMAScript;
#ifdef __GLIBCXX__
    flags |= std::regex_constants::__polynomial; // never backtracks without end; other libraries give up by themselves
#endif
    std::regex compiled(text.begin(), text.end(), flags);
    if (compiled.mark_count() != 2) node.expected("an expression that captures two numbers");
    return compiled;
}

void add_matches(const Node& pattern, const std::set<Path>& files, World& world) try {
    const std::regex names = expression(pattern["regexp"]);
    const Vec2 step = pair_of(pattern, "multiplierX", "multiplierY", {1, 1});
    const Vec2 offset = pair_of(pattern, "offsetX", "offsetY");
    const Vec2 size = pair_of(pattern, "mapWidth", "mapHeight", {std::abs(step.x), std::abs(step.y)});
    for (const Path& file : files) {
        const std::string name = to_utf8(file.filename());
        std::smatch match;
        if (!std::regex_search(name, match, names)) continue;
        const auto number = [&](int index) { return static_cast<float>(to_integer(match.str(index)).value_or(0)); };
        world.maps.emplace_back(file, Rect::at(Vec2{number(1), number(2)} * step + offset, size));
    }
} catch (const std::regex_error& error) {
    pattern["regexp"].expected(format("a regular expression ({})", error.what()));
}

std::set<Path> files_beside(const Node& root) {
    std::set<Path> files;
    std::error_code error;
    const std::filesystem::directory_iterator entries(*root.document().folder() / ".", error);
    if (error) root.refuse("cannot list its folder: {}", error.message());
    for (const auto& entry : entries) {
        if (entry.is_regular_file(error)) files.insert(entry.path().lexically_normal());
    }
    return files;
}

} // namespace

Result<World> World::load(Assets& assets, const Path& file) {
    return guarded([&] {
        const Limits& limits = assets.shared<Limits>();
        std::size_t bytes_left = limits.most_bytes;
        const Document document(file, limits, bytes_left);
        const Node root = document.root("world");
        if (!root["maps"] && !root["patterns"]) root.refuse("it has neither 'maps' nor 'patterns'");

        World world;
        for (const Node& map : root.each("maps", "map"))
            world.maps.emplace_back(map["fileName"].file(),
                                    Rect::at(pair_of(map, "x", "y"), pair_of(map, "width", "height")));
        const std::vector<Node> patterns = root.each("patterns", "pattern");
        const std::set<Path> files = patterns.empty() ? std::set<Path>() : files_beside(root);
        for (const Node& pattern : patterns) add_matches(pattern, files, world);
        return world;
    });
}

const World::Place* World::at(Vec2 point) const {
    const auto found = std::ranges::find_if(maps, [&](const Place& place) { return place.area.contains(point); });
    return found == maps.end() ? nullptr : &*found;
}

} // namespace gr::tiled
