#include "identity.hpp"

#include "packet.hpp"

#include <greenroom/core/hash.hpp>
#include <greenroom/core/text.hpp>

namespace gr::net {
namespace {

bool is_litter(const std::string& name) {
    return name.starts_with('.') || name.ends_with('~') || same_name(name, "Thumbs.db") ||
           same_name(name, "desktop.ini");
}

std::uint64_t digest_of_file(const Path& file) {
    std::string bytes = read_file(file).value_or("");
    if (!bytes.contains('\0')) std::erase(bytes, '\r'); // a checkout of text on Windows is still the same text
    return Hasher().add(bytes).value();
}

/// A sum, so that the order in which the system lists the files does not matter.
std::uint64_t digest_of_folder(const Path& folder) {
    std::uint64_t sum = 0;
    std::error_code error;
    for (std::filesystem::directory_iterator each(folder, error), end; each != end; each.increment(error)) {
        const std::string name = to_utf8(each->path().filename());
        if (is_litter(name)) continue;
        const std::uint64_t content = each->is_regular_file(error) ? digest_of_file(*each) : digest_of_folder(*each);
        if (content != 0) sum += Hasher().add(name).add(content).value();
    }
    return sum;
}

} // namespace

Identity identify(const Program& program, const Lineup& lineup, const Path& assets) {
    Hasher version;
    version.add(protocol).add(program.version).add(lineup.players);
    for (const Action& action : lineup.actions) version.add(action.name());
    return {Hasher().add(program.name).value(), version.value(), digest_of_folder(assets)};
}

} // namespace gr::net
