#include "whims.hpp"

#include <greenroom/playtest/script.hpp>

#include <algorithm>
#include <array>

namespace gr::playtest {
namespace {

/// A game need not declare its actions, so the usual controls are tried as well.
constexpr std::array usual_keys{"W",   "A",         "S",          "D",         "Z",          "X",          "C", "J",
                                "K",   "E",         "Q",          "I",         "M",          "P",          "R", "1",
                                "Tab", "Backspace", "Left Shift", "Left Ctrl", "mouse:left", "mouse:right"};
constexpr std::array usual_buttons{"pad:west",         "pad:north",         "pad:back",         "pad:start",
                                   "pad:leftshoulder", "pad:rightshoulder", "pad:righttrigger", "pad:leftx-",
                                   "pad:leftx+",       "pad:lefty+"};

} // namespace

Lines choices(const std::vector<std::string>& labels) {
    Lines lines;
    for (const std::string& label : labels)
        if (label.find_first_of("\r\n") == std::string::npos) lines.push_back("choose " + as_word(label));
    return lines;
}

Whims::Whims(Rng random, std::vector<std::string> controls, bool on_pad, Vec2i screen_size)
    : random_(random), on_pad_(on_pad), screen_size_(screen_size) {
    for (std::string& control : controls) fingers_.emplace_back(std::move(control));
}

std::string Whims::wait(int least, int most) { return format("wait {}", random_.between(least, most)); }

std::string Whims::tap_any() {
    if (!fingers_.empty() && random_.chance(0.6F)) return "tap " + as_word(random_.pick(fingers_).control);
    return "tap " + as_word(on_pad_ ? random_.pick(usual_buttons) : random_.pick(usual_keys));
}

Lines Whims::play(const std::vector<std::string>& doors, const Gains& gains) {
    // A mood lasts a while, so that play goes somewhere and does not just tremble on the spot.
    if (moves_in_mood_-- == 0) {
        moves_in_mood_ = random_.between(4, 24);
        constexpr std::array duties{0.0F, 0.0F, 0.0F, 0.6F, 0.6F, 0.97F};
        for (Finger& finger : fingers_) finger.duty = random_.pick(duties);
        if (!gains.empty() && random_.chance(0.75F)) {
            const auto [worst, best] = std::ranges::minmax_element(gains, {}, &Gains::value_type::second);
            for (Finger& finger : fingers_)
                finger.duty = finger.control == best->first ? 0.9F : finger.control == worst->first ? 0 : finger.duty;
        }
    }
    Lines lines;
    for (Finger& finger : fingers_) {
        const bool down = random_.chance(finger.duty) && !std::ranges::contains(doors, finger.control);
        if (std::exchange(finger.down, down) != down)
            lines.push_back((down ? "down " : "up ") + as_word(finger.control));
    }
    lines.push_back(wait(3, 28));
    return lines;
}

void Whims::learn(double gain, Gains& gains) const {
    for (const Finger& finger : fingers_)
        if (finger.down) gains[finger.control] += gain;
}

Lines Whims::let_go() {
    Lines lines;
    for (Finger& finger : fingers_)
        if (std::exchange(finger.down, false)) lines.push_back("up " + as_word(finger.control));
    return lines;
}

Lines Whims::use_menu(const Lines& choices) {
    const int whim = random_.below(20);
    if (whim < 12 && !choices.empty()) return {random_.pick(choices), wait(1, 20)};
    if (whim < 17 || on_pad_) return {tap_any(), wait(1, 10)};
    if (whim == 17) return {R"(type "Añ 名 {0} %s [b]")", wait(1, 3)};
    const std::string point = format("mouse {} {}", random_.below(screen_size_.x), random_.below(screen_size_.y));
    return {point, "tap mouse:left", wait(1, 10)};
}

Lines Whims::be_awkward() {
    const auto spell = [this](std::string begin, std::string end) {
        return Lines{std::move(begin), wait(0, 3), std::move(end), wait(1, 3)};
    };
    switch (random_.below(6)) {
    case 0: return spell("window blur", "window focus");
    case 1: return spell("window minimise", "window restore");
    case 2: return on_pad_ ? spell("pad disconnect", "pad connect") : spell("pad connect", "pad disconnect");
    case 3: return {"hitch 0.5", "wait 1"};
    case 4: return spell(tap_any(), tap_any());
    default: return {tap_any(), "wait 1"};
    }
}

} // namespace gr::playtest
