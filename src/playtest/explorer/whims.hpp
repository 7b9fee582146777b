#pragma once

#include "protocol.hpp"

#include <greenroom/core/rng.hpp>

#include <map>

namespace gr::playtest {

/// `choose` for each label that a script can spell.
[[nodiscard]] Lines choices(const std::vector<std::string>& labels);

/// By control, how much farther play has got in all while it was held.
using Gains = std::map<std::string, double>;

/// What a restless player does next. Each move takes at least a tick.
class Whims {
public:
    /// `controls` are the names of the keys or buttons in use.
    Whims(Rng random, std::vector<std::string> controls, bool on_pad, Vec2i screen_size);

    /// Holds and lets go of controls, but never of `doors`, which leave play. It favours what has gained most.
    [[nodiscard]] Lines play(const std::vector<std::string>& doors, const Gains& gains);
    /// Credits the controls that are held.
    void learn(double gain, Gains& gains) const;
    /// Lets go of all that `play` holds.
    [[nodiscard]] Lines let_go();
    [[nodiscard]] Lines use_menu(const Lines& choices);
    /// A loss of focus, an unplugging, a slow frame or a stray press, with next to no time around it.
    [[nodiscard]] Lines be_awkward();

private:
    struct Finger {
        std::string control;
        /// The share of the time that it is down.
        float duty = 0;
        bool down = false;
    };

    [[nodiscard]] std::string wait(int least, int most);
    [[nodiscard]] std::string tap_any();

    Rng random_;
    std::vector<Finger> fingers_;
    bool on_pad_;
    Vec2i screen_size_;
    int moves_in_mood_ = 0;
};

} // namespace gr::playtest
