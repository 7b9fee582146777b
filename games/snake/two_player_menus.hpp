#pragma once

#include "art.hpp"

namespace snake {

class TwoPlayers : public gr::MenuScene {
public:
    explicit TwoPlayers(gr::Context& game);
};

/// Asks for the host's address, and remembers it for the next time.
class Join : public gr::MenuScene {
public:
    explicit Join(gr::Context& game);

private:
    void join();
    void back() override;

    std::string address_;
};

} // namespace snake
