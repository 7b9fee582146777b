// What a match tells the player.
#pragma once

#include "news.hpp"

#include <greenroom/game/menu_scene.hpp>

namespace gr::net {

/// Says why the match cannot go on.
class Disconnected : public MenuScene {
public:
    /// `who` is the player that the ending is about.
    Disconnected(Context& game, const Ending& ending, const Text& who, const std::string& address,
                 std::function<void()> then);

private:
    void back() override;

    std::function<void()> then_;
};

/// A plate in the middle of the screen, in the theme's colours. The detail may be empty.
void draw_plate(Canvas& canvas, const Context& game, const Text& heading, const Text& detail = {});

void draw_gathering(Canvas& canvas, const Context& game, const Gathering& gathering, bool hosting,
                    const std::string& address);

} // namespace gr::net
