#include "subject.hpp"

#include <csignal>
#include <ranges>

namespace gr::playtest {
namespace {

constexpr std::size_t most_printed = 4096;

Sighting death(Fault cause) { return {.faults = {std::move(cause)}, .dead = true}; }

std::string_view line_with(std::string_view text, std::string_view word) {
    for (const auto line : std::views::split(text, '\n'))
        if (std::string_view(line).contains(word)) return std::string_view(line);
    return {};
}

} // namespace

Sighting Subject::obey(const Order& order) {
    if (!process_) {
        Result<std::unique_ptr<Process>> spawned = expedition_->spawn();
        if (!spawned) throw std::runtime_error(spawned.error().message);
        process_ = std::move(*spawned);
        unread_.clear();
    }
    printed_.clear();
    process_->send(to_line(order));
    Sighting seen = await_answer();
    if (seen.dead) process_.reset();
    return seen;
}

Sighting Subject::await_answer() {
    using Time = std::chrono::steady_clock;
    const Seconds patience = expedition_->patience / (hasty ? 10 : 1);
    Time::time_point heard = Time::now();
    while (true) {
        for (std::size_t end = 0; (end = unread_.find('\n')) != std::string::npos;) {
            const std::string line = unread_.substr(0, end - (end > 0 && unread_[end - 1] == '\r' ? 1 : 0));
            unread_.erase(0, end + 1);
            const std::size_t mark = line.find(answer_mark);
            if (mark == std::string::npos) {
                printed_ += line + '\n';
                printed_.erase(0, printed_.size() - std::min(printed_.size(), most_printed));
            } else if (line.size() > mark + answer_mark.size()) {
                return parse_sighting(std::string_view(line).substr(mark + answer_mark.size()));
            } else {
                heard = Time::now();
            }
        }
        const Seconds left = patience - (Time::now() - heard);
        if (left <= Seconds::zero())
            return death({Fault::Kind::hang, format("no tick ended for {:g} s", expedition_->patience.count())});
        const std::optional<std::string> more = process_->receive(left);
        if (!more) return death(cause_of_death());
        unread_ += *more;
    }
}

Fault Subject::cause_of_death() {
    printed_ += unread_;
    if (const std::string_view failed = line_with(printed_, "ssertion"); !failed.empty())
        return {Fault::Kind::assertion, std::string(failed)};
    if (const std::string_view summary = line_with(printed_, "SUMMARY: "); summary.contains("Sanitizer"))
        return {Fault::Kind::crash, std::string(summary)};
    const int status = process_->status();
    if (status >= 0) return {Fault::Kind::crash, format("the game exited with status {}", status)};
    const char* const known = -status == SIGSEGV ? " (a bad address)" : -status == SIGABRT ? " (abort)" : "";
    return {Fault::Kind::crash, format("the game died of signal {}{}", -status, known)};
}

} // namespace gr::playtest
