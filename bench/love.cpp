#include "love.hpp"

#include <cstdio>
#include <cstdlib>

namespace bench {

GameFolder::GameFolder(const std::map<std::string, std::string>& files) {
    std::string name = (std::filesystem::temp_directory_path() / "greenroom-bench-XXXXXX").string();
    gr::require(mkdtemp(name.data()) != nullptr, "there is no room for temporary files");
    path_ = name;
    for (const auto& [file, bytes] : files) gr::write_file(path_ / file, bytes).value();
}

GameFolder::~GameFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

bool have_love() { return std::system("command -v love >/dev/null") == 0; }

std::vector<double> run_love(const GameFolder& game) {
    setenv("LOVE_GAME", game.path().c_str(), 1); // which needs no quoting
    FILE* const output = popen("exec love \"$LOVE_GAME\"", "r");
    gr::require(output != nullptr, "LÖVE could not be started");
    std::vector<double> numbers;
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the count tells
    for (double number = 0; std::fscanf(output, "%lf", &number) == 1;) numbers.push_back(number);
    gr::require(pclose(output) == 0 && !numbers.empty(), "LÖVE failed");
    return numbers;
}

} // namespace bench
