#pragma once

#include <greenroom/input/action.hpp>

namespace action {

using gr::Key;
using gr::Pad;

inline constexpr gr::Action left{"left", Key::left, Key::a, Pad::left};
inline constexpr gr::Action right{"right", Key::right, Key::d, Pad::right};
inline constexpr gr::Action up{"up", Key::up, Key::w, Pad::up};
inline constexpr gr::Action down{"down", Key::down, Key::s, Pad::down};
inline constexpr gr::Action jump{"jump", Key::space, Key::j, Pad::south};
inline constexpr gr::Action pause{"pause", Key::escape, Key::p, Pad::start};

} // namespace action
