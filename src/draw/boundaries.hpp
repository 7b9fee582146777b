#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

struct UBreakIterator;
struct UText;

namespace gr::detail {

/// Such a character only sets the direction of others, and a reader does not count it.
[[nodiscard]] bool starts_with_bidi_control(std::string_view text);

/// Finds where Unicode lets text be divided. Its rules are loaded when they are first needed.
class Boundaries {
public:
    /// Between what a reader takes for single characters.
    [[nodiscard]] static Boundaries graphemes();
    /// Where a line may start.
    [[nodiscard]] static Boundaries lines();

    /// Rising offsets in code units, from 0 to the text's size.
    [[nodiscard]] std::vector<std::size_t> in(std::string_view text);
    [[nodiscard]] std::vector<std::size_t> in(std::u16string_view text);

private:
    struct Close {
        void operator()(UBreakIterator* iterator) const;
    };

    explicit Boundaries(int type) : type_(type) {}
    std::vector<std::size_t> take(UText* text);

    int type_;
    std::unique_ptr<UBreakIterator, Close> iterator_;
};

} // namespace gr::detail
