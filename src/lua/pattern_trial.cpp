#include "pattern_trial.hpp"

#include <cctype>

namespace gr::lua::detail {
namespace {

/// Lua refuses a pattern that needs more than 200.
constexpr int most_depth = 256;
/// Of text that is only compared.
constexpr std::size_t bytes_a_step = 64;

/// For the letter after a `%`.
bool in_class(unsigned char letter, unsigned char name) {
    const auto unless_capital = [&](int inside) { return (inside != 0) != (std::isupper(name) != 0); };
    switch (std::tolower(name)) {
    case 'a': return unless_capital(std::isalpha(letter));
    case 'c': return unless_capital(std::iscntrl(letter));
    case 'd': return unless_capital(std::isdigit(letter));
    case 'g': return unless_capital(std::isgraph(letter));
    case 'l': return unless_capital(std::islower(letter));
    case 'p': return unless_capital(std::ispunct(letter));
    case 's': return unless_capital(std::isspace(letter));
    case 'u': return unless_capital(std::isupper(letter));
    case 'w': return unless_capital(std::isalnum(letter));
    case 'x': return unless_capital(std::isxdigit(letter));
    case 'z': return unless_capital(static_cast<int>(letter == 0));
    default: return letter == name;
    }
}

/// %b, %f and %1 to %9 are no classes of characters.
bool is_escape(unsigned char first, unsigned char kind) {
    return first == '%' && (kind == 'b' || kind == 'f' || std::isdigit(kind) != 0);
}

bool allows_none(unsigned char repeat) { return repeat == '*' || repeat == '-' || repeat == '?'; }

} // namespace

std::optional<std::size_t> PatternTrial::find(std::size_t from) {
    if (pattern_.starts_with('^')) return match(from, 1);
    for (; from <= subject_.size() && spend(0); ++from)
        if (const End end = match(from, 0)) return end;
    return std::nullopt;
}

void PatternTrial::find_plain(std::size_t from) {
    if (pattern_.empty()) return;
    while ((from = subject_.find(pattern_.front(), from)) != std::string_view::npos) {
        if (!spend(1 + pattern_.size() / bytes_a_step) || subject_.substr(from++).starts_with(pattern_)) return;
    }
}

std::int64_t PatternTrial::count(std::size_t from, std::int64_t most_matches) {
    std::int64_t matches = 0;
    for (End last; from <= subject_.size() && matches < most_matches && spend(0);) {
        capture_count_ = 0;
        const End end = match(from, 0);
        if (end && end != last) {
            ++matches;
            from = *(last = end);
        } else {
            ++from;
        }
    }
    return matches;
}

PatternTrial::End PatternTrial::match(std::size_t at, std::size_t item) {
    if (!spend(1) || depth_ == most_depth) return std::nullopt;
    ++depth_;
    const End end = match_items(at, item);
    --depth_;
    return end;
}

PatternTrial::End PatternTrial::match_items(std::size_t at, std::size_t item) {
    while (item < pattern_.size()) {
        if (!spend(1)) return std::nullopt;
        if (symbol(item) == '(') return open_capture(at, item + 1);
        if (symbol(item) == ')') return close_capture(at, item + 1);
        if (pattern_.substr(item) == "$") return at == subject_.size() ? End(at) : std::nullopt;
        if (is_escape(symbol(item), symbol(item + 1))) {
            const End end = match_escape(at, item);
            if (!end) return end;
            at = *end;
            continue;
        }

        const std::size_t next = end_of(item);
        const unsigned char repeat = symbol(next);
        if (!accepts(at, item, next)) {
            if (!allows_none(repeat)) return std::nullopt;
            item = next + 1;
        } else if (repeat == '*') {
            return longest_first(at, item, next);
        } else if (repeat == '+') {
            return longest_first(at + 1, item, next);
        } else if (repeat == '-') {
            return shortest_first(at, item, next);
        } else if (repeat == '?') {
            if (const End end = match(at + 1, next + 1)) return end;
            item = next + 1;
        } else {
            ++at;
            item = next;
        }
    }
    return at;
}

PatternTrial::End PatternTrial::open_capture(std::size_t at, std::size_t item) {
    if (capture_count_ == captures_.size()) return std::nullopt;
    const bool of_position = symbol(item) == ')';
    captures_[capture_count_++] = {.start = at, .open = !of_position};
    const End end = match(at, of_position ? item + 1 : item);
    if (!end) --capture_count_;
    return end;
}

PatternTrial::End PatternTrial::close_capture(std::size_t at, std::size_t item) {
    for (std::size_t i = capture_count_; i-- > 0;) {
        const Capture before = captures_[i];
        if (!before.open) continue;
        captures_[i] = {.start = before.start, .end = at};
        const End end = match(at, item);
        if (!end) captures_[i] = before;
        return end;
    }
    return std::nullopt;
}

PatternTrial::End PatternTrial::match_escape(std::size_t at, std::size_t& item) {
    const auto letter = [this](std::size_t place) -> unsigned char {
        return place < subject_.size() ? subject_[place] : 0;
    };
    const unsigned char kind = symbol(item + 1);
    const std::size_t rest = item += 2;
    if (kind == 'f') {
        item = end_of(rest);
        return !in_set(letter(at - 1), rest, item) && in_set(letter(at), rest, item) ? End(at) : std::nullopt;
    }
    if (kind == 'b') {
        item += 2;
        if (letter(at) != symbol(rest)) return std::nullopt;
        for (int open = 1; ++at < subject_.size() && spend(1);) {
            open += letter(at) == symbol(rest + 1) ? -1 : static_cast<int>(letter(at) == symbol(rest));
            if (open == 0) return at + 1;
        }
        return std::nullopt;
    }
    const std::size_t index = kind - '1';
    if (index >= capture_count_ || !captures_[index].end) return std::nullopt;
    const std::string_view again = subject_.substr(0, *captures_[index].end).substr(captures_[index].start);
    spend(again.size() / bytes_a_step);
    return subject_.substr(at).starts_with(again) ? End(at + again.size()) : std::nullopt;
}

PatternTrial::End PatternTrial::longest_first(std::size_t at, std::size_t item, std::size_t next) {
    std::size_t past = at;
    while (accepts(past, item, next) && spend(1)) ++past;
    for (++past; past-- > at && spend(0);)
        if (const End end = match(past, next + 1)) return end;
    return std::nullopt;
}

PatternTrial::End PatternTrial::shortest_first(std::size_t at, std::size_t item, std::size_t next) {
    do {
        if (const End end = match(at, next + 1)) return end;
    } while (accepts(at++, item, next) && spend(0));
    return std::nullopt;
}

std::size_t PatternTrial::end_of(std::size_t item) {
    if (symbol(item) != '[') return item + (symbol(item) == '%' ? 2 : 1);
    std::size_t at = item + (symbol(item + 1) == '^' ? 2 : 1);
    do { // the first member may be a ]
        at += symbol(at) == '%' ? 2 : 1;
    } while (at < pattern_.size() && symbol(at) != ']');
    spend((at - item) / 4);
    return at + 1;
}

bool PatternTrial::accepts(std::size_t at, std::size_t item, std::size_t next) {
    if (at >= subject_.size()) return false;
    const unsigned char letter = subject_[at];
    switch (symbol(item)) {
    case '.': return true;
    case '%': return in_class(letter, symbol(item + 1));
    case '[': return in_set(letter, item, next);
    default: return letter == symbol(item);
    }
}

bool PatternTrial::in_set(unsigned char letter, std::size_t item, std::size_t next) {
    spend((next - item) / 4);
    const bool wanted = symbol(item + 1) != '^';
    for (std::size_t at = item + (wanted ? 1 : 2); at + 1 < next; ++at) {
        const unsigned char first = symbol(at);
        if (first == '%') {
            if (in_class(letter, symbol(++at))) return wanted;
        } else if (symbol(at + 1) == '-' && at + 3 < next) {
            at += 2;
            if (first <= letter && letter <= symbol(at)) return wanted;
        } else if (first == letter) {
            return wanted;
        }
    }
    return !wanted;
}

} // namespace gr::lua::detail
