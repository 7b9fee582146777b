// The part of GoogleTest that the tests of core, fsm and flow use, for builds that have only a compiler and CMake.
#pragma once

#include <cmath>
#include <iostream>
#include <sstream>
#include <vector>

namespace testing {

struct Test {
    virtual ~Test() = default;
    virtual void body() = 0;
};

struct Case {
    const char* name;
    void (*run)();
};

std::vector<Case>& cases();

/// Collects what is streamed into a failed check, and reports it when assigned to a Failure.
struct Note {
    std::ostringstream text;

    Note& operator<<(const auto& value) {
        text << value;
        return *this;
    }
};

struct Failure {
    const char* file;
    int line;
    const char* check;

    void operator=(const Note& note) const; // returns void, so that a failed ASSERT can `return` it
};

template <class Exception>
bool throws(const auto& statement) {
    try {
        statement();
    } catch (const Exception&) {
        return true;
    }
    return false;
}

} // namespace testing

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and statements
#define BARE_TEST(base, suite, name)                                                                                   \
    struct suite##_##name : base {                                                                                     \
        void body() override;                                                                                          \
    };                                                                                                                 \
    const auto& suite##_##name##_case =                                                                                \
        testing::cases().emplace_back(#suite "." #name, [] { suite##_##name().body(); });                              \
    void suite##_##name::body()
#define TEST(suite, name) BARE_TEST(testing::Test, suite, name)
#define TEST_F(fixture, name) BARE_TEST(fixture, fixture, name)

#define BARE_CHECK(then, ...)                                                                                          \
    for (bool failed = !(__VA_ARGS__); failed; failed = false)                                                         \
    then testing::Failure{__FILE__, __LINE__, #__VA_ARGS__} = testing::Note()
// NOLINTEND(bugprone-macro-parentheses)

#define EXPECT_TRUE(a) BARE_CHECK(, static_cast<bool>(a))
#define EXPECT_FALSE(a) BARE_CHECK(, !(a))
#define EXPECT_EQ(a, b) BARE_CHECK(, (a) == (b))
#define EXPECT_NE(a, b) BARE_CHECK(, (a) != (b))
#define EXPECT_LT(a, b) BARE_CHECK(, (a) < (b))
#define EXPECT_LE(a, b) BARE_CHECK(, (a) <= (b))
#define EXPECT_GT(a, b) BARE_CHECK(, (a) > (b))
#define EXPECT_GE(a, b) BARE_CHECK(, (a) >= (b))
#define EXPECT_NEAR(a, b, tolerance) BARE_CHECK(, std::abs((a) - (b)) <= (tolerance))
#define EXPECT_THROW(statement, Exception) BARE_CHECK(, testing::throws<Exception>([&] { statement; }))
#define ASSERT_TRUE(a) BARE_CHECK(return, static_cast<bool>(a))
#define ASSERT_FALSE(a) BARE_CHECK(return, !(a))
#define ASSERT_EQ(a, b) BARE_CHECK(return, (a) == (b))
