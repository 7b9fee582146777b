// Text as several scenes show it.
#pragma once

#include <greenroom/game/context.hpp>

/// A text in which `{jump}` and the other actions' names stand for what to press on the device in the player's hands.
[[nodiscard]] gr::Text with_prompts(const gr::Context& game, std::string_view key);

/// Bold text with a dark edge, which reads over any picture.
void draw_lettering(gr::Canvas& canvas, gr::TextView text, gr::Vec2 at, gr::TextStyle style);

/// Words on a plate at the top of the screen.
void draw_caption(gr::Canvas& canvas, const gr::ui::Theme& theme, gr::TextView text, float opacity);
