#include <gtest/gtest.h>

namespace testing {
namespace {

int& failures() {
    static int count = 0;
    return count;
}

} // namespace

std::vector<Case>& cases() {
    static std::vector<Case> all;
    return all;
}

void Failure::operator=(const Note& note) const {
    ++failures();
    std::cout << file << ':' << line << ": failed: " << check << ' ' << note.text.str() << '\n';
}

} // namespace testing

int main() {
    int passed = 0;
    int failed = 0;
    for (const auto& [name, run] : testing::cases()) {
        std::cout << name << '\n';
        const int before = testing::failures();
        run();
        ++(testing::failures() == before ? passed : failed);
    }
    std::cout << passed << " passed, " << failed << " failed\n";
    return failed == 0 && passed > 0 ? 0 : 1;
}
