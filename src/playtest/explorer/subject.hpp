#pragma once

#include "protocol.hpp"

#include <greenroom/playtest/explorer.hpp>

namespace gr::playtest {

/// The game under exploration, in a process that is started again whenever it dies.
class Subject {
public:
    explicit Subject(const Expedition& expedition) : expedition_(&expedition) {}

    /// A crash or a hang is a fault in a dead Sighting. Throws if no process can be started.
    [[nodiscard]] Sighting obey(const Order& order);

    /// Gives up on a silent game much sooner, which is right only where the verdict is checked afterwards.
    bool hasty = false;

private:
    [[nodiscard]] Sighting await_answer();
    [[nodiscard]] Fault cause_of_death();

    const Expedition* expedition_;
    std::unique_ptr<Process> process_;
    std::string unread_;
    /// The last of what the game itself has written since the order.
    std::string printed_;
};

} // namespace gr::playtest
