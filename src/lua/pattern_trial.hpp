#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gr::lua::detail {

/// Goes through the steps that Lua's string library would take to match a pattern, to count them beforehand: a few
/// characters can backtrack for years. It gives up after `most_steps`. A malformed pattern is left for Lua to refuse.
class PatternTrial {
public:
    PatternTrial(std::string_view subject, std::string_view pattern, std::int64_t most_steps)
        : subject_(subject), pattern_(pattern), most_steps_(most_steps) {}

    /// As `string.find`. Gives the end of the first match.
    std::optional<std::size_t> find(std::size_t from);
    void find_plain(std::size_t from);
    /// As `string.gmatch`. Gives the number of matches.
    std::int64_t count(std::size_t from, std::int64_t most_matches);

    [[nodiscard]] double steps() const { return static_cast<double>(steps_); }

private:
    /// Where a match ends, if there is one.
    using End = std::optional<std::size_t>;

    struct Capture {
        std::size_t start = 0;
        /// None for one that is still open, or that captures a position.
        End end;
        bool open = false;
    };

    /// `at` is a place in the subject, and `item` one in the pattern.
    End match(std::size_t at, std::size_t item);
    End match_items(std::size_t at, std::size_t item);
    End open_capture(std::size_t at, std::size_t item);
    End close_capture(std::size_t at, std::size_t item);
    /// For %b, %f and %1 to %9. Moves `item` on to the next.
    End match_escape(std::size_t at, std::size_t& item);
    End longest_first(std::size_t at, std::size_t item, std::size_t next);
    End shortest_first(std::size_t at, std::size_t item, std::size_t next);

    /// The end of the character, class or set that begins at `item`.
    std::size_t end_of(std::size_t item);
    bool accepts(std::size_t at, std::size_t item, std::size_t next);
    bool in_set(unsigned char letter, std::size_t item, std::size_t next);
    [[nodiscard]] unsigned char symbol(std::size_t item) const { return item < pattern_.size() ? pattern_[item] : 0; }
    /// Returns whether the trial goes on.
    bool spend(std::size_t steps) { return (steps_ += static_cast<std::int64_t>(steps)) <= most_steps_; }

    std::string_view subject_;
    std::string_view pattern_;
    std::int64_t most_steps_;
    std::int64_t steps_ = 0;
    std::array<Capture, 32> captures_{};
    std::size_t capture_count_ = 0;
    int depth_ = 0;
};

} // namespace gr::lua::detail
